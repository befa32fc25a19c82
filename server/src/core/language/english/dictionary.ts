import { firstIndex } from '../../text/span';
import { WORD_LIST } from './word-list';

export type Rarity = 10 | 20 | 35 | 60;

/** From 10, the commonest words, to 60. Undefined for what is not a word. `word` is in lower case. */
export function wordRarity(word: string): Rarity | undefined {
  const line = firstLineFrom(`${word} `);
  return line.startsWith(`${word} `) ? (Number(line.slice(word.length)) as Rarity) : undefined;
}

export function isDictionaryWord(word: string): boolean {
  return wordRarity(word) !== undefined;
}

export function startsDictionaryWord(prefix: string): boolean {
  return firstLineFrom(prefix).startsWith(prefix);
}

function firstLineFrom(text: string): string {
  return lineAt(firstIndex(WORD_LIST.length, (index) => lineAt(index) >= text));
}

function lineAt(index: number): string {
  return WORD_LIST.slice(WORD_LIST.lastIndexOf('\n', index - 1) + 1, WORD_LIST.indexOf('\n', index));
}
