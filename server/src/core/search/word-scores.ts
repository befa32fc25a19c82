import type { Language } from '../language/language';
import { addScores, raiseScores, weigh, type Evidence, type Model } from './bm25';
import type { QueryWord } from './query-words';
import { LONGEST_GAP, type Phrase, type SearchIndex } from './search-index';

export interface Reading {
  phrase: Phrase;
  evidence: Evidence;
}

/** A word of the query, read as any form of its stem; or as a prefix, if it is being typed and is no word yet. */
export interface WeighedWord extends QueryWord, Reading {
  /** As a prefix, if it is being typed but is a word already. */
  longer?: Reading;
}

/** A word that is whole already is more likely finished than not. */
const LONGER_WEIGHT = 0.5;

export function weighWords(index: SearchIndex, words: QueryWord[], model: Model, language: Language): WeighedWord[] {
  const read = (slots: number[][]): Reading => {
    const phrase = slots.map((ids) => ({ ids, gap: 1 }));
    return { phrase, evidence: weigh(index, phrase, model) };
  };
  const known = new Map<string, Reading>();
  return words.map((word) => {
    const text = word.words.join('');
    const whole = known.get(text) ?? read(word.words.map((part) => index.lexicon.withStemOf(part, language)));
    known.set(text, whole);
    if (!word.open) return { ...word, ...whole };
    const { ids } = whole.phrase[0]!;
    const more = [...new Set([...ids, ...index.lexicon.withPrefix(text)])];
    if (more.length === ids.length) return { ...word, ...whole };
    return whole.evidence.files.length ? { ...word, ...whole, longer: read([more]) } : { ...word, ...read([more]) };
  });
}

/** Each file's score for these words. A word that is repeated counts once. */
export function wordScores(index: SearchIndex, words: WeighedWord[]): Float64Array {
  const scores = new Float64Array(index.files.length);
  for (const { evidence, longer, weight } of new Map(words.map((word) => [word.evidence, word])).values()) {
    if (longer) {
      const best = new Float64Array(scores.length);
      raiseScores(best, evidence, evidence.idf);
      raiseScores(best, longer.evidence, LONGER_WEIGHT * longer.evidence.idf);
      for (const file of longer.evidence.files) scores[file]! += weight * best[file]!;
    } else addScores(scores, evidence, weight * evidence.idf);
  }
  return scores;
}

/** Adds a score for each two words that stand in a file as they do in the query. Returns those pairs. */
export function addAdjacency(scores: Float64Array, index: SearchIndex, words: WeighedWord[], model: Model): Reading[] {
  const parts = words.filter(({ kind, words }) => kind === 'part' && words.length === 1);
  return parts.slice(1).flatMap((second, at) => {
    const first = parts[at]!;
    const gap = second.position - first.position;
    if (gap > LONGEST_GAP) return [];
    const phrase = [first.phrase[0]!, { ...second.phrase[0]!, gap }];
    const evidence = weigh(index, phrase, model);
    addScores(scores, evidence, Math.min(first.evidence.idf, second.evidence.idf));
    return { phrase, evidence };
  });
}
