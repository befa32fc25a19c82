/**
 * Finds the words that a project spells in several ways, in three passes over its prose. The `Census` learns its words,
 * `Sightings` judges each use of those that may have rivals, and a `Tally` counts the uses of the forms that do.
 */
import { DEFAULT_LANGUAGE } from '../../language/index';
import type { Language } from '../../language/language';
import type { VariantRules } from '../../language/variants/rules';
import type { Analysis } from '../../match/analysis';
import { compareText } from '../../text/fold';
import type { Span } from '../../text/span';
import { Census } from './census';
import { wordForms } from './compounds';
import { wordsAmong, type Form, type Spelling } from './forms';
import { keep, proseFrom, type KeptProse } from './kept-prose';
import { nameForms } from './names';
import { ownProseOf } from './own-prose';
import { Sightings } from './sightings';
import { Tally, type Counted } from './tally';
import { lettersOf } from './words';

/** A document that was read before, with the same text. */
export interface Reopened<Where> {
  text: string;
  placeOf: (span: Span) => Where;
}

interface Document<Where> {
  language: Language;
  prose: KeptProse;
  /** Undefined if it has changed since. */
  reopen: () => Reopened<Where> | undefined;
}

/** English counts double, since it is usually the original, and a translation may be longer than its original. */
const ENGLISH_HEAD_START = 2;

/** `Where` is how the caller names a place. */
export class VariantFinder<Where> {
  /** Filled by `find`. The main language comes first, and in each language the word most worth settling. */
  readonly rows: Counted<Where>[][] = [];
  readonly #documents: Document<Where>[] = [];
  readonly #censuses = new Map<Language, Census>();

  #looks = 0;

  constructor(private readonly mostPlaces: number) {}

  read(analysis: Analysis, reopen: Document<Where>['reopen']): void {
    const prose = ownProseOf(analysis);
    if (!prose) return;
    const { language } = analysis;
    if (!this.#censuses.has(language)) this.#censuses.set(language, new Census(language));
    this.#censuses.get(language)!.read(prose);
    this.#documents.push({ language, prose: keep(prose, analysis.structure.margins), reopen });
  }

  /** How far `find` has come, from 0 to 1. */
  get progress(): number {
    return this.#looks / (2 * this.#documents.length || 1);
  }

  /** Yields after each short piece of work. */
  *find(): Generator<void> {
    const claimOf = ({ size, language }: Census): number =>
      size * (language === DEFAULT_LANGUAGE ? ENGLISH_HEAD_START : 1);
    const inTurn = [...this.#censuses.values()].sort(
      (a, b) => claimOf(b) - claimOf(a) || compareText(a.language.code, b.language.code),
    );
    for (const census of inTurn) {
      // A name that is spelt in two ways in each translation is listed once.
      const listed = new Set(this.rows.map(([first]) => lettersOf(first!.text)));
      for (const row of yield* this.#rowsIn(census)) if (!listed.has(lettersOf(row[0]!.text))) this.rows.push(row);
    }
  }

  *#rowsIn(census: Census): Generator<void, Counted<Where>[][]> {
    const { language, reader } = census;
    const documents = this.#documents.filter((document) => document.language === language);
    const sightings = new Sightings(census, yield* census.candidates());
    for (const [number, { prose, reopen }] of documents.entries()) {
      this.#looks++;
      const text = reopen()?.text;
      if (text !== undefined) yield sightings.read(proseFrom(prose, text), number);
    }
    const tally = new Tally<Where>(language, this.mostPlaces);
    for (const group of sightings.groups())
      for (const word of wordsAmong(group, language)) yield tally.add(rivalsAmong(word, reader.rules));
    for (const [number, { prose, reopen }] of documents.entries()) {
      this.#looks++;
      const reopened = tally.hasUsesIn(number) ? reopen() : undefined;
      if (reopened) yield tally.count(proseFrom(prose, reopened.text), number, reopened.placeOf);
    }
    return tally.rows();
  }
}

/** In a comment, `json` and `Uuid` are mostly names from the code around it, so only pages count for a name. */
function rivalsAmong(word: Spelling[], rules: VariantRules): Form[] {
  const inPages = word.filter(({ isInComment }) => !isInComment);
  return nameForms(inPages, rules) ?? (nameForms(word, rules) ? [] : wordForms(word, rules));
}
