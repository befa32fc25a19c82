/** How Suggest Concepts finds terms in each language but English. */
import { chineseTermFinder } from './chinese';
import { japaneseTermFinder } from './japanese';
import { koreanTermFinder } from './korean';
import type { Language } from '../language';
import type { TermFinder } from './finder';
import { SpacedTermFinder } from './spaced';
import { DUTCH_TERMS } from './words/dutch';
import { GERMAN_TERMS } from './words/german';
import { FRENCH_TERMS, ITALIAN_TERMS, PORTUGUESE_TERMS, SPANISH_TERMS } from './words/romance';
import { RUSSIAN_TERMS } from './words/russian';
import { TURKISH_TERMS } from './words/turkish';

/** The finders are separate from the languages, so that a command which suggests nothing never sets them up. */
const FINDERS: Record<string, (language: Language) => TermFinder> = {
  de: (language) => new SpacedTermFinder(GERMAN_TERMS, language),
  es: (language) => new SpacedTermFinder(SPANISH_TERMS, language),
  fr: (language) => new SpacedTermFinder(FRENCH_TERMS, language),
  it: (language) => new SpacedTermFinder(ITALIAN_TERMS, language),
  ja: japaneseTermFinder,
  ko: koreanTermFinder,
  nl: (language) => new SpacedTermFinder(DUTCH_TERMS, language),
  pt: (language) => new SpacedTermFinder(PORTUGUESE_TERMS, language),
  ru: (language) => new SpacedTermFinder(RUSSIAN_TERMS, language),
  tr: (language) => new SpacedTermFinder(TURKISH_TERMS, language),
  zh: chineseTermFinder,
};

export function newTermFinder(language: Language): TermFinder | undefined {
  return Object.hasOwn(FINDERS, language.code) ? FINDERS[language.code]!(language) : undefined;
}
