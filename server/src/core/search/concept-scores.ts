import type { Concept, Term } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { holdsAt } from '../text/scope';
import { termsOf } from '../glossary/terms';
import type { Language } from '../language/language';
import { matcherOf } from '../match/graph-matcher';
import { plainLetters } from '../text/plain-letters';
import { addScores, MODELS, restricted, weigh, type Evidence } from './bm25';
import { statedLanguageOf } from './query-concepts';
import type { Phrase, SearchIndex } from './search-index';
import { termPhrase, termWords } from './term-phrase';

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

/** The weight of a topic term, where a name or a true synonym weighs 1. */
const TOPIC_WEIGHT = 0.25;

/** One everyday word, such as "role", does not make a file mention a concept. Two different ones do. */
export const ENOUGH_SIGNS = 2;

const searchedTerms = new WeakMap<Concept, Term[]>();
const phrases = new WeakMap<
  SearchIndex,
  { words: number; languages: readonly Language[]; byTerm: WeakMap<Term, Phrase> }
>();
const everyday = new WeakMap<Term, boolean>();

/** Finds all the terms of a concept in the index. */
export function weighConcept(index: SearchIndex, concept: Concept, graph: Graph): WeighedConcept {
  const scores = new Float64Array(index.files.length);
  const signs = new Uint8Array(scores.length);
  if (!searchedTerms.has(concept)) searchedTerms.set(concept, termsToSearch(concept, graph));
  const terms = searchedTerms.get(concept)!.map((term): WeighedTerm => {
    const phrase = phraseOf(term, index, graph.language);
    const anywhere = weigh(index, phrase, MODELS['terraphim-graph']);
    const evidence = concept.holdsIn
      ? restricted(anywhere, (file) => isMeantIn(concept, index.files[file]!.path))
      : anywhere;
    addScores(scores, evidence, evidence.idf * (term.kind === 'topic' ? TOPIC_WEIGHT : 1));
    const sign = isEveryday(term, graph.language) ? 1 : ENOUGH_SIGNS;
    for (const file of evidence.files) signs[file] = Math.min(ENOUGH_SIGNS, signs[file]! + sign);
    return { term, phrase, evidence };
  });
  for (let file = 0; file < scores.length; file++) if (signs[file]! < ENOUGH_SIGNS) scores[file] = 0;
  return { concept, terms, scores };
}

/** A term's phrase, cached until the index gains a word. The same concepts are searched with each typed letter. */
function phraseOf(term: Term, index: SearchIndex, language: Language): Phrase {
  let known = phrases.get(index);
  if (known?.words !== index.words.plain.length || known.languages !== index.languages)
    phrases.set(
      index,
      (known = { words: index.words.plain.length, languages: index.languages, byTerm: new WeakMap() }),
    );
  if (!known.byTerm.has(term)) known.byTerm.set(term, termPhrase(index, term.text, language));
  return known.byTerm.get(term)!;
}

/** Whether the concept's terms mean it in this file: the file is in its scope, or defines it. */
export function isMeantIn({ holdsIn, sources }: Concept, path: string): boolean {
  return holdsAt(holdsIn, path) || sources.some((source) => source.path === path);
}

/** Whether it is a topic term that is also an ordinary word. Search ignores case, so `REST` counts as "rest". */
export function isEveryday(term: Term, language: Language): boolean {
  if (term.kind !== 'topic') return false;
  if (!everyday.has(term)) everyday.set(term, /^[a-z]{1,2}$/.test(term.key) || language.isDictionaryWord(term.key));
  return everyday.get(term)!;
}

function termsToSearch(concept: Concept, graph: Graph): Term[] {
  const own = graph.inLanguage(statedLanguageOf(concept, graph) ?? graph.language);
  const byWords = new Map<string, Term>();
  for (const term of termsOf(concept)) {
    const words = plainLetters(
      termWords(term.text)
        .map(({ word }) => word)
        .join(' ')
        .toLowerCase(),
    );
    const ignored = !words || own.language.isFunctionWord(words) || !matcherOf(own).whole(term.text);
    if (!ignored && !byWords.has(words)) byWords.set(words, term);
  }
  return [...byWords.values()];
}
