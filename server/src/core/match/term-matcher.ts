import type { Term } from '../glossary/concept';
import { DEFAULT_LANGUAGE } from '../language/index';
import { otherSpellingsOf } from '../language/japanese/katakana';
import type { Language } from '../language/language';
import { isLetterAt } from '../text/characters';
import { capitalize, hasCapital, isAcronym, termKey } from '../text/fold';
import { firstIndex, type Span } from '../text/span';
import { Automaton, Patterns } from './automaton';
import { standsAsWord } from './cjk-edges';
import { InflectedTerms } from './inflected-terms';
import { swapOf } from './swaps';

export interface TermMatch extends Span {
  /** One for each concept that the text can mean. Either all are avoided terms, or none is. */
  terms: readonly Term[];
  /** Whether the text is the plural or singular of those terms or, for avoided terms, any other form. */
  inflected: boolean;
}

/** A spelling that the automaton knows. One without a term is ignored, and hides any shorter term inside it. */
interface Form {
  text: string;
  term: Term | undefined;
  inflected: boolean;
}

type Reading = Pick<TermMatch, 'terms' | 'inflected'>;

const IGNORED: Reading = { terms: [], inflected: false };
const TERMS_PER_STEP = 100;

/** Finds a graph's terms in text: leftmost-longest among whole words, whatever their case, separators or number. */
export class TermMatcher {
  /**
   * The remaining steps of building the automaton. A caller may run them a few at a time, and the first search runs the
   * rest.
   */
  readonly building: Iterable<void> = this.#build();
  readonly #terms: readonly Term[];
  readonly #ignored: readonly string[];
  readonly #ignoredKeys: ReadonlySet<string>;
  readonly #language: Language;
  #built: Automaton | undefined;
  readonly #inflected: InflectedTerms | undefined;
  /** The number of each term's first pattern; its other forms follow. The ignored terms come after the real ones. */
  readonly #firstPatterns: Int32Array;
  /** For each state met so far: its one reading, or its forms when the exact spelling decides. */
  readonly #readings = new Map<number, Reading | Form[]>();

  constructor(terms: readonly Term[], ignored: readonly string[] = [], language: Language = DEFAULT_LANGUAGE) {
    this.#language = language;
    // An ignored term hides its plural, but not the other forms that an avoided one would bring.
    this.#ignoredKeys = new Set(ignored.map(termKey));
    this.#terms = terms.filter(
      (term) => isMatchable(term, language) && !(term.kind === 'avoided' && this.#ignoredKeys.has(term.key)),
    );
    this.#ignored = ignored;
    this.#firstPatterns = new Int32Array(this.#terms.length + ignored.length);
    this.#inflected = language.inflection && new InflectedTerms(this.#terms, ignored, language, language.inflection);
  }

  find(text: string, start = 0, end = text.length): TermMatch[] {
    const matches =
      this.#inflected?.find(text, start, end, (part) => this.#automaton.scan(part, 0, part.length, this.#accept)) ??
      this.#automaton.scan(text, start, end, this.#accept);
    return this.#ignored.length === 0 ? matches : matches.filter((match) => match.terms.length > 0);
  }

  /** The match that is the whole of `text`, if there is one. */
  whole(text: string): TermMatch | undefined {
    const [match] = this.find(text);
    return match?.start === 0 && match.end === text.length ? match : undefined;
  }

