import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runsOf } from '../../client/webview/search/snippet-pieces';

/** Reads `[highlights]` and `{terms}` out of a line, and writes them back around what the view would draw. */
function drawn(marked: string) {
  const spans = { '[': [], '{': [] };
  let preview = '';
  for (const character of marked) {
    if (character in spans) spans[character].push([preview.length]);
    else if (']}'.includes(character)) spans[character === ']' ? '[' : '{'].at(-1).push(preview.length);
    else preview += character;
  }
  const terms = spans['{'].map(([start, end]) => ({ start, end, location: {} }));
  const { cut, runs } = runsOf({ preview, highlights: spans['['], terms }, 16);
  const parts = runs.map(({ term, pieces }) => {
    const text = pieces.map(({ text, highlighted }) => (highlighted ? `[${text}]` : text)).join('');
    return term === undefined ? text : `{${text}}`;
  });
  return (cut ? '…' : '') + parts.join('');
}

test.each([
  ['a {[screen] reader} here', 'a {[screen] reader} here'],
  ['[my {screen] reader}', '[my ]{[screen] reader}'],
  ['\t\t  let [cart] = 1', 'let [cart] = 1'],
  ['A very long start to the sentence, then the [match]', '…then the [match]'],
  ['An {accessibility audit} of every [page]', '…audit of every [page]'],
  ['A line without any highlight is left whole', 'A line without any highlight is left whole'],
])('a snippet: %s', (line, expected) => {
  expect(drawn(line)).toBe(expected);
});

test('a snippet keeps all of its text from the highlight on', () => {
  const words = fc.string({ unit: fc.constantFrom('a', 'word', ' ', '.', '請', '😀'), maxLength: 30 });
  fc.assert(
    fc.property(words, words, (before, after) => {
      const shown = drawn(`${before}[x]${after}`).replace(/^…/, '');
      expect(shown.endsWith(`[x]${after}`)).toBe(true);
      expect(`${before}[x]${after}`.endsWith(shown)).toBe(true);
      expect(shown.isWellFormed()).toBe(true);
    }),
    { seed: 1 },
  );
});
