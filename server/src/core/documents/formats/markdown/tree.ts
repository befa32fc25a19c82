import { TreeFragment, type Tree } from '@lezer/common';
import type { MarkdownParser } from '@lezer/markdown';
import { Change } from '../../../text/change';
import { firstIndex } from '../../../text/span';
import { Lookahead } from './grammar/lookahead';

/** A syntax tree, and the way back from its offsets to those of the original text. */
export class MarkdownTree {
  readonly tree: Tree;
  /**
   * The text that the parser read. It has no front matter, no CRLF and no spaces after a table's rule, since the parser
   * cannot handle those.
   */
  readonly #source: string;
  readonly #start: number;
  /** The offsets in `#source` of the line feeds that lost a carriage return. */
  readonly #crlf: number[] = [];
  /** The parser that may reuse parts of this tree for the next version. Undefined if the tree cannot be reused. */
  readonly #reusableBy: MarkdownParser | undefined;

  constructor(text: string, start: number, parser: MarkdownParser, previous?: MarkdownTree) {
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
    const fragments = previous && previous.#reusableBy === parser ? this.#unchangedSince(previous) : undefined;
    const lookahead = new Lookahead(this.#source);
    this.tree = lookahead.parse(parser, fragments);
    // Parse afresh, since the reused parts were read before the lookahead gave up.
    if (fragments && lookahead.hasGivenUp) this.tree = new Lookahead(this.#source).parse(parser);
    this.#reusableBy = lookahead.hasFailed ? undefined : parser;
  }

  originalOffset(offset: number): number {
    return this.#start + offset + firstIndex(this.#crlf.length, (index) => this.#crlf[index]! >= offset);
  }

  #unchangedSince(previous: MarkdownTree): readonly TreeFragment[] {
    const [before, after] = [previous.#source, this.#source];
    const { head, end } = new Change(before, after);
    // An edit can turn the lines around it into a heading or a table, so its whole paragraph is parsed again.
    const paragraph = Math.max(0, after.lastIndexOf('\n\n', Math.max(0, head - 2)));
    // The end of the previous block is parsed again too, since it may now continue past the blank line.
    let block = previous.tree.topNode.childBefore(paragraph);
    while (block && block.to > paragraph) block = block.childBefore(paragraph);
    const from = block ? Math.max(0, block.to - 1) : paragraph;
    // So is the rest of the edit's last line, whose indentation may have changed.
    const lineEnd = after.indexOf('\n', end);
    const kept = lineEnd < 0 ? 0 : after.length - lineEnd;
    const change = { fromA: from, toA: before.length - kept, fromB: from, toB: after.length - kept };
    return TreeFragment.applyChanges(TreeFragment.addTree(previous.tree), [change]);
  }
}
