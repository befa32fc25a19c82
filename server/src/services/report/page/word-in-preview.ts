import type { Span } from '../../../core/text/span';
import type { Place } from '../rows';

/** A preview has no more than this before its word. */
const LONGEST_LEAD = 41;
const FEWEST_ALIKE = 3;

/**
 * Where a place's own words are in its preview. They may be another form of one of `terms`, or an identifier, and the
 * same words may stand on the line twice. So of the stretches that begin most like a term, this takes the one that is
 * nearest to the place's column: a preview only ever loses characters before it.
 */
export function wordInPreview({ preview, range: { start, end } }: Place, terms: string[]): Span | undefined {
  let best: Span | undefined;
  let bestLikeness = 0;
  for (const term of terms) {
    const length = start.line === end.line ? end.character - start.character : term.length;
    const letters = lettersOf(term);
    for (let at = Math.min(start.character, LONGEST_LEAD); at >= 0; at--) {
      if (preview[at]?.toLowerCase() !== term[0]?.toLowerCase()) continue;
      const stretch = preview.slice(at, at + length);
      const alike = sharedStart(lettersOf(stretch), letters);
      if (alike < Math.min(FEWEST_ALIKE, letters.length)) continue;
      const likeness = alike + (stretch === term ? 1 : 0);
      if (likeness > bestLikeness) [best, bestLikeness] = [{ start: at, end: at + length }, likeness];
    }
  }
  return best;
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
