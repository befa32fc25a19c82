import type { SourceKind } from '../../core/glossary/formats/format';
import { glossaryFormatOf } from '../../core/glossary/formats/index';
import { globTest, mayLeadToMatch } from '../../core/text/globs';
import { whyUnreadable, type Files } from '../../host/files';
import { displayPath, isUrl } from '../../host/paths';
import type { Problem } from '../../host/user-error';
import type { Watching } from '../../host/watcher';
import type { Confinement } from '../confinement';
import { foundGraph, hasAnySource } from '../locations';
import type { GraphSources, ListedSource } from '../role';

const MOST_FOLDERS = 10_000;

/** One reading of some sources: which paths it may read, and the problems that it has found. */
export interface Visit {
  confinement: Confinement;
  problems: Problem[];
}

export interface FoundFile {
  kind: SourceKind;
  /** The most specific entries of `lens.glossaries` that include it. Empty if it is read without being listed. */
  listings: ListedSource[];
}

interface Walk {
  /** Whether a file or a folder is wanted. */
  wants: (path: string, name: string, isFolder: boolean) => boolean;
  add: (path: string) => void;
  visited: Set<string>;
  /** Whether only changes to wanted files cause a reload. A glob's walk passes many files that are not glossaries. */
  isChoosy?: boolean;
}

/** Finds the files of some sources, once. */
export class SourceFinder {
  readonly #found = new Map<string, FoundFile>();

  constructor(
    private readonly files: Files,
    private readonly watcher: Watching | undefined,
    private readonly visit: Visit,
  ) {}

