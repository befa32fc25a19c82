/** The words of a text without spaces, as ICU's dictionaries see them. */
import { lazy } from '../text/lazy';
import type { Span } from '../text/span';
import { type Surrounded } from './writing';

/** In Node 20 the segmenter's time is quadratic in the text's length, so it is given one piece at a time. */
const LONGEST_PIECE = 200;

/** ICU picks its dictionary by the script, so the locale does not matter. */
const wordSegmenter = lazy(() => new Intl.Segmenter('ja', { granularity: 'word' }));

/** The words of a text, without punctuation and spaces. */
export function segmentsOf(text: string): Span[] {
  const words: Span[] = [];
  for (let from = 0; from < text.length;) {
    const to = from + LONGEST_PIECE;
    const segments = [...wordSegmenter().segment(text.slice(from, to))];
    // The cut may have gone through the last word, so the next piece starts with it.
    const next = to < text.length && segments.length > 1 ? from + segments.pop()!.index : to;
    for (const { index, segment, isWordLike } of segments)
      if (isWordLike) words.push({ start: from + index, end: from + index + segment.length });
    from = next;
  }
  return words;
}

/** How the dictionary segments the text at one edge of a match. */
export interface Cut {
  /** Whether a word ends there. */
  isEdge: boolean;
  /** The next word beyond the edge. If the edge is inside a word, the part of that word outside the match. */
  beyond: string;
}

/** How many letters the dictionary needs on each side to segment reliably. */
const CONTEXT = 6;
/** Cuts are cached, since an edit leaves most of a text as it was. */
const MOST_REMEMBERED = 20_000;

const remembered = new Map<string, [Cut, Cut]>();

export function cutsAround({ before, word, after }: Surrounded): [start: Cut, end: Cut] {
  const [lead, tail] = [/\p{L}*$/u.exec(before.slice(-CONTEXT))![0], /^\p{L}*/u.exec(after.slice(0, CONTEXT))![0]];
  const key = `${lead} ${word} ${tail}`;
  let cuts = remembered.get(key);
  if (cuts) return cuts;
  const text = lead + word + tail;
  const [start, end] = [lead.length, lead.length + word.length];
  const segments = wordSegmenter().segment(text);
  const { index: first = 0, segment: left = '' } = segments.containing(start - 1) ?? {};
  const { index: last = end, segment: right = '' } = segments.containing(end) ?? {};
  cuts = [
    { isEdge: first + left.length === start, beyond: text.slice(first, start) },
    { isEdge: last === end, beyond: text.slice(end, last + right.length) },
  ];
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(key, cuts);
  return cuts;
}
