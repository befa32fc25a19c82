/** What to ask a plain text search for, so that it finds every form of a word. */
import type { Language } from '../language/language';
import { languageOfWord, lowerCaseIn } from '../language/scripts';
import { escapeRegExp } from '../text/escapes';
import { plainLetters, plainSpellingsOf } from '../text/plain-letters';
import type { Query } from './query';
import { queryWords } from './query-words';

/** A shorter beginning would be in every file. */
const SHORTEST_BEGINNING = 3;
/** More letters rule out few more files, and make a large pattern. */
const LONGEST_BEGINNING = 20;

/** For each word of the query, the plain spellings of the prefix that all its forms share. The longest come first. */
export function beginningsOf(query: Query, languages: readonly Language[]): string[][] {
  const parts = queryWords(query, languages).filter((word) => word.kind === 'part' && word.languages.length > 0);
  const major = parts.filter((word) => word.languages.length === languages.length);
  const beginnings = (major.length ? major : parts).map((one) => beginningOf(one.word, one.languages));
  return [...new Set(beginnings)].sort((a, b) => b.length - a.length).map(plainSpellingsOf);
}

/** A regular expression for a term, with any ending on each of its words. */
export function termPatternOf(term: string, languages: readonly Language[]): string {
  const inflecting = languages.filter(({ inflection }) => inflection);
  const words = term.split(/\s+/).map((word) => escapeRegExp(beginningOf(word, inflecting)));
  return words.join('\\S* ');
}

function beginningOf(word: string, languages: readonly Language[]): string {
  let length = Math.min(word.length, LONGEST_BEGINNING);
  for (const language of languages) {
    const spelling = lowerCaseIn(language, word);
    const stem = plainLetters(languageOfWord(word, language).search.stemOf(spelling));
    while (length > SHORTEST_BEGINNING && !stem.startsWith(plainLetters(spelling.slice(0, length)))) length--;
  }
  return word
    .slice(0, length)
    .replace(/[\ud800-\udbff]$/, '')
    .toLowerCase()
    .replaceAll('i\u0307', 'i');
}
