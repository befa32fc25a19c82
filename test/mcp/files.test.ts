import { expect, test } from 'vitest';
import { assistant, SHOP } from './support';

const placesOf = ({ data }) => data.matches.map(({ path, line }) => `${path}:${line}`);

test('grep is literal, with smart case, and reads files as people save them', async () => {
  const { call, refusal } = await assistant({
    'a.txt': '\uFEFFa.b first\r\naxb\r\nA.B third\r\n',
    'b.bin': 'a.b\0',
    'c.txt': '--files École\n',
    'ignored.txt': 'a.b',
    'vendor/d.txt': 'a.b',
    '.gitignore': 'ignored.txt\n',
    '.terraphim/config.json': '{"lens":{"exclude":["vendor"]}}',
  });
  const grep = (query, more = {}) => call('terraphim_grep', { query, ...more });
  expect((await grep('a.b')).text.slice(1)).toEqual(['a.txt:1:a.b first', 'a.txt:3:A.B third']);
  expect(placesOf(await grep('A.B'))).toEqual(['a.txt:3']);
  expect(placesOf(await grep('--files école'))).toEqual(['c.txt:1']);
  expect(placesOf(await grep('axb', { path: 'a.txt' }))).toEqual(['a.txt:2']);
  expect(placesOf(await call('terraphim_multi_grep', { patterns: ['A.B', 'AXB', 'école'] }))).toEqual([
    'a.txt:3',
    'c.txt:1',
  ]);
  expect(await refusal('terraphim_grep', { query: '' })).toMatch(/not empty/);
  expect(await refusal('terraphim_multi_grep', { patterns: [] })).toMatch(/patterns is wrong/);
  expect(await refusal('terraphim_grep', { query: 'a', path: 'gone' })).toBe('There is no file or folder at gone.');
  expect(await refusal('terraphim_grep', { query: 'a', cursor: 'next' })).toMatch(/cursor/);
});

test('pages lose no match, and files that name a concept come first', async () => {
  const { call } = await assistant({
    ...SHOP,
    'a.txt': 'zz\nzz\nzz\n',
    'z/refundPolicy.ts': 'zz\n',
    'many.txt': 'yy\n'.repeat(250),
  });
  const pages = [];
  let cursor;
  do {
    const page = await call('terraphim_grep', { query: 'zz', limit: 2, cursor });
    cursor = page.data.next_cursor;
    expect(page.text.at(-1) === `next_cursor: ${cursor}`).toBe(cursor !== undefined);
    pages.push(placesOf(page));
  } while (cursor);
  expect(pages).toEqual([
    ['z/refundPolicy.ts:1', 'a.txt:1'],
    ['a.txt:2', 'a.txt:3'],
  ]);
  const { data } = await call('terraphim_grep', { query: 'yy', limit: 1000 });
  expect([data.matches.length, data.notices]).toEqual([200, [expect.stringContaining('250 matching lines')]]);
});

test('constraints keep and drop files, and a file is found by letters or by a synonym', async () => {
  const { call } = await assistant({ ...SHOP, 'src/ShoppingCart.ts': 'todo', 'src/x.md': 'todo', 'test/y.ts': 'todo' });
  const kept = async (constraints) =>
    (await call('terraphim_multi_grep', { patterns: ['todo'], constraints })).data.files.sort();
  expect(await kept('*.ts !src/')).toEqual(['test/y.ts']);
  expect(await kept('src/ *.md')).toEqual(['src/x.md']);
  const found = async (query) => (await call('terraphim_find_files', { query })).data.files.map(({ path }) => path);
  expect(await found('src shcart')).toEqual(['src/ShoppingCart.ts']);
  expect(await found('trolley')).toEqual(['kg/shopping-cart.md', 'src/ShoppingCart.ts']);
  expect((await found('bill'))[0]).toBe('notes/billing.md');
  expect(await found('qqq')).toEqual([]);
});

test('a missing ripgrep is named, with the variable that gives another', async () => {
  const { refusal } = await assistant(SHOP, { env: { TERRAPHIM_RIPGREP: './no-rg' } });
  expect(await refusal('terraphim_find_files', { query: 'a' })).toMatch(/no-rg.*TERRAPHIM_RIPGREP/);
});
