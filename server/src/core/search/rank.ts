import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import type { Language } from '../language/language';
import { contains } from '../text/span';
import { askedBy } from './asked';
import { bestFirst } from './best-first';
import { MODELS } from './bm25';
import { weighConcept, type WeighedConcept } from './concept-scores';
import { explain } from './explain';
import { fileKindsOf } from './file-kinds';
import { foldTranslations, type Folded } from './folding';
import { addGraphScores } from './graph-scores';
import type { Sought } from './hits';
import { mayHold } from './narrow';
import { fileFilter, type Query } from './query';
import { queryConcepts } from './query-concepts';
import { asksForTests, excludedSpellings, queryWords } from './query-words';
import { leadWithLiteral, liftByStanding, standingsOf } from './standing';
import { phrasesOf } from './term-phrase';
import type { IndexedFile, IndexEntry, SearchIndex } from './search-index';
import type { Translation } from './translations';
import {
  addAdjacency,
  addFunctionWords,
  isQuoted,
  weighWords,
  wordScores,
  type Reading,
  type WeighedWord,
} from './word-scores';

export interface RankOptions {
  graph: Graph;
  model: keyof typeof MODELS;
  /** Keep only the files that mention all of these. */
  concepts?: readonly Concept[];
  /** Keep the files that score nothing, too. */
  keepAll?: boolean;
  /** The reader's language, as a tag. With it, the translations of a page come together, the one to show first. */
  reader?: string;
}

export interface RankedFile extends IndexedFile {
  /** The same object until the file changes. */
  entry: IndexEntry;
  score: number;
  why: () => string;
  /** Which of the query's and the filter's concepts it mentions. */
  concepts: () => Concept[];
  /** Set if other translations of the page were found too. */
  translation?: Translation;
}

export interface Ranking {
  /** Best first; equal scores go by path. The caller still has to check them against the query's requirements. */
  files: IterableIterator<RankedFile>;
  /** The translations of a page count once. */
  count: number;
  words: WeighedWord[];
  /** What to highlight. */
  sought: Sought[];
}

/** The weight of glossary files and generated files. Their best match is worth about one passing mention elsewhere. */
export const LESSER_WEIGHT = 0.15;
/** Tests weigh less, since they are named after what they test, and outnumber it. */
export const TEST_WEIGHT = 0.5;

/** Scores every file at once, so the index may change while the result is being read. */
export function rank(index: SearchIndex, query: Query, options: RankOptions): Ranking {
  const { graph, concepts: wanted = [] } = options;
  const model = MODELS[options.model];
  const { files, lesser, tests } = fileKindsOf(index, graph);
  const wantsTests = asksForTests(query, index.languages);
  const isLowerTest = (file: number): boolean => !wantsTests && tests[file] === 1;

  const typed = queryWords(query, index.languages);
  const words = weighWords(index, typed, model);
  const scores = wordScores(index, words);
  const functionWords = addFunctionWords(scores, index, typed, model);
  const pairs = model.adjacency ? addAdjacency(scores, index, words, model) : [];
  const { mentions, all } = queryConcepts(query, graph, languagesShownBy(words, files, graph));
  const weighed = new Map(
    [...new Set([...all, ...wanted])].map((concept) => [concept, weighConcept(index, concept, graph)]),
  );
  const concepts = options.model === 'terraphim-graph' ? all.map((concept) => weighed.get(concept)!) : [];
  addGraphScores(scores, { index, language: graph.language, words, mentions, concepts, lesser });
  const asked = model.adjacency ? askedBy(query, graph, options.model === 'terraphim-graph' ? mentions : []) : [];
  const { standings, held, synonyms, literal } = standingsOf(asked, scores, {
    index,
    graph,
    model,
    words,
    pairs,
    concepts,
    lesser,
  });

  const filtering = wanted.map((concept) => weighed.get(concept)!);
  const found = admit(index, query, filtering, options.keepAll ? undefined : scores);
  weighKinds(scores, found, lesser, wantsTests ? undefined : tests);
  liftByStanding(scores, standings, found);
  const telling = words.filter((word) => !isQuoted(word, index));
  const signs = [...telling.map((word) => (word.longer ?? word).evidence), ...functionWords];
  const excluded = excludedFiles(index, query, graph);
  const folded: Folded = options.reader
    ? foldTranslations(found, { index, reader: options.reader, scores, standings, signs })
    : { leaders: found, pages: new Map() };
  // A page is excluded if the translation to be shown is. The others lack the word only because of their language.
  const leaders = excluded ? folded.leaders.filter((file) => !excluded.has(file)) : folded.leaders;
  if (literal) leadWithLiteral(scores, new Set(literal.filter((file) => !isLowerTest(file))), leaders);
  const together = [...pairs, ...held];
  const lowerKind = (file: number): string | undefined => {
    if (lesser[file]) return files[file]!.isGenerated ? 'a generated file' : 'a file of the glossary';
    return isLowerTest(file) ? 'a test' : undefined;
  };

  function* inOrder(): Generator<RankedFile> {
    const precedes = (a: number, b: number): boolean =>
      scores[a] === scores[b] ? files[a]!.path < files[b]!.path : scores[a]! > scores[b]!;
    for (const leader of bestFirst(leaders, precedes)) {
      for (const { file, translation } of folded.pages.get(leader) ?? [{ file: leader, translation: undefined }]) {
        if (excluded?.has(file)) continue;
        yield {
          path: files[file]!.path,
          name: files[file]!.name,
          entry: files[file]!,
          score: scores[leader]!,
          why: () => explain(file, { query, words, pairs: together, concepts, lowerKind: lowerKind(file) }),
          concepts: () => [...weighed.values()].filter((one) => one.scores[file]).map((one) => one.concept),
          translation,
        };
      }
    }
  }
  return {
    files: inOrder(),
    count: leaders.length,
    words,
    sought: soughtBy(query, words, together, [...concepts, ...filtering], synonyms),
  };
}

