import { compareText } from '../../core/text/fold';
import type { GraphFigures } from './snapshot';

/** Measures the graph whose nodes are the matched terms, with an edge between two terms that share a file. */
export function graphFigures(termsByFile: Iterable<Set<string>>): GraphFigures {
  const neighbours = new Map<string, Set<string>>();
  for (const terms of termsByFile) {
    for (const term of terms) {
      const own = neighbours.get(term) ?? new Set();
      for (const other of terms) if (other !== term) own.add(other);
      neighbours.set(term, own);
    }
  }
  const nodes = [...neighbours].sort(([a, ofA], [b, ofB]) => ofB.size - ofA.size || compareText(a, b));
  const count = nodes.length;
  const mean = (of: (own: Set<string>) => number): number =>
    share(
      nodes.reduce((sum, [, own]) => sum + of(own), 0),
      count,
    );
  const degree = mean((own) => own.size);
  const highest = nodes[0]?.[1].size ?? 0;
  return {
    entities: count,
    edges: Math.round((degree * count) / 2),
    density: share(degree, count - 1),
    // Freeman's degree centralisation: 1 for a star, and 0 if all nodes have the same degree.
    centrality: share(count * (highest - degree), (count - 1) * (count - 2)),
    clustering: mean((own) => {
      const joined = [...own].flatMap((term) => [...neighbours.get(term)!].filter((other) => own.has(other)));
      return share(joined.length, own.size * (own.size - 1));
    }),
    most_central: highest > 0 ? nodes[0]![0] : null,
  };
}

function share(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}
