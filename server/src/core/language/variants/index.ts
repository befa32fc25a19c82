/** The rules for spelling variants are separate from the languages, so that only a report sets them up. */
import { ENGLISH } from '../english/index';
import { otherSpellingsOf } from '../japanese/katakana';
import type { Language } from '../language';
import { ENGLISH_VARIANTS } from './english';
import type { VariantRules } from './rules';

/** With no dictionary, only the capitals of a name are compared, and the names are mostly English. */
const NAMES_ONLY: VariantRules = {
  keyOf: (letters) => letters.replace(/s$/, ''),
  commonSpellingOf: (letters) => letters,
  basesOf: (word) => (word.endsWith('s') ? [word.slice(0, -1)] : []),
  isOrdinary: ENGLISH.isDictionaryWord,
  isSpokenOf: () => false,
  judgesLowerCase: false,
  closesUp: () => false,
};

/**
 * For German and Dutch. In other languages a hyphen may join a verb and its pronoun: Portuguese "ver-se" is not
 * "verse".
 */
const WITH_COMPOUNDS: VariantRules = { ...NAMES_ONLY, closesUp: () => true };

const RULES: Record<string, VariantRules> = {
  en: ENGLISH_VARIANTS,
  de: WITH_COMPOUNDS,
  nl: WITH_COMPOUNDS,
  ja: {
    ...NAMES_ONLY,
    keyOf: (letters) => NAMES_ONLY.keyOf(letters).replaceAll('ー', ''),
    commonSpellingOf: (letters) =>
      otherSpellingsOf(letters).reduce((shortest, one) => (one.length < shortest.length ? one : shortest), letters),
  },
};

export function variantRulesOf({ code }: Language): VariantRules {
  return Object.hasOwn(RULES, code) ? RULES[code]! : NAMES_ONLY;
}
