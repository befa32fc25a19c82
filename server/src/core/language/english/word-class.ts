/** Which parts of speech a word can be, regardless of its context. */
import { byWord } from '../../text/by-word';
import { isFunctionWord, singularOf } from './grammar';
import { entryOf, OPEN_CLASSES, type OpenClass } from './lexicon';
import type { Token } from './sentence';
import { compare, conjugate, verbsBehind } from './verbs';
import {
  CONJUNCTIONS,
  DETERMINERS,
  FORMS_OF_BE,
  FORMS_OF_DO,
  FORMS_OF_HAVE,
  MODALS,
  PREPOSITIONS,
} from './words/classes';

/** The share of a word's uses that falls to each class. `participle` stands for the past and the -ing form. */
export type Shares = Record<OpenClass | 'participle', number>;

const NONE: Shares = { noun: 0, verb: 0, adjective: 0, adverb: 0, participle: 0 };

/** All are 0 for a function word. A word that the lexicon lacks is taken for a noun. */
export const sharesOf: (word: string) => Shares = byWord(findShares);

function findShares(word: string): Shares {
  if (isClosedClass(word)) return NONE;
  const last = word.slice(word.lastIndexOf('-') + 1);
  const weights = { ...NONE, ...entryOf(last)?.weights };
  const singular = singularOf(last);
  const stem = singular === last ? undefined : entryOf(singular)?.weights;
  weights.noun += stem?.noun ?? 0;
  weights.verb += entryOf(withoutS(last) ?? '')?.weights.verb ?? 0;
  // The lexicon counts all forms of a verb together, so this form gets only a part of the count.
  for (const verb of verbsBehind(last)) if (verb !== last) weights.participle += (entryOf(verb)?.weights.verb ?? 0) / 2;
  for (const adjective of [last.slice(0, -1), last.slice(0, -2), `${last.slice(0, -3)}y`])
    if (last.endsWith('er') && compare(adjective, 'er').includes(last))
      weights.adjective += (entryOf(adjective)?.weights.adjective ?? 0) / 4;
  const total = weights.participle + OPEN_CLASSES.reduce((sum, wordClass) => sum + weights[wordClass], 0);
  if (total === 0) return { ...NONE, [/(?:ed|ing)$/.test(last) ? 'participle' : 'noun']: 1 };
  const { noun, verb, adjective, adverb, participle } = weights;
  return {
    noun: noun / total,
    verb: verb / total,
    adjective: adjective / total,
    adverb: adverb / total,
    participle: participle / total,
  };
}

export const isClosedClass: (word: string) => boolean = byWord(
  (word) =>
    isFunctionWord(word) || isAuxiliary(word) || [DETERMINERS, PREPOSITIONS, CONJUNCTIONS].some((set) => set.has(word)),
);

export function isAuxiliary(word: string): boolean {
  return MODALS.has(word) || FORMS_OF_BE.has(word) || FORMS_OF_HAVE.has(word) || FORMS_OF_DO.has(word);
}

/** The share of a token's uses that falls to these classes. */
export function shareOf({ kind, word }: Token, ...classes: (keyof Shares)[]): number {
  if (kind !== 'word') return 0;
  const shares = sharesOf(word);
  return classes.reduce((sum, wordClass) => sum + shares[wordClass], 0);
}

/** The plain form of a verb in -s. */
export function withoutS(word: string): string | undefined {
  return [word.slice(0, -1), word.slice(0, -2), `${word.slice(0, -3)}y`].find(
    (verb) => conjugate(verb, 's')[0] === word && entryOf(verb)?.weights.verb,
  );
}
