/** Which concepts apply where. A place is all the documents to which the same scopes apply, in the same order. */
import type { Language } from '../language/language';
import { termKey } from '../text/fold';
import { basesOf, narrowerFirst, narrownessAt, pageIn, WIDEST, type Narrowness, type Scope } from '../text/scope';
import type { Concept } from './concept';
import type { GraphFile } from './formats/format';
import { languageStatedFor } from './glossary-language';
import { buildGraph, type Graph } from './graph';
import type { WordList } from './word-rules';

/** The scope name of whatever has no scope. */
const EVERYWHERE = '';

/** A project's graphs, one for each place. Each is built when it is first asked for, and never changes. */
export class Places {
  /**
   * Every concept, with those of one name but different scopes kept apart. Documents are matched against `at` instead.
   */
  readonly whole: Graph;
  /** By name, in the order of the config. Empty if the project has one place. */
  readonly scopes = new Map<string, Scope>();
  readonly #byPath = new Map<string, Graph>();
  readonly #byOrder = new Map<string, Graph>();

  constructor(
    readonly files: readonly GraphFile[],
    ignoredTerms: readonly string[],
    /** The project's language, for the sources that state none. */
    readonly language: Language | undefined,
  ) {
    this.whole = buildGraph(files, ignoredTerms, this.#languageUnder([EVERYWHERE]));
    for (const file of files)
      for (const { holdsIn } of [file, ...file.concepts]) if (holdsIn) this.scopes.set(holdsIn.name, holdsIn);
  }

  /** The graph that a document is read against. */
  at(path: string): Graph {
    if (this.scopes.size === 0) return this.whole;
    let graph = this.#byPath.get(path);
    if (!graph) this.#byPath.set(path, (graph = this.#graphOf(this.orderAt(path))));
    return graph;
  }

  /** The graph that a concept's own text is read against. */
  homeOf({ holdsIn }: Concept): Graph {
    return this.scopes.size === 0 ? this.whole : this.#graphOf(this.#orderInside(holdsIn, []));
  }

  /** The names of the scopes that apply to a path, in order of precedence. */
  orderAt(path: string): string[] {
    const own = this.whole.file(path);
    return own ? this.#orderInside(own.holdsIn, [path]) : this.#ranked([path]);
  }

  /** The order for a glossary's own files: its scope first, wherever they are, then the scopes around that one. */
  #orderInside(scope: Scope | undefined, paths: string[]): string[] {
    const around = scope ? basesOf(scope).slice(0, 1).map(pageIn) : [];
    return [...new Set([scope?.name ?? EVERYWHERE, ...this.#ranked([...around, ...paths])])];
  }

  #ranked(paths: string[]): string[] {
    const holding = [...this.scopes.values()].flatMap((scope): [string, Narrowness][] => {
      const narrowness = paths.map((path) => narrownessAt(scope, path)).find(Boolean);
      return narrowness ? [[scope.name, narrowness]] : [];
    });
    holding.push([EVERYWHERE, WIDEST]);
    return holding.sort(([, a], [, b]) => narrowerFirst(a, b)).map(([name]) => name);
  }

  /** The language of the first of these scopes that states one, or else the project's. */
  #languageUnder(order: string[]): Language | undefined {
    const stated = order.map((name) =>
      languageStatedFor(this.files.filter((file) => file.language && isIn(name, file))),
    );
    return stated.find(Boolean) ?? this.language;
  }

  #graphOf(order: string[]): Graph {
    const key = order.join('\n');
    const { whole } = this;
    let graph = this.#byOrder.get(key);
    if (!graph) {
      const language = this.#languageUnder(order);
      const files = filesUnder(order, this.files, language ?? whole.language);
      graph = buildGraph(files, whole.ignoredTerms, language, whole);
      this.#byOrder.set(key, graph);
    }
    return graph;
  }
}

function isIn(name: string, { holdsIn }: Concept | GraphFile): boolean {
  return (holdsIn?.name ?? EVERYWHERE) === name;
}

/** The files of these scopes, each without the terms that an earlier scope defines or avoids. */
function filesUnder(order: string[], all: readonly GraphFile[], language: Language): GraphFile[] {
  const files = all.filter((file) =>
    order.some((name) => isIn(name, file) || file.concepts.some((one) => isIn(name, one))),
  );
  const claims = new Claims(language);
  const kept = new Map<Concept, Concept>();
  const wordLists = new Map<GraphFile, WordList[]>();
  const checklists = new Map<string, string>();
  for (const name of order) {
    const concepts = files.flatMap((file) => file.concepts.filter((concept) => isIn(name, concept)));
    for (const concept of concepts) if (!claims.has(concept.name)) kept.set(concept, claims.restOf(concept));
    for (const file of files)
      if (file.wordLists && isIn(name, file)) wordLists.set(file, claims.restOfLists(file.wordLists));
    if (name !== order.at(-1)) claims.add(concepts.flatMap((concept) => kept.get(concept) ?? []));
    for (const file of files)
      if (file.checklist && isIn(name, file) && !checklists.has(file.checklist.name))
        checklists.set(file.checklist.name, name);
  }
  return files.map((file) => ({
    ...file,
    concepts: file.concepts.flatMap((concept) => kept.get(concept) ?? []),
    wordLists: wordLists.get(file),
    checklist: file.checklist && isIn(checklists.get(file.checklist.name)!, file) ? file.checklist : undefined,
  }));
}

/** The terms that the narrower scopes define or avoid, in the singular and the plural. */
class Claims {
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
