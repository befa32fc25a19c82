import { DEFAULT_LANGUAGE } from '../language/index';
import type { Language } from '../language/language';
import { decodeUrl, encodeUrl } from '../text/escapes';
import { compareText, termKey } from '../text/fold';
import { allChecklists } from './checklists';
import { isOnPage, type Checklist, type Concept, type Term } from './concept';
import type { GraphFile } from './formats/format';
import { avoidIncorrectForms, withoutReplacedTerms } from './incorrect-forms';
import { localUrlOf } from './local-url';
import { termsOf } from './terms';

export function buildGraph(
  files: readonly GraphFile[],
  ignoredTerms: readonly string[] = [],
  language: Language = DEFAULT_LANGUAGE,
): Graph {
  return new Graph(files, ignoredTerms, language);
}

/** A vocabulary at one moment. It never changes, so whatever is worked out from it can be cached against it. */
export class Graph {
  /** In order of id. */
  readonly concepts: readonly Concept[];
  readonly terms: readonly Term[];
  readonly checklists: readonly Checklist[];
  readonly #files = new Map<string, GraphFile>();
  readonly #byId = new Map<string, Concept>();
  readonly #byName = new Map<string, Concept>();
  #signature: string | undefined;
  #termsByKey: Map<string, Term[]> | undefined;
  #byUrl: Map<string, Concept[]> | undefined;

  constructor(
    files: readonly GraphFile[],
    readonly ignoredTerms: readonly string[],
    readonly language: Language,
  ) {
    // A merged concept keeps its first source's id and links there, so data files come after the pages.
    const isData = (file: GraphFile): number => Number(!isOnPage(file.concepts[0]?.sources[0]));
    const ordered = files.toSorted((a, b) => isData(a) - isData(b) || compareText(a.path, b.path));
    for (const file of ordered) {
      this.#files.set(file.path, file);
      for (const concept of file.concepts) this.#add(concept, file.path);
    }
    this.concepts = [...this.#byName.values()].sort((a, b) => compareText(a.id, b.id));
    avoidIncorrectForms(this.concepts, language);
    const terms: Term[] = [];
    for (const concept of this.concepts) for (const term of termsOf(concept)) terms.push(term);
    this.terms = withoutReplacedTerms(terms);
    this.checklists = allChecklists(
      ordered.flatMap((file) => file.checklist ?? []),
      language,
    );
  }

  get termCount(): number {
    return this.terms.length;
  }

  /** Equal for two graphs that find the same mentions and links, whatever their descriptions say. */
  get signature(): string {
    return (this.#signature ??= [
      this.terms.map(({ text, kind }) => kind[0] + text).join(),
      this.concepts.map(({ id, url, sources }) => [id, url, sources.map(({ path, anchor }) => [path, anchor])].join()),
      this.ignoredTerms,
    ].join('\n'));
  }

  get paths(): string[] {
    return [...this.#files.keys()];
  }

  concept(id: string): Concept | undefined {
    return this.#byId.get(id.normalize().toLowerCase());
  }

  named(name: string): Concept | undefined {
    return this.#byName.get(termKey(name));
  }

  /** The concept's own spelling of a term, if it has one that it does not avoid. */
  preferredTerm(concept: Concept, key: string): Term | undefined {
    return termsOf(concept).find((term) => term.kind !== 'avoided' && term.key === key);
  }

  file(path: string): GraphFile | undefined {
    return this.#files.get(path);
  }

  definedIn(path: string): Concept[] {
    return this.#files.get(path)?.concepts.map((concept) => this.named(concept.name)!) ?? [];
  }

  /** Every concept's spellings of a term, function words and avoided ones included. */
  get termsByKey(): ReadonlyMap<string, readonly Term[]> {
    return (this.#termsByKey ??= groupedBy(this.terms, (term) => term.key));
  }

  /** For a relative `url::`, ask with the whole path that it leads to. */
  withUrl(url: string): readonly Concept[] {
    this.#byUrl ??= groupedBy(
      this.concepts.filter(({ url }) => url),
      (concept) => {
        const local = localUrlOf(concept);
        return local ? local.path + decodeUrl(local.suffix) : decodeUrl(encodeUrl(concept.url!));
      },
    );
    return this.#byUrl.get(decodeUrl(url)) ?? [];
  }

  /** Parsed files are reused by later graphs, so their concepts are copied and never changed. */
  #add(parsed: Concept, path: string): void {
    const name = termKey(parsed.name);
    const twin = this.#byName.get(name);
    const concept = twin ? Object.assign(twin, merged(twin, parsed)) : { ...parsed, id: this.#freeId(parsed.id, path) };
    this.#byName.set(name, concept);
    if (!this.#byId.has(concept.id)) this.#byId.set(concept.id, concept);
    if (!this.#byId.has(parsed.id)) this.#byId.set(parsed.id, concept);
  }

  /** Files of one stem in different folders tell their concepts apart by the folder. */
  #freeId(id: string, path: string): string {
    const folders = this.#byId.has(id) ? path.normalize().toLowerCase().split('/').slice(0, -1) : [];
    let free = id;
    while (this.#byId.has(free)) free = `${folders.pop() ?? '_'}/${free}`;
    return free;
  }
}

function merged(first: Concept, second: Concept): Partial<Concept> {
  const lists = ['trueSynonyms', 'stems', 'topicTerms', 'avoided', 'related', 'links'] as const;
  return {
    ...Object.fromEntries(lists.map((list) => [list, [...new Set([...first[list], ...second[list]])]])),
    incorrectForms: second.incorrectForms
      ? [...(first.incorrectForms ?? []), ...second.incorrectForms]
      : first.incorrectForms,
    isDiscouraged: first.isDiscouraged && second.isDiscouraged,
    description: first.description || second.description,
    url: first.url ?? second.url,
    trigger: first.trigger ?? second.trigger,
    pinned: first.pinned || second.pinned,
    sources: [...first.sources, ...second.sources],
  };
}

function groupedBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
