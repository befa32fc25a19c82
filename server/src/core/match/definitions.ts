/** Collects the words and the other concepts that a glossary's definitions use. */
import { plainText } from '../documents/formats/markdown/inline';
import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import type { Language } from '../language/language';
import { hasCjk } from '../text/cjk';
import { blanked } from '../text/span';
import { matcherOf } from './graph-matcher';

/** A concept, or the stem of a word that carries a meaning. */
export type Clue = Concept | string;

const SHORTEST_WORD = 3;
/** In a larger glossary, a sample of this many definitions shows what is common. */
const MOST_READ = 200;
const COMMON = { definitions: 4, share: 0.05 };

const knownClues = new WeakMap<Graph, Map<Concept, ReadonlySet<Clue>>>();
const commonClues = new WeakMap<Graph, ReadonlySet<Clue>>();

/** The clues in a concept's definition, apart from the concept itself. */
export function cluesTo(concept: Concept, graph: Graph): ReadonlySet<Clue> {
  if (!knownClues.has(graph)) knownClues.set(graph, new Map());
  const known = knownClues.get(graph)!;
  if (!known.has(concept)) known.set(concept, readClues(concept, graph));
  return known.get(concept)!;
}

/** The clues that many definitions share. */
export function commonCluesOf(graph: Graph): ReadonlySet<Clue> {
  let common = commonClues.get(graph);
  if (!common) {
    const defined = graph.concepts.filter(({ description }) => description);
    const step = Math.ceil(defined.length / MOST_READ);
    const read = defined.filter((_, index) => index % step === 0);
    const counts = new Map<Clue, number>();
    for (const concept of read)
      for (const clue of cluesTo(concept, graph)) counts.set(clue, (counts.get(clue) ?? 0) + 1);
    const least = Math.max(COMMON.definitions, COMMON.share * read.length);
    common = new Set([...counts].flatMap(([clue, count]) => (count >= least ? [clue] : [])));
    commonClues.set(graph, common);
  }
  return common;
}

function readClues(concept: Concept, graph: Graph): Set<Clue> {
  const { language } = graph;
  const definition = plainText(concept.description);
  const matches = matcherOf(graph).find(definition);
  const text = language.lowerCase(blanked(definition, { start: 0, end: definition.length }, matches, ' '));
  const words =
    language.wordsOf?.(text).map(({ start, end }) => text.slice(start, end)) ?? text.split(/[^\p{L}\p{M}]+/u);
  return new Set([
    ...matches.flatMap(({ terms }) => terms.map((term) => term.concept)).filter((other) => other !== concept),
    ...words.filter((word) => hasMeaning(word, language)).map((word) => stemOf(word, language)),
  ]);
}

/**
 * The part of a word's stem that the word itself starts with. A stemmer may change the last letters, as in "entiti".
 */
function stemOf(word: string, language: Language): string {
  let stem = language.search.stemOf(word);
  while (!word.startsWith(stem)) stem = stem.slice(0, -1);
  return stem.length < SHORTEST_WORD ? word : stem;
}

function hasMeaning(word: string, language: Language): boolean {
  if (language.isFunctionWord(word) || language.discovery.isFiller(word)) return false;
  // Hiragana mostly spells grammatical words and endings.
  return hasCjk(word) ? word.length > 1 && !/\p{sc=Hiragana}/u.test(word) : word.length >= SHORTEST_WORD;
}
