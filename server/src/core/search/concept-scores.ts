import type { Concept, Term } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { holdsAt } from '../text/scope';
import { termsOf } from '../glossary/terms';
import type { Language } from '../language/language';
import { matcherOf } from '../match/graph-matcher';
import { addScores, MODELS, weigh, type Evidence } from './bm25';
import { LONGEST_GAP, type Phrase, type SearchIndex } from './search-index';
import { piecesOf, scanTokens, widthOf } from './tokens';

export interface WeighedTerm {
  term: Term;
  phrase: Phrase;
  evidence: Evidence;
}

export interface WeighedConcept {
  concept: Concept;
  terms: WeighedTerm[];
  /** How much each file is about it; 0 for one that does not mention it. */
  scores: Float64Array;
}

/** Beside a name or a true synonym. */
const TOPIC_WEIGHT = 0.25;

/** One everyday word, such as "role", does not make a file mention a concept. Two different ones do. */
export const ENOUGH_SIGNS = 2;

/** A term as the index would hold it. Not by stem: that would make "accessibility" of every "access". */
interface Spelling {
  term: Term;
  slots: { forms: string[]; gap: number }[];
}

const spellings = new WeakMap<Concept, Spelling[]>();
const everyday = new WeakMap<Term, boolean>();

/** Finds all the terms of a concept in the index. */
export function weighConcept(index: SearchIndex, concept: Concept, graph: Graph): WeighedConcept {
  const scores = new Float64Array(index.files.length);
  const signs = new Uint8Array(scores.length);
  const terms: WeighedTerm[] = [];
  if (!spellings.has(concept)) spellings.set(concept, spellingsOf(concept, graph));
  for (const { term, slots } of spellings.get(concept)!) {
    const phrase = slots.map(({ forms, gap }) => ({ ids: index.lexicon.idsOf(forms), gap }));
    const evidence = weigh(index, phrase, MODELS['terraphim-graph']);
    terms.push({ term, phrase, evidence });
    addScores(scores, evidence, evidence.idf * (term.kind === 'topic' ? TOPIC_WEIGHT : 1));
    const sign = isEveryday(term, graph.language) ? 1 : ENOUGH_SIGNS;
    for (const file of evidence.files) signs[file] = Math.min(ENOUGH_SIGNS, signs[file]! + sign);
  }
  for (let file = 0; file < scores.length; file++)
    if (signs[file]! < ENOUGH_SIGNS || !isMeantIn(concept, index.files[file]?.path ?? '')) scores[file] = 0;
  return { concept, terms, scores };
}

/** Outside its scope and its own files, a concept's terms mean something else. */
export function isMeantIn({ holdsIn, sources }: Concept, path: string): boolean {
  return holdsAt(holdsIn, path) || sources.some((source) => source.path === path);
}

/** A dictionary word from a topic list. Search ignores case, so `REST` is as everyday as "rest". */
export function isEveryday(term: Term, language: Language): boolean {
  if (term.kind !== 'topic') return false;
  if (!everyday.has(term)) everyday.set(term, /^[a-z]{1,2}$/.test(term.key) || language.isDictionaryWord(term.key));
  return everyday.get(term)!;
}

function spellingsOf(concept: Concept, graph: Graph): Spelling[] {
  const byWords = new Map<string, Spelling>();
  for (const term of termsOf(concept)) {
    const slots = slotsOf(term.text, graph.language);
    const words = slots.map(({ forms }) => forms[0]).join(' ');
    const ignored = !words || graph.language.isFunctionWord(words) || !matcherOf(graph).whole(term.text);
    if (!ignored && !byWords.has(words)) byWords.set(words, { term, slots });
  }
  return [...byWords.values()];
}

/** One word for each token of a term, in its widest form: `$state`, not "state". */
function slotsOf(text: string, language: Language): Spelling['slots'] {
  const slots: Spelling['slots'] = [];
  let gap = 1;
  scanTokens(text, (start, end) => {
    const pieces = piecesOf(text.slice(start, end));
    const word = pieces.at(-1)?.word;
    if (!word) return;
    slots.push({ forms: [word, ...language.pluralsOf(word)], gap });
    gap = Math.min(widthOf(pieces), LONGEST_GAP);
  });
  return slots;
}
