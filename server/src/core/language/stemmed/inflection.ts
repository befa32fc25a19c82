/** Which written words are forms of a term's words. */
import { isAcronym } from '../../text/fold';
import { isDictionaryWord as isEnglishWord } from '../english/dictionary';
import { singularOfName as englishSingular } from '../english/plural-names';
import type { Inflection } from '../language';
import { isDoubtful } from './doubt';
import type { Grammar } from './grammar';

/** The prefix of the keys that match only avoided terms. */
const ANY_PART_OF_SPEECH = '!';
const MAY_BE_ENGLISH = /^[a-z]+s$/;

export function inflectionOf(grammar: Grammar): Inflection {
  return {
    keysOfWritten(word) {
      const keys = readingsOf(word, grammar).flatMap((reading) => {
        if (grammar.functionWords.has(reading)) return reading;
        const others = [
          ...grammar.verbs.basesOf(reading),
          ...(grammar.description.suffixes?.basesOf(reading, true) ?? []),
        ];
        return [reading, ...basesOf(reading, grammar), ...others.map((base) => ANY_PART_OF_SPEECH + base)];
      });
      return [...new Set(keys)];
    },
    keysOfListed(word, { isPhrase, isAvoided }) {
      const keys = readingsOf(word, grammar).flatMap((reading) => {
        if (isAcronym(word) || grammar.functionWords.has(reading)) return reading;
        const singulars =
          isPhrase || !grammar.wordsOfTheirOwn.has(reading) ? singularsOf(reading, isPhrase, grammar) : [];
        return [
          reading,
          ...singulars,
          ...(isAvoided && mayBeVerb(word, reading, grammar) ? [ANY_PART_OF_SPEECH + reading] : []),
        ];
      });
      return [...new Set(keys)];
    },
    formsOfNoun: (word) =>
      [...new Set([grammar.lowerCase(word), grammar.fold(word)])].flatMap((one) => grammar.nouns.formsOf(one)),
    fold: grammar.fold,
    isDoubtful: (place, term) => isDoubtful(place, term, grammar),
  };
}

/**
 * False for a German noun, and for an English word that only ends like a verb: Spanish "usa" is not a form of "user".
 */
function mayBeVerb(word: string, reading: string, { description, verbs, lowerCase }: Grammar): boolean {
  if (description.capitalisesNouns && word !== lowerCase(word)) return false;
  return !(description.isRomance && verbs.pluralOf(reading) && isEnglishWord(reading));
}

/** The ways to fold a word. In Turkish text the I of "Işık" is an ı, but the I of "Ingress" is an i. */
function readingsOf(word: string, { fold }: Grammar): string[] {
  return word.includes('I') ? [...new Set([fold(word), fold(word.replaceAll('I', 'i'))])] : [fold(word)];
}

/** The words that this may be a form of. They include English singulars, since borrowed words keep their plurals. */
function basesOf(word: string, { nouns, lookalikes, description }: Grammar): string[] {
  const borrowed = MAY_BE_ENGLISH.test(word)
    ? [word.slice(0, -1), word.replace(/ies$/, 'y'), word.replace(/(?<=x|[cs]h|ss)es$/, '')]
    : [];
  return [
    ...nouns.basesOf(word),
    ...lookalikes.basesOf(word),
    ...(description.suffixes?.basesOf(word, false) ?? []),
    ...borrowed,
  ];
}

function singularsOf(word: string, isInPhrase: boolean, { nouns, description }: Grammar): string[] {
  const { suffixes, shortestSingular = 0 } = description;
  const own = [...nouns.singularsOf(word), ...(suffixes?.singularsOf(word, isInPhrase) ?? [])];
  const borrowed = MAY_BE_ENGLISH.test(word) ? englishSingular(word) : undefined;
  return [
    ...own.filter((singular) => isInPhrase || singular.length >= shortestSingular),
    ...(borrowed ? [borrowed] : []),
  ];
}
