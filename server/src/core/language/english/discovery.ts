import type { DiscoveryRules } from '../language';
import { isDictionaryWord } from './dictionary';
import { isFunctionWord } from './grammar';
import { BEFORE_NOUN, FILLER_WORDS, GENERIC_WORDS } from './words/discovery';

export const ENGLISH_DISCOVERY: DiscoveryRules = {
  isFiller: (word) => isAdverb(word) || isFunctionWord(word) || FILLER_WORDS.has(word),
  isGeneric: (singular) =>
    GENERIC_WORDS.has(singular) || GENERIC_WORDS.has(singular.replace(/\d+$/, '')) || FILLER_WORDS.has(singular),
  precedesNoun: (word) => BEFORE_NOUN.has(word),
  withoutPossessive: (written) => written.replace(/['’]s$/, ''),
  familyOf: (word) => word.replace(/(?<=...)(?:ing|ed|ion|e)$/, ''),
};

function isAdverb(word: string): boolean {
  return word.endsWith('ly') && isDictionaryWord(word) && isDictionaryWord(word.slice(0, -2));
}
