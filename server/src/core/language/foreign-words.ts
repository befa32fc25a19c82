/** Whether a few words are English, where there are too few to show their language by its commonest words. */
import { byWord } from '../text/by-word';
import { wordSet } from '../text/fold';
import { lazy } from '../text/lazy';
import { COMMON_WORDS, IN_MANY_LANGUAGES, SURELY_ENGLISH } from './common-words';
import { wordRarity } from './english/dictionary';
import { Sentence } from './english/sentence';
import type { Place } from './language';

/** How many words are read on each side of a term. */
const NEIGHBOURS = 8;
/** "The" or "der" outweighs this many other words, since technical text is full of unknown ones. */
const WEIGHT_OF_COMMON = 3;
/** Dictionary words that are rarer than this, such as "ist" and "con", do not count as signs of English. */
const RAREST_ENGLISH = 35;

const PLAIN_WORD = /^[A-Za-zÀ-ɏ][a-zß-ɏ]*$/;

const lists = lazy(() => ({
  sure: wordSet(SURELY_ENGLISH),
  shared: wordSet(IN_MANY_LANGUAGES),
  foreign: wordSet(Object.values(COMMON_WORDS.Latin).join(' ')),
}));
const weightOf = byWord(findWeight);

/** Above 0 if they lean to another language, and below if to English. The words are in lower case. */
export function foreignnessOf(words: readonly string[]): number {
  return words.reduce((sum, word) => sum + weightOf(word), 0);
}

function findWeight(word: string): number {
  const { sure, shared, foreign } = lists();
  if (sure.has(word)) return -WEIGHT_OF_COMMON;
  if (shared.has(word)) return 0;
  if (foreign.has(word)) return WEIGHT_OF_COMMON;
  const rarity = wordRarity(word);
  return rarity === undefined ? 1 : rarity <= RAREST_ENGLISH ? -1 : 0;
}

/**
 * Whether the sentence around a term is in another language, as in a page that is half translated. Technical English has
 * many words that no dictionary knows, so it takes more of them if the rule's `name` is English or a product's.
 */
export function isInForeignSentence(place: Place, name: string): boolean {
  const sentence = Sentence.around(place);
  const words = wordsBeside(sentence, -1).concat(wordsBeside(sentence, 1));
  if (!words.some((word) => weightOf(word) > 0)) return false;
  const isUnknown = (text: string): boolean => PLAIN_WORD.test(text) && wordRarity(text.toLowerCase()) === undefined;
  const needed = name.split(' ').some(isUnknown) ? 2 : 3;
  return foreignnessOf(words) + Number(isUnknown(sentence.written)) >= needed;
}

/**
 * The words on one side of a term, in lower case, up to the first punctuation mark. Capitalised words may be names, and
 * are skipped unless they open the sentence.
 */
function wordsBeside(sentence: Sentence, side: number): string[] {
  const words: string[] = [];
  for (let step = 1; step <= NEIGHBOURS; step++) {
    const { kind, text, word } = sentence.at(side * step);
    if (kind === 'edge' || kind === 'mark') break;
    const isFirst = side < 0 && sentence.at(-step - 1).kind === 'edge';
    if (PLAIN_WORD.test(text) && (isFirst || text === word)) words.push(word);
  }
  return words;
}
