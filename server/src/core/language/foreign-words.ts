/** Whether a few words are English, where there are too few to show their language by its commonest words. */
import { wordSet } from '../text/fold';
import { ALSO_ENGLISH, COMMON_WORDS, SURELY_ENGLISH } from './common-words';
import { wordRarity } from './english/dictionary';
import { Sentence, type Token } from './english/sentence';
import type { Place } from './language';

/** On each side of a term. */
const NEIGHBOURS = 8;
/** "The" outweighs this many unknown words, since technical English is full of those. */
const WEIGHT_OF_SURE = 3;
/** Rarer words, such as "ist" and "con", are more likely another language's. */
const RAREST_ENGLISH = 35;

let lists: Record<'sure' | 'shared' | 'foreign', ReadonlySet<string>> | undefined;

/** Above 0 if they lean to another language, and below if to English. The words are in lower case. */
export function foreignnessOf(words: readonly string[]): number {
  const { sure, shared, foreign } = (lists ??= {
    sure: wordSet(SURELY_ENGLISH),
    shared: wordSet(ALSO_ENGLISH),
    foreign: wordSet(Object.values(COMMON_WORDS.Latin).join(' ')),
  });
  const weightOf = (word: string): number => {
    if (sure.has(word)) return -WEIGHT_OF_SURE;
    if (shared.has(word)) return 0;
    if (foreign.has(word)) return 2;
    const rarity = wordRarity(word);
    return rarity === undefined ? 1 : rarity <= RAREST_ENGLISH ? -1 : 0;
  };
  return words.reduce((sum, word) => sum + weightOf(word), 0);
}

/** Whether the sentence around a term is in another language, as in a page that is half translated. */
export function isInForeignSentence(place: Place): boolean {
  const sentence = new Sentence(place);
  const tokens: Token[] = [];
  for (const side of [-1, 1])
    for (let step = 1; step <= NEIGHBOURS && sentence.at(side * step).kind !== 'edge'; step++) {
      const token = sentence.at(side * step);
      // A name shows nothing, but any word may have a capital at the start.
      const isFirst = side < 0 && sentence.at(-step - 1).kind === 'edge';
      if (/^\p{Ll}+$/u.test(token.text) || (isFirst && /^\p{Lu}\p{Ll}*$/u.test(token.text))) tokens.push(token);
    }
  const words = tokens.map(({ word }) => word);
  const own = Number(wordRarity(sentence.written.toLowerCase()) === undefined);
  return foreignnessOf(words) + own > 0 && words.some((word) => foreignnessOf([word]) > 0);
}
