/** The words of a text without spaces, as ICU's dictionaries see them. */
import type { Span } from '../text/span';

/** In Node 20 the segmenter takes time by the square of a text's length, so it gets a piece at a time. */
const LONGEST_PIECE = 200;

let segmenter: Intl.Segmenter | undefined;

/** Punctuation and spaces are left out. The dictionary goes by the script, so it needs no language. */
export function segmentsOf(text: string): Span[] {
  segmenter ??= new Intl.Segmenter('ja', { granularity: 'word' });
  const words: Span[] = [];
  for (let from = 0; from < text.length;) {
    const to = from + LONGEST_PIECE;
    const segments = [...segmenter.segment(text.slice(from, to))];
    // The cut may have gone through the last word, so the next piece starts with it.
    const next = to < text.length && segments.length > 1 ? from + segments.pop()!.index : to;
    for (const { index, segment, isWordLike } of segments)
      if (isWordLike) words.push({ start: from + index, end: from + index + segment.length });
    from = next;
  }
  return words;
}
