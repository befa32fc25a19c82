/** Faults that Terraphim AI's own commands have had. */
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { shop, threeRoles, urls } from './shop';

test('replace leaves the inside of a word or an identifier alone', async () => {
  const { run } = terminal({ 'kg/feline.md': '# Feline\n\nsynonyms:: cat\n' });
  expect((await run(['replace', 'concatenate the cat, not cat_all'])).stdout).toBe(
    'concatenate the Feline, not cat_all',
  );
});

test('an empty synonym matches nothing', async () => {
  const { run } = terminal({ 'kg/drink.md': '# Drink\n\nsynonyms:: tea, , chai,\n' });
  expect((await run(['replace', 'hello, chai'])).stdout).toBe('hello, Drink');
});

test('replace counts what it changed', async () => {
  const { run } = terminal({ 'kg/bun.md': '# bun\n\nsynonyms:: npm\n' });
  expect((await run(['replace', 'npm a; npm b', '--json'])).json()).toEqual({
    result: 'bun a; bun b',
    original: 'npm a; npm b',
    replacements: 2,
    changed: true,
  });
  expect((await run(['replace', 'ls; bun a', '--json'])).json()).toMatchObject({ replacements: 0, changed: false });
});

test('a preview is cut between characters', async () => {
  const text = (lead) => `${lead}${'é😀'.repeat(150)} zebra ${lead}${'😀é'.repeat(150)}\n`;
  const { run } = terminal({ 'a.txt': text(''), 'b.txt': text('x'), 'c.txt': text('xx') });
  for (const flags of [[], ['--max-content-length', '12']]) {
    const { results } = (await run(['search', 'zebra', '--json', ...flags])).json().data;
    expect(results.map(({ preview }) => preview.isWellFormed() && preview.includes('😀'))).toEqual([true, true, true]);
  }
});

test('the first search goes to the role that knows the term', async () => {
  const { stderr } = await threeRoles().run(['search', 'borrow checker']);
  expect(stderr).toContain('picked role "Rust Engineer" (score=1,');
});

test('AND takes whole words, and a term given twice', async () => {
  const { run } = terminal({ 'a.txt': 'go test\n', 'b.txt': 'gopher test\n' });
  expect(urls(await run(['search', 'go', '--terms', 'go,test', '--operator', 'and', '--json']))).toEqual(['a.txt']);
});

test('equal files get equal scores, in one order', async () => {
  const { run } = terminal({ 'b.txt': 'red blue\n', 'a.txt': 'red blue\n' });
  const results = async () => (await run(['search', 'red', '--json'])).json().data.results;
  const first = await results();
  expect(first).toMatchObject([{ url: 'a.txt', score: first[1].score }, { url: 'b.txt' }]);
  expect(await results()).toEqual(first);
});

test('a new synonym applies at once', async () => {
  const { run, write } = shop();
  expect((await run(['replace', 'pgsql'])).stdout).toBe('pgsql');
  write({ 'kg/postgresql.md': '# PostgreSQL\n\nsynonyms:: pgsql\n' });
  expect((await run(['replace', 'pgsql'])).stdout).toBe('PostgreSQL');
});

test('a shared term has both its concepts, in a fixed order', async () => {
  const { run } = terminal({ 'kg/b.md': '# Beta\n\nsynonyms:: cache\n', 'kg/a.md': '# Alpha\n\nsynonyms:: cache\n' });
  expect((await run(['validate', 'the cache', '--json'])).json().mentions[0].concepts).toEqual(['Alpha', 'Beta']);
});

test('a checklist needs nothing from the glossary', async () => {
  expect(
    (await shop().run(['validate', 'Added tests and docs', '--checklist', 'code_review', '--json'])).json(),
  ).toMatchObject({
    checklist_name: 'code_review',
    passed: false,
    total_items: 5,
    satisfied: ['tests', 'documentation'],
    missing: ['error_handling', 'security', 'performance'],
  });
});

test('--robot before the command leaves only JSON on standard output', async () => {
  expect((await threeRoles().run(['--robot', 'search', 'x'])).json().success).toBe(true);
});

test('the selected role outlives the process', async () => {
  const { run } = threeRoles();
  expect((await run(['roles', 'select', 'rust'])).stdout).toBe('selected:Rust Engineer\n');
  expect((await run(['repl'], { input: '/role list\n' })).stdout).toContain('  Shop\n* Rust Engineer (rust)\n');
});

test('a role with no glossary gets an empty result, and is told why', async () => {
  const input = '/suggest inv\n/replace basket\n/extract basket\n/validate basket\n/graph\n';
  const { code, stderr } = await threeRoles().run(['repl', '--role', 'Bare'], { input });
  expect([code, stderr.match(/“Bare” has no glossary/g).length]).toEqual([0, 5]);
});

test('with no config, nothing is written anywhere', async () => {
  const { run, root, home } = terminal();
  for (const args of [['search', 'x'], ['check'], ['config', 'show']]) expect((await run(args)).code).toBe(0);
  expect([...fs.readdirSync(root), ...fs.readdirSync(home)]).toEqual([]);
});
