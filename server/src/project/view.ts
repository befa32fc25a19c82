import { isDeepStrictEqual } from 'node:util';
import { documentFormatOf, LOOSE_TEXT } from '../core/documents/formats/index';
import { buildGraph, type Graph } from '../core/glossary/graph';
import { Analysis } from '../core/match/analysis';
import type { DocumentContext } from '../core/match/context';
import type { Sought } from '../core/match/term-places';
import type { RewriteRule } from '../core/shell/rewrite-rules';
import { globMatcher } from '../core/text/globs';
import { pathFrom } from '../core/text/paths';
import { whyUnreadable, type Files } from '../host/files';
import { displayPath, isInside } from '../host/paths';
import { UserError, type Problem } from '../host/user-error';
import type { ProjectConfig } from './config/project-config';
import { Confinement } from './confinement';
import type { LoadedGlossary } from './glossary/loader';
import type { Role } from './role';

export interface ViewedDocument {
  text: string;
  /** With neither this nor `languageId`, it is a text from an argument or a tool call. */
  path?: string;
  /** As the editor names it. */
  languageId?: string;
  /** Leaves the identifiers of code unread. */
  commentsOnly?: boolean;
  /** Leaves code unparsed where it holds none of these terms. */
  sought?: Sought;
}

/** What holds in a project for one role. It never changes: after a change, the project gives out another. */
export class View {
  readonly root: string;
  readonly graph: Graph;
  readonly rewriteRules: RewriteRule[];
  /** Whatever is wrong in the config, the glossary or the rules. */
  readonly problems: Problem[];
  /** The settings that documents are read under. */
  readonly context: DocumentContext;
  readonly confinement: Confinement;
  readonly #excludes: (relativePath: string) => boolean;
  /** What its analyses were told of whether a file exists. */
  readonly #answers = new Map<string, boolean>();

  /** `files` has the editor's unsaved text. It is the same object for all views of one project. */
  constructor(
    readonly config: ProjectConfig,
    readonly role: Role,
    readonly loaded: LoadedGlossary,
    readonly files: Files,
    earlier?: View,
  ) {
    const { links, severity, checkIdentifiers, exclude, ignoreTerms } = config.lens;
    const ignored = ignoreTerms ?? [];
    const keepsGraph =
      earlier && sameItems(earlier.loaded.files, loaded.files) && sameItems(earlier.graph.ignoredTerms, ignored);
    this.root = config.root;
    this.graph = keepsGraph ? earlier.graph : buildGraph(loaded.files, ignored);
    this.rewriteRules = loaded.rewriting.rules;
    this.problems = [...config.problems, ...loaded.problems, ...loaded.rewriting.problems];
    this.confinement = new Confinement(config.root, config.trusted, files);
    this.#excludes = globMatcher(exclude ?? []);
    this.context = {
      root: config.root,
      linkFormat: links?.format ?? 'markdown',
      baseUrl: links?.baseUrl ?? undefined,
      severities: severity ?? {},
      checkIdentifiers: checkIdentifiers ?? true,
      graphFolders: role.graphSources.folders,
      rewriteRules: this.rewriteRules,
      fileExists: (path) => this.#exists(path),
    };
  }

  /** Whether there is anything to hold a document to. */
  get hasGlossary(): boolean {
    return this.graph.concepts.length > 0 || this.graph.wordLists.length > 0 || this.rewriteRules.length > 0;
  }

  /** With the analysis of an earlier version of the text, only what changed is parsed again. */
  analyse({ text, path, languageId, commentsOnly, sought }: ViewedDocument, previous?: Analysis): Analysis {
    const isLoose = path === undefined && languageId === undefined;
    const format = isLoose ? LOOSE_TEXT : documentFormatOf(path, languageId, text);
    return new Analysis({ text, path, format, commentsOnly, sought }, this.graph, this.context, previous);
  }

  /** A file's text, as the editor has it if it is open. A failure names the file. */
  read(path: string): string {
    try {
      return this.files.read(path);
    } catch (error) {
      throw new UserError(`${this.nameOf(path)} ${whyUnreadable(error)}.`);
    }
  }

  isExcluded(path: string): boolean {
    return isInside(this.root, path) && path !== this.root && this.#excludes(pathFrom(this.root, path));
  }

  /** What a message calls a file. */
  nameOf(path: string): string {
    return displayPath(this.root, path);
  }

  /** Whether a view that was loaded just now would say all that this one does. */
  agreesWith(fresh: View): boolean {
    return (
      fresh.config === this.config &&
      fresh.graph === this.graph &&
      isDeepStrictEqual([fresh.problems, fresh.rewriteRules], [this.problems, this.rewriteRules]) &&
      [...this.#answers].every(([path, exists]) => fresh.#exists(path) === exists)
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
