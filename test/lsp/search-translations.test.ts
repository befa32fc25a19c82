import { expect, test } from 'vitest';
import { startSearch } from './search-support';

const EN = 'The pod is the smallest unit that you can run.';
const DE = 'Ein Pod ist die kleinste Einheit, und der Pod ist nicht groß.';
const JA = 'Pod は、実行できる最も小さな単位です。';
const HI = 'Pod सबसे छोटी इकाई है जिसे आप चला सकते हैं।';

/** Each result's name, and the names of the files that are folded into it. */
async function folded(server, query) {
  const { results, total } = await server.search(query);
  expect(total).toBe(results.length);
  return results.map((result) => [result, ...(result.translations ?? [])].map(server.nameOf).join(' '));
}

test.each([
  ['Hugo', { 'content/en/a.md': EN, 'content/de/a.md': DE, 'content/ja/a.md': JA, 'content/pt-br/a.md': EN }],
  ['a folder beside the original', { 'docs/a.md': EN, 'docs/de/a.md': DE, 'docs/hi/a.md': HI }],
  ['names', { 'README.md': EN, 'README.de.md': DE, 'README_ja-JP.md': JA, 'README.nl.md': 'Pod' }],
  ['folders with an ending', { 'pages/os/a.md': EN, 'pages.de/os/a.md': DE }],
  ['Docusaurus', { 'web/docs/a.mdx': EN, 'web/i18n/fr/docusaurus-plugin-content-docs/current/a.mdx': EN }],
  ['a department', { 'it/a.md': EN, 'it/de/a.md': DE }],
])('translations fold into one result: %s', async (_, files) => {
  const server = await startSearch(files);
  for (const query of ['pod', '"pod"']) expect(await folded(server, query)).toEqual([Object.keys(files).join(' ')]);
});

test.each([
  ['programs', ['go', 'js', 'db', 'io', 'id', 'ml', 'pl'].map((name) => `languages/${name}/a.md`), EN],
  ['departments with short pages', ['a.md', 'it/a.md', 'hr/a.md', 'id/a.md', 'no/a.md'], 'Pod'],
  ['departments in Germany', ['a.md', 'it/a.md', 'hr/a.md'], DE],
  ['countries', ['de/a.md', 'fr/a.md', 'uk/a.md'], EN],
  ['names', ['use.md', 'use-it.md', 'use.id.md', 'README.md', 'README.pl.md'], EN],
  ['code', ['en/a.ts', 'de/a.ts'], '// pod'],
])('other files do not: %s', async (_, names, text) => {
  const server = await startSearch(Object.fromEntries(names.map((name) => [name, text])));
  expect((await folded(server, 'pod')).sort()).toEqual(names.toSorted());
});

test('the translation that has more of the query leads, and the others can be reached', async () => {
  const server = await startSearch({ 'en/a.md': EN, 'de/a.md': DE, 'ja/a.md': JA, 'de/b.md': 'Pod' });
  const cases = {
    'kleinste Pod': 'de/a.md en/a.md ja/a.md',
    'ist ein Pod': 'de/a.md en/a.md ja/a.md',
    'Pod 単位': 'ja/a.md de/a.md en/a.md',
    'pod path:ja/': 'ja/a.md',
    '"pod ist"': 'de/a.md',
  };
  for (const [query, first] of Object.entries(cases)) expect.soft(await folded(server, query), query).toContain(first);
  const { results } = await server.search('pod');
  expect(results.find(({ translations }) => translations)).toMatchObject({
    uri: server.uri('en/a.md'),
    why: '“pod” in the text. Also in de and ja.',
    translations: [{ language: 'de' }, { language: 'ja' }],
  });
  const pages = [1, 2, 3].map((page) => server.found('pod', { limit: 1, page }));
  expect((await Promise.all(pages)).flat().sort()).toEqual(['de/b.md', 'en/a.md']);
});

test.each([
  ['de-CH', 'de'],
  ['zh-tw', 'zh-tw'],
  ['fr', 'en'],
])("the language of the reader's editor leads, else English: %s", async (locale, folder) => {
  const files = Object.fromEntries(['de', 'en', 'zh-cn', 'zh-tw'].map((tag) => [`${tag}/a.md`, 'Pod']));
  expect(await (await startSearch(files, { locale })).found('pod')).toEqual([`${folder}/a.md`]);
});

test("with no reader's language, that of the original glossary leads, however large its translations are", async () => {
  const glossaries = [
    { path: 'en/terms.md', scope: ['**', '!ja/**'], language: 'en' },
    { path: 'ja/terms.md', scope: 'ja/**', language: 'ja' },
  ];
  const server = await startSearch({
    '.terraphim/config.json': JSON.stringify({ lens: { glossaries } }),
    'en/terms.md': '**Node**: A machine.\n\n**Cluster**: A group of machines that work as one.',
    'ja/terms.md': ['ノード', 'クラスター', 'コンテナ']
      .map((name) => `**${name}**: ${'これは、実行できる最も小さな単位です。'.repeat(9)}`)
      .join('\n\n'),
    'en/a.md': EN,
    'ja/a.md': JA,
  });
  expect(await server.found('pod')).toContain('en/a.md');
});

test('a small English word does not make the query one in another language', async () => {
  const { found } = await startSearch({
    'en/a.md': EN,
    'es/a.md': 'El pod es la unidad más pequeña, y va a un nodo que está en `path/to/node`.',
  });
  for (const query of ['a pod', 'to pod']) expect.soft(await found(query), query).toEqual(['en/a.md']);
});

test('-word leaves out the page, and not only the translation that has the word', async () => {
  const server = await startSearch({ 'en/a.md': EN, 'de/a.md': DE, 'ja/a.md': JA });
  expect(await folded(server, 'pod -smallest')).toEqual([]);
  expect(await folded(server, 'pod -kleinste')).toEqual(['en/a.md ja/a.md']);
});

test.each([
  ['a second page in one language', { 'en/a.md': EN, 'de/a.md': DE, 'a.md': `${EN} Pick a language.` }, 2],
  ['a name that ends like a language', { 'a.en.md': EN, 'user.md': EN, 'user-id.md': EN }, 3],
])('folding does not hide %s', async (_, files, count) => {
  expect(await folded(await startSearch(files), 'pod')).toHaveLength(count);
});
