import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildGraph } from '../../server/src/core/glossary/graph';
import { parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { parseQuery } from '../../server/src/core/search/query';
import { SearchIndex } from '../../server/src/core/search/search-index';
import { RELEVANCE_FUNCTIONS } from '../../server/src/project/role';
import { runQuery } from '../../server/src/services/search/run-query';
import { caseCount } from '../support/case-count';

const graph = buildGraph([
  parseGraphFile('/kg/invoice.md', '# Invoice\n\nsynonyms:: bill, 請求書'),
  parseGraphFile('/kg/credit-note.md', '# Credit Note\n\nsynonyms:: refund slip'),
]);
const WORDS =
  'bill bills billing invoice invoise credit note notes creditNote refund slip the $state state 請求書 C++ reçu';
const word = fc.constantFrom(...WORDS.split(' '));
const text = fc
  .array(fc.tuple(word, fc.constantFrom(' ', ' ', ' ', '\n', '\n# ', '_', '.', '')), { maxLength: 60, size: 'max' })
  .map((pairs) => pairs.flat().join(''));
const name = fc.constantFrom('a.md', 'b.md', 'bill.md', 'credit/note.md', 'c.ts', 'state.ts', 'd.txt');
const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ name, text }) },
  { weight: 1, arbitrary: fc.record({ name, text: text.map((short) => short.repeat(20)) }) },
  { weight: 2, arbitrary: fc.record({ name }) },
  { weight: 1, arbitrary: fc.constant({}) },
);
const query = fc
  .tuple(fc.array(word, { minLength: 1, maxLength: 3 }), fc.nat(3), fc.constantFrom('', '', '"'))
  .map(([words, cut, quote]) => quote + words.join(' ').slice(0, -cut || undefined));

function indexOf(texts) {
  const index = new SearchIndex();
  for (const [name, text] of texts) index.set({ path: name, name }, text);
  return index;
}

const answer = (index, texts, typed, relevance = 'terraphim-graph') =>
  runQuery({ index, graph, textOf: (path) => texts.get(path) }, parseQuery(typed), {
    relevance,
    concepts: [],
    offset: 0,
    limit: 10,
  });

test('an index that was updated answers exactly as a fresh one', async () => {
  let results = 0;
  const steps = fc.array(step, { maxLength: 40, size: 'max' });
  const property = fc.asyncProperty(steps, query, async (changes, typed) => {
    const updated = new SearchIndex();
    const texts = new Map();
    for (const { name, text } of changes) {
      if (text !== undefined) updated.set({ path: name, name }, texts.set(name, text).get(name));
      else if (name && texts.delete(name)) updated.delete(name);
      else updated.pack();
      await answer(updated, texts, typed, 'bm25');
    }
    const fresh = indexOf([...texts].sort());
    for (const relevance of RELEVANCE_FUNCTIONS) {
      const expected = await answer(fresh, texts, typed, relevance);
      expect(await answer(updated, texts, typed, relevance)).toEqual(expected);
      results += expected.files.length;
    }
  });
  const numRuns = caseCount({ sample: 10, inCi: 100 });
  await fc.assert(property, { seed: 1, numRuns });
  expect(results).toBeGreaterThan(numRuns * 10);
});

test('quoted text is found in just the files that hold it, wherever it starts and ends', async () => {
  const property = fc.asyncProperty(
    fc.array(text, { minLength: 1, maxLength: 6 }),
    fc.nat(),
    fc.nat(15),
    async (all, from, length) => {
      const quoted = all[0].slice(from % (all[0].length || 1)).slice(0, length);
      fc.pre(quoted.trim() !== '');
      const texts = new Map(all.map((text, at) => [`${at}.md`, text]));
      const holders = [...texts].filter(([, text]) => text.toLowerCase().includes(quoted.toLowerCase()));
      const { files } = await answer(indexOf(texts), texts, `"${quoted}"`);
      expect(files.map(({ path }) => path).sort()).toEqual(holders.map(([name]) => name));
    },
  );
  await fc.assert(property, { seed: 2, numRuns: caseCount({ sample: 100, inCi: 500 }) });
});

test('no query or text breaks a search, and every highlight lies in its preview', async () => {
  const syntax = fc.constantFrom(
    ...'" / \\ [ ] ( * $ # _ é 𠮷 🚚 \r \n path: ext: bill __proto__ constructor'.split(' '),
    ' ',
  );
  const odd = fc.string({ unit: fc.oneof(syntax, fc.string({ unit: 'binary', maxLength: 1 })), maxLength: 12 });
  const property = fc.asyncProperty(odd, odd, async (typed, more) => {
    const texts = new Map([['a.md', `${more.repeat(9)} ${typed} ${more.repeat(9)}`]]);
    for (const { snippets } of (await answer(indexOf(texts), texts, typed)).files) {
      for (const { preview, highlights } of snippets) {
        expect(preview).not.toMatch(/[\r\n]|\p{Surrogate}/u);
        for (const [start, end] of highlights) expect(0 <= start && start < end && end <= preview.length).toBe(true);
      }
    }
  });
  await fc.assert(property, { seed: 3, numRuns: caseCount({ sample: 200, inCi: 2000 }) });
});
