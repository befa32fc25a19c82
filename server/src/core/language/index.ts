import { baseLanguageOf } from './codes';
import { ENGLISH } from './english/index';
import type { Language } from './language';
import { neutralLanguage } from './neutral';

/** The human languages, by their ISO 639-1 code. Each is made when a text in it is first read. */
const LANGUAGES: Record<string, () => Language> = {
  en: () => ENGLISH,
};

export const DEFAULT_LANGUAGE: Language = ENGLISH;

const made = new Map<string, Language>();

/** For a tag such as `de` or `pt-BR`. It gives the same object each time. */
export function languageOf(tag: string): Language {
  const code = baseLanguageOf(tag);
  let language = made.get(code);
  if (!language)
    made.set(code, (language = Object.hasOwn(LANGUAGES, code) ? LANGUAGES[code]!() : neutralLanguage(code)));
  return language;
}
