import { hasCjk } from '../text/cjk';
import { capitalize, hasCapital, termKey } from '../text/fold';
import { CHECKLISTS_BY_STRUCTURE } from './checklist-structure';
import { pluralsOf } from './english/grammar';
import type { Language, Place, Swap } from './language';
import { nameAround } from './names';
import { mayBeQuoted } from './quotation';

/** A word of at least this many letters is assumed to have only one meaning. Short words have the most. */
const LONG_WORD = { cjk: 7, other: 13 };

const never = (): boolean => false;
const unchanged = (word: string): string => word;

/**
 * The rules for a language that has none of its own, which the others also build on. Terms match as written, and only a
 * name's capitals are fixed automatically.
 */
export function neutralLanguage(code: string): Language {
  return {
    code,
    isFunctionWord: never,
    isDictionaryWord: never,
    startsDictionaryWord: never,
    wordRarity: () => undefined,
    pluralsOf: englishPluralsOf,
    singularOf: unchanged,
    singularOfName: () => undefined,
    hasVowel: (text) => /[aeiouy]|[^ -~]/i.test(text),
    pluralOfAcronym: (acronym) => `${acronym}s`,
    usage: {
      isVerbOrIdiom: never,
      mayBeOtherWord: never,
      hasOtherSenses: (word) => word.length < (hasCjk(word) ? LONG_WORD.cjk : LONG_WORD.other),
      compoundAround: (place) => nameAround(place, opensSentence),
      followsDeterminer: never,
      opensSentence,
      readsAsCode: never,
      standsAmongWords: () => true,
      actsAsPerson: never,
      isContracted: never,
      isContractedEnding: never,
      hasOptionalPlural: (after) => after.startsWith('(s)'),
      endsCommand: never,
    },
    lowerCase: (text) => text.toLowerCase(),
    capitalize,
    swap,
    discovery: {
      isFiller: never,
      isGeneric: never,
      isRole: never,
      isCommonKnowledge: never,
      isParticle: never,
      precedesNoun: never,
      withoutPossessive: unchanged,
      familyOf: unchanged,
      commonSpellingOf: unchanged,
    },
    search: { stemOf: unchanged, questionLength: () => 0, asksForTests: never, isStopWord: never },
    checklists: CHECKLISTS_BY_STRUCTURE,
  };
}

function opensSentence({ text, start }: Place): boolean {
  return /(?:^|[.!?。]\s)\P{L}*$/u.test(text.slice(Math.max(0, start - 20), start));
}

/** Whether the words are the whole block. With no sentence around them, they have nothing to agree with. */
export function standsAlone({ text, start, end }: Place): boolean {
  return text.trim().length === end - start;
}

/**
 * Every language borrows English terms with their plurals: "APIs", "pods". These plurals are only matched, never
 * written.
 */
export function englishPluralsOf(term: string): string[] {
  return /^[ -~]+$/.test(term) ? pluralsOf(term) : [];
}

/** The name, with the ending that the author wrote if the rule is only about spelling: "Apis" gives "APIs". */
export function withOwnEnding(written: string, term: string, name: string): string {
  const [key, own] = [termKey(written), termKey(term)];
  return own === termKey(name) && key.length > own.length && key.startsWith(own)
    ? name + written.slice(own.length - key.length)
    : name;
}

function swap(term: string, name: string): Swap {
  // "GitHub" is not an ordinary word in any language, but "REST" may be one.
  const isEverSure = term.toLowerCase() === name.toLowerCase() && /\p{Ll}\p{Lu}/u.test(name);
  const wordsAt = (place: Place): string | undefined => {
    const written = place.text.slice(place.start, place.end);
    const words = withOwnEnding(written, term, name);
    const text = opensSentence(place) && hasCapital(written[0]!) && !hasCapital(name) ? capitalize(words) : words;
    return text === written ? undefined : text;
  };
  return {
    forms: englishPluralsOf(term),
    isEverSure,
    isRespelling: termKey(term) === termKey(name),
    isMeantAt: (place) => wordsAt(place) !== undefined,
    takesAffix: never,
    replacementAt(place) {
      const { start, end } = place;
      const text = wordsAt(place);
      if (text === undefined) return undefined;
      const sure = isEverSure && !mayBeQuoted(place);
      const needsPerson = !standsAlone(place) && (termKey(term) !== termKey(name) || mayBeQuoted(place));
      return { words: { start, end, text }, agreements: [], sure, needsPerson };
    },
  };
}
