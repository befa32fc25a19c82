import type { GraphFile, SourceKind } from '../../core/glossary/formats/format';
import { glossaryFormatOf } from '../../core/glossary/formats/index';
import { parseGraphFile } from '../../core/glossary/graph-file';
import { whyUnreadable, type Files } from '../../host/files';
import { displayPath, isUrl } from '../../host/paths';
import type { Problem } from '../../host/user-error';
import type { Watching } from '../../host/watcher';
import type { Confinement } from '../confinement';
import type { GraphSources } from '../role';
import { NotedNeighbours } from './neighbours';

const MOST_FOLDERS = 10_000;

export interface ReaderOptions {
  files: Files;
  /** Left out by a caller that reads once. */
  watcher?: Watching;
  /** A concept file or a glossary whose text fails this is taken to define nothing. */
  isWanted?: (text: string) => boolean;
}

/** One reading of some sources: where it may go, and what it has met. */
export interface Visit {
  confinement: Confinement;
  problems: Problem[];
}

interface Parsed {
  stamp: string;
  text: string;
  kind: SourceKind;
  file: GraphFile;
  neighbours: NotedNeighbours;
}

/** Finds and parses the files of a glossary. A file is parsed again only if it changed. */
export class SourceReader {
  #parsed = new Map<string, Parsed>();
  #parsedEarlier = new Map<string, Parsed>();

  constructor(private readonly options: ReaderOptions) {}

  /** Starts another round of reading. What the last one did not ask for is forgotten. */
  nextRound(): void {
    [this.#parsedEarlier, this.#parsed] = [this.#parsed, new Map<string, Parsed>()];
  }

  read(sources: GraphSources, visit: Visit): GraphFile[] {
    const { files, watcher } = this.options;
    const found = new Map<string, SourceKind>();
    const visited = new Set<string>();
    for (const glossary of sources.glossaries) {
      if (!this.#follows(glossary, visit)) continue;
      if (files.info(glossary)?.type === 'folder') this.#walk(glossary, 'in-glossary', found, visited, visit);
      else found.set(glossary, 'glossary');
    }
    for (const folder of sources.folders) {
      watcher?.watchPath(folder);
      const info = files.info(folder);
      if (info?.type === 'folder') {
        if (this.#follows(folder, visit)) this.#walk(folder, 'in-folder', found, visited, visit);
      } else if (info && sources.configured) {
        if (!found.has(folder) && this.#follows(folder, visit)) found.set(folder, 'concept-file');
      } else if (sources.configured && !sources.thesaurus) {
        const name = displayPath(visit.confinement.root, folder);
        const message = `The folder ${name} does not exist. Create it, or correct the path in the config.`;
        visit.problems.push({ message, losesGlossary: true });
      }
    }
    const { thesaurus } = sources;
    if (thesaurus && !isUrl(thesaurus) && this.#follows(thesaurus, visit)) found.set(thesaurus, 'thesaurus');

    const read: GraphFile[] = [];
    for (const [path, kind] of found) {
      const file = this.#readFile(path, kind, visit);
      if (file) read.push(file);
    }
    return read;
  }

  #walk(folder: string, kind: SourceKind, found: Map<string, SourceKind>, visited: Set<string>, visit: Visit): void {
    const { files, watcher } = this.options;
    const real = files.realPath(folder);
    if (visited.has(real) || visited.size > MOST_FOLDERS) return;
    visited.add(real);
    try {
      if (visited.size > MOST_FOLDERS)
        throw new Error('and what follows it are left out: a graph may have 10,000 folders');
      watcher?.watchFolder(folder);
      for (const { name, type } of files.entries(folder)) {
        const path = `${folder}/${name}`;
        if (name.startsWith('.') || name === 'node_modules' || found.has(path)) continue;
        const isFolder = (type === 'link' ? files.info(path)?.type : type) === 'folder';
        if (!isFolder && !glossaryFormatOf(path, kind)) continue;
        if (type === 'link' && !this.#follows(path, visit)) continue;
        if (isFolder) this.#walk(path, kind, found, visited, visit);
        else found.set(path, kind);
      }
    } catch (error) {
      const message = `The folder ${displayPath(visit.confinement.root, folder)} ${whyUnreadable(error)}.`;
      visit.problems.push({ message, losesGlossary: true });
    }
  }

  /** Whether a path that may be a symbolic link is to be read. If so, both of its ends are watched. */
  #follows(path: string, { confinement, problems }: Visit): boolean {
    const { files, watcher } = this.options;
    watcher?.watchPath(path);
    const refusal = confinement.problemWith(path);
    if (refusal) problems.push({ ...refusal, losesGlossary: true });
    else watcher?.watchPath(files.realPath(path));
    return !refusal;
  }

  #readFile(path: string, kind: SourceKind, { confinement, problems }: Visit): GraphFile | undefined {
    let file: GraphFile | undefined;
    let faults: GraphFile['faults'];
    try {
      file = this.#parse(path, kind, confinement);
      faults = file.faults;
    } catch (error) {
      faults = [{ cause: whyUnreadable(error) }];
    }
    for (const { cause, line, path: at = path } of faults ?? []) {
      const isLost =
        kind !== 'in-folder' && kind !== 'in-glossary' && !file?.concepts.length && !file?.wordLists?.length;
      const message = `${displayPath(confinement.root, at)} ${cause}.`;
      problems.push({ path: at, line, message, losesGlossary: isLost });
    }
    return file;
  }

  #parse(path: string, kind: SourceKind, confinement: Confinement): GraphFile {
    const { files, isWanted, watcher } = this.options;
    const earlier = this.#parsed.get(path) ?? this.#parsedEarlier.get(path);
    let parsed = earlier?.kind === kind && earlier.neighbours.areUnchanged(confinement) ? earlier : undefined;
    const info = files.info(path);
    if (!parsed || parsed.stamp !== info?.stamp) {
      const text = glossaryFormatOf(path, kind)?.isBinary ? '' : files.read(path, info);
      const isPassedOver = kind !== 'thesaurus' && isWanted?.(text) === false;
      if (isPassedOver) return { path, concepts: [] };
      const stamp = info?.stamp ?? '';
      if (parsed?.text === text) parsed = { ...parsed, stamp };
      else {
        const neighbours = new NotedNeighbours(files, confinement);
        parsed = { stamp, text, kind, neighbours, file: parseGraphFile(path, text, kind, neighbours) };
      }
    }
    if (watcher) parsed.neighbours.watch(watcher);
    this.#parsed.set(path, parsed);
    return parsed.file;
  }
}
