/** Finding a file by its path alone. */
import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { resolveConcepts } from '../match/graph-matcher';
import { findInIdentifiers } from '../match/identifiers';
import { foldCase } from '../text/fold';

/** These are the values that Terraphim uses. */
const POINTS_FOR_CONCEPT = 5;
const MOST_FOR_CONCEPTS = 30;

/** What each word of a query earns, by where it is found. */
const POINTS = { wholeName: 100, inName: 70, inPath: 50, synonym: 40, scatteredInName: 30, scatteredInPath: 10 };

export function conceptsInPath(path: string, graph: Graph): Set<Concept> {
  return new Set(findInIdentifiers(path, graph).flatMap(({ terms }) => terms.map(({ concept }) => concept)));
}

export function conceptPoints(concepts: ReadonlySet<Concept>): number {
  return Math.min(POINTS_FOR_CONCEPT * concepts.size, MOST_FOR_CONCEPTS);
}

/** Scores paths. A path gets 0 unless it has every word of the query, or another term for the query's concept. */
export function pathScorer(query: string, graph: Graph): (path: string) => number {
  const words = foldCase(query.normalize()).replaceAll('\\', '/').split(/\s+/).filter(Boolean);
  const meant = resolveConcepts(graph, query.trim());
  return (path) => {
    const folded = foldCase(path.normalize());
    const points = words.map((word) => pointsFor(word, folded));
    const literal = points.includes(0) ? 0 : points.reduce((sum, one) => sum + one, 0) || 1;
    if (literal === 0 && meant.length === 0) return 0;
    const concepts = conceptsInPath(path, graph);
    const score = Math.max(literal, meant.some((concept) => concepts.has(concept)) ? POINTS.synonym : 0);
    return score && score + conceptPoints(concepts);
  };
}

function pointsFor(word: string, path: string): number {
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (name === word || name.startsWith(`${word}.`)) return POINTS.wholeName;
  if (name.includes(word)) return POINTS.inName;
  if (path.includes(word)) return POINTS.inPath;
  if (hasInOrder(name, word)) return POINTS.scatteredInName;
  return hasInOrder(path, word) ? POINTS.scatteredInPath : 0;
}

function hasInOrder(text: string, letters: string): boolean {
  let next = 0;
  return [...letters].every((letter) => (next = text.indexOf(letter, next) + 1) > 0);
}
