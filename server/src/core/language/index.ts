import { chinese } from './chinese/index';
import { baseLanguageOf, languageNamed } from './codes';
import { dutch } from './dutch';
import { ENGLISH } from './english/index';
import { french } from './french';
import { german } from './german';
import { italian } from './italian';
import { japanese } from './japanese/index';
import { korean } from './korean/index';
import type { Language } from './language';
import { neutralLanguage } from './neutral';
import { portuguese } from './portuguese';
import { russian } from './russian';
import { spanish } from './spanish';
import { turkish } from './turkish';

/** The human languages, by their ISO 639-1 code. Each is made when a text in it is first read. */
const LANGUAGES: Record<string, () => Language> = {
  de: german,
  en: () => ENGLISH,
  es: spanish,
  fr: french,
  it: italian,
  ja: japanese,
  ko: korean,
  nl: dutch,
  pt: portuguese,
  ru: russian,
  tr: turkish,
  zh: chinese,
};

export const DEFAULT_LANGUAGE: Language = ENGLISH;

const made = new Map<string, Language>();

/** The language for a tag such as `de` or `pt-BR`, or for a language's name. It returns the same object each time. */
export function languageOf(tag: string): Language {
  const base = baseLanguageOf(tag);
  const code = base.length > 3 ? (languageNamed(tag) ?? base) : base;
  let language = made.get(code);
  if (!language)
    made.set(code, (language = Object.hasOwn(LANGUAGES, code) ? LANGUAGES[code]!() : neutralLanguage(code)));
  return language;
}
