import { describe, expect, test } from 'vitest';
import { GLOSSARY, highlighted, place, startSearch, template } from './search-support';

describe('words', () => {
  test('forms, identifiers, accents and letter case do not matter', async () => {
    const { found } = await startSearch({
      'a.ts': 'const retryCount = MAX_BATCH_SIZE;',
      'b.md': 'Rendering the reçu, then retrying.',
    });
    expect(await found('retry count')).toEqual(['a.ts', 'b.md']);
    expect(await found('retrycount ')).toEqual(['a.ts']);
    expect(await found('maxBatchSize')).toEqual(['a.ts']);
    expect(await found('RENDERED')).toEqual(['b.md']);
    expect(await found('recu')).toEqual(['b.md']);
    expect(await found('the')).toEqual(['b.md']);
    expect(await found('the batch')).toEqual(['a.ts']);
  });

  test('only the last word is a prefix, and a whole word beats it', async () => {
    const { found, search } = await startSearch({ 'a.txt': 'formatting accessibility', 'b.txt': 'the form' });
    for (const typed of ['ac', 'access', 'accessib', 'accessibilit']) expect(await found(typed)).toEqual(['a.txt']);
    expect(await found('accessib ')).toEqual([]);
    expect(await found('form')).toEqual(['b.txt', 'a.txt']);
    expect(await found('form ')).toEqual(['b.txt']);
    expect((await search('forma')).results[0].matches.flatMap(highlighted)).toEqual(['formatting']);
  });

  test('a sigil and a ++ are part of the word', async () => {
    const { found, search } = await startSearch({
      'a.md': '# Notes\n\nThe state of the state. Plan C.',
      'b.js': 'let n = $state(0);',
      'd.md': 'Written in C++, not C#.',
    });
    expect(await found('$state')).toEqual(['b.js', 'a.md']);
    expect((await found('state')).sort()).toEqual(['a.md', 'b.js']);
    expect(await found('C++')).toEqual(['d.md']);
    expect(await found('c#')).toEqual(['d.md']);
    expect((await search('$state')).results[0].matches.flatMap(highlighted)).toEqual(['$state']);
  });

  test('text without spaces is found', async () => {
    const { found, search } = await startSearch({
      'a.md': '本日の請求書を送る',
      'b.md': '書を求める、請う',
      'c.md': '청구서를 보냅니다',
    });
    expect(await found('請求書')).toEqual(['a.md']);
    expect(place((await search('請求書')).results[0].matches[0])).toBe('0:3-6');
    expect((await found('書')).sort()).toEqual(['a.md', 'b.md']);
    expect(await found('청구서 ')).toEqual(['c.md']);
  });

  test('a word that matches nothing offers the nearest one', async () => {
    const { search } = await startSearch({ ...GLOSSARY, 'a.md': 'receive the parcel', 'b.md': 'a parcel or a parsec' });
    expect((await search('Recieve parcel ext:md')).didYouMean).toBe('Receive parcel ext:md');
    expect((await search('parsel')).didYouMean).toBe('parcel');
    for (const query of ['parc', 'parcel', 'zzzzzz', '"parsel"'])
      expect((await search(query)).didYouMean).toBeUndefined();
  });
});

