import { describe, expect, it } from 'vitest';
import { eventually, SHOP, startEditor } from '../support/editor';
import { inMemory } from '../support/memory-server';

const GRAPH = {
  ...SHOP,
  'kg/invoice.md': '# Invoice\n\navoid:: chit, owl',
  'kg/iphone.md': '# iPhone\n\navoid:: apple phone',
  'kg/github.md': '# GitHub\n\navoid:: Github',
  'kg/frontend.md': '# front end\n\navoid:: front-end',
  'kg/allow.md': '# allow list\n\navoid:: whitelist',
  'kg/person.md': '# person\n\navoid:: resource',
  'kg/user.md': '# user\n\navoid:: actor',
  'kg/software.md': '# software\n\navoid:: warez kit',
  'kg/sign-in.md': '# sign in\n\navoid:: log in',
  'kg/sql.md': '# SQL query\n\navoid:: lookup string',
};

describe('avoided terms', () => {
  it('are replaced in good English', async () => {
    const editor = await inMemory(GRAPH);
    for (const [before, after] of [
      ['Apple ph$0one sales rose.', 'iPhone sales rose.'],
      ['two bas$0kets', 'two Shopping Carts'],
      ['a ch$0it', 'an Invoice'],
      ['The shopping bas$0ket is full', 'The Shopping Cart is full'],
      ['window-reshopping bas$0ket', 'window-reshopping Shopping Cart'],
      ['A **ch$0it** came.', 'An **Invoice** came.'],
      ['an ac$0tor', 'a user'],
      ['plan A ch$0it', 'plan A Invoice'],
      ["the bas$0ket's total", "the Shopping Cart's total"],
      ["the bas$0kets' totals", "the Shopping Carts' totals"],
      ['the res$0ources’ time', 'the people’s time'],
      ['Done. White$0lists help.', 'Done. Allow lists help.'],
      ['🚚📦 bas$0ket is full', '🚚📦 Shopping Cart is full'],
      ['on Git$0hub', 'on GitHub'],
      ['WHITE$0LISTS ARE CLOSED.', 'ALLOW LISTS ARE CLOSED.'],
    ]) {
      expect(Object.values(await editor.actions(before))[0], before).toBe(after);
    }
  });

  it('are marked for automatic fixing only where the English is sure', async () => {
    const editor = await inMemory(GRAPH);
    const isPreferred = async (marked) => {
      const { textDocument, position } = (await editor.at(marked)).params;
      const range = { start: position, end: position };
      return (await editor.request('textDocument/codeAction', { textDocument, range, context: { diagnostics: [] } }))[0]
        .isPreferred;
    };
    expect(await isPreferred('two bas$0kets')).toBe(true);
    for (const unsure of [
      'two warez ki$0ts',
      'a warez ki$0t',
      'a look$0up string',
      'To reso$0urce Rust',
      'the error lo$0g in it',
    ])
      expect(await isPreferred(unsure), unsure).toBeUndefined();
  });

  it('are reported where they stand, and never in a URL', async () => {
    const editor = await inMemory(GRAPH);
    expect(await editor.diagnostics('basket\nhttps://shop.test/basket\n\nhttps://shop.test/basket')).toMatchObject([
      { code: 'avoided-term', severity: 2, at: '0:0-6' },
    ]);
    expect(await editor.diagnostics('🚚📦 basket is full')).toMatchObject([{ at: '0:5-11' }]);
    expect(await editor.diagnostics('Fill the basket\n\n# a basket', undefined, '.git/COMMIT_EDITMSG')).toMatchObject([
      { at: '0:9-15' },
    ]);
    expect(await editor.diagnostics('a basket', undefined, 'a.txt')).toHaveLength(1);
    expect(await editor.diagnostics('a,basket', undefined, 'a.csv')).toEqual([]);
  });

  it('match only as written when they fold to a preferred term', async () => {
    const editor = await inMemory(GRAPH);
    const found = await editor.diagnostics('GitHub, github, Github, front end, front-end. Front-end', 'avoided-term');
    expect(found.map(({ text }) => text)).toEqual(['Github', 'front-end', 'Front-end']);
  });

  it('are reported inside names with no fix that touches the name, and fixed in comments', async () => {
    const editor = await inMemory(GRAPH);
    const code = 'let oldBasketId, basketball, myGithubUrl = "basket"; // the basket';
    expect((await editor.diagnostics(code, undefined, 'a.ts')).map(({ at }) => at)).toEqual(['0:7-13', '0:60-66']);
    expect(Object.keys(await editor.actions('let oldBas$0ketId;', 'a.ts'))).toEqual([
      'Ignore here (in this file)',
      'Never match this word',
    ]);
    expect(Object.values(await editor.actions('x = 1  # the bas$0ket', 'a.py'))[0]).toBe('x = 1  # the Shopping Cart');
  });

  it('are not reported in the start of a path', async () => {
    const editor = await inMemory(GRAPH);
    const found = await editor.diagnostics('Strip basket/ from the basket.', 'avoided-term');
    expect(found.map(({ at }) => at)).toEqual(['0:23-29']);
  });

  it('are not reported in a name that could not be changed', async () => {
    const editor = await inMemory({ ...GRAPH, 'kg/http.md': '# HTTP/2\n\navoid:: HTTP2' });
    const found = async (text, name) => (await editor.diagnostics(text, 'avoided-term', name)).map(({ at }) => at);
    expect(await found('new Http2Server(); // on HTTP2', 'a.ts')).toEqual(['0:25-30']);
    expect(await found('basket-size: 1 # a basket', 'ci.yml')).toEqual(['0:19-25']);
  });
});

