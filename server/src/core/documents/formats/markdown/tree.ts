import { TreeFragment, type Tree } from '@lezer/common';
import { parser, Strikethrough, Table, TaskList, type InlineParser } from '@lezer/markdown';
import { TooDeep } from '../../../text/nesting';
import { firstIndex } from '../../../text/span';

const MOST_MARKS = 5000;

/** Pairing the marks of one paragraph takes quadratic time. */
const markLimit: InlineParser = {
  name: 'MarkLimit',
  before: 'Escape',
  parse({ text, offset }, _next, position) {
    if (position === offset && text.length > MOST_MARKS && text.split(/[*_~[]/).length > MOST_MARKS)
      throw new TooDeep();
    return -1;
  },
};

const markdown = parser.configure([Table, TaskList, Strikethrough, { parseInline: [markLimit] }]);

/** A syntax tree, and the way back from its offsets to those of the original text. */
export class MarkdownTree {
  readonly tree: Tree;
  /** What the parser read: it knows neither front matter, nor CRLF, nor spaces after a table's rule. */
  readonly #source: string;
  readonly #start: number;
  /** The offsets in `#source` of the line feeds that lost a carriage return. */
  readonly #crlf: number[] = [];

  constructor(text: string, start: number, previous?: MarkdownTree) {
    this.#start = start;
    this.#source = text
      .slice(start)
      .replace(/\r\n?/g, (lineEnd, offset: number) => {
        if (lineEnd.length === 2) this.#crlf.push(offset - this.#crlf.length);
        return '\n';
      })
      .replace(/\|([ \t]+)\n/g, (rowEnd, spaces: string, offset: number, source: string) =>
        /[-:] ?$/.test(source.substring(offset - 2, offset)) ? `${spaces}|\n` : rowEnd,
      );
    this.tree = markdown.parse(this.#source, previous && this.#unchangedSince(previous));
  }

  originalOffset(offset: number): number {
    return this.#start + offset + firstIndex(this.#crlf.length, (index) => this.#crlf[index]! >= offset);
  }

  #unchangedSince(previous: MarkdownTree): readonly TreeFragment[] {
    const [before, after] = [previous.#source, this.#source];
    const shorter = Math.min(before.length, after.length);
    const head = firstIndex(shorter, (last) => before.slice(0, last + 1) !== after.slice(0, last + 1));
    const tail = firstIndex(shorter - head, (last) => before.slice(-last - 1) !== after.slice(-last - 1));
    // An edit can turn the lines around it into a heading or a table, so its whole paragraph is parsed again.
    const from = Math.max(0, after.lastIndexOf('\n\n', Math.max(0, head - 2)));
    const change = { fromA: from, toA: before.length - tail, fromB: from, toB: after.length - tail };
    return TreeFragment.applyChanges(TreeFragment.addTree(previous.tree), [change]);
  }
}
