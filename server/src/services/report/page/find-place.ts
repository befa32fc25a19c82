import { LineIndex, previewOf, type LineRange } from '../../../core/text/lines';
import type { Place } from '../rows';

/**
 * Finds a place in a text that may have been edited since: the nearest line with the same words in the same columns.
 */
export function findPlace(text: string, { range, preview }: Pick<Place, 'range' | 'preview'>): LineRange | undefined {
  const lines = new LineIndex(text);
  const lastLine = lines.positionAt(text.length).line;
  const { start, end } = range;
  for (let distance = 0; distance <= Math.max(start.line, lastLine - start.line); distance++)
    for (const shift of [distance, -distance]) {
      const moved = { start: { ...start, line: start.line + shift }, end: { ...end, line: end.line + shift } };
      if (moved.start.line < 0 || moved.end.line > lastLine) continue;
      const span = lines.spanOf(moved);
      // The preview of a concept's entry is only its name.
      if (previewOf(text, span) === preview || text.slice(span.start, span.end) === preview) return moved;
    }
  return undefined;
}
