import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WordTable } from '../../server/src/core/text/word-table';

const WORD = /[\p{L}\d]+(?:[-.]\p{L}+)*/gu;
const PIECES = ['a', 'b', 'Ab', 'é', '請', '𠮷', '7', '-', '.', ',', '(', ' ', '\n'];

test('it finds the words that its pattern does, in any part of a text', () => {
  const table = new WordTable(new RegExp(WORD), ',(', (word) => word);
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
  const holds = (before, text, after) => {
    const found: unknown[] = [];
    const span = { start: before.length, end: before.length + text.length };
    table.forEachIn(before + text + after, span, (word, start, end) => found.push([word, start, end - start]));
    expect(found).toEqual(
      [...text.matchAll(WORD)].map(({ 0: word, index }) => [word, span.start + index, word.length]),
    );
  };
  fc.assert(fc.property(texts, texts, texts, holds), { seed: 18, numRuns: 500 });
});

test('it learns each of very many words once', () => {
  const words = Array.from({ length: 200_000 }, (_, number) => number.toString(36));
  const learnt: string[] = [];
  const text = `${words.join(' ')} `.repeat(2);
  new WordTable(WORD, '', (word) => learnt.push(word)).forEachIn(text, { start: 0, end: text.length }, () => {});
  expect(learnt.join()).toBe(words.join());
});
