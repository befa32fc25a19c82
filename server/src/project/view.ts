import { isDeepStrictEqual } from 'node:util';
import { documentFormatOf, LOOSE_TEXT } from '../core/documents/formats/index';
import type { Concept } from '../core/glossary/concept';
import type { Graph } from '../core/glossary/graph';
import { Places } from '../core/glossary/places';
import { languageOf } from '../core/language/index';
import { Analysis } from '../core/match/analysis';
import type { DocumentContext } from '../core/match/context';
import { documentLanguage } from '../core/match/document-language';
import type { Sought } from '../core/match/term-places';
import type { RewriteRule } from '../core/shell/rewrite-rules';
import { globMatcher } from '../core/text/globs';
import { pathFrom } from '../core/text/paths';
import { pageIn } from '../core/text/scope';
import { whyUnreadable, type Files } from '../host/files';
import { displayPath, isInside, isUrl } from '../host/paths';
import { UserError, type Problem } from '../host/user-error';
import type { Watching } from '../host/watcher';
import type { ProjectConfig } from './config/project-config';
import { Confinement } from './confinement';
import type { LoadedGlossary } from './glossary/loader';
import { LookedUpFiles } from './looked-up-files';
import { conceptFoldersOf, type Role } from './role';
import { writableSources, type WritableSources } from './writable-sources';

export interface ViewedDocument {
  text: string;
  /** With neither this nor `languageId`, the text comes from an argument or a tool call. */
  path?: string;
  /** As the editor names it. */
  languageId?: string;
  /** Skips the identifiers in code. */
  commentsOnly?: boolean;
  /** Leaves code unparsed where it holds none of these terms. */
  sought?: Sought;
  /** Reads code quickly, for counts only. */
  skims?: boolean;
}

export interface ViewSources {
  config: ProjectConfig;
  role: Role;
  loaded: LoadedGlossary;
  /** With the editor's unsaved text. It is the same object for all views of one project. */
  files: Files;
  workingFolder: string;
  watcher?: Watching;
}

/**
 * The glossary and settings of one role, for the whole project or for one place in it. Without scopes these are the
 * same object. It never changes: after a change, the project makes a new view.
 */
export class View {
  readonly config: ProjectConfig;
  readonly role: Role;
  readonly loaded: LoadedGlossary;
  readonly files: Files;
  readonly root: string;
  /** The whole project's view. Its graph has every scope's concepts, for a list or a search. */
  readonly whole: View;
  /** Whatever is wrong in the config, the glossary or the rules, at any place. */
  readonly problems: Problem[];
  /** The settings that documents are read under. */
  readonly context: DocumentContext;
  readonly confinement: Confinement;
  readonly #excludes: (relativePath: string) => boolean;
  /** The results of `fileExists` so far, which a reload checks again. */
  readonly #answers = new Map<string, boolean>();
  readonly #lookedUp: LookedUpFiles;
  readonly #byGraph = new Map<Graph, View>();
  /** For a place, the names of its scopes, in order of precedence. */
  #order: string[] = [];

  /** The view of the whole project. It keeps the graphs of an earlier one, if they would come out the same. */
  static of(sources: ViewSources, earlier?: View): View {
    const { files, rewriting } = sources.loaded;
    const ignored = sources.config.lens.ignoreTerms ?? [];
    const language = sources.config.lens.language ? languageOf(sources.config.lens.language) : undefined;
    const keepsGraphs =
      earlier &&
      sameItems(earlier.loaded.files, files) &&
      sameItems(earlier.graph.ignoredTerms, ignored) &&
      earlier.places.language === language;
    const places = keepsGraphs ? earlier.places : new Places(files, ignored, language);
    return new View(sources, places, places.whole, rewriting.rules);
  }

  private constructor(
    private readonly sources: ViewSources,
    private readonly places: Places,
    readonly graph: Graph,
    readonly rewriteRules: RewriteRule[],
    whole?: View,
  ) {
    const { config, role, loaded, files } = sources;
    const { links, severity, checkIdentifiers, exclude } = config.lens;
    this.config = config;
    this.role = role;
    this.loaded = loaded;
    this.files = files;
    this.root = config.root;
    this.whole = whole ?? this;
    this.problems = whole?.problems ?? [...config.problems, ...loaded.problems, ...loaded.rewriting.problems];
    this.confinement = new Confinement(config.root, config.trusted, files);
    this.#excludes = globMatcher(exclude ?? []);
    this.#lookedUp = whole ? whole.#lookedUp : new LookedUpFiles(files, this.confinement, sources.watcher);
    this.context = {
      root: config.root,
      realPath: (path) => files.realPath(path),
      linkFormat: links?.format ?? 'markdown',
      baseUrl: links?.baseUrl ?? undefined,
      neverLinked: links?.never ?? undefined,
      severities: severity ?? {},
      checkIdentifiers: checkIdentifiers ?? true,
      graphFolders: conceptFoldersOf(role.graphSources),
      rewriteRules,
      homeOf: (concept) => places.homeOf(concept),
      fileExists: (path) => this.whole.#exists(path),
      files: this.#lookedUp,
    };
  }

