import type { SearchMatch } from '../../../server/src/protocol';

export interface Piece {
  text: string;
  highlighted: boolean;
}

/** A stretch of a snippet: one of its terms, by index, or the text between two. */
export interface Run {
  term?: number;
  pieces: Piece[];
}

/** How much may come before the first highlight and still leave it in sight in a narrow sidebar. */
const LEAD = 16;
const WORDS = new Intl.Segmenter(undefined, { granularity: 'word' });

/** Cuts a snippet at the edges of its terms, and those stretches at the edges of its highlights. */
export function runsOf({ preview, highlights, terms = [] }: SearchMatch): { cut: boolean; runs: Run[] } {
  const indent = preview.length - preview.trimStart().length;
  const first = highlights.length > 0 ? Math.min(...highlights.map(([start]) => start)) : indent;
  const from = first - indent > LEAD ? wordStart(preview, first) : Math.min(indent, first);
  const piecesOf = (start: number, end: number): Piece[] => {
    const inside = highlights.flat().filter((edge) => edge > start && edge < end);
    const edges = [...new Set([start, ...inside, end])].sort((a, b) => a - b);
    return edges.slice(0, -1).map((edge, at) => ({
      text: preview.slice(edge, edges[at + 1]),
      highlighted: highlights.some(([a, b]) => a <= edge && edge < b),
    }));
  };

  const runs: Run[] = [];
  let done = from;
  terms.forEach(({ start, end, location }, term) => {
    if (start < done || !location) return;
    runs.push({ pieces: piecesOf(done, start) }, { term, pieces: piecesOf(start, end) });
    done = end;
  });
  runs.push({ pieces: piecesOf(done, preview.length) });
  return { cut: from > indent, runs };
}

/** The earliest start of a word within `LEAD` of `offset`. */
function wordStart(text: string, offset: number): number {
  const words = WORDS.segment(text.slice(0, offset));
  return [...words].find(({ index, isWordLike }) => isWordLike && index >= offset - LEAD)?.index ?? offset;
}
