/** The second pass, which judges each use of a candidate in its sentence. */
import { DEFAULT_LANGUAGE } from '../../language/index';
import { MARKUP, NOT_WORDS, type Language, type Place } from '../../language/language';
import { mayBeQuoted } from '../../language/quotation';
import { isJoinedKatakana } from '../../language/respelling';
import type { VariantRules } from '../../language/variants/rules';
import { isEnclosed, isShouted, mayBeLiteral } from '../../match/explained-case';
import { hasOwnCapitals } from '../../match/own-capitals';
import { placeOf } from '../../match/place';
import { isPieceOfToken } from '../../match/token-pieces';
import { byWord } from '../../text/by-word';
import { isWordAt } from '../../text/characters';
import { detached } from '../../text/detached';
import { hasCapital } from '../../text/fold';
import { overlapping, spanAt } from '../../text/span';
import type { Census } from './census';
import type { Prose } from './kept-prose';

/** The uses of one spelling that have all these properties in common. */
export interface Sighting {
  text: string;
  /** Whether a sentence's start, a title, a label or a longer name would explain its capitals. */
  hasFreeCase: boolean;
  /** Whether it is a noun that modifies no other. This is checked only for a compound with a hyphen or a space. */
  standsAsNoun: boolean;
  isInComment: boolean;
  /** Whether it is no word of the dictionary, and the same document has it in its code. */
  mayBeCode: boolean;
  /** Whether that code calls it, or has it as a member: `record.readonly`, `Digest::SHA256`. */
  isMember: boolean;
  /** A document's number, a start and an end for each use. */
  spots: number[];
}

const LONGEST_PLAIN_ACRONYM = 4;
const NAME = /^\w+$/;
const LOWER_CASE_NAME = /^[a-z]+$/;
const NAME_WITH_NUMBER = /^\w+\d$/;
const OWNER_BEFORE = /[\w)](?:\.|::|->)$/;
const CAPITAL_BEFORE = /\p{Lu}[\p{L}\d]*\s+$/u;
const CAPITAL_AFTER = /^\s+\p{Lu}/u;
const GLUED_BEFORE = new RegExp(`(?:${NOT_WORDS}|[A-Za-z]${MARKUP}+)-?$`);
const GLUED_AFTER = new RegExp(`^(?:-|${NOT_WORDS}|${MARKUP}+[A-Za-z])`);

export class Sightings {
  readonly #byKey = new Map<number, Map<string, Sighting>>();

  constructor(
    private readonly census: Census,
    private readonly candidates: Set<number>,
  ) {}

  read(prose: Prose, document: number): void {
    const { reader, language } = this.census;
    const roleInCode = byWord((word) =>
      language.isDictionaryWord(word.toLowerCase()) ? 'none' : roleOutsideProse(word, prose),
    );
    reader.read(prose, (key, start, end, block) => {
      if (!this.candidates.has(key) || overlapping(prose.ruled, { start, end }).length > 0) return;
      const place = placeOf(prose.text, block, { start, end });
      const text = prose.text.slice(start, end).replace(/\s+/, ' ').normalize();
      if (!isUse(place, text, language, reader.rules)) return;
      const isInComment = block.isComment === true;
      const mayBeName = isInComment ? NAME.test(text) : LOWER_CASE_NAME.test(text) || NAME_WITH_NUMBER.test(text);
      const role = mayBeName ? roleInCode(text) : 'none';
      const [mayBeCode, isMember] = [role !== 'none', role === 'member'];
      if (isInComment && mayBeCode) return;
      const hasFreeCase = hasCapital(text) && isCaseFree(place, text, language);
      const standsAsNoun = /[- ]/.test(text) && reader.rules.openCompounds?.standsAsNoun(place) === true;
      let group = this.#byKey.get(key);
      if (!group) this.#byKey.set(key, (group = new Map<string, Sighting>()));
      const id = `${Number(hasFreeCase)}${Number(standsAsNoun)}${Number(isInComment)}${role}${text}`;
      if (!group.has(id)) {
        group.set(detached(id), {
          text: detached(text),
          hasFreeCase,
          standsAsNoun,
          isInComment,
          mayBeCode,
          isMember,
          spots: [],
        });
      }
      group.get(id)!.spots.push(document, start, end);
    });
  }

  /** The sightings, grouped by key. */
  groups(): Sighting[][] {
    return [...this.#byKey.values()].map((group) => [...group.values()]);
  }
}

/** Whether the writer uses the word there, and does not quote it, or give a command, a value or a piece of a path. */
export function isUse(place: Place, written: string, language: Language, rules: VariantRules): boolean {
  const { text, start, end } = place;
  if (isPieceOfToken(text, place, language) || mayBeQuoted(place) || rules.isSpokenOf(place)) return false;
  if (!/^[ -ɏ]/.test(written)) return !isJoinedKatakana(place);
  if (GLUED_BEFORE.test(text.substring(start - 6, start)) || GLUED_AFTER.test(text.slice(end, end + 6))) return false;
  const [first, last] = written.toLowerCase().split(' ');
  if (last !== undefined)
    return hasOwnCapitals(written) || (rules.openCompounds?.standsAt(place, first!, last) ?? true);
  return hasCapital(written) || !mayBeLiteral(place, language);
}

function roleOutsideProse(word: string, { text, blocks }: Prose): 'none' | 'word' | 'member' {
  let isThere = false;
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
    const end = at + word.length;
    if (isWordAt(text, at - 1) || isWordAt(text, end) || spanAt(spanAt(blocks, at)?.runs ?? [], at)) continue;
    if (text[end] === '(' || OWNER_BEFORE.test(text.substring(at - 3, at))) return 'member';
    isThere = true;
  }
  return isThere ? 'word' : 'none';
}

export function isCaseFree(place: Place, written: string, language: Language): boolean {
  const { text, start, end } = place;
  if (!/\p{Ll}/u.test(written)) return isShouted(place, written) && !isAmongAcronyms(place, language);
  if (place.isTitle || isEnclosed(place) || language.usage.opensSentence(place)) return true;
  return CAPITAL_AFTER.test(text.slice(end, end + 10)) || CAPITAL_BEFORE.test(text.substring(start - 30, start));
}

/**
 * Whether capitals are only acronyms, as in "the YAML API": short, and no dictionary words. Longer ones may be
 * emphasis, or a speaker's name in a transcript.
 */
function isAmongAcronyms({ text, start, end }: Place, language: Language): boolean {
  const around = `${text.substring(start - 20, start)} ${text.slice(end, end + 20)}`;
  const inCapitals = [text.slice(start, end), ...(around.match(/\p{Lu}{2,}/gu) ?? [])];
  const isAcronym = (word: string): boolean =>
    word.length <= LONGEST_PLAIN_ACRONYM && !language.isDictionaryWord(word.toLowerCase());
  return language === DEFAULT_LANGUAGE && /\p{Ll}/u.test(around) && inCapitals.every(isAcronym);
}
