/** What follows from the script that a language or a word is written in. */
import { isAscii } from '../text/plain-letters';
import { DEFAULT_LANGUAGE } from './index';
import type { Language } from './language';

const writesLatin = new WeakMap<Language, boolean>();

/** The language of one word. On a page in another script, such as Russian or Japanese, Latin words count as English. */
export function languageOfWord(word: string, ofPage: Language): Language {
  if (ofPage === DEFAULT_LANGUAGE || !isAscii(word)) return ofPage;
  if (!writesLatin.has(ofPage)) writesLatin.set(ofPage, usualScriptOf(ofPage.code) === 'Latn');
  return writesLatin.get(ofPage) ? ofPage : DEFAULT_LANGUAGE;
}

/** Outside Turkish, `İ` in lower case leaves its dot as a separate mark, which this removes. */
export function lowerCaseIn(language: Language, word: string): string {
  return language.lowerCase(word).replaceAll('i\u0307', 'i');
}

/** The ISO 15924 code of a language's usual script, such as `Latn`. Undefined for `und`, the unknown language. */
export function usualScriptOf(code: string): string | undefined {
  return code !== 'und' && /^[a-z]{2,3}$/.test(code) ? new Intl.Locale(code).maximize().script : undefined;
}
