/** Plain searches of some listed files: for a literal text, and by name. Paths that name concepts come first. */
import { setImmediate } from 'node:timers/promises';
import type { Graph } from '../../core/glossary/graph';
import { conceptPoints, conceptsInPath, pathScorer } from '../../core/search/file-names';
import { globMatcher } from '../../core/text/globs';
import { pathFrom } from '../../core/text/paths';
import { countLines } from '../../host/ripgrep';
import { lineFinder, type GrepLine } from './matching-lines';

export const MOST_LINES_IN_FILE = 200;

export interface FileListing {
  folder: string;
  /** Whether it is one named file, which is then read whatever the ignore rules say. */
  isFile: boolean;
  files: string[];
}

/** A file among those that match, and a match in it. Both count from 0. */
export interface GrepPosition {
  file: number;
  line: number;
}

export interface GrepOptions {
  patterns: string[];
  /** Globs to keep, and with `!` to leave out. */
  constraints?: string;
  /** Gives only the first match in each file. */
  onlyFiles: boolean;
  start: GrepPosition;
  limit: number;
  signal?: AbortSignal;
}

export interface GrepPage {
  matches: (GrepLine & { path: string })[];
  searched: number;
  /** The files that have more than `MOST_LINES_IN_FILE` matches. */
  cut: { path: string; matches: number }[];
  next?: GrepPosition;
}

export async function grepIn(listing: FileListing, graph: Graph, options: GrepOptions): Promise<GrepPage> {
  const { folder, isFile, files } = listing;
  const { patterns, onlyFiles, start, limit, signal } = options;
  const isWanted = constraintsOf(options.constraints);
  const searched = files.filter((file) => isWanted(pathFrom(folder, file)));
  const counts = isFile ? undefined : await countLines(folder, { texts: patterns, regex: false }, { signal });
  const candidates = byConcepts(counts ? searched.filter((file) => counts.has(file)) : searched, folder, graph);

  const linesIn = lineFinder(patterns);
  const page: GrepPage = { matches: [], searched: searched.length, cut: [] };
  for (let at = start.file; at < candidates.length && !page.next; at++) {
    await setImmediate(undefined, { signal });
    const path = candidates[at]!;
    const all = linesIn(path);
    const lines = all.slice(0, onlyFiles ? 1 : MOST_LINES_IN_FILE);
    const from = at === start.file ? start.line : 0;
    const to = from + limit - page.matches.length;
    page.matches.push(...lines.slice(from, to).map((line) => ({ path, ...line })));
    if (to < lines.length) page.next = { file: at, line: to };
    else if (!onlyFiles && all.length > lines.length) page.cut.push({ path, matches: all.length });
  }
  return page;
}

/** The files whose paths match the query, best first. */
export function findByName(
  { folder, files }: FileListing,
  graph: Graph,
  query: string,
): { path: string; score: number }[] {
  const scoreOf = pathScorer(query, graph);
  return files
    .map((path) => ({ path, score: scoreOf(pathFrom(folder, path)) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.path.length - b.path.length);
}

/** A file must be in one of the folders, fit one of the other globs, and fit none that starts with `!`. */
function constraintsOf(constraints = ''): (name: string) => boolean {
  const globs = constraints.split(/\s+/).filter(Boolean);
  const isDropped = globMatcher(globs.flatMap((glob) => (glob.startsWith('!') ? glob.slice(1) : [])));
  const tests = [true, false]
    .map((folders) => globs.filter((glob) => !glob.startsWith('!') && glob.endsWith('/') === folders))
    .flatMap((kept) => (kept.length > 0 ? globMatcher(kept) : []));
  return (name) => !isDropped(name) && tests.every((fits) => fits(name));
}

function byConcepts(files: string[], folder: string, graph: Graph): string[] {
  return files
    .map((file) => ({ file, points: conceptPoints(conceptsInPath(pathFrom(folder, file), graph)) }))
    .sort((a, b) => b.points - a.points)
    .map(({ file }) => file);
}