  /** Whether there is anything to check a document against. */
  get hasGlossary(): boolean {
    return this.graph.concepts.length > 0 || this.graph.wordLists.length > 0 || this.rewriteRules.length > 0;
  }

  /**
   * The view for a text that has no file. For the whole project's view that is the working folder's, and otherwise
   * this.
   */
  get here(): View {
    return this.whole === this ? this.at(this.sources.workingFolder) : this;
  }

  /** The names of the scopes whose concepts this view lacks. */
  get otherScopes(): string[] {
    return this.whole === this ? [] : [...this.places.scopes.keys()].filter((name) => !this.#order.includes(name));
  }

  /** The view for a file or a folder, which need not exist. Places with the same scopes share one. */
  at(path: string): View {
    if (this.places.scopes.size === 0) return this;
    const page = this.files.info(path)?.type === 'folder' ? pageIn(path) : path;
    const graph = this.places.at(page);
    const { whole } = this;
    let view = whole.#byGraph.get(graph);
    if (!view) {
      const order = this.places.orderAt(page);
      const rules = whole.rewriteRules.filter(({ holdsIn }) => !holdsIn || order.includes(holdsIn.name));
      whole.#byGraph.set(graph, (view = new View(this.sources, this.places, graph, rules, whole)));
      view.#order = order;
    }
    return view;
  }

  /** The view in which a concept's own file is read, where its name means this concept. */
  homeOf({ sources: [source] }: Concept): View {
    return source ? this.at(source.path) : this;
  }

  /** Where a new concept must go to apply here. */
  get writableSources(): WritableSources {
    return writableSources(this.role.graphSources, this.here.#order, this.loaded.files, this.files);
  }

  /**
   * Analyses a document with the glossary of its own path, whichever view is asked. Given the analysis of an earlier
   * version, it parses only what changed.
   */
  analyse({ text, path, languageId, commentsOnly, sought, skims }: ViewedDocument, previous?: Analysis): Analysis {
    const isLoose = path === undefined && languageId === undefined;
    const format = isLoose ? LOOSE_TEXT : documentFormatOf(path, languageId, text);
    const { graph, context } = path === undefined ? this.here : this.at(path);
    const document = { text, path, format, commentsOnly, sought, skims };
    return new Analysis(document, graph.inLanguage(documentLanguage(document, graph, this.root)), context, previous);
  }

  /** A file's text, as the editor has it if it is open. A failure names the file. */
  read(path: string): string {
    try {
      return this.files.read(path);
    } catch (error) {
      throw new UserError(`${this.nameOf(path)} ${whyUnreadable(error)}.`);
    }
  }

  /** Whether it is a package's glossary or a download, and so not the team's to check or change. */
  isForeign(path: string): boolean {
    return this.whole.graph.file(path)?.origin !== undefined;
  }

  isExcluded(path: string): boolean {
    if (this.isForeign(path)) return true;
    return isInside(this.root, path) && path !== this.root && this.#excludes(pathFrom(this.root, path));
  }

  /** A file's name for a message. A download's cached copy is shown as its URL. */
  nameOf(path: string): string {
    const origin = this.whole.graph.file(path)?.origin;
    return origin && isUrl(origin) ? origin : displayPath(this.root, path);
  }

  /** Whether a freshly loaded view would give the same results as this one. */
  agreesWith(fresh: View): boolean {
    return (
      fresh.config === this.config &&
      fresh.graph === this.graph &&
      isDeepStrictEqual([fresh.problems, fresh.rewriteRules], [this.problems, this.rewriteRules]) &&
      [...this.#answers].every(([path, exists]) => fresh.#exists(path) === exists) &&
      this.#lookedUp.stillHold()
    );
  }

  #exists(path: string): boolean {
    if (!this.#answers.has(path)) this.#answers.set(path, this.files.info(path) !== undefined);
    return this.#answers.get(path)!;
  }
}

function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
