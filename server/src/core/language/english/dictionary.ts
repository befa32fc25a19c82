import { firstIndex } from '../../text/span';
import type { Rarity } from '../language';
import { WORD_LIST } from './word-list';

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
