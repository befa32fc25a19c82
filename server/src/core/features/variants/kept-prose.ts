/** Where a document's prose is, in a few bytes, so that its text can be read again with no second parse. */
import type { Block } from '../../documents/structure';
import { blanked, type Span } from '../../text/span';

export interface Prose {
  /** With spaces for the marks between a block's lines. */
  text: string;
  blocks: Block[];
  /** The words that the glossary, a word list or a `terraphim-ignore` already covers. In order, with no overlaps. */
  ruled: Span[];
}

/** The margins, the ruled words, and then for each block its span, its level, whether it is a comment, and its runs. A list of spans starts with their number. */
export type KeptProse = Uint32Array;

export function keep({ blocks, ruled }: Prose, margins: Span[]): KeptProse {
  const numbers: number[] = [];
  const pushAll = (spans: Span[]): void => {
    numbers.push(spans.length);
    for (const { start, end } of spans) numbers.push(start, end);
  };
  pushAll(margins);
  pushAll(ruled);
  for (const { start, end, level, isComment, runs } of blocks) {
    numbers.push(start, end, level, Number(isComment ?? false));
    pushAll(runs);
  }
  return Uint32Array.from(numbers);
}

export function proseFrom(kept: KeptProse, text: string): Prose {
  let at = 0;
  const span = (): Span => ({ start: kept[at++]!, end: kept[at++]! });
  const spans = (): Span[] => {
    const all: Span[] = [];
    for (let left = kept[at++]!; left > 0; left--) all.push(span());
    return all;
  };
  const prose: Prose = {
    text: blanked(text, { start: 0, end: text.length }, spans(), ' '),
    ruled: spans(),
    blocks: [],
  };
  while (at < kept.length) {
    const { start, end } = span();
    prose.blocks.push({
      start,
      end,
      kind: 'paragraph',
      level: kept[at++]!,
      isComment: kept[at++] === 1,
      runs: spans(),
    });
  }
  return prose;
}
