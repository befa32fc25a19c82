/** The words of a text without spaces, as ICU's dictionaries see them. */
import { lazy } from '../text/lazy';
import type { Span } from '../text/span';
import { type Surrounded } from './writing';

/** In Node 20 the segmenter takes time by the square of a text's length, so it gets a piece at a time. */
const LONGEST_PIECE = 200;

/** The dictionary goes by the script, whatever the language. */
const wordSegmenter = lazy(() => new Intl.Segmenter('ja', { granularity: 'word' }));

/** Punctuation and spaces are left out. */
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

/** What the dictionary makes of one edge of a match. */
export interface Cut {
  /** Whether a word ends there. */
  isEdge: boolean;
  /** The word beyond the edge, or what lies beyond it of the word that goes through it. */
  beyond: string;
}

/** Enough letters on each side for the dictionary to find its feet. */
const CONTEXT = 6;
/** An edit leaves most of a text as it was, so the cuts are kept. */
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
