/** Whether a hit of the shared index is a file of an open project, and where its line is now. */
import { posix } from 'node:path';
import type { LineRange } from '../../core/text/lines';
import { repositoryAround } from '../../host/git';
import { isInside, resolvePath } from '../../host/paths';
import { webAddress, webFolderOf } from '../../host/web-address';
import type { Project } from '../../project/project';
import { currentText } from './current-text';

interface IndexedLine {
  line: number;
  text: string;
}

export interface SharedHit {
  uri: string;
  repository: string;
  path: string;
  lines: IndexedLine[];
  /** The match, in `lines`. */
  range?: LineRange;
}

const START = { line: 0, character: 0 };

/** The local file and range of a hit. Undefined unless it is certain, since many repositories have a `README.md`. */
export async function localCopyOf(
  hit: SharedHit,
  project: Project,
  buffers: ReadonlyMap<string, string>,
): Promise<{ path: string; range: LineRange } | undefined> {
  // Running git would read the repository's own config, which needs trust.
  if (!project.config.trusted) return undefined;
  const root = repositoryAround(project.folder) ?? project.folder;
  const path = resolvePath(root, hit.path);
  const lines = isInside(project.folder, path) ? currentText(path, buffers)?.split(/\r\n?|\n/) : undefined;
  if (!lines || !(await isSameFile(hit, root, lines))) return undefined;
  const range = hit.range ? movedRange(hit.range, hit.lines, lines) : { start: START, end: START };
  return range && { path, range };
}

/** A hit's web address identifies its file. Without one, the repository's name and all the hit's lines must match. */
async function isSameFile(hit: SharedHit, root: string, lines: string[]): Promise<boolean> {
  if (hit.uri.startsWith('https:')) {
    const webFolder = await webFolderOf(root);
    return webFolder !== undefined && isSameName(webAddress(webFolder, hit.path), hit.uri);
  }
  return (
    isSameName(posix.basename(hit.repository), posix.basename(root)) &&
    hit.lines.every(({ line, text }) => lines[line]?.includes(uncut(text)))
  );
}

/** The file may have changed since the push, so the match is in the nearest line that still has the same text. */
function movedRange({ start, end }: LineRange, indexed: IndexedLine[], lines: string[]): LineRange | undefined {
  const text = indexed.find(({ line }) => line === start.line)?.text ?? '';
  const sought = uncut(text).trim();
  const [line] = lines
    .flatMap((one, at) => (one.includes(sought) ? at : []))
    .sort((a, b) => Math.abs(a - start.line) - Math.abs(b - start.line));
  if (line === undefined) return undefined;
  const shift = lines[line]!.indexOf(sought) - text.indexOf(sought);
  const moved = (character: number): LineRange['start'] => ({ line, character: Math.max(0, character + shift) });
  return { start: moved(start.character), end: moved(end.character) };
}

/** A long line comes cut short, with an ellipsis at each cut. */
function uncut(text: string): string {
  return text.replace(/^…|…$/g, '');
}

function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
