import { DEFAULT_LANGUAGE } from '../language/index';
import type { Language } from '../language/language';
import { languageOfWord } from '../language/scripts';
import { isAcronym } from '../text/fold';
import { addScores, blend, idfOf, raiseScores, restricted, weigh, type Evidence, type Model } from './bm25';
import type { QueryWord } from './query-words';
import { LONGEST_GAP, type Phrase, type SearchIndex } from './search-index';
import { ENDS_WORD, STARTS_WORD } from './tokens';

export interface Reading {
  phrase: Phrase;
  evidence: Evidence;
}

/** A word of the query, read as any form of its stem; or as a prefix, if it is being typed and is no word yet. */
export interface WeighedWord extends QueryWord, Reading {
  /** Its reading as a prefix, if it is still being typed but is already a word. */
  longer?: Reading;
  /** Where there are no spaces, `phrase` is its letters anywhere, and this is those letters as a word. */
  whole?: Phrase;
  /** Whether it is a function word in some of the files. */
  isMinor: boolean;
}

/** Longer words weigh less, since a typed word that exists is probably finished. */
const LONGER_WEIGHT = 0.5;
/** The weight of a word's other forms, where the typed form weighs 1. */
const OTHER_FORM_WEIGHT = 0.8;
/** A title that has the letters inside another word is worth less than one mention of the word itself. */
const PIECE_WEIGHT = 0.1;
/** Pages in every language quote English, so "the" says little in any of them. */
const QUOTED_WEIGHT = 0.25;
const FUNCTION_WORD_WEIGHT = 0.25;

export function weighWords(index: SearchIndex, words: QueryWord[], model: Model): WeighedWord[] {
  const known = new Map<string, Reading & Pick<WeighedWord, 'whole'>>();
  const { languages } = index;
  return words.flatMap((word) => {
    if (word.languages.length === 0) return [];
    const key = `${word.word.toLowerCase()} ${word.languages.length}`;
    const reading = known.get(key) ?? (word.letters ? readLetters : readForms)(index, word, model);
    known.set(key, reading);
    const isMinor = word.languages.length < languages.length;
    const isFound = reading.evidence.files.length > 0;
    if (isMinor && !isFound) return [];
    const weighed = { ...word, ...reading, isMinor, weight: word.weight * (isQuoted(word, index) ? QUOTED_WEIGHT : 1) };
    if (!word.open || isMinor) return weighed;
    const { ids } = reading.phrase[0]!;
    const more = [...new Set([...ids, ...index.idsIn(languages, (lexicon) => lexicon.withPrefix(word.word))])];
    if (more.length === ids.length) return weighed;
    const phrase = [{ ids: more, gap: 1 }];
    const longer = { phrase, evidence: weigh(index, phrase, model) };
    return isFound ? { ...weighed, longer } : { ...weighed, ...longer };
  });
}

function readForms(index: SearchIndex, { word, languages }: QueryWord, model: Model): Reading {
  const formsIn = (some: readonly Language[]): Phrase => [
    { ids: index.idsIn(some, (lexicon) => lexicon.withStemOf(word)), gap: 1 },
  ];
  const countAlike = (language: Language): boolean => !!languageOfWord(word, language).search.formsCountAlike;
  const phrase = formsIn(languages);
  let evidence = weigh(index, phrase, model);
  if (!languages.every(countAlike)) {
    const ids = index.idsIn(languages, (lexicon) =>
      countAlike(lexicon.language) ? lexicon.withStemOf(word) : lexicon.spelt(word),
    );
    if (ids.length < phrase[0]!.ids.length)
      evidence = blend(weigh(index, [{ ids, gap: 1 }], model), evidence, OTHER_FORM_WEIGHT, index.files.length);
  }
  const isEverywhere = languages.length === index.languages.length;
  return {
    phrase,
    evidence: isEverywhere ? evidence : withCommonIdf(index, evidence, formsIn(index.languages), phrase),
  };
}

