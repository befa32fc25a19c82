/** What follows from the script that a language or a word is written in. */
import { isAscii } from '../text/plain-letters';
import { DEFAULT_LANGUAGE } from './index';
import type { Language } from './language';

const writesLatin = new WeakMap<Language, boolean>();

/** The Latin words of a Russian or a Japanese page are English. */
export function languageOfWord(word: string, ofPage: Language): Language {
  if (ofPage === DEFAULT_LANGUAGE || !isAscii(word)) return ofPage;
  if (!writesLatin.has(ofPage)) writesLatin.set(ofPage, usualScriptOf(ofPage.code) === 'Latn');
  return writesLatin.get(ofPage) ? ofPage : DEFAULT_LANGUAGE;
}

/** In a language that has no `İ`, its dot would be left over as a mark. */
export function lowerCaseIn(language: Language, word: string): string {
  return language.lowerCase(word).replaceAll('i\u0307', 'i');
}

/** `und` is the code of a text whose script no entry knows. */
export function usualScriptOf(code: string): string | undefined {
  return code !== 'und' && /^[a-z]{2,3}$/.test(code) ? new Intl.Locale(code).maximize().script : undefined;
}
