import type { Language } from '../language/language';
import { termKey } from '../text/fold';
import type { Concept } from './concept';
import type { WordList } from './word-rules';

/** The terms that the narrower scopes define or avoid, in the singular and the plural. */
export class Claims {
  readonly #defined = new Set<string>();
  /** Terms from topic lists. They do not hide a wider concept, but they stop it from avoiding them. */
  readonly #covered = new Set<string>();

  /** For inflecting languages: each defined term as the keys of its words, filed under the keys of its first word. */
  readonly #inflected = new Map<string, string[][][]>();

  constructor(private readonly language: Language) {}

  add(concepts: Concept[]): void {
    for (const { name, trueSynonyms, stems, avoided, topicTerms } of concepts) {
      for (const term of [name, ...trueSynonyms, ...stems, ...avoided]) {
        this.#addForms(term, this.#defined);
        this.#addInflected(term);
      }
      for (const term of topicTerms) this.#addForms(term, this.#covered);
    }
  }

  has(term: string): boolean {
    if (this.#defined.size === 0) return false;
    return this.#defined.has(termKey(term)) || this.#isFormOfDefined(term);
  }

  /** A wider scope's concept, without the terms that are claimed. */
  restOf(concept: Concept): Concept {
    if (this.#defined.size === 0) return concept;
    const free = (terms: string[]): string[] => terms.filter((term) => !this.has(term));
    const unused = (terms: string[]): string[] => free(terms).filter((term) => !this.#covered.has(termKey(term)));
    return {
      ...concept,
      trueSynonyms: free(concept.trueSynonyms),
      stems: free(concept.stems),
      topicTerms: free(concept.topicTerms),
      avoided: unused(concept.avoided),
      incorrectForms: concept.incorrectForms && unused(concept.incorrectForms),
    };
  }

  /** A wider scope's word lists, changed to ignore the claimed terms except to correct their spelling. */
  restOfLists(lists: WordList[]): WordList[] {
    if (this.#defined.size === 0) return lists;
    const claimed = new Set([...this.#defined, ...this.#covered]);
    return lists.map((list) => ({
      ...list,
      rules: list.rules.map((rule) => ({
        ...rule,
        judge: (found) => {
          const [verdict, key] = [rule.judge(found), termKey(found.text.trim())];
          return claimed.has(key) && !verdict?.wanted.some((words) => termKey(words) === key) ? undefined : verdict;
        },
      })),
    }));
  }

  #addInflected(term: string): void {
    const { inflection } = this.language;
    if (!inflection) return;
    const words = term.split(/[\s-]+/);
    const keys = words.map((word) => inflection.keysOfListed(word, { isPhrase: words.length > 1, isAvoided: false }));
    for (const key of keys[0]!) {
      if (!this.#inflected.has(key)) this.#inflected.set(key, []);
      this.#inflected.get(key)!.push(keys);
    }
  }

  #isFormOfDefined(term: string): boolean {
    const { inflection } = this.language;
    if (!inflection) return false;
    const written = term.split(/[\s-]+/).map((word) => inflection.keysOfWritten(word));
    const fits = (listed: string[][]): boolean =>
      listed.length === written.length && listed.every((keys, at) => keys.some((key) => written[at]!.includes(key)));
    return written[0]!.some((key) => this.#inflected.get(key)?.some(fits));
  }

  #addForms(term: string, keys: Set<string>): void {
    const key = termKey(term);
    const singular = key.replace(/\S+$/, (word) => this.language.singularOf(word));
    for (const form of [key, singular, ...this.language.pluralsOf(key)]) keys.add(form);
  }
}
