import type { SearchMatch } from '../../../server/src/protocol';

export interface Piece {
  text: string;
  highlighted: boolean;
}

/** A part of a snippet: either a glossary term, with its index, or the text between two terms. */
export interface Run {
  term?: number;
  pieces: Piece[];
}

const WORDS = new Intl.Segmenter(undefined, { granularity: 'word' });

/**
 * Cuts a snippet at the edges of its terms, and those stretches at the edges of its highlights.
 * At most `lead` characters are left before the first highlight.
 */
export function runsOf({ preview, highlights, terms = [] }: SearchMatch, lead: number): { cut: boolean; runs: Run[] } {
  const indent = preview.length - preview.trimStart().length;
  const first = highlights.length > 0 ? Math.min(...highlights.map(([start]) => start)) : indent;
  const from = first - indent > lead ? wordStart(preview, first, lead) : Math.min(indent, first);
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

/** The earliest start of a word within `lead` of `offset`. */
function wordStart(text: string, offset: number, lead: number): number {
  const words = WORDS.segment(text.slice(0, offset));
  return [...words].find(({ index, isWordLike }) => isWordLike && index >= offset - lead)?.index ?? offset;
}