function readLetters(index: SearchIndex, word: QueryWord, model: Model): Reading & Pick<WeighedWord, 'whole'> {
  const whole = letterPhrase(index, word.letters!, word.languages, true);
  const exact = withCommonIdf(
    index,
    weigh(index, whole, model),
    letterPhrase(index, word.letters!, index.languages, true),
    whole,
  );
  if (word.kind !== 'part') return { phrase: whole, evidence: exact };
  const phrase = letterPhrase(index, word.letters!, word.languages, false);
  const anywhere = weigh(index, phrase, model);
  if (exact.files.length === 0) return { phrase, evidence: anywhere };
  return { phrase, whole, evidence: { ...blend(exact, anywhere, PIECE_WEIGHT, index.files.length), idf: exact.idf } };
}

/** Letters of a script without spaces, one after the other: anywhere, or only from a word's start to a word's end. */
function letterPhrase(index: SearchIndex, letters: string[], languages: readonly Language[], isWhole: boolean): Phrase {
  return letters.map((letter, at) => {
    const edges = isWhole ? (at === 0 ? STARTS_WORD : 0) | (at === letters.length - 1 ? ENDS_WORD : 0) : 0;
    return { ids: index.idsIn(languages, (lexicon) => lexicon.letterWith(letter, edges)), gap: 1 };
  });
}

/** Takes the IDF from all files, so that a word does not look rarer because it is a function word in some of them. */
function withCommonIdf(index: SearchIndex, evidence: Evidence, everywhere: Phrase, counted: Phrase): Evidence {
  if (evidence.files.length === 0 || everywhere[0]!.ids.length === counted[0]!.ids.length) return evidence;
  return { ...evidence, idf: idfOf(index.find(everywhere).files.length, index.size) };
}

/** Whether it is one of the English function words, which pages in every language quote. */
export function isQuoted(word: QueryWord, index: SearchIndex): boolean {
  return index.languages.includes(DEFAULT_LANGUAGE) && !word.languages.includes(DEFAULT_LANGUAGE);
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

/**
 * A function word finds no file, but adds to the score of one that is found anyway, since it shows which translation is
 * meant. English ones are ignored, as pages in every language quote them. Returns the evidence for these words, except
 * for acronyms and those that English has too: `OS` and "a" do not suggest Portuguese.
 */
export function addFunctionWords(
  scores: Float64Array,
  index: SearchIndex,
  words: QueryWord[],
  model: Model,
): Evidence[] {
  const signs: Evidence[] = [];
  const others = index.languages.filter((language) => language !== DEFAULT_LANGUAGE);
  for (const typed of new Map(words.map((one) => [one.word.toLowerCase(), one])).values()) {
    const { word, letters, languages } = typed;
    const own = others.filter((one) => !languages.includes(one) && languageOfWord(word, one) === one);
    if (own.length === 0) continue;
    const phraseIn = (some: readonly Language[]): Phrase =>
      letters
        ? letterPhrase(index, letters, some, true)
        : [{ ids: index.idsIn(some, (lexicon) => lexicon.speltAlike(word)), gap: 1 }];
    const phrase = phraseIn(own);
    const evidence = withCommonIdf(index, weigh(index, phrase, model), phraseIn(index.languages), phrase);
    addScores(
      scores,
      restricted(evidence, (file) => scores[file]! > 0),
      FUNCTION_WORD_WEIGHT * evidence.idf,
    );
    if (!isAcronym(word) && !isQuoted(typed, index)) signs.push(evidence);
  }
  return signs;
}

/** Adds a score for each two words that are adjacent in a file as they are in the query. Returns those pairs. */
export function addAdjacency(scores: Float64Array, index: SearchIndex, words: WeighedWord[], model: Model): Reading[] {
  const parts = words.filter((word) => word.kind === 'part' && !isQuoted(word, index));
  // Which words are neighbours depends on the function words that a language leaves out.
  const neighbours = parts.map(() => new Set<WeighedWord>());
  for (const language of index.languages) {
    const own = parts.filter(({ languages }) => languages.includes(language));
    own.slice(1).forEach((second, at) => neighbours[parts.indexOf(own[at]!)]!.add(second));
  }
  return parts.flatMap((first, at) =>
    [...neighbours[at]!].flatMap((second) => {
      const gap = second.position - (first.position + first.phrase.length - 1);
      if (gap > LONGEST_GAP) return [];
      const [next, ...rest] = second.phrase;
      const phrase = [...first.phrase, { ...next!, gap }, ...rest];
      const evidence = weigh(index, phrase, model);
      addScores(scores, evidence, Math.min(first.evidence.idf, second.evidence.idf));
      return { phrase, evidence };
    }),
  );
}