describe('syntax', () => {
  const files = {
    'docs/a.md': 'Call useCartStore() to read the cart => total.',
    'docs/b.txt': 'The total of the cart. Read it.',
    'src/c.ts': 'export const useUserStore = () => cart;',
  };

  test('quotes, patterns and filters', async () => {
    const { found } = await startSearch(files);
    const cases = {
      '"read the cart"': 'docs/a.md',
      '"ad the CAR"': 'docs/a.md',
      '"read the': 'docs/a.md',
      '“cart. read”': 'docs/b.txt',
      '"the cart" "total of"': 'docs/b.txt',
      '"totals"': '',
      '=>': 'docs/a.md src/c.ts',
      '/use\\w+Store/': 'docs/a.md src/c.ts',
      '/^the total/': 'docs/b.txt',
      '/use\\w+Store/ ext:ts': 'src/c.ts',
      'cart path:docs': 'docs/a.md docs/b.txt',
      'cart path:./SRC/': 'src/c.ts',
      'cart path:docs/*.md': 'docs/a.md',
      'cart ext:.MD,ts': 'docs/a.md src/c.ts',
      'cart -path:src -ext:txt': 'docs/a.md',
      '/use\\w+Store/g': 'docs/a.md src/c.ts',
      'car*': 'docs/a.md docs/b.txt src/c.ts',
      'cart ext:': 'docs/a.md docs/b.txt src/c.ts',
      'ext:txt': 'docs/b.txt',
      '  ': '',
      '""': '',
    };
    for (const [query, expected] of Object.entries(cases)) {
      expect.soft((await found(query)).sort().join(' '), query).toBe(expected);
    }
  });

  test('a dash leaves out the files with a word or a phrase, unless it belongs to what is sought', async () => {
    const { found, search, notify } = await startSearch({
      'a.md': 'Push the Drafts with --force, or -m.',
      'b.md': 'Push a credit\r\nnote. The draftsman pays -1, so a - b.',
      'c.css': '.push { display: -webkit-box } /* A note of credit, -Wall, isDraft, 請求書 */',
    });
    const cases = {
      'push -draft': 'b.md',
      '-drafts push': 'b.md',
      'push -"credit note"': 'a.md c.css',
      'push -credit-note -force': 'c.css',
      'push -“credit note': 'a.md c.css',
      'push -請求書': 'a.md b.md',
      '"push" -draft': 'b.md',
      'ext:md -draft': 'b.md',
      'push -push': '',
      'push --force -m -1 -webkit-box -Wall=1 - -"': 'a.md b.md c.css',
      '-Wall': 'c.css',
      'push "-Wall"': 'c.css',
      'push repo:shop -repo:kit': 'a.md b.md c.css',
    };
    for (const [query, expected] of Object.entries(cases)) {
      expect.soft((await found(query)).sort().join(' '), query).toBe(expected);
    }
    expect((await search('push -"=>"')).notices).toMatchObject([{ message: expect.stringContaining('Only words') }]);
    await notify('terraphim/cancelIndex', {});
    expect(await found('push -draft')).toEqual(['b.md']);
  });

  test('only the whole of a quote or a pattern is highlighted', async () => {
    const { search } = await startSearch(files);
    expect((await search('"the cart ="')).results[0].matches.flatMap(highlighted)).toEqual(['the cart =']);
    expect((await search('/useU\\w+/')).results[0].matches.flatMap(highlighted)).toEqual(['useUserStore']);
  });

  test('an invalid pattern is searched as text, with a notice', async () => {
    const { search, nameOf } = await startSearch(files);
    const { results, notices } = await search('/CartStore(/');
    expect(results.map(nameOf)).toEqual(['docs/a.md']);
    expect(notices).toMatchObject([
      { kind: 'info', message: expect.stringContaining('not a valid regular expression') },
    ]);
  });

  test('a pattern that would never end is stopped, and search goes on', async () => {
    const { search, found } = await startSearch({ 'a.txt': `${'a'.repeat(60)}! fig` });
    expect((await search('/(a+)+$/')).notices).toMatchObject([{ kind: 'slow', haystack: 'Ripgrep' }]);
    expect(await found('/fi./')).toEqual(['a.txt']);
  });

  test('a bad request is refused, with the reason', async () => {
    const { ask } = await startSearch(files);
    await expect(ask('a'.repeat(1001))).rejects.toThrow('over 1,000 characters');
    await expect(ask(7)).rejects.toThrow('needs a query');
    await expect(ask('cart', { limit: 0 })).rejects.toThrow('limit must be');
    await expect(ask('cart', { page: 1.5 })).rejects.toThrow('page must be');
    await expect(ask('cart', { role: 'Nobody' })).rejects.toThrow('no role “Nobody”');
    await expect(ask('cart', { scope: 'both' })).rejects.toThrow('scope must be');
  });
});

describe('matches', () => {
  test.each([
    ['0:3-10', '€€ invoice'],
    ['0:5-12', '🚚📦 invoice'],
    ['0:0-7', '\uFEFFinvoice due'],
    ['2:6-13', 'Intro\r\n\r\n  the invoice\r\n'],
    ['0:7-14', 'let oldInvoiceId;'],
    ['0:100000-100007', `${'word '.repeat(20_000)}invoice ${'word '.repeat(100)}`],
    ['20000:0-7', `${'line\n'.repeat(20_000)}invoice`],
  ])('are placed in UTF-16 units: %s', async (expected, text) => {
    const { search } = await startSearch({ 'a.md': text });
    for (const query of ['invoice', '"invoice"', '/invoice/']) {
      const [match] = (await search(query)).results[0].matches;
      expect(place(match)).toBe(expected);
      expect(highlighted(match).join().toLowerCase()).toBe('invoice');
      expect(match.preview).toMatch(/^\S.{0,200}\S$/u);
    }
  });

  test('the line with most of the query comes first', async () => {
    const { search } = await startSearch({ 'a.txt': 'credit\nnote\nnote\nraise a credit note now\nnote' });
    const { matches } = (await search('credit note')).results[0];
    expect(matches.map(place)).toEqual(['3:8-19', '0:0-6', '1:0-4']);
  });

  test('in a long file too, however late that line comes', async () => {
    const { search } = await startSearch({ 'a.txt': `${'a note on credit\n'.repeat(3000)}raise a credit note now` });
    expect((await search('raise credit note')).results[0].matches.map(place)[0]).toBe('3000:8-19');
  });

  test('a file found by its name opens at its first words, and front matter need not be YAML', async () => {
    const { search } = await startSearch({ '10-walrus.md': '---\ntitle: @sveltejs/kit\n---\nText.' });
    const [result] = (await search('walrus')).results;
    expect(result).toMatchObject({ title: '@sveltejs/kit', why: '“walrus” in the path.' });
    expect(result.matches.map(place)).toEqual(['3:0-0']);
  });
});

test('the query box completes terms', async () => {
  const { request } = await startSearch(template('frontend'));
  const complete = (query) => request('terraphim/completeQuery', { query });
  expect((await complete('test a screen re'))[0]).toEqual({
    term: 'screen reader',
    concept: 'Accessibility',
    query: 'test a screen reader',
  });
  expect((await complete('acces')).map(({ term }) => term)).not.toContain('accessability');
  for (const query of ['', 'path:acc', 'screen reader', 'zzz']) expect(await complete(query)).toEqual([]);
});
