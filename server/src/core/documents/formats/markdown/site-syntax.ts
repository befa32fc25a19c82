import { LRUCache } from 'lru-cache';
import { spansOf, type Span } from '../../../text/span';
import { addressesIn } from '../../not-prose';

const MATH =
  /\$\$[^]*?\$\$|(?<![\\$])\$(?![\s$])(?:[^$\\]|\\[^])*?(?<!\s)\$(?![\p{L}\d])|\\\([^]{0,500}?\\\)|\\\[[^]{0,500}?\\\]/gu;
const TAG_OR_TEMPLATE = /<[a-z/!?%][^>]*>?/gi;
const SHORTCODE_OR_DIRECTIVE =
  /(?<![\w:]):[a-z_+-]+:(?![\w:])|^[ \t>]*(?::::|!!!).*|^[ \t>]*(?:\[|\*\*)?[\w-]+(?:\*\*)? ?::(?:[\]*]| ).*/gim;
const ALMOST_DEFINITION = /^\[(?!\^)[^\]]*\]:[^]*/g;

/**
 * What some Markdown renderer or site generator takes for syntax, though the parser does not: it is better to miss
 * a term than to damage a page. `text` is one block, with its code spans blanked.
 */
export function syntaxIn(text: string, offset: number): Span[] {
  if (!/[$\\<:!{[@]|www\./i.test(text)) return [];
  // The key is a copy, since a slice would keep its whole document alive.
  return (knownBlocks.get(text) ?? knownBlocks.memo(structuredClone(text))).map(({ start, end }) => ({
    start: offset + start,
    end: offset + end,
  }));
}

/** A keystroke changes one block, and all the others are asked about again. */
const knownBlocks = new LRUCache<string, Span[]>({
  maxSize: 2 ** 21,
  sizeCalculation: (_, text) => text.length + 50,
  memoMethod: (text) => {
    let spans = addressesIn(text, 0);
    const add = (pattern: RegExp): unknown => (spans = spans.concat(spansOf(text, 0, pattern)));
    if (/[$\\]/.test(text)) add(MATH);
    if (text.includes('<')) add(TAG_OR_TEMPLATE);
    if (/:|!!!/.test(text)) add(SHORTCODE_OR_DIRECTIVE);
    if (text.startsWith('[')) add(ALMOST_DEFINITION);
    return spans.concat(pairsIn(text, /\\.|[{}]/g, '{'), pairsIn(text, /\\.|[[\]]/g, '['));
  },
});

/** Balanced brackets with all that is inside, and a link's destination after them, even a malformed one. */
function pairsIn(text: string, brackets: RegExp, opener: string): Span[] {
  if (!text.includes(opener)) return [];
  const pairs: Span[] = [];
  const open: number[] = [];
  let destinationEnd = 0;
  for (const { 0: bracket, index } of text.matchAll(brackets)) {
    if (bracket === opener) open.push(index);
    else if (bracket.length === 1 && open.length > 0) {
      if (text.startsWith('](', index) && index >= destinationEnd) destinationEnd = closingParenthesis(text, index + 1);
      pairs.push({ start: open.pop()!, end: Math.max(index + 1, destinationEnd) });
    }
  }
  return pairs;
}

function closingParenthesis(text: string, from: number): number {
  let depth = 0;
  for (let index = from; index < text.length; index++) {
    if (text[index] === '\\') index++;
    else if (text[index] === '(') depth++;
    else if (text[index] === ')' && --depth === 0) return index + 1;
  }
  return text.length;
}
