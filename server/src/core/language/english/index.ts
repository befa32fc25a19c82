import { capitalize } from '../../text/fold';
import type { Language } from '../language';
import { ENGLISH_CHECKLISTS } from './checklists/index';
import { isDerivation } from './derivations';
import { isDictionaryWord, startsDictionaryWord, wordRarity } from './dictionary';
import { ENGLISH_DISCOVERY } from './discovery';
import { isFunctionWord, pluralsOf, singularOf } from './grammar';
import { singularOfName } from './plural-names';
import { ENGLISH_SEARCH } from './search';
import { englishSwap } from './swap/index';
import { ENGLISH_USAGE } from './usage';

export const ENGLISH: Language = {
  code: 'en',
  isFunctionWord,
  isDictionaryWord,
  startsDictionaryWord,
  wordRarity,
  pluralsOf,
  singularOf,
  singularOfName,
  hasVowel: (text) => /[aeiouy]/i.test(text),
  pluralOfAcronym: (acronym) => `${acronym}s`,
  usage: ENGLISH_USAGE,
  lowerCase: (text) => text.toLowerCase(),
  capitalize,
  isDerivation,
  swap: englishSwap,
  discovery: ENGLISH_DISCOVERY,
  search: ENGLISH_SEARCH,
  checklists: ENGLISH_CHECKLISTS,
};
