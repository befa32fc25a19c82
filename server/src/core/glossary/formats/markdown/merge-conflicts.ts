import type { Line } from '../../entry';

const OPENER = /^<{7,}(?= |$)/;
const CLOSER = /^>{7,}(?: |$)/;
const NEXT_MARKER = /^([<=>])\1{6}(?= |$)/m;

/** Tracks Git's conflict markers through a file. Both sides are read, so that no term is lost during a merge. */
export class MergeConflicts {
  firstLine: number | undefined;
  /** The length of the open conflict's markers; 0 outside one. */
  #size = 0;
  /** In the part after `|||||||`, which is the old text that both sides changed. */
  #inAncestor = false;

  constructor(private readonly text: string) {}

  /** Whether the line should be skipped. Markers in a code block count only if the conflict began outside it. */
  skips({ text, number, end }: Line, inCode: boolean): boolean {
    if (this.#size > 0) return this.#skipsInside(text);
    if (inCode || text.length < 7 || !'<=>'.includes(text[0]!)) return false;
    // With no opener before it, `=======` underlines a heading, unless a closer follows.
    const isDivider = text === '=======' && NEXT_MARKER.exec(this.text.slice(end))?.[1] === '>';
    this.#size = isDivider ? text.length : (OPENER.exec(text)?.[0].length ?? 0);
    if (this.#size === 0 && !CLOSER.test(text)) return false;
    this.firstLine ??= number;
    return true;
  }

  #skipsInside(text: string): boolean {
    const [, marks = '', sign] = /^(([<|=>])\2{6,})(?: |$)/.exec(text) ?? [];
    if (!sign || (sign === '=' && marks.length !== this.#size)) return this.#inAncestor;
    this.#inAncestor = sign === '|';
    if (sign === '>') this.#size = 0;
    return true;
  }
}
