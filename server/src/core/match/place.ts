import type { Block } from '../documents/structure';
import { MARKUP, NOT_WORDS, type Place } from '../language/language';
import { either } from '../text/either';
import { subtract, type Span } from '../text/span';

/** Matches a gap between two runs that shows no words. */
const ONLY_MARKUP = either(
  [
    /^[^\p{L}\d`]*$/u, // No letters
    /^[^\p{L}\d`]*[<\]][^`]*$/u, // A tag, or the end of a link
    /^[^`]*`[^`]*$/, // One end of a role
  ],
  'u',
);

const blockTexts = new WeakMap<Block, string>();
/** The start of a macro that shows its label, such as `xref:id[`, which itself shows no words either. */
const MACRO_START = /^[*_]*[a-z]+:[^\s`[]*\[[*_]*$/;

/** A span of `prose` as its language sees it. Offsets count from the start of the block. */
export function placeOf(prose: string, block: Block, span: Span): Place {
  let text = blockTexts.get(block);
  if (text === undefined) blockTexts.set(block, (text = textOf(prose, block)));
  return { text, start: span.start - block.start, end: span.end - block.start, isTitle: block.level > 0 };
}

function textOf(prose: string, block: Block): string {
  let text = '';
  for (const { start, end } of subtract(block, [...block.runs])) {
    const between = prose.slice(start, end);
    const filler = ONLY_MARKUP.test(between) || MACRO_START.test(between) ? MARKUP : NOT_WORDS;
    text += prose.slice(block.start + text.length, start) + filler.repeat(end - start);
  }
  return text + prose.slice(block.start + text.length, block.end);
}
