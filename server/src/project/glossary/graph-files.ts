import { readdirSync, statSync } from 'node:fs';
import type { GraphFile } from '../../core/glossary/formats/format';
import { parseGraphFile } from '../../core/glossary/graph-file';
import { readTextFile, realPath, stampOf, statOf, whyUnreadable } from '../../host/files';
import { displayPath } from '../../host/paths';
import type { Problem } from '../../host/user-error';
import type { Watcher } from '../../host/watcher';
import type { GraphSources } from '../role';

const MAX_FOLDERS = 10_000;

interface Cached {
  /** Of the file on disk; undefined if the text came from the editor. */
  stamp?: string;
  text: string;
  isGlossary: boolean;
  file: GraphFile;
}

function isConceptFileName(name: string): boolean {
  return /^(?!\.|readme\.md$).*\.(?:md|markdown)$/i.test(name);
}

/** Reads a graph's Markdown files, from the editor where they are open. A file is parsed again only if it changed. */
export class GraphFileReader {
  #cache = new Map<string, Cached>();

  constructor(
    private readonly root: string,
    private readonly buffers: ReadonlyMap<string, string>,
    private readonly watcher: Pick<Watcher, 'watchFolder' | 'watchPath'>,
    /** A file whose text fails this is taken to define nothing. */
    private readonly isWanted: (text: string) => boolean = () => true,
  ) {}

  read(sources: GraphSources, problems: Problem[]): GraphFile[] {
    const paths = new Set(sources.glossaries);
    const visited = new Set<string>();
    for (const glossary of sources.glossaries) this.#watchFile(glossary);
    for (const folder of sources.folders) {
      this.watcher.watchPath(folder);
      const stats = statOf(folder);
      if (stats?.isDirectory()) this.#walk(folder, paths, visited, problems);
      else if (stats && sources.configured) paths.add(folder);
      else if (sources.configured && !sources.thesaurus) {
        problems.push({
          message: `The folder ${displayPath(this.root, folder)} does not exist. Create it, or correct the path in the config.`,
        });
      }
    }
    const cache = new Map<string, Cached>();
    for (const path of paths) {
      try {
        const read = this.#readFile(path, sources.glossaries.includes(path));
        cache.set(path, read);
        if (read.isGlossary && read.file.concepts.length === 0 && !read.file.checklist && /\n\s*[^\s#]/.test(read.text))
          throw new Error(
            'has no terms that can be read; write them as headings, a table or "**Term**: definition" lines',
          );
      } catch (error) {
        problems.push({ path, message: `${displayPath(this.root, path)} ${whyUnreadable(error)}.` });
      }
    }
    this.#cache = cache;
    return Array.from(cache.values(), ({ file }) => file);
  }

  #walk(folder: string, paths: Set<string>, visited: Set<string>, problems: Problem[]): void {
    const real = realPath(folder);
    if (visited.has(real) || visited.size > MAX_FOLDERS) return;
    visited.add(real);
    try {
      if (visited.size > MAX_FOLDERS)
        throw new Error('and what follows it are left out: a graph may have 10,000 folders');
      this.watcher.watchFolder(folder);
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        const path = `${folder}/${entry.name}`;
        if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
        if (entry.isDirectory() || (entry.isSymbolicLink() && statOf(path)?.isDirectory())) {
          this.#walk(path, paths, visited, problems);
        } else if (isConceptFileName(entry.name)) {
          paths.add(path);
          if (entry.isSymbolicLink()) this.#watchFile(path);
        }
      }
    } catch (error) {
      problems.push({ message: `The folder ${displayPath(this.root, folder)} ${whyUnreadable(error)}.` });
    }
  }

  #watchFile(path: string): void {
    this.watcher.watchPath(path);
    this.watcher.watchPath(realPath(path));
  }

  #readFile(path: string, isGlossary: boolean): Cached {
    const known = this.#cache.get(path);
    const cached = known?.isGlossary === isGlossary ? known : undefined;
    const stats = statSync(path);
    const buffer = this.buffers.get(path);
    const stamp = buffer === undefined ? stampOf(stats) : undefined;
    if (stamp !== undefined && cached?.stamp === stamp) return cached;
    const text = buffer ?? readTextFile(path, stats);
    if (text.trim() === '') throw new Error('is empty; give it a "# Name" heading, or delete it');
    if (!this.isWanted(text)) return { stamp, text, isGlossary, file: { path, concepts: [] } };
    return {
      stamp,
      text,
      isGlossary,
      file: cached?.text === text ? cached.file : parseGraphFile(path, text, isGlossary ? 'glossary' : 'in-folder'),
    };
  }
}
