import { compareText, termKey } from '../text/fold';
import { shortNameOf } from '../text/scope';
import { isOnPage, type Concept, type Definition } from './concept';
import type { GraphFile } from './formats/format';

/** The concepts of some files, with those of one name merged, and each with an id of its own. */
export class ConceptTable {
  /** In order of id. */
  readonly concepts: readonly Concept[];
  /** In the order in which they are merged. */
  readonly files: readonly GraphFile[];
  readonly #byPath = new Map<string, GraphFile>();
  readonly #byId = new Map<string, Concept>();
  /** The concepts by their `meaningKey`. */
  readonly #byName = new Map<string, Concept>();
  /** The concepts that have a scope, by the key of their name, with and without that scope. */
  readonly #scoped = new Map<string, Concept[]>();

  /** If this table is for one place in a project, `whole` is the whole project's. A concept has the same id in both. */
  constructor(
    files: readonly GraphFile[],
    private readonly whole?: ConceptTable,
  ) {
    // A merged concept keeps its first source's id and links there, so data files come after the pages.
    const isData = (file: GraphFile): number => Number(!isOnPage(file.concepts[0]?.sources[0]));
    const turn = (file: GraphFile): number => isData(file) + (file.holdsIn ? 2 : 0);
    this.files = files.toSorted((a, b) => turn(a) - turn(b) || compareText(a.path, b.path));
    for (const file of this.files) {
      this.#byPath.set(file.path, file);
      for (const concept of file.concepts) this.#add(concept, file.path);
    }
    this.concepts = [...this.#byName.values()].sort((a, b) => compareText(a.id, b.id));
  }

  get paths(): string[] {
    return [...this.#byPath.keys()];
  }

  file(path: string): GraphFile | undefined {
    return this.#byPath.get(path);
  }

  concept(id: string): Concept | undefined {
    return this.#byId.get(id.normalize().toLowerCase());
  }

  named(name: string): Concept | undefined {
    const key = termKey(name);
    return this.#byName.get(key) ?? this.#scoped.get(key)?.[0];
  }

  meanings(name: string): Concept[] {
    const key = termKey(name);
    return [this.#byName.get(key) ?? [], this.#scoped.get(key) ?? []].flat();
  }

  counterpart(concept: Concept): Concept | undefined {
    return this.#byName.get(meaningKey(concept)) ?? this.whole?.counterpart(concept);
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

  /** The concept's id. If a concept of another scope has that id already, this scope's name is added. */
  #idFor(parsed: Concept, path: string): string {
    if (this.whole) return this.whole.counterpart(parsed)!.id;
    const isOthers = this.#byId.has(parsed.id) && this.#byId.get(parsed.id)!.holdsIn?.name !== parsed.holdsIn?.name;
    return this.#freeId(isOthers ? parsed.id + scopeSuffix(parsed) : parsed.id, path);
  }

  /** The id, with as many of the file's folders before it as make it unique. */
  #freeId(id: string, path: string): string {
    const folders = this.#byId.has(id) ? path.normalize().toLowerCase().split('/').slice(0, -1) : [];
    let free = id;
    while (this.#byId.has(free)) free = `${folders.pop() ?? '_'}/${free}`;
    return free;
  }
}

/** The id without its scope. Documents write this one, so renaming a scope does not break their links. */
export function localIdOf(concept: Concept): string {
  const suffix = scopeSuffix(concept);
  return suffix && concept.id.endsWith(suffix) ? concept.id.slice(0, -suffix.length) : concept.id;
}

function scopeSuffix({ holdsIn }: Concept): string {
  return holdsIn ? `@${shortNameOf(holdsIn).normalize().toLowerCase()}` : '';
}

export function scopedNames({ name, holdsIn }: Concept): [short: string, full: string] {
  return [`${name} (${shortNameOf(holdsIn!)})`, `${name} (${holdsIn!.name})`];
}

/** The key under which concepts are merged: they must have the same name and the same scope. */
function meaningKey({ name, holdsIn }: Concept): string {
  return holdsIn ? `${termKey(name)}\n${holdsIn.name}` : termKey(name);
}

/** Joins two lists without repeats, since a context that two files import is read twice. */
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
    fixRespells: first.fixRespells ?? second.fixRespells,
    neverLinked: first.neverLinked ?? second.neverLinked,
    url: first.url ?? second.url,
    template: first.template ?? second.template,
    trigger: first.trigger ?? second.trigger,
    pinned: first.pinned || second.pinned,
    sources: [...first.sources, ...second.sources],
  };
}
