/** Puts the files that hold what a query asks for above those that only share words with it, whatever their scores. */
import type { Graph } from '../glossary/graph';
import type { Asked } from './asked';
import { raiseScores, weigh, type Model } from './bm25';
import type { WeighedConcept, WeighedTerm } from './concept-scores';
import { FIELDS, isPage } from './fields';
import { pagesNamedBy } from './named-pages';
import type { Phrase, SearchIndex } from './search-index';
import { literalPhrase, phrasesOf, prosePhrase } from './term-phrase';
import type { Reading, WeighedWord } from './word-scores';

export interface StandingInput {
  index: SearchIndex;
  graph: Graph;
  model: Model;
  words: WeighedWord[];
  pairs: Reading[];
  concepts: WeighedConcept[];
  /** Marks the files that never get a higher standing than a file with a synonym. */
  lesser: Uint8Array;
}

export interface Standings {
  /** Each file's standing. It is 0 for a file that has nothing of what was asked for. */
  standings: Uint16Array;
  /** The phrases of several words that were sought. */
  held: Reading[];
  synonyms: WeighedTerm[];
  /** If the query is a term of several words: the files that have it letter for letter, and the pages of that title. */
  literal?: number[];
}

const HOLDS = 1;
/** The file's text has the whole query as it was typed. */
const SAYS = 2;
/** The file has the whole query in prose, and not only inside names in code. */
const WRITES = 3;
/** A term counts for more than any run. */
export const TERM_WEIGHT = SAYS + 1;
const [TITLE, TEXT] = [FIELDS.indexOf('title'), FIELDS.indexOf('text')];
const IN_TEXT = 1 << TEXT;

/** Each file's standing. It also raises `scores`, so that a file that has only a synonym gets a score. */
export function standingsOf(asked: Asked[], scores: Float64Array, input: StandingInput): Standings {
  const all: Standings = { standings: new Uint16Array(scores.length), held: [], synonyms: [] };
  for (const one of asked) {
    const typed = readingsOf(one, input);
    const synonyms = synonymsOf(one, input.concepts);
    const own = new Uint8Array(scores.length);
    for (const { evidence } of [...typed, ...synonyms]) {
      raiseScores(scores, evidence, evidence.idf);
      for (const file of evidence.files) own[file] = HOLDS;
    }
    for (const { evidence } of one.isWhole ? typed : []) {
      evidence.files.forEach((file, at) => {
        if (evidence.fields[at]! & IN_TEXT && !input.lesser[file]) own[file] = SAYS;
      });
    }
    if (one.isWhole && !one.isRun && typed.length > 0 && /\s/.test(one.spellings[0]!)) {
      const { written, literal } = holdersOfTerm(one, typed, input);
      for (const file of written) if (own[file] === SAYS) own[file] = WRITES;
      all.literal = literal.filter((file) => own[file] === WRITES);
    }
    if (one.isRun && typed.length > 0)
      for (const file of pagesNamedBy(input.words, input.pairs, input.index)) if (!input.lesser[file]) own[file] = SAYS;
    const weight = one.isRun ? 1 : TERM_WEIGHT;
    for (let file = 0; file < own.length; file++) all.standings[file]! += own[file]! * weight;
    all.held.push(...typed.filter(({ phrase }) => phrase.length > 1));
    all.synonyms.push(...synonyms);
  }
  return all;
}

/** Raises each standing's scores above the best of the lower ones, so that the scores alone give the order. */
export function liftByStanding(scores: Float64Array, standings: Uint16Array, files: number[]): void {
  const best: number[] = [];
  for (const file of files) best[standings[file]!] = Math.max(best[standings[file]!] ?? 0, scores[file]!);
  if (best.length < 2) return;
  let sum = 0;
  const lifts = Array.from(best, (score = 0) => (sum += score) - score);
  for (const file of files) scores[file]! += lifts[standings[file]!]!;
}

/** Moves the best of the `literal` files to the top, so that the user sees at once that the term was found. */
export function leadWithLiteral(scores: Float64Array, literal: Set<number>, files: number[]): void {
  let [best, rival] = [0, 0];
  for (const file of files) {
    if (literal.has(file)) best = Math.max(best, scores[file]!);
    else rival = Math.max(rival, scores[file]!);
  }
  if (best <= rival) for (const file of literal) if (scores[file] === best) scores[file] += rival;
}

/**
 * The files that have a term in prose, and those that have it exactly. A name such as `CreditNote.java` counts as
 * prose.
 */
function holdersOfTerm(
  { spellings }: Asked,
  typed: Reading[],
  { index, graph }: StandingInput,
): { written: number[]; literal: number[] } {
  const holding = (phrase: Phrase): ((field: number) => number[]) => {
    const { files, counts } = index.find(phrase);
    return (field) => [...files.filter((_, at) => counts[at * FIELDS.length + field])];
  };
  const prose = spellings.map((text) => holding(prosePhrase(index, text, graph.language)));
  const isAllOfTitle = (file: number, { length }: Phrase): boolean =>
    index.lengths[file * FIELDS.length + TITLE] === length;
  const named = typed.flatMap(({ phrase, evidence: { files, fields } }) => [
    ...files.filter((file, at) => fields[at]! & (1 << TITLE) && isAllOfTitle(file, phrase)),
  ]);
  const pages = new Set(named.filter((file) => isPage(index.files[file]!.name)));
  const titled = prose.flatMap((within) => within(TITLE)).filter((file) => pages.has(file));
  return {
    written: [...prose.flatMap((within) => within(TEXT)), ...named],
    literal: [...holding(literalPhrase(index, spellings[0]!))(TEXT), ...titled],
  };
}

/** An unfinished last word is read as a prefix only if no file has the words exactly as typed. */
function readingsOf({ spellings, open }: Asked, { index, graph, model }: StandingInput): Reading[] {
  const read = (isOpen: boolean): Reading[] =>
    spellings
      .flatMap((text) => phrasesOf(index, text, graph.language, isOpen))
      .map((phrase) => ({ phrase, evidence: weigh(index, phrase, model) }))
      .filter(({ evidence }) => evidence.files.length > 0);
  const exact = read(false);
  return open && exact.length === 0 ? read(true) : exact;
}

function synonymsOf({ synonyms }: Asked, concepts: WeighedConcept[]): WeighedTerm[] {
  return concepts.flatMap(({ terms }) =>
    terms.filter(({ term }) => synonyms.some(({ concept, key }) => concept === term.concept && key === term.key)),
  );
}
