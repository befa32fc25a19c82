/**
 * Builds the query for the uses of a term in a shared index. It asks for spellings and not stems, so that it matches no
 * other word. The index keeps no letter case, accents or punctuation, so a term that differs from another only in those
 * cannot be counted.
 */
import type { Language } from '../../../core/language/language';
import { isAcronym } from '../../../core/text/fold';
import { anyOf, apartFrom, having, type Clause } from './clauses';
import { exactWording, inflectedWording, merged, partsWording } from './wordings';
import { isStem, scanWords, slotsOf, type Run } from './words';

export interface TermUses {
  clause: Clause;
  /** Every file that uses the term has at least one of these keys. */
  keys: string[];
}

/** With more, a query would pass OpenSearch's limit of 1,024 clauses. */
const MOST_KEYS = 900;
const SIGN_AT_AN_END = /^[^\p{L}\p{N}]|[^\p{L}\p{M}\p{N}]$/u;

/** The correct terms, which may contain an avoided one: "note" is in "credit note", and `frontend` in `front_end`. */
export class RightTerms {
  readonly #byKey = new Map<string, Set<string>>();

  constructor(
    terms: Iterable<string>,
    readonly language: Language,
  ) {
    for (const term of terms)
      for (const key of this.#asIndexed(term).flat(2))
        this.#byKey.set(key, (this.#byKey.get(key) ?? new Set<string>()).add(term));
  }

  /** The correct terms in which one of the runs would match. */
  holding(runs: Run[]): string[] {
    const near = new Set(runs.flatMap((run) => run[0]!.flatMap((key) => [...(this.#byKey.get(key) ?? [])])));
    return [...near].filter((term) => this.#asIndexed(term).some((held) => runs.some((run) => occursIn(run, held))));
  }

  /** How a term is indexed in prose, in the plural, and as an identifier. */
  #asIndexed(term: string): Run[] {
    const texts = [term, ...this.language.pluralsOf(term)];
    return texts.flatMap((text) => [text, text.replace(/[\s-]+/g, '_')]).map((text) => indexed(text, this.language));
  }
}

/** Undefined if the index cannot tell the term from other words. `forms` are its inflections, if it is to have any. */
export function usesOf(term: string, forms: string[] | undefined, right: RightTerms): TermUses | undefined {
  const { language } = right;
  const own = indexed(term, language);
  if (needsCaseOrPunctuation(term, own, language)) return undefined;
  // An acronym is not inflected: in lower case, the plural of HTTP would be HTTPS.
  const inflects = forms !== undefined && !isAcronym(term) && language.hasVowel(term);
  const runs = merged(inflects ? inflectedWording(term, forms, language).runs : exactWording(term, language).runs);

  const isOwn = (run: Run): boolean => occursIn(run, own);
  const around = right.holding(runs);
  const exact = around.flatMap((one) => [...exactWording(one, language).runs, ...partsWording(one, language).runs]);
  if (exact.some(isOwn)) return undefined;
  const inflected = around.flatMap((one) => inflectedWording(one, language.pluralsOf(one), language).runs);
  const hiding = merged([...exact, ...inflected.filter((run) => !isOwn(run))]);
  if ([...runs, ...hiding].flat(2).length > MOST_KEYS) return undefined;
  return {
    clause: hiding.length > 0 ? apartFrom(runs, hiding) : anyOf(runs.map(having)),
    // Take the longest word of each run, which is likely to be the rarest.
    keys: runs.flatMap((run) => run.reduce((a, b) => ((b[0]?.length ?? 0) > a[0]!.length ? b : a))),
  };
}

/**
 * Whether a term needs its punctuation or capitals to be recognised. Without them, `.NET` and `REST` are everyday
 * words.
 */
function needsCaseOrPunctuation(term: string, own: Run, language: Language): boolean {
  if (own.length !== 1) return own.length === 0;
  const lower = term.toLowerCase();
  if (SIGN_AT_AN_END.test(term)) return !own[0]!.includes(lower);
  return isAcronym(term) && (language.isDictionaryWord(lower) || language.isFunctionWord(lower));
}

/** The spellings that a push writes for a text. */
function indexed(text: string, language: Language): Run {
  const tokens: string[] = [];
  scanWords(text, language, (token) => tokens.push(token));
  return slotsOf(tokens.join(' ')).map((slot) => slot.filter((key) => !isStem(key)));
}

function occursIn(run: Run, text: Run): boolean {
  const fitsAt = (start: number): boolean =>
    run.every((slot, at) => slot.length === 0 || slot.some((key) => text[start + at]?.includes(key)));
  return text.some((_, start) => fitsAt(start));
}
