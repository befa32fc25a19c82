import type { Graph } from '../glossary/graph';
import { editDistance } from '../text/distance';
import { plainLetters } from '../text/plain-letters';
import { applyEdits, contains, overlaps } from '../text/span';
import type { Query } from './query';
import { queryConcepts } from './query-concepts';
import type { SearchIndex } from './search-index';
import type { WeighedWord } from './word-scores';

const SHORTEST_TO_CORRECT = 4;
/** A word this long may have two typos. */
const LONG_WORD = 8;
/** Each correction costs a pass over every word, and a query with more unknown words is not just mistyped. */
const MOST_CORRECTIONS = 3;

/** The query with each word that is in no file replaced by the nearest one that is. */
export function didYouMean(index: SearchIndex, query: Query, words: WeighedWord[], graph: Graph): string | undefined {
  const settled = [...queryConcepts(query, graph).mentions, ...query.required];
  const found = words.filter(({ evidence }) => evidence.files.length);
  const edits = words
    .filter((word) => word.kind === 'part' && !word.letters && word.word.length >= SHORTEST_TO_CORRECT)
    .filter((word) => !settled.some((span) => overlaps(span, word)) && !found.some((other) => contains(other, word)))
    .slice(0, MOST_CORRECTIONS)
    .flatMap(({ start, end, word }) => {
      const nearest = nearestWord(index, plainLetters(word.toLowerCase()));
      if (!nearest) return [];
      const capital = /\p{Lu}/u.test(query.source[start]!);
      return { start, end, text: capital ? nearest[0]!.toUpperCase() + nearest.slice(1) : nearest };
    });
  return edits.length ? applyEdits(query.source, edits) : undefined;
}

/** The indexed word with the fewest edits. Ties go to the one in the most files, and then by the alphabet. */
function nearestWord(index: SearchIndex, typed: string): string | undefined {
  const limit = typed.length < LONG_WORD ? 1 : 2;
  const letters = letterSet(typed);
  const near: { word: string; distance: number; files: number }[] = [];
  index.words.plain.forEach((word, id) => {
    if (Math.abs(word.length - typed.length) > limit || differ(letters, letterSet(word), limit)) return;
    const distance = editDistance(typed, word, limit);
    const files = distance && distance <= limit ? index.find([{ ids: [id], gap: 1 }]).files.length : 0;
    if (files) near.push({ word: index.words.spellingOf(id), distance, files });
  });
  return near.sort((a, b) => a.distance - b.distance || b.files - a.files || (a.word < b.word ? -1 : 1))[0]?.word;
}

function letterSet(word: string): number {
  let bits = 0;
  for (let at = 0; at < word.length; at++) bits |= 1 << word.charCodeAt(at);
  return bits;
}

/** Rules out most words cheaply by their sets of letters. One edit adds at most one letter, and removes at most one. */
function differ(a: number, b: number, edits: number): boolean {
  let odd = a ^ b;
  for (let left = 2 * edits; left > 0; left--) odd &= odd - 1;
  return odd !== 0;
}