describe('silencing a false alarm', () => {
  it.each([
    ['A bas$0ket and\na chit.\n\nA basket.', 'notes/a.md', ['chit', 'basket']],
    ['| a |\n|---|\n| bas$0ket |\n| basket |', 'notes/a.md', ['basket']],
    ['# Bas$0kets\r\n', 'notes/a.md', []],
    ['A bas$0ket.', 'notes/a.mdx', []],
    ['let oldBas$0ket, chit;', 'a.ts', ['chit']],
    ['<p>{bas$0ket}</p>', 'a.svelte', []],
  ])('"Ignore here" in %j', async (marked, name, left) => {
    const editor = await inMemory(GRAPH);
    const [, after] = Object.entries(await editor.actions(marked, name)).find(([title]) =>
      title.startsWith('Ignore here'),
    );
    expect((await editor.diagnostics(after, undefined, name)).map(({ text }) => text)).toEqual(left);
  });

  it.each([
    ['# A\n\n## The bas$0ket\n\nA basket.', 'a.md'],
    ['Text.\r\n## The bas$0ket\r\nA basket.', 'a.md'],
    ['# A\n\nThe bas$0ket\n---\n\nA basket.', 'a.md'],
    ['# A\n\n## The bas$0ket\n\nA basket.', 'a.mdx'],
    ['# The bas$0ket\n\nA basket.', 'a.md', 'all'],
    ['> ## The bas$0ket\n\nA basket.', 'a.md', 'all'],
    ['---\ntitle: The bas$0ket\n---\n\nA basket.', 'a.md', 'all'],
    ['<title>The bas$0ket</title><p>A basket.</p>', 'a.html', 'all'],
    ['<h2>The bas$0ket</h2>\n<p>A basket.</p>', 'a.html'],
    ['= A\n\n== The bas$0ket\n\nA basket.', 'a.adoc'],
    ['Text.\n\nThe bas$0ket\n==========\n\nA basket.', 'a.rst'],
  ])('"Ignore here" on the heading of %j in %s says so if it silences more', async (marked, name, reach = 'one') => {
    const editor = await inMemory(GRAPH);
    const title = reach === 'all' ? 'Ignore here (in this file)' : 'Ignore here';
    const actions = await editor.actions(marked, name);
    expect(Object.keys(actions)).toContain(title);
    expect(await editor.diagnostics(actions[title], 'avoided-term', name)).toHaveLength(reach === 'all' ? 0 : 1);
  });

  it('takes a comment on its own line for the next block', async () => {
    const editor = await inMemory(GRAPH);
    expect(await editor.diagnostics('<!-- terraphim-ignore -->\n\nA basket, credit.\n\nA chit.')).toMatchObject([
      { text: 'chit' },
    ]);
    expect(await editor.diagnostics('// terraphim-ignore\nlet basket;\nlet chit;', undefined, 'a.ts')).toMatchObject([
      { text: 'chit' },
    ]);
  });

  it('"Never match this word" writes the config and keeps its comments and unknown keys', async () => {
    const config = '{\r\n\t// ours\r\n\t"theme": "x",\r\n\t"lens": { "ignoreTerms": ["owl",] },\r\n}\r\n';
    const editor = await startEditor({ ...GRAPH, '.terraphim/config.json': config });
    const { command } = (await editor.actions('Two bas$0kets'))['Never match this word'];
    await eventually(() => editor.published('notes/a.md')).toHaveLength(1);
    await editor.request('workspace/executeCommand', command);
    await eventually(() => editor.published('notes/a.md')).toEqual([]);
    expect(editor.read('.terraphim/config.json')).toMatch(/^\{\r\n\t\/\/ ours\r\n\t"theme": "x",[^]*"owl",\s*"basket"/);
  });

  it('starts a config with a version, and refuses to touch a broken one', async () => {
    const editor = await startEditor(GRAPH);
    const { command } = (await editor.actions('A bas$0ket'))['Never match this word'];
    await editor.request('workspace/executeCommand', command);
    expect(JSON.parse(editor.read('.terraphim/config.json'))).toEqual({
      lens: { version: 1, ignoreTerms: ['basket'] },
    });
    editor.write({ '.terraphim/config.json': '{ oops' });
    await expect(
      editor.request('workspace/executeCommand', { ...command, arguments: [editor.uri('a.md'), 'chit'] }),
    ).rejects.toThrow(/config\.json is not valid JSON/);
    expect(editor.read('.terraphim/config.json')).toBe('{ oops');
  });

  it('follows the severities and exclusions of the config', async () => {
    const lens = { severity: { 'avoided-term': 'error', 'unlinked-term': 'off' }, exclude: ['vendor', 'CHANGELOG.md'] };
    const editor = await inMemory({ ...GRAPH, '.terraphim/config.json': JSON.stringify({ lens }) });
    expect(await editor.diagnostics('a basket, credit')).toMatchObject([{ code: 'avoided-term', severity: 1 }]);
    for (const name of ['vendor/x/a.md', 'pkg/CHANGELOG.md'])
      expect(await editor.diagnostics('a basket', undefined, name)).toEqual([]);
  });
});
