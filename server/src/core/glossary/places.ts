/** Which concepts apply where. A place is all the documents to which the same scopes apply, in the same order. */
import type { Language } from '../language/language';
import { basesOf, narrowerFirst, narrownessAt, pageIn, WIDEST, type Narrowness, type Scope } from '../text/scope';
import { Claims } from './claims';
import type { Concept } from './concept';
import type { GraphFile } from './formats/format';
import { languageStatedFor } from './glossary-language';
import { buildGraph, type Graph } from './graph';
import type { WordList } from './word-rules';

/** The scope name of whatever has no scope. */
const EVERYWHERE = '';

/** A project's graphs, one for each place. Each is built when it is first asked for, and never changes. */
export class Places {
  /** Every concept, with those of one name but different scopes kept apart. Documents use `at` instead. */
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
