/** A term of the glossary, as the index would hold it in each language. */
import type { Language } from '../language/language';
import { languageOfWord } from '../language/scripts';
import type { Lexicon } from './lexicon';
import { isFunctionWordIn } from './query-words';
import { LONGEST_GAP, type Phrase, type SearchIndex } from './search-index';
import { ENDS_WORD, isUnspaced, piecesOf, scanTokens, STARTS_WORD, widthOf } from './tokens';

interface TermWord {
  word: string;
  gap: number;
}

/** One word for each token of a term, in its widest form: `$state`, not "state". Without spaces, one for each letter. */
export function termWords(text: string): TermWord[] {
  const words: TermWord[] = [];
  let gap = 1;
  scanTokens(text, (start, end) => {
    const token = text.slice(start, end);
    const pieces = piecesOf(token);
    for (const { word } of isUnspaced(token) ? pieces : pieces.slice(-1)) {
      words.push({ word, gap });
      gap = isUnspaced(token) ? 1 : Math.min(widthOf(pieces), LONGEST_GAP);
    }
  });
  return words;
}

/** `ofGlossary` gives the plurals that a term keeps in a page of any language. */
export function termPhrase(index: SearchIndex, text: string, ofGlossary: Language, among = index.languages): Phrase {
  const words = termWords(text);
  const languages = among.filter((language) => !isFunctionWordIn(language, text));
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
  const written = [word, ...plurals].flatMap((form) => lexicon.speltAlike(form));
  const { inflection } = language;
  if (!inflection) return written;
  // A stem alone would make "accessibility" of every "access".
  const keys = inflection.keysOfListed(word, { isPhrase, isAvoided: false });
  const isForm = (id: number): boolean =>
    inflection.keysOfWritten(lexicon.words.spellingOf(id)).some((key) => keys.includes(key));
  return [...written, ...lexicon.withStemOf(word).filter(isForm)];
}