  readonly #accept = (state: number, text: string, start: number, end: number): TermMatch | undefined => {
    let known = this.#readings.get(state);
    if (!known) this.#readings.set(state, (known = this.#describe(state)));
    const reading = Array.isArray(known) ? readAsWritten(known, text.slice(start, end), this.#language) : known;
    if (reading && !standsAsWord(text, { start, end }, reading.terms, this.#language)) return undefined;
    return reading && { start, end, terms: reading.terms, inflected: reading.inflected };
  };

  #describe(state: number): Reading | Form[] {
    const forms = this.#automaton.patternsAt(state).map((pattern): Form => {
      const owner = firstIndex(this.#firstPatterns.length, (index) => this.#firstPatterns[index]! > pattern) - 1;
      const variant = pattern - this.#firstPatterns[owner]!;
      const text = this.#textOf(owner);
      return {
        text: variant === 0 ? text : this.#formsOf(owner)[variant - 1]!,
        term: this.#terms[owner],
        inflected: variant > 0,
      };
    });
    const spellingMatters =
      forms.some((form) => needsOwnCapitals(form, this.#language)) ||
      forms.some(
        (form) =>
          form !== forms[0] &&
          (isAvoided(form) !== isAvoided(forms[0]!) || innerCapitals(form.text) !== innerCapitals(forms[0]!.text)),
      );
    return spellingMatters ? forms : readingOf(forms);
  }

  get #automaton(): Automaton {
    if (!this.#built) Array.from(this.building);
    return this.#built!;
  }

  *#build(): Generator<void> {
    const patterns = new Patterns();
    for (let owner = 0; owner < this.#firstPatterns.length; owner++) {
      this.#firstPatterns[owner] = patterns.count;
      patterns.add(this.#textOf(owner));
      for (const form of this.#formsOf(owner)) patterns.add(form);
      if ((owner + 1) % TERMS_PER_STEP === 0) yield;
    }
    this.#built = new Automaton(patterns);
  }

  #formsOf(owner: number): string[] {
    const term = this.#terms[owner];
    const spellings = otherSpellingsOf(this.#textOf(owner));
    if (spellings.length > 0) return spellings;
    if (term?.kind === 'avoided') return swapOf(term, this.#language).forms;
    const text = this.#textOf(owner);
    const singular = term?.kind === 'name' && !this.#ignoredKeys.has(term.key) && this.#language.singularOfName(text);
    return singular ? [singular] : this.#language.pluralsOf(text);
  }

  #textOf(owner: number): string {
    return this.#terms[owner]?.text ?? this.#ignored[owner - this.#terms.length]!;
  }
}

/** Whether the text is the singular of a plural name: "container" for `Containers`. */
export function isSingularOfName(term: Term, { inflected }: TermMatch, language: Language): boolean {
  return inflected && term.kind === 'name' && language.singularOfName(term.text) !== undefined;
}

/**
 * Whether a term can be matched at all. Bare punctuation cannot. Nor can a function word, unless it is avoided or has
 * capitals (`IT`).
 */
function isMatchable(term: Term, language: Language): boolean {
  return language.isFunctionWord(term.key) && term.kind !== 'avoided'
    ? term.key.length > 1 && hasCapital(term.text)
    : isLetterAt(term.key, 0) || /[\p{L}\p{Nd}]/u.test(term.key);
}

/** Whether a form matches only with its own capitals: `IT` is not "it", and "HTTPS" is not the plural of `HTTP`. */
function needsOwnCapitals({ text, term, inflected }: Form, language: Language): boolean {
  if (!term) return false;
  const isLikeFunctionWord = language.isFunctionWord(term.key) && (term.kind !== 'avoided' || isAcronym(term.text));
  return isLikeFunctionWord || (inflected && (isAcronym(term.text) || !language.hasVowel(text)));
}

function isAvoided(form: Form): boolean {
  return form.term?.kind === 'avoided';
}

/** The capitals that no sentence or title would explain: `REST` and `GitHub` have them, `Svelte` does not. */
function innerCapitals(text: string): string {
  return text.replace(/(?<!\p{L})\p{L}/gu, '').replace(/\P{Lu}/gu, '');
}

function readAsWritten(allForms: Form[], found: string, language: Language): Reading | undefined {
  const written = found.normalize().replace(/\s+/g, ' ');
  const forms = allForms.filter(
    (form) =>
      !needsOwnCapitals(form, language) ||
      written === form.text ||
      (form.inflected && written === language.pluralOfAcronym(form.term!.text.toUpperCase())),
  );
  if (forms.length === 0) return undefined;
  if (forms.some((form) => !form.term)) return readingOf(forms);
  const closest = singularFirst(forms);
  const preferred = closest.filter((form) => !isAvoided(form));
  if (preferred.length === 0) return readingOf(closest);
  const isName = preferred.some((form) => form.term!.kind === 'name' && form.text === written);
  // "Front-End" is the avoided "front-end" in any case, but "github" is not the avoided "Github".
  const isSpelt = ({ text }: Form): boolean => text.toLowerCase() === written.toLowerCase();
  const isOwnSpelling = !preferred.some(isSpelt);
  const avoided = closest.filter(
    (form) => isAvoided(form) && (isOwnSpelling ? isSpelt(form) : [form.text, capitalize(form.text)].includes(written)),
  );
  if (avoided.length > 0 && !isName) return readingOf(avoided);
  const alike = preferred.filter((form) => innerCapitals(form.text) === innerCapitals(written));
  return readingOf(alike.length > 0 ? alike : preferred);
}

/** A term as it is listed wins over the plural of another: "goods" is `Goods` and not `good`. */
function singularFirst(forms: Form[]): Form[] {
  return forms.some((form) => !form.inflected) ? forms.filter((form) => !form.inflected) : forms;
}

function readingOf(forms: Form[]): Reading {
  const closest = singularFirst(forms);
  if (closest.some((form) => !form.term)) return IGNORED;
  const byConcept = new Map(closest.toReversed().map(({ term }) => [term!.concept, term!]));
  return { terms: [...byConcept.values()].reverse(), inflected: closest[0]!.inflected };
}
