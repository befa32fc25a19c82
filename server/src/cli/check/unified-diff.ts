import { diffArrays } from 'diff';
import type { Revision } from '../../services/check/draft';

const CONTEXT = 3;
/**
 * Diffing time grows with the square of the number of changes, so a long file is compared this many lines at a time.
 */
const WINDOW = 200;

interface Line {
  mark: ' ' | '-' | '+';
  /** The text includes its line end, which only the last line of a file can lack. */
  text: string;
}

/** The lines of one file's diff, as `git apply` and `patch -p1` read it. A CR stays at the end of its line. */
export function unifiedDiff(name: string, { before, after }: Revision): string[] {
  const hunks = hunksOf(compare(before.split(/(?<=\n)/), after.split(/(?<=\n)/)));
  return hunks.length > 0 ? [`--- ${headerName(`a/${name}`)}`, `+++ ${headerName(`b/${name}`)}`, ...hunks] : [];
}

function compare(before: string[], after: string[]): Line[] {
  const lines: Line[] = [];
  for (let [old, fresh] = [0, 0]; old < before.length || fresh < after.length;) {
    const changes = diffArrays(before.slice(old, old + WINDOW), after.slice(fresh, fresh + WINDOW));
    // Changes after the last common line are left for the next window, where their lines may have a match.
    const settled = changes.findLastIndex(({ added, removed }) => !added && !removed) + 1 || changes.length;
    for (const { added, removed, value } of changes.slice(0, settled)) {
      for (const text of value) lines.push({ mark: added ? '+' : removed ? '-' : ' ', text });
      if (!added) old += value.length;
      if (!removed) fresh += value.length;
    }
  }
  return lines;
}

function hunksOf(lines: Line[]): string[] {
  const stretches: { from: number; to: number }[] = [];
  lines.forEach(({ mark }, index) => {
    if (mark === ' ') return;
    const [from, to, last] = [Math.max(0, index - CONTEXT), index + CONTEXT + 1, stretches.at(-1)];
    if (last && from <= last.to) last.to = to;
    else stretches.push({ from, to });
  });
  let [removed, added] = [0, 0];
  return stretches.flatMap(({ from, to }) => {
    const hunk = lines.slice(from, to);
    const count = (wanted: Line['mark']): number => hunk.filter(({ mark }) => mark === wanted).length;
    const [lost, gained] = [count('-'), count('+')];
    const header = `@@ -${from + 1 - added},${hunk.length - gained} +${from + 1 - removed},${hunk.length - lost} @@`;
    removed += lost;
    added += gained;
    return [header, ...hunk.flatMap(printed)];
  });
}

function printed({ mark, text }: Line): string[] {
  return text.endsWith('\n') ? [mark + text.slice(0, -1)] : [mark + text, '\\ No newline at end of file'];
}

/**
 * A file name as git writes it: followed by a tab if it has spaces, and quoted as in C if it has special characters.
 */
function headerName(name: string): string {
  const octal = (byte: number): string => `\\${byte.toString(8).padStart(3, '0')}`;
  const escaped = name.replace(/["\\\p{Cc}]/gu, (sign) => Array.from(Buffer.from(sign), octal).join(''));
  if (escaped !== name) return `"${escaped}"`;
  return name.includes(' ') ? `${name}\t` : name;
}
