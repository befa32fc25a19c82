import { DEFAULT_LANGUAGE } from '../language/index';
import type { Language } from '../language/language';
import { decodeUrl, encodeUrl } from '../text/escapes';
import { wordSet } from '../text/fold';
import { groupedBy } from '../text/groups';
import { allChecklists } from './checklists';
import type { Checklist, Concept, Term } from './concept';
import { ConceptTable, scopedNames } from './concept-table';
import type { GraphFile } from './formats/format';
import { languageShownBy } from './glossary-language';
import { avoidIncorrectForms, withoutReplacedTerms } from './incorrect-forms';
import { localUrlOf } from './local-url';
import { termsOf } from './terms';
import type { WordList } from './word-rules';

/** The fields of a concept that do not affect the mentions and links in other files. */
const NOT_MATCHED = wordSet('description definitions reason related links trigger nameRange endLine');

/** `statedLanguage` comes from the config. For the graph of one place, `whole` is the whole project's graph. */
export function buildGraph(
  files: readonly GraphFile[],
  ignoredTerms: readonly string[] = [],
  statedLanguage?: Language,
  whole?: Graph,
): Graph {
  const table = new ConceptTable(files, whole?.table);
  const language = statedLanguage ?? languageShownBy(table.concepts);
  avoidIncorrectForms(table.concepts, language);
  return new Graph(table, ignoredTerms, language, statedLanguage, whole);
}

/** A vocabulary at one moment. It never changes, so whatever is worked out from it can be cached against it. */
export class Graph {
  /** In order of id. */
  readonly concepts: readonly Concept[];
  readonly terms: readonly Term[];
  readonly checklists: readonly Checklist[];
  readonly wordLists: readonly WordList[];
  /** The whole project's graph, which may be this one. A concept has the same id in both. */
  readonly whole: Graph;
  readonly #byLanguage = new Map<Language, Graph>();
  #wordListFiles: Set<string> | undefined;
  #signature: string | undefined;
  #termsByKey: Map<string, Term[]> | undefined;
  #byUrl: Map<string, Concept[]> | undefined;

  constructor(
    readonly table: ConceptTable,
    readonly ignoredTerms: readonly string[],
    readonly language: Language,
    readonly statedLanguage: Language | undefined,
    whole?: Graph,
    /** The language of the concepts. It differs from `language` in a graph that `inLanguage` made. */
    readonly ownLanguage: Language = language,
  ) {
    this.whole = whole ?? this;
    this.concepts = table.concepts;
    const terms: Term[] = [];
    for (const concept of this.concepts) for (const term of termsOf(concept)) terms.push(term);
    this.terms = withoutReplacedTerms(terms);
    this.wordLists = table.files.flatMap((file) => file.wordLists ?? []);
    // The built-in checklists are English in every language.
    this.checklists = allChecklists(
      table.files.flatMap((file) => file.checklist ?? []),
      DEFAULT_LANGUAGE,
    );
  }

  /**
   * The same concepts, for a document in another language. The terms are new objects, since each language caches
   * against them.
   */
  inLanguage(language: Language): Graph {
    if (language === this.language) return this;
    let graph = this.#byLanguage.get(language);
    if (!graph) {
      graph = new Graph(this.table, this.ignoredTerms, language, this.statedLanguage, this.whole, this.ownLanguage);
      this.#byLanguage.set(language, graph);
    }
    return graph;
  }

  /** The number of rules in its word lists. */
  get ruleCount(): number {
    return this.wordLists.reduce((sum, { rules }) => sum + rules.length, 0);
  }

  get termCount(): number {
    return this.terms.length;
  }

  /** Equal for two graphs that find the same mentions and links, whatever their descriptions say. */
  get signature(): string {
    if (this.#signature !== undefined) return this.#signature;
    const { concepts, ignoredTerms, language, statedLanguage, table } = this;
    const files = table.files.map((file) => [file.path, file.language, file.anchors]);
    const parts = [concepts, files, ignoredTerms, language.code, statedLanguage?.code];
    return (this.#signature = JSON.stringify(parts, (key, value: unknown) => (NOT_MATCHED.has(key) ? 0 : value)));
  }

  get paths(): string[] {
    return this.table.paths;
  }

  concept(id: string): Concept | undefined {
    return this.table.concept(id);
  }

  /** The concept of this name. In a whole project with scopes there may be several, which `meanings` gives. */
  named(name: string): Concept | undefined {
    return this.table.named(name);
  }

  /** All the concepts of a name, or the one that a title from `titleOf` stands for. */
  meanings(name: string): Concept[] {
    return this.table.meanings(name);
  }

  /** The name to show in a list of the whole project. Its scope is added if the name has other meanings. */
  titleOf(concept: Concept): string {
    if (!concept.holdsIn || this.whole.meanings(concept.name).length < 2) return concept.name;
    const [short, full] = scopedNames(concept);
    return this.whole.meanings(short).length > 1 ? full : short;
  }

  /** This graph's object for a concept from a file or another place. If it does not apply here, the whole project's. */
  counterpart(concept: Concept): Concept | undefined {
    return this.table.counterpart(concept);
  }

  /** The concept's term with this key, unless that term is avoided. */
  preferredTerm(concept: Concept, key: string): Term | undefined {
    return termsOf(concept).find((term) => term.kind !== 'avoided' && term.key === key);
  }

  file(path: string): GraphFile | undefined {
    return this.table.file(path);
  }

  isWordListFile(path: string): boolean {
    this.#wordListFiles ??= new Set(this.wordLists.flatMap(({ rules }) => rules.map((rule) => rule.path)));
    return this.#wordListFiles.has(path);
  }

  definedIn(path: string): Concept[] {
    return this.table.file(path)?.concepts.map((concept) => this.counterpart(concept)!) ?? [];
  }

  /** All the terms by their key, including function words and avoided terms. */
  get termsByKey(): ReadonlyMap<string, readonly Term[]> {
    return (this.#termsByKey ??= groupedBy(this.terms, (term) => term.key));
  }

  /** The concepts with this `url::`. For a relative one, pass the absolute path that it resolves to. */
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
}