function weighKinds(scores: Float64Array, found: number[], lesser: Uint8Array, tests: Uint8Array | undefined): void {
  for (const file of found) {
    if (lesser[file]) scores[file]! *= LESSER_WEIGHT;
    else if (tests?.[file]) scores[file]! *= TEST_WEIGHT;
  }
}

/** The languages of the files that hold a word of the query, if no file in the glossary's language does. */
function languagesShownBy(words: WeighedWord[], files: SearchIndex['files'], { language }: Graph): Language[] {
  return words.flatMap(({ evidence }) => {
    if (evidence.files.some((file) => files[file]!.language === language)) return [];
    return [...new Set(Array.from(evidence.files, (file) => files[file]!.language))];
  });
}

/** The files that pass the filters and that score, or that may meet the query's requirements. */
function admit(index: SearchIndex, query: Query, concepts: WeighedConcept[], scores?: Float64Array): number[] {
  const literals = query.required.filter(({ regex }) => !regex).map(({ text }) => text);
  const possible = literals.length ? mayHold(index, literals) : undefined;
  const passes = fileFilter(query);
  const needsScore = !query.required.length && (query.text !== '' || (!passes && !concepts.length));
  let found = needsScore && scores ? filesScoring(scores) : [...index.files.keys()].filter((file) => index.files[file]);
  if (possible) found = found.filter((file) => possible[file] !== 0);
  if (passes) found = found.filter((file) => passes(index.files[file]!.name));
  for (const concept of concepts) found = found.filter((file) => concept.scores[file]);
  return found;
}

function filesScoring(scores: Float64Array): number[] {
  const files: number[] = [];
  for (let file = 0; file < scores.length; file++) if (scores[file] !== 0) files.push(file);
  return files;
}

/** The files that `-word` excludes. Stems are not used, since nobody would notice if `-general` hid "generate". */
function excludedFiles(index: SearchIndex, query: Query, { language }: Graph): Set<number> | undefined {
  if (query.excluded.length === 0) return undefined;
  const phrases = excludedSpellings(query, language).flatMap((text) => phrasesOf(index, text, language));
  return new Set(phrases.flatMap((phrase) => [...index.find(phrase).files]));
}

function soughtBy(
  query: Query,
  words: WeighedWord[],
  pairs: Reading[],
  concepts: WeighedConcept[],
  synonyms: Reading[],
): Sought[] {
  // The words of quoted text or of a pattern count only where all of it matches.
  const loose = words.filter((word) => !query.required.some((required) => contains(required, word)));
  const least = Math.min(1, ...loose.map(({ evidence, weight }) => evidence.idf * weight));
  return [
    ...loose.flatMap(({ phrase, longer, whole, evidence, weight }): Sought[] => {
      const best = { phrase: whole ?? longer?.phrase ?? phrase, weight: evidence.idf * weight };
      return whole ? [best, { phrase, weight: best.weight / 2, yieldsTo: best }] : [best];
    }),
    ...pairs.map(({ phrase }) => ({ phrase, weight: least, unmarked: true })),
    ...concepts.flatMap(({ terms }) =>
      terms.map((one) => ({
        phrase: one.phrase,
        weight: synonyms.includes(one) ? one.evidence.idf : least * (one.term.kind === 'topic' ? 0.1 : 0.5),
      })),
    ),
  ];
}
