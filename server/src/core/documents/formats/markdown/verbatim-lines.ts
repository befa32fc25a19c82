/**
 * Finds lines that CommonMark takes for a paragraph, but whose exact text matters to a shell, a plug-in or the width of
 * a column.
 */
import { spanAt, type Span } from '../../../text/span';
import type { Regions } from './regions';

const LINE_END = /$/gm;
const BLANK_LINE = /\n[ \t>]*\r?\n/g;
const DIAGRAMS = 'uml|chen|ditaa|dot|ebnf|gantt|json|latex|math|mindmap|nwdiag|regex|salt|wbs|yaml';

/** The head of Pandoc's simple table, and the rule under it. */
const SIMPLE_TABLE = /(?=\S).*\r?\n[ \t>]*-{3,} +-{3}/;

/** What opens such lines, and what ends them. */
const KINDS: [opener: RegExp, closer: RegExp][] = [
  // A command after its prompt, and what it prints.
  [/(?:\\?\$|[\w.-]+@[\w.-]+:\S*[$#]|(?:PS )?[A-Z]:\\[^\s>]*>|PS>) +\S/, BLANK_LINE],
  // The top of a grid table or a drawn box.
  [/\+[-=:]{2,}\+|[┌╔╭┏]/, BLANK_LINE],
  [SIMPLE_TABLE, BLANK_LINE],
  [new RegExp(`@start(?:${DIAGRAMS})\\b`), new RegExp(`@end(?:${DIAGRAMS})\\b`, 'g')],
  // A tab's label in VitePress or VuePress, which links the tabs of that name.
  [/(?:={2,}|@tab\S*) +\S/, LINE_END],
  // MyST takes a line that starts with `%` for a comment, even inside a sentence.
  [/%(?![>}])/, LINE_END],
];
/** The indentation, quote marks and bullet of a line. It cannot backtrack, so each line is tried once. */
const MARGIN = /^[ \t>]*(?![ \t>])(?:(?:[-*+]|\d+[.)]) +(?! ))?/;
const OPENERS = openersPattern();
/** Trying each line for a table's head takes as long as all the rest, and few pages have such a rule. */
const OPENERS_BUT_TABLE = openersPattern(SIMPLE_TABLE);

/** A pattern with one group for each of `KINDS`. */
function openersPattern(leftOut?: RegExp): RegExp {
  const groups = KINDS.map(([opener]) => `(${opener === leftOut ? '(?!)' : opener.source})`);
  return new RegExp(`${MARGIN.source}(?:${groups.join('|')})`, 'gm');
}

/**
 * Makes such lines read-only. They may still be prose, so they keep their warnings. A line in `code` is only an
 * example.
 */
export function readVerbatimLines(text: string, from: number, code: readonly Span[], regions: Regions): void {
  // The last end of each kind is kept, so that all the openers before one closer cost one search.
  const ends = new Map<RegExp, number>();
  for (const found of text.slice(from).matchAll(/--- +---/.test(text) ? OPENERS : OPENERS_BUT_TABLE)) {
    const start = from + found.index;
    const inside = start + found[0].length;
    const kind = KINDS.findIndex((_, index) => found[index + 1] !== undefined);
    const opener = inside - found[kind + 1]!.length;
    if (text[opener] !== '`' && opener < (spanAt(code, opener)?.end ?? 0)) continue;
    const [, closer] = KINDS[kind]!;
    if (inside <= (ends.get(closer) ?? -1)) continue;
    closer.lastIndex = inside;
    const end = closer.exec(text)?.index ?? text.length;
    ends.set(closer, end);
    regions.add({ start, end }, 'read-only');
  }
}
