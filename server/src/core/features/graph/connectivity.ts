import type { Concept } from '../../glossary/concept';
import type { Edge } from './edge';
import { neighboursIn } from './edges';

export interface Connectivity {
  connected: boolean;
  /** The names of the concepts, in groups that are joined within themselves and to no other. */
  pieces: string[][];
  /** The fewest edges that join each piece, between names. */
  path: Edge[];
  message: string;
}

/**
 * Whether the concepts are joined by edges among themselves. Paths through other concepts do not count, or nearly all
 * would be joined.
 */
export function connectivityOf(concepts: readonly Concept[], edges: readonly Edge[]): Connectivity {
  const names = new Map(concepts.map(({ id, name }) => [id, name]));
  const among = edges.filter(({ from, to }) => names.has(from) && names.has(to));
  const kinds = new Map(among.map(({ from, to, kind }) => [`${from}\n${to}`, kind]));
  const neighbours = neighboursIn(among);
  const left = new Set(names.keys());
  const pieces: string[][] = [];
  const path: Edge[] = [];
  for (const first of left) {
    const piece = [first];
    left.delete(first);
    for (const id of piece) {
      for (const next of neighbours.get(id) ?? []) {
        if (!left.delete(next)) continue;
        piece.push(next);
        path.push({ from: names.get(id)!, to: names.get(next)!, kind: kinds.get([id, next].sort().join('\n'))! });
      }
    }
    pieces.push(piece.map((id) => names.get(id)!));
  }
  return { connected: pieces.length <= 1, pieces, path, message: explain(pieces, path) };
}

function explain(pieces: string[][], path: Edge[]): string {
  const [first] = pieces;
  if (!first) return 'The text mentions no concept.';
  if (pieces.length > 1) return `Nothing joins these pieces: ${pieces.map((names) => names.join(', ')).join(' | ')}.`;
  if (path.length === 0) return `The text is about one concept: ${first[0]}.`;
  return `Joined by: ${path.map(({ from, to }) => `${from} – ${to}`).join('; ')}.`;
}
