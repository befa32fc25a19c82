import { DEFAULT_LANGUAGE } from '../language/index';
import type { Language } from '../language/language';
import { decodeUrl, encodeUrl } from '../text/escapes';
import { compareText, termKey } from '../text/fold';
import { groupedBy } from '../text/groups';
import { shortNameOf } from '../text/scope';
import { allChecklists } from './checklists';
import { isOnPage, type Checklist, type Concept, type Definition, type Term } from './concept';
import type { GraphFile } from './formats/format';
import { avoidIncorrectForms, withoutReplacedTerms } from './incorrect-forms';
import { localUrlOf } from './local-url';
import { termsOf } from './terms';
import type { WordList } from './word-rules';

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
  readonly wordLists: readonly WordList[];
  readonly #files = new Map<string, GraphFile>();
  readonly #byId = new Map<string, Concept>();
  /** By `meaningKey`. */
  readonly #byName = new Map<string, Concept>();
  /** The concepts that have a scope, by the key of their name, with and without that scope. */
  readonly #scoped = new Map<string, Concept[]>();
  /** For the graph of one place, that of the whole project. Else this one. A concept has the same id in both. */
  readonly whole: Graph;
  #wordListFiles: Set<string> | undefined;
  #signature: string | undefined;
  #termsByKey: Map<string, Term[]> | undefined;
  #byUrl: Map<string, Concept[]> | undefined;

  constructor(
    files: readonly GraphFile[],
    readonly ignoredTerms: readonly string[],
    readonly language: Language,
    whole?: Graph,
  ) {
    this.whole = whole ?? this;
    // A merged concept keeps its first source's id and links there, so data files come after the pages.
    const isData = (file: GraphFile): number => Number(!isOnPage(file.concepts[0]?.sources[0]));
    const turn = (file: GraphFile): number => isData(file) + (file.holdsIn ? 2 : 0);
    const ordered = files.toSorted((a, b) => turn(a) - turn(b) || compareText(a.path, b.path));
    for (const file of ordered) {
      this.#files.set(file.path, file);
      for (const concept of file.concepts) this.#add(concept, file.path);
    }
    this.concepts = [...this.#byName.values()].sort((a, b) => compareText(a.id, b.id));
    avoidIncorrectForms(this.concepts, language);
    const terms: Term[] = [];
    for (const concept of this.concepts) for (const term of termsOf(concept)) terms.push(term);
    this.terms = withoutReplacedTerms(terms);
    this.wordLists = ordered.flatMap((file) => file.wordLists ?? []);
    this.checklists = allChecklists(
      ordered.flatMap((file) => file.checklist ?? []),
      language,
    );
  }

  /** Those of its word lists. */
  get ruleCount(): number {
    return this.wordLists.reduce((sum, { rules }) => sum + rules.length, 0);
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
      this.concepts.flatMap(({ id, holdsIn }) => (holdsIn ? id + holdsIn.name : [])),
    ].join('\n'));
  }

  get paths(): string[] {
    return [...this.#files.keys()];
  }

  concept(id: string): Concept | undefined {
    return this.#byId.get(id.normalize().toLowerCase());
  }

  /** At one place a name has one meaning. In a whole project with scopes it may have more: see `meanings`. */
  named(name: string): Concept | undefined {
    const key = termKey(name);
    return this.#byName.get(key) ?? this.#scoped.get(key)?.[0];
  }

  /** All the concepts of a name, or the one of a title. */
  meanings(name: string): Concept[] {
    const key = termKey(name);
    return [this.#byName.get(key) ?? [], this.#scoped.get(key) ?? []].flat();
  }

  /** The name, for a list of the whole project: with its scope, if the name has other meanings. */
  titleOf(concept: Concept): string {
    if (!concept.holdsIn || this.whole.meanings(concept.name).length < 2) return concept.name;
    const [short, full] = scopedNames(concept);
    return this.whole.meanings(short).length > 1 ? full : short;
  }

  /** This graph's object for a concept of a file or of another place; that of the whole, if it does not hold here. */
  counterpart(concept: Concept): Concept | undefined {
    return this.#byName.get(meaningKey(concept)) ?? this.whole.#byName.get(meaningKey(concept));
  }

  /** The concept's own spelling of a term, if it has one that it does not avoid. */
  preferredTerm(concept: Concept, key: string): Term | undefined {
    return termsOf(concept).find((term) => term.kind !== 'avoided' && term.key === key);
  }

  file(path: string): GraphFile | undefined {
    return this.#files.get(path);
  }

  isWordListFile(path: string): boolean {
    this.#wordListFiles ??= new Set(this.wordLists.flatMap(({ rules }) => rules.map((rule) => rule.path)));
    return this.#wordListFiles.has(path);
  }

  definedIn(path: string): Concept[] {
    return this.#files.get(path)?.concepts.map((concept) => this.counterpart(concept)!) ?? [];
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
    const name = meaningKey(parsed);
    const twin = this.#byName.get(name);
    const concept = twin ? Object.assign(twin, merged(twin, parsed)) : { ...parsed, id: this.#idFor(parsed, path) };
    this.#byName.set(name, concept);
    this.#byId.set(concept.id, concept);
    if (!this.#byId.has(parsed.id)) this.#byId.set(parsed.id, concept);
    for (const key of concept.holdsIn && !twin ? new Set([concept.name, ...scopedNames(concept)].map(termKey)) : [])
      this.#scoped.set(key, [...(this.#scoped.get(key) ?? []), concept]);
  }

  /** An id that another scope has taken gets this one's name added. */
  #idFor(parsed: Concept, path: string): string {
    if (this.whole !== this) return this.whole.counterpart(parsed)!.id;
    const isOthers = this.#byId.has(parsed.id) && this.#byId.get(parsed.id)!.holdsIn?.name !== parsed.holdsIn?.name;
    return this.#freeId(isOthers ? parsed.id + scopeSuffix(parsed) : parsed.id, path);
  }

  /** Files of one stem in different folders tell their concepts apart by the folder. */
  #freeId(id: string, path: string): string {
    const folders = this.#byId.has(id) ? path.normalize().toLowerCase().split('/').slice(0, -1) : [];
    let free = id;
    while (this.#byId.has(free)) free = `${folders.pop() ?? '_'}/${free}`;
    return free;
  }
}

/** The id that a document writes, which stays right when a scope is renamed. */
export function localIdOf(concept: Concept): string {
  const suffix = scopeSuffix(concept);
  return suffix && concept.id.endsWith(suffix) ? concept.id.slice(0, -suffix.length) : concept.id;
}

function scopeSuffix({ holdsIn }: Concept): string {
  return holdsIn ? `@${shortNameOf(holdsIn).normalize().toLowerCase()}` : '';
}

function scopedNames({ name, holdsIn }: Concept): [short: string, full: string] {
  return [`${name} (${shortNameOf(holdsIn!)})`, `${name} (${holdsIn!.name})`];
}

/** Concepts of one name are merged only if they have one scope. */
function meaningKey({ name, holdsIn }: Concept): string {
  return holdsIn ? `${termKey(name)}\n${holdsIn.name}` : termKey(name);
}

/** A context that two files import is read twice. */
function withDefinitions(known: Definition[] | undefined, more: Definition[] | undefined): Definition[] | undefined {
  if (!known || !more) return known ?? more;
  const isNew = ({ context, description }: Definition): boolean =>
    !known.some((one) => one.context === context && one.description === description);
  return [...known, ...more.filter(isNew)];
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
    definitions: withDefinitions(first.definitions, second.definitions),
    severity: first.severity ?? second.severity,
    reason: first.reason ?? second.reason,
    fixAsks: first.fixAsks ?? second.fixAsks,
    neverLinked: first.neverLinked ?? second.neverLinked,
    url: first.url ?? second.url,
    trigger: first.trigger ?? second.trigger,
    pinned: first.pinned || second.pinned,
    sources: [...first.sources, ...second.sources],
  };
}
