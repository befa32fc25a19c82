import type { GraphFile, SourceKind } from '../../core/glossary/formats/format';
import { glossaryFormatOf } from '../../core/glossary/formats/index';
import { parseGraphFile } from '../../core/glossary/graph-file';
import { unionOf } from '../../core/text/scope';
import { whyUnreadable, type Files } from '../../host/files';
import { displayPath, isInside } from '../../host/paths';
import type { Watching } from '../../host/watcher';
import type { Confinement } from '../confinement';
import type { GraphSources, ListedSource } from '../role';
import { NotedNeighbours } from './neighbours';
import { placedFile, type Placing } from './placed-file';
import { SourceFinder, type FoundFile, type Visit } from './source-finder';

export interface ReaderOptions {
  files: Files;
  /** Left out by a caller that reads once. */
  watcher?: Watching;
  /** A concept file or a glossary whose text fails this test is not parsed, and defines nothing. */
  isWanted?: (text: string) => boolean;
}

interface Parsed {
  stamp: string;
  text: string;
  kind: SourceKind;
  file: GraphFile;
  /** Undefined if its format read no other file, which saves memory with ten thousand concept files. */
  neighbours?: NotedNeighbours;
}

/** Parses the files of a glossary. A file is parsed again only if it changed. */
export class SourceReader {
  /** The parsed files, by path and language. */
  #parsed = new Map<string, Parsed>();
  #parsedEarlier = new Map<string, Parsed>();

  constructor(private readonly options: ReaderOptions) {}

  /** Starts another round of reading. What the last one did not ask for is forgotten. */
  nextRound(): void {
    [this.#parsedEarlier, this.#parsed] = [this.#parsed, new Map<string, Parsed>()];
  }

  /** A file that is listed with several languages is returned once for each. */
  read(sources: GraphSources, visit: Visit): GraphFile[] {
    const { files, watcher } = this.options;
    const found = new SourceFinder(files, watcher, visit).find(sources);
    const isFirstRead = this.#parsed.size + this.#parsedEarlier.size === 0;
    const endReadAhead = isFirstRead ? files.readAhead?.([...found.keys()]) : undefined;
    try {
      return this.#readAll(found, visit);
    } finally {
      endReadAhead?.();
    }
  }

  #readAll(foundFiles: Map<string, FoundFile>, visit: Visit): GraphFile[] {
    const { root } = visit.confinement;
    const read: GraphFile[] = [];
    for (const [path, found] of foundFiles) {
      const from = packageOf(path, root, found);
      for (const placing of placingsOf(found.listings)) {
        const file = this.#readFile(path, found, placing.language, visit);
        if (!file) continue;
        const origin = from && `the package ${from}`;
        read.push(found.listings.length > 0 ? placedFile(file, { ...placing, root, origin }) : file);
      }
    }
    return read;
  }

  #readFile(path: string, found: FoundFile, language: string | undefined, visit: Visit): GraphFile | undefined {
    const { kind, listings } = found;
    const { confinement, problems } = visit;
    let file: GraphFile | undefined;
    let faults: GraphFile['faults'];
    try {
      file = this.#parse(path, kind, language, confinement);
      faults = file.faults;
    } catch (error) {
      faults = [{ cause: whyUnreadable(error) }];
    }
    for (const { cause, line, path: at = path } of faults ?? []) {
      const isLost =
        kind !== 'in-folder' && kind !== 'in-glossary' && !file?.concepts.length && !file?.wordLists?.length;
      const message = `${displayPath(confinement.root, at)} ${cause}.`;
      if (listings.length > 1 && problems.some((told) => told.message === message && told.line === line)) continue;
      // The team cannot fix a package's file, so its problem gets no path and does not become a finding.
      problems.push({
        ...(!packageOf(at, confinement.root, found) && { path: at, line }),
        message,
        losesGlossary: isLost,
      });
    }
    return file;
  }

  #parse(path: string, kind: SourceKind, language: string | undefined, confinement: Confinement): GraphFile {
    const { files, isWanted, watcher } = this.options;
    const key = language === undefined ? path : `${path}\0${language}`;
    const earlier = this.#parsed.get(key) ?? this.#parsedEarlier.get(key);
    let parsed =
      earlier?.kind === kind && earlier.neighbours?.areUnchanged(confinement) !== false ? earlier : undefined;
    const info = files.info(path);
    if (!parsed || parsed.stamp !== info?.stamp) {
      const text = glossaryFormatOf(path, kind)?.isBinary ? '' : files.read(path, info);
      const isSkipped = kind !== 'thesaurus' && isWanted?.(text) === false;
      if (isSkipped) return { path, concepts: [] };
      const stamp = info?.stamp ?? '';
      if (parsed?.text === text) parsed = { ...parsed, stamp };
      else {
        const neighbours = new NotedNeighbours(files, confinement);
        const file = parseGraphFile(path, text, kind, neighbours, language);
        parsed = { stamp, text, kind, file, neighbours: neighbours.wereAsked ? neighbours : undefined };
      }
    }
    if (watcher) parsed.neighbours?.watch(watcher);
    this.#parsed.set(key, parsed);
    return parsed.file;
  }
}

/** The installed package that a listed file lies in. One that links to a folder of the project is the team's own. */
function packageOf(path: string, root: string, { listings: [listing] }: FoundFile): string | undefined {
  if (!listing) return undefined;
  const installed = /.*(?:^|\/)node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(displayPath(root, path))?.[1];
  return installed ?? (isInside(root, path) ? undefined : listing.package?.name);
}

/** One placing for each language among the entries that list a file, with the union of their scopes. */
export function placingsOf(listings: readonly ListedSource[]): Omit<Placing, 'root'>[] {
  if (listings.length === 0) return [{}];
  return Array.from(new Set(listings.map(({ language }) => language)), (language) => {
    const own = listings.filter((listing) => listing.language === language);
    return { language, scope: unionOf(own.map(({ scope }) => scope)), linked: own.find(({ link }) => link) };
  });
}
