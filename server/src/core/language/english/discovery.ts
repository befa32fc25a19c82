import type { DiscoveryRules } from '../language';
import { ENGLISH_DEFINITIONS } from './definitions';
import { isDictionaryWord } from './dictionary';
import { isFunctionWord } from './grammar';
import { commonSpellingOf } from './regional-spelling';
import { PARTICLES } from './words/classes';
import { BEFORE_NOUN, COMMON_KNOWLEDGE, FILLER_WORDS, GENERIC_WORDS, ROLE_WORDS } from './words/discovery';

export const ENGLISH_DISCOVERY: DiscoveryRules = {
  isFiller: (word) => isAdverb(word) || isFunctionWord(word) || FILLER_WORDS.has(word),
  isGeneric: (singular) =>
    GENERIC_WORDS.has(singular) || GENERIC_WORDS.has(singular.replace(/\d+$/, '')) || FILLER_WORDS.has(singular),
  isRole: (singular) => ROLE_WORDS.has(singular),
  isCommonKnowledge: (singular) => COMMON_KNOWLEDGE.has(singular),
  isParticle: (word) => PARTICLES.has(word),
  precedesNoun: (word) => BEFORE_NOUN.has(word),
  withoutPossessive: (written) => written.replace(/['’]s$/, ''),
  familyOf: (word) => word.replace(/(?<=...)(?:ing|ed|ion|e)$/, ''),
  commonSpellingOf,
  definitions: ENGLISH_DEFINITIONS,
};

function isAdverb(word: string): boolean {
  return word.endsWith('ly') && isDictionaryWord(word) && isDictionaryWord(word.slice(0, -2));
}
