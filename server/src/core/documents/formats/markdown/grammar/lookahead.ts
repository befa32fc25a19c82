import type { Tree, TreeFragment } from '@lezer/common';
import type { BlockContext, MarkdownParser } from '@lezer/markdown';

/** A failed search may read all the rest of the text, so after this many failures a search covers only its own line. */
const MOST_FAILURES = 50;

const lookaheads = new WeakMap<object, Lookahead>();

/** Lets a block parser see whether what it opens is ever closed. Lezer itself shows one line ahead. */
export class Lookahead {
  #failures = 0;

  constructor(readonly source: string) {}

  static of(cx: BlockContext): Lookahead {
    return lookaheads.get(cx)!;
  }

  /**
   * Whether a search has failed. A block then depends on text far outside it, so the tree cannot be reused after an
   * edit.
   */
  get hasFailed(): boolean {
    return this.#failures > 0;
  }

  get hasGivenUp(): boolean {
    return this.#failures >= MOST_FAILURES;
  }

  /** What `search` finds from `start` on: an offset, or -1. */
  find(search: (source: string) => number, start: number): number {
    const lineEnd = this.hasGivenUp ? this.source.indexOf('\n', start) : -1;
    const end = search(lineEnd < 0 ? this.source : this.source.slice(0, lineEnd));
    if (end < 0) this.#failures++;
    return end;
  }

  parse(parser: MarkdownParser, fragments?: readonly TreeFragment[]): Tree {
    const parse = parser.startParse(this.source, fragments);
    lookaheads.set(parse, this);
    for (;;) {
      const tree = parse.advance();
      if (tree) return tree;
    }
  }
}
