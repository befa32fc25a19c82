import { firstLineFrom } from '../../text/sorted-lines';
import type { Rarity } from '../language';
import { WORD_LIST } from './word-list';

export function wordRarity(word: string): Rarity | undefined {
  const line = firstLineFrom(WORD_LIST, `${word} `);
  return line.startsWith(`${word} `) ? (Number(line.slice(word.length)) as Rarity) : undefined;
}

export function isDictionaryWord(word: string): boolean {
  return wordRarity(word) !== undefined;
}

export function startsDictionaryWord(prefix: string): boolean {
  return firstLineFrom(WORD_LIST, prefix).startsWith(prefix);
}

/** Splits a word into two everyday words, if it can be: "allowlist", "webhook". */
export function halvesOf(word: string): [string, string] | undefined {
  const isEveryday = (half: string): boolean => (wordRarity(half) ?? Infinity) <= 35;
  for (let cut = 3; cut <= word.length - 2; cut++) {
    const [first, second] = [word.slice(0, cut), word.slice(cut)];
    if (isEveryday(first) && isEveryday(second)) return [first, second];
  }
  return undefined;
}
