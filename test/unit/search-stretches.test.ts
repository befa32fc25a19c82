import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_LANGUAGE } from '../../server/src/core/language/index';
import { SearchIndex } from '../../server/src/core/search/search-index';
import { stretchFinder } from '../../server/src/core/search/stretches';
import { caseCount } from '../support/case-count';

const WORDS = 'a of bill Bill BILL refund slip creditNote u_s_er __ $state C++ 42 reçu Ärger ｂｉｌｌ 請求書 счёт';
const BETWEEN = [' ', ' ', ' ', '\n', '\r\n', '\n\t * ', ' - ', '.', '_', ''];
const text = fc
  .array(fc.tuple(fc.constantFrom(...WORDS.split(' ')), fc.constantFrom(...BETWEEN)), { minLength: 2, maxLength: 12 })
  .map((pairs) => pairs.flat().join(''));

function read(text) {
  const index = new SearchIndex();
  const words = [];
  index.lexiconOf(DEFAULT_LANGUAGE).scan(text, (id, position, start, end) => words.push({ id, position, start, end }));
  const stretchesOf = (phrase) => stretchFinder(index.words, [phrase])(text, { start: 0, end: text.length });
  return { words, stretchesOf };
}

test('any two words of a text, sought as a phrase, lie in one stretch', () => {
  const property = fc.property(text, (text) => {
    const { words, stretchesOf } = read(text);
    for (const first of words) {
      for (const last of words.filter(({ position }) => position > first.position)) {
        const stretches = stretchesOf([
          { ids: [first.id], gap: 1 },
          { ids: [last.id], gap: last.position - first.position },
        ]);
        expect(stretches.some(({ start, end }) => start <= first.start && last.end <= end)).toBe(true);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: caseCount({ sample: 100, inCi: 500 }) });
});

test('other words are passed over', () => {
  const text = 'bill the buyer, then call sendBill() and wait';
  const { words, stretchesOf } = read(text);
  const stretches = stretchesOf([{ ids: [words[0].id], gap: 1 }]);
  expect(stretches.map(({ start, end }) => text.slice(start, end))).toEqual(['bill', 'sendBill()']);
});
