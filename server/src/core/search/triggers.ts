/** Terraphim's `trigger::` fallback: the cosine between TF-IDF vectors of the query and of each trigger. */
import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import type { Language } from '../language/language';

const LEAST_SIMILARITY = 0.3;

type Vector = Map<string, number>;

const tables = new WeakMap<Graph, { idf: Vector; triggers: { concept: Concept; vector: Vector }[] }>();

/** The concepts whose trigger is like the text, best first. */
export function triggeredConcepts(text: string, graph: Graph): Concept[] {
  if (!tables.has(graph)) tables.set(graph, tabulate(graph));
  const { idf, triggers } = tables.get(graph)!;
  const query = [...unitVector(wordsOf(text, graph.language), idf)];
  return triggers
    .map(({ concept, vector }) => ({
      concept,
      similarity: query.reduce((sum, [word, weight]) => sum + weight * (vector.get(word) ?? 0), 0),
    }))
    .filter(({ similarity }) => similarity >= LEAST_SIMILARITY)
    .sort((a, b) => b.similarity - a.similarity)
    .map(({ concept }) => concept);
}

function tabulate(graph: Graph): { idf: Vector; triggers: { concept: Concept; vector: Vector }[] } {
  const texts = graph.concepts.flatMap((concept) =>
    concept.trigger ? { concept, words: wordsOf(concept.trigger, graph.language) } : [],
  );
  const idf: Vector = new Map();
  for (const { words } of texts) for (const word of new Set(words)) idf.set(word, (idf.get(word) ?? 0) + 1);
  for (const [word, count] of idf) idf.set(word, Math.log((texts.length + 1) / (count + 1)) + 1);
  return { idf, triggers: texts.map(({ concept, words }) => ({ concept, vector: unitVector(words, idf) })) };
}

/** A word that no trigger has weighs nothing. */
function unitVector(words: string[], idf: Vector): Vector {
  const vector: Vector = new Map();
  for (const word of words) if (idf.has(word)) vector.set(word, (vector.get(word) ?? 0) + idf.get(word)!);
  const length = Math.hypot(...vector.values());
  return new Map([...vector].map(([word, weight]) => [word, weight / length]));
}

function wordsOf(text: string, language: Language): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}](?:\S*[\p{L}\p{N}])?/gu) ?? [];
  // Terraphim drops words of up to two bytes, which keeps short Chinese ones.
  return words.filter((word) => !/^[ -~]{1,2}$/.test(word) && !language.search.isStopWord(word));
}
