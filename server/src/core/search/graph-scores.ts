/** What `terraphim-graph` adds to BM25F. */
import type { Language } from '../language/language';
import type { TermMatch } from '../match/term-matcher';
import { overlaps } from '../text/span';
import { raiseScores } from './bm25';
import { isEveryday, type WeighedConcept } from './concept-scores';
import type { SearchIndex } from './search-index';
import { wordScores, type WeighedWord } from './word-scores';

const TOPIC_STAND_IN = 0.6;
/** A topic's other terms substitute only for a term that is in at most this share of the files. */
const RARE_SHARE = 0.02;
const CO_OCCURRENCE = 0.05;

export interface GraphInput {
  index: SearchIndex;
  language: Language;
  words: WeighedWord[];
  mentions: TermMatch[];
  concepts: WeighedConcept[];
  /** Marks the files that are ignored when the weakest literal hit is found. */
  lesser: Uint8Array;
}

/**
 * Files with words of the query gain from its concepts. Files with only other terms of those concepts get a score too,
 * but always less than any file that has the typed term.
 */
export function addGraphScores(scores: Float64Array, input: GraphInput): void {
  const { index, words, mentions, concepts, lesser } = input;
  if (concepts.length === 0) return;
  const gains = coOccurrence(input);
  const standsIn = new Uint8Array(scores.length);
  const holdsTerm = new Uint8Array(scores.length);
  for (const mention of mentions) {
    const own = wordScores(index, words.filter((word) => overlaps(word, mention))); // prettier-ignore
    const standIns = standInScores(mention, input);
    for (let file = 0; file < scores.length; file++) {
      if (own[file]) holdsTerm[file] = 1;
      if (standIns[file]! <= own[file]!) continue;
      gains[file]! += standIns[file]! - own[file]!;
      standsIn[file] = 1;
    }
  }
  let weakest = Infinity;
  let weakestWithTerm = Infinity;
  for (let file = 0; file < scores.length; file++) {
    if (!scores[file]) continue;
    const score = (scores[file]! += gains[file]!);
    if (score < weakest && !lesser[file]) weakest = score;
    if (score < weakestWithTerm && holdsTerm[file] && !lesser[file]) weakestWithTerm = score;
  }
  for (let file = 0; file < scores.length; file++) {
    if (scores[file]) continue;
    let score = 0;
    for (const concept of concepts) score += concept.scores[file]!;
    if (score) scores[file] = 1 / (1 / score + 1 / (standsIn[file] ? weakestWithTerm : weakest));
  }
}

/** For each file, the best score of a term that can substitute for this mention. */
function standInScores(mention: TermMatch, { index, concepts, language }: GraphInput): Float64Array {
  const scores = new Float64Array(index.files.length);
  for (const typed of mention.terms) {
    const { terms } = concepts.find(({ concept }) => concept === typed.concept)!;
    const own = terms.find(({ term }) => term.text === typed.text)?.evidence;
    const rare = (own?.files.length ?? 0) <= RARE_SHARE * index.size;
    // Meanings in different scopes never apply to the same file, so they are not rivals.
    const { holdsIn } = typed.concept;
    const rivals = mention.terms.filter(
      ({ concept }) => !holdsIn || !concept.holdsIn || concept.holdsIn.name === holdsIn.name,
    );
    for (const { term, evidence } of terms) {
      if (evidence === own || isEveryday(term, language)) continue;
      if (term.kind === 'topic' && !rare) continue;
      const weight = term.kind === 'topic' || typed.kind === 'topic' ? TOPIC_STAND_IN : 1;
      const idf = Math.min(evidence.idf, own?.idf ?? Infinity);
      raiseScores(scores, evidence, (weight * idf) / rivals.length);
    }
  }
  return scores;
}

/** A small bonus for a file that has two of the query's concepts, or a concept that a trigger or a pin added. */
function coOccurrence({ index, mentions, concepts }: GraphInput): Float64Array {
  const named = new Set(mentions.flatMap(({ terms }) => terms.map((term) => term.concept)));
  const best = new Float64Array(index.files.length);
  const lift = new Float64Array(best.length);
  for (const { concept, scores } of concepts) {
    const joined = !named.has(concept);
    for (let file = 0; file < best.length; file++) {
      if (!scores[file]) continue;
      lift[file] = Math.max(
        lift[file]!,
        CO_OCCURRENCE * (joined ? scores[file]! : Math.min(best[file]!, scores[file]!)),
      );
      best[file] = Math.max(best[file]!, scores[file]!);
    }
  }
  return lift;
}
