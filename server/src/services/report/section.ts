import type { Analysis } from '../../core/match/analysis';
import { compareText } from '../../core/text/fold';
import { markedPreviewOf } from '../../core/text/lines';
import { pathFrom } from '../../core/text/paths';
import type { Span } from '../../core/text/span';
import type { Place } from './rows';

/** One list of the report. A document is skimmed once, and shown to every section. */
export interface Section<Row> {
  /** Called for each document, in order of path. It must not keep the analysis, so that a large project fits in memory. */
  read: (analysis: Analysis) => void;
  /** Works in short turns, and rejects once `signal` aborts. A slow section reports its progress, from 0 to 1. */
  rows: (signal: AbortSignal, onProgress?: (share: number) => void) => Promise<Row[]>;
}

export function placeIn(
  { path, text, lines, context }: Pick<Analysis, 'path' | 'text' | 'lines'> & { context: { root: string } },
  span: Span,
): Place {
  return { path: pathFrom(context.root, path!), range: lines.rangeOf(span), ...markedPreviewOf(text, span) };
}

export function byPosition({ path, range: { start } }: Place, other: Place): number {
  const { line, character } = other.range.start;
  return compareText(path, other.path) || start.line - line || start.character - character;
}