  /** The files, by path. */
  find({ listed, glossaries, folders, thesaurus, configured }: GraphSources): Map<string, FoundFile> {
    for (const source of listed) if (!isUrl(source.path)) this.#findListed(source);
    for (const glossary of glossaries) {
      const known = this.#found.get(glossary);
      if (known) known.kind = 'glossary';
      else if (this.#follows(glossary)) this.#addUnlisted(glossary, 'glossary');
    }
    const walk = this.#walkOf('in-folder', (path) => this.#addUnlisted(path, 'in-folder'));
    for (const folder of folders) {
      this.watcher?.watchPath(folder);
      const info = this.files.info(folder);
      if (info?.type === 'folder') {
        if (this.#follows(folder)) this.#walk(folder, walk);
      } else if (info && configured) {
        if (!this.#found.has(folder) && this.#follows(folder)) this.#addUnlisted(folder, 'concept-file');
      } else if (configured && !thesaurus) {
        this.#lose(`The folder ${this.#nameOf(folder)} does not exist. Create it, or correct the path in the config.`);
      }
    }
    if (thesaurus && !isUrl(thesaurus) && this.#follows(thesaurus))
      this.#found.set(thesaurus, { kind: 'thesaurus', listings: this.#found.get(thesaurus)?.listings ?? [] });
    return this.#found;
  }

  #findListed(source: ListedSource): void {
    const { files } = this;
    const { path, glob, package: from, conceptFiles } = source;
    if (!this.#follows(path)) return;
    if (from && !files.info(from.folder))
      return this.#lose(`The package ${from.name} is not installed. Install it, or take it out of lens.glossaries.`);
    const isFolder = files.info(path)?.type === 'folder';
    // A missing file is reported when it is read.
    if (!isFolder && !glob) return this.#addListed(path, conceptFiles ? 'concept-file' : 'glossary', source);

    const pageKind = conceptFiles ? 'in-folder' : 'in-glossary';
    let count = 0;
    const add = (file: string, kind: SourceKind = pageKind): void => {
      count++;
      this.#addListed(file, kind, source);
    };
    // If a package has a glossary, only that is read, and not its other pages, such as its changelog.
    const own = path === from?.folder && !glob ? foundGraph(path, files) : undefined;
    if (own && hasAnySource(own, files)) {
      const inner = new SourceFinder(files, this.watcher, this.visit).find(own);
      for (const [file, { kind }] of inner) add(file, kind);
    } else if (isFolder) {
      this.#walk(path, glob ? this.#walkOfGlob(path, glob, pageKind, add) : this.#walkOf(pageKind, add));
    }
    if (count > 0) return;
    const what = glob
      ? `No glossary file matches ${this.#nameOf(`${path}/${glob}`)}`
      : `The folder ${this.#nameOf(path)} has no glossary file`;
    this.#lose(`${what}. Correct the path in lens.glossaries, or take it out.`);
  }

  #addListed(path: string, kind: SourceKind, source: ListedSource): void {
    const known = this.#found.get(path);
    const closer = known ? closenessOf(source, path) - closenessOf(known.listings[0]!, path) : 1;
    if (closer > 0) this.#found.set(path, { kind, listings: [source] });
    else if (closer === 0) known!.listings.push(source);
  }

  #addUnlisted(path: string, kind: SourceKind): void {
    if (!this.#found.has(path)) this.#found.set(path, { kind, listings: [] });
  }

  #walkOf(kind: SourceKind, add: Walk['add']): Walk {
    const wants: Walk['wants'] = (path, name, isFolder) =>
      !name.startsWith('.') && (isFolder || glossaryFormatOf(path, kind) !== undefined);
    return { wants, add, visited: new Set() };
  }

  #walkOfGlob(base: string, glob: string, kind: SourceKind, add: Walk['add']): Walk {
    const hidden = glob.split('/').filter((step) => step.startsWith('.'));
    const wants: Walk['wants'] = (path, name, isFolder) => {
      if (name.startsWith('.') && !hidden.some((step) => globTest(step)(name))) return false;
      const relative = path.slice(base.length + 1);
      if (isFolder) return mayLeadToMatch(glob, relative);
      return globTest(glob)(relative) && glossaryFormatOf(path, kind) !== undefined;
    };
    return { wants, add, visited: new Set(), isChoosy: true };
  }

  #walk(folder: string, walk: Walk): void {
    const { files, watcher } = this;
    const { visited, wants } = walk;
    const real = files.realPath(folder);
    if (visited.has(real) || visited.size > MOST_FOLDERS) return;
    visited.add(real);
    try {
      if (visited.size > MOST_FOLDERS)
        throw new Error('and what follows it are left out: a graph may have 10,000 folders');
      const matters = (name: string): boolean => {
        const path = `${folder}/${name}`;
        // A deleted entry may have been a file or a folder.
        const type = files.info(path)?.type;
        return (type !== 'file' && wants(path, name, true)) || wants(path, name, false);
      };
      watcher?.watchFolder(folder, walk.isChoosy ? matters : undefined);
      for (const { name, type } of files.entries(folder)) {
        const path = `${folder}/${name}`;
        if (name === 'node_modules') continue;
        const isFolder = (type === 'link' ? files.info(path)?.type : type) === 'folder';
        if (!wants(path, name, isFolder) || (type === 'link' && !this.#follows(path))) continue;
        if (isFolder) this.#walk(path, walk);
        else walk.add(path);
      }
    } catch (error) {
      this.#lose(`The folder ${this.#nameOf(folder)} ${whyUnreadable(error)}.`);
    }
  }

  /** Whether a path that may be a symbolic link is to be read. If so, both of its ends are watched. */
  #follows(path: string): boolean {
    const { confinement, problems } = this.visit;
    this.watcher?.watchPath(path);
    const refusal = confinement.problemWith(path);
    if (!refusal) this.watcher?.watchPath(this.files.realPath(path));
    else if (!problems.some((problem) => problem.path === path)) problems.push({ ...refusal, losesGlossary: true });
    return !refusal;
  }

  #lose(message: string): void {
    this.visit.problems.push({ message, losesGlossary: true });
  }

  #nameOf(path: string): string {
    return displayPath(this.visit.confinement.root, path);
  }
}

/** How specific an entry is. One for the file itself beats one for its folder, which beats one for a folder above. */
function closenessOf({ path, glob }: ListedSource, file: string): number {
  return path === file ? Number.MAX_SAFE_INTEGER : 2 * path.length + (glob ? 1 : 0);
}
