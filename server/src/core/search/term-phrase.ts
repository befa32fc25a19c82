/** A term of the glossary, as the index would hold it in each language. */
import type { Language } from '../language/language';
import { languageOfWord } from '../language/scripts';
import { JOINT, jointOf } from './joints';
import type { Lexicon } from './lexicon';
import { isFunctionWordIn } from './query-words';
import { LONGEST_GAP, type Phrase, type SearchIndex } from './search-index';
import { ENDS_WORD, isUnspaced, piecesOf, scanTokens, STARTS_WORD, widthOf } from './tokens';

interface TermWord {
  word: string;
  gap: number;
  joint: number;
}

/**
 * One word for each token of a term, in its widest form: `$state`, not "state". Without spaces, one for each letter.
 * With `inParts`, a name such as `layoutShift` gives its parts.
 */
export function termWords(text: string, inParts = false): TermWord[] {
  const words: TermWord[] = [];
  let gap = 1;
  let previousEnd = 0;
  scanTokens(text, (start, end, _, apart) => {
    const token = text.slice(start, end);
    const pieces = piecesOf(token);
    const isSplit = isUnspaced(token) || (inParts && pieces.at(-1)?.kind === 'joined');
    if (apart) gap++;
    const joint = pieces.length > 1 || isUnspaced(token) ? JOINT.name : jointOf(text, previousEnd, start);
    previousEnd = end;
    for (const { word } of isSplit ? pieces.filter(({ kind }) => kind === 'part') : pieces.slice(-1)) {
      words.push({ word, gap: Math.min(gap, LONGEST_GAP), joint });
      gap = isSplit ? 1 : widthOf(pieces);
    }
  });
  return words;
}

/** A term as a phrase. `ofGlossary` is the glossary's language, whose plurals count in a page of any language. */
export function termPhrase(index: SearchIndex, text: string, ofGlossary: Language, among = index.languages): Phrase {
  return phraseOf(index, termWords(text), ofGlossary, languagesFor(text, among));
}

/** The phrases for a text: `layoutShift` may be written as one word or as two. Empty if the text has no words. */
export function phrasesOf(index: SearchIndex, text: string, ofGlossary: Language, isOpen = false): Phrase[] {
  const [whole, parts] = [termWords(text), termWords(text, true)];
  const languages = languagesFor(text, index.languages);
  return (parts.length > whole.length ? [whole, parts] : [whole])
    .filter((words) => words.length > 0)
    .map((words) => {
      const phrase = phraseOf(index, words, ofGlossary, languages);
      if (isOpen) phrase.at(-1)!.ids = index.idsIn(languages, (lexicon) => lexicon.withPrefix(words.at(-1)!.word));
      return phrase;
    });
}

/** A phrase that matches any form of the text in prose, but not inside a name or after a sign of code. */
export function prosePhrase(index: SearchIndex, text: string, ofGlossary: Language): Phrase {
  const words = termWords(text);
  return termPhrase(index, text, ofGlossary).map((slot, at) => ({
    ...slot,
    joint: Math.max(JOINT.loose, words[at]!.joint),
  }));
}

/** A phrase that matches the text letter for letter, in any case. */
export function literalPhrase(index: SearchIndex, text: string): Phrase {
  return termWords(text).map(({ word, gap, joint }) => {
    const lookUp = (lexicon: Lexicon): number[] =>
      isUnspaced(word) ? lexicon.letterWith(word, 0) : lexicon.spelt(word);
    return { ids: index.idsIn(index.languages, lookUp), gap, joint };
  });
}

function languagesFor(text: string, among: readonly Language[]): Language[] {
  return among.filter((language) => !isFunctionWordIn(language, text));
}

function phraseOf(index: SearchIndex, words: TermWord[], ofGlossary: Language, languages: Language[]): Phrase {
  return words.map(({ word, gap }, at) => {
    const edges = (at === 0 ? STARTS_WORD : 0) | (at === words.length - 1 ? ENDS_WORD : 0);
    const lookUp = (lexicon: Lexicon): number[] =>
      isUnspaced(word)
        ? lexicon.letterWith(word, edges)
        : [...new Set(formsOf(word, words.length > 1, lexicon, ofGlossary))];
    return { ids: index.idsIn(languages, lookUp), gap };
  });
}

function formsOf(word: string, isPhrase: boolean, lexicon: Lexicon, ofGlossary: Language): number[] {
  const language = languageOfWord(word, lexicon.language);
  const plurals = [...new Set([language, ofGlossary])].flatMap(({ pluralsOf }) => pluralsOf(word.toLowerCase()));
  // Only a phrase's words get their singular. A plural by itself may mean something else: "goods", "Windows".
  const singular = isPhrase ? language.singularOf(word.toLowerCase()) : word;
  const written = [...new Set([word, singular, ...plurals])].flatMap((form) => lexicon.speltAlike(form));
  const { inflection } = language;
  if (!inflection) return written;
  // The stem's words are filtered, or "access" would match "accessibility".
  const keys = inflection.keysOfListed(word, { isPhrase, isAvoided: false });
  const isForm = (id: number): boolean =>
    inflection.keysOfWritten(lexicon.words.spellingOf(id)).some((key) => keys.includes(key));
  return [...written, ...lexicon.withStemOf(word).filter(isForm)];
}
