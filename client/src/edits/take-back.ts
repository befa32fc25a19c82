/** Reverses a change to a text that may have been edited since. */
import { diffArrays } from 'diff';

/** Replaces [start, end) of the text as the change left it. */
interface Hunk {
  start: number;
  end: number;
  text: string;
}

/** A word, or one piece of white space. `\s` would also match inside UTF-8 that is read byte by byte. */
const TOKEN = /[^ \t\r\n]+|\r\n|[ \t\r\n]/g;
const BLANK_LINE = /\n\r?\n/;
/** The diff takes quadratic time, so a text that differs in more words than this is treated as wholly rewritten. */
const MOST_DIFFERENCES = 4000;

/**
 * Returns `now` without the change that turned `before` into `after`. Later edits are kept. If one touches the change,
 * that whole paragraph is not reverted, since half of a link or of a JSON entry would be worse than either version.
 */
export function takeBack(before: string, after: string, now: string): { text: string; isWhole: boolean } {
  if (now === after || now === before) return { text: before, isWhole: true };
  const later = hunksBetween(after, now);
  const pending = hunksBetween(after, before).filter((hunk) => !later.some((other) => isSame(hunk, other)));
  const paragraphs = byParagraph(pending, after);
  const free = paragraphs.filter((hunks) => !hunks.some((hunk) => later.some((other) => touches(hunk, other))));
  return { text: applied(after, [...later, ...free.flat()]), isWhole: free.length === paragraphs.length };
}

function hunksBetween(from: string, to: string): Hunk[] {
  const [old, fresh] = [from.match(TOKEN) ?? [], to.match(TOKEN) ?? []];
  // Drop the common ending first, or the diff may split one insertion into scattered pieces.
  while (old.length > 0 && old.at(-1) === fresh.at(-1)) {
    old.pop();
    fresh.pop();
  }
  const parts = diffArrays<string>(old, fresh, { maxEditLength: MOST_DIFFERENCES });
  if (!parts) return [{ start: 0, end: from.length, text: to }];
  const hunks: Hunk[] = [];
  let offset = 0;
  for (const { added, removed, value } of parts) {
    const text = value.join('');
    const end = added ? offset : offset + text.length;
    if (added || removed) {
      if (hunks.at(-1)?.end !== offset) hunks.push({ start: offset, end, text: '' });
      const hunk = hunks.at(-1)!;
      hunk.end = end;
      if (added) hunk.text += text;
    }
    offset = end;
  }
  return hunks;
}

function byParagraph(hunks: Hunk[], text: string): Hunk[][] {
  const groups: Hunk[][] = [];
  for (const [index, hunk] of hunks.entries()) {
    if (index === 0 || BLANK_LINE.test(text.slice(hunks[index - 1]!.end, hunk.start))) groups.push([]);
    groups.at(-1)!.push(hunk);
  }
  return groups;
}

function isSame(one: Hunk, other: Hunk): boolean {
  return one.start === other.start && one.end === other.end && one.text === other.text;
}

function touches(one: Hunk, other: Hunk): boolean {
  return one.start <= other.end && other.start <= one.end;
}

function applied(text: string, hunks: Hunk[]): string {
  let [result, offset] = ['', 0];
  for (const hunk of hunks.sort((one, other) => one.start - other.start)) {
    result += text.slice(offset, hunk.start) + hunk.text;
    offset = hunk.end;
  }
  return result + text.slice(offset);
}
