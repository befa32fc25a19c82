import type { DiscoveryRules } from '../language';
import { ENGLISH_DEFINITIONS } from './definitions';
import { isDictionaryWord } from './dictionary';
import { isFunctionWord } from './grammar';
import { PARTICLES } from './words/classes';
import { BEFORE_NOUN, COMMON_KNOWLEDGE, FILLER_WORDS, GENERIC_WORDS, ROLE_WORDS } from './words/discovery';
import { REGIONAL_SPELLINGS } from './words/grammar';

const MAY_BE_BRITISH = new RegExp([...REGIONAL_SPELLINGS.map(([british]) => british), 'isation'].join('|'));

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

/** A short change near a word's start makes another word: "four" and "for", "filling" and "filing". */
function commonSpellingOf(word: string): string {
  if (!MAY_BE_BRITISH.test(word)) return word;
  const respelt = REGIONAL_SPELLINGS.flatMap(([british, american]) => {
    const at = word.lastIndexOf(british);
    const isRegional = at >= 3 || (at >= 0 && british.length > 3);
    return isRegional ? word.slice(0, at) + american + word.slice(at + british.length) : [];
  });
  return respelt.find(isDictionaryWord) ?? word.replace(/isation$/, 'ization');
}

function isAdverb(word: string): boolean {
  return word.endsWith('ly') && isDictionaryWord(word) && isDictionaryWord(word.slice(0, -2));
}
