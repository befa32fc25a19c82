import type { Language } from '../language';
import { ENGLISH_AGREEMENT } from './agreement';
import { ENGLISH_CHECKLISTS } from './checklist-wording';
import { isDictionaryWord, startsDictionaryWord, wordRarity } from './dictionary';
import { ENGLISH_DISCOVERY } from './discovery';
import { isFunctionWord, pluralsOf, singularOf } from './grammar';
import { ENGLISH_SEARCH } from './search';
import { ENGLISH_USAGE } from './usage';

export const ENGLISH: Language = {
  isFunctionWord,
  isDictionaryWord,
  startsDictionaryWord,
  wordRarity,
  pluralsOf,
  singularOf,
  hasVowel: (text) => /[aeiouy]/i.test(text),
  pluralOfAcronym: (acronym) => `${acronym}s`,
  usage: ENGLISH_USAGE,
  agreement: ENGLISH_AGREEMENT,
  discovery: ENGLISH_DISCOVERY,
  search: ENGLISH_SEARCH,
  checklists: ENGLISH_CHECKLISTS,
};
