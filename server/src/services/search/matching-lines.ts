import { escapeRegExp } from '../../core/text/escapes';
import { hasCapital } from '../../core/text/fold';
import { previewOf } from '../../core/text/lines';
import { readTextFile } from '../../host/disk';

const LONGEST_LINE = 300;
const HALF_CHARACTER = /\p{Cs}/gu;

export interface GrepLine {
  /** From 1. */
  line: number;
  text: string;
}

/** Finds the lines of a file that have any of the texts. A text with a capital is case-sensitive. */
export function lineFinder(texts: string[]): (path: string) => GrepLine[] {
  const patterns = [true, false].flatMap((exact) => {
    const some = texts.filter((text) => hasCapital(text) === exact);
    return some.length > 0 ? new RegExp(some.map(escapeRegExp).join('|'), exact ? '' : 'iu') : [];
  });
  return (path) =>
    linesOf(path).flatMap((text, index) => {
      const found = patterns.map((pattern) => pattern.exec(text)).find(Boolean);
      if (!found) return [];
      const span = { start: found.index, end: found.index + found[0].length };
      return {
        line: index + 1,
        text: text.length > LONGEST_LINE ? previewOf(text, span).replace(HALF_CHARACTER, '') : text,
      };
    });
}

/** Empty for a file that is not text. */
function linesOf(path: string): string[] {
  try {
    return readTextFile(path).split(/\r\n?|\n/);
  } catch {
    return [];
  }
}
