/** The rules that the languages with a Snowball stemmer share. */
import type { Language } from '../language';
import { nameAround } from '../names';
import { neutralLanguage } from '../neutral';
import { derivationsOf } from './derivations';
import type { Description } from './description';
import { Grammar } from './grammar';
import { inflectionOf } from './inflection';
import { opensSentence } from './sentence';
import { snowballOf } from './stemmers';
import { stemmedSwap } from './swap';

export function stemmedLanguage(description: Description): Language {
  const neutral = neutralLanguage(description.code);
  const grammar = new Grammar(description);
  const snowball = snowballOf(description.code);
  const isFunctionWord = (word: string): boolean => grammar.functionWords.has(word);
  return {
    ...neutral,
    isFunctionWord,
    // With no dictionary, any letters may start a word, so none count as a typing mistake.
    startsDictionaryWord: () => true,
    // `inflection` matches the plurals, including those borrowed from English.
    pluralsOf: () => [],
    lowerCase: grammar.lowerCase,
    capitalize: grammar.capitalize,
    inflection: inflectionOf(grammar),
    isDerivation: derivationsOf(grammar, snowball),
    usage: {
      ...neutral.usage,
      opensSentence,
      compoundAround: (place) => nameAround(place, (word) => description.capitalisesNouns || opensSentence(word)),
      followsDeterminer: grammar.followsDeterminer,
      isContracted: (after) => description.apostrophe === 'elision' && /^['’]\p{L}/u.test(after),
      isContractedEnding: (text) => description.apostrophe === 'suffix' && /^[\p{L}\d]['’]/u.test(text),
      hasOptionalPlural: (after) => /^\(\p{Ll}{1,2}\)/u.test(after),
    },
    swap: (term, name, capitals) => stemmedSwap(grammar, term, name, capitals),
    search: { ...neutral.search, stemOf: snowball, isStopWord: isFunctionWord },
  };
}
