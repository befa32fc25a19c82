import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { role, shop } from './shop';

const PAGE = { 'docs/a, b.md': '# Orders\n\n😀 Fill the basket, then send an invoice.\n' };
const MESSAGE = 'Use “Shopping Cart” instead of “basket”.';

test('reports as file:line:column, and exits 1 on a warning but not on a hint', async () => {
  const { run } = shop({ ...PAGE, 'clean.md': 'Send an invoice.\n' });
  expect(await run(['check'])).toMatchObject({
    code: 1,
    stdout: `docs/a, b.md:3:13: warning: ${MESSAGE} [avoided-term]\n`,
    stderr: 'Checked 5 files: 1 problem. --fix can fix 1.\n',
  });
  expect(await run(['check', 'clean.md'])).toMatchObject({ code: 0, stdout: '' });
  expect(await run(['check', 'clean.md', '--hints'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^clean\.md:1:9: hint: .*\[unlinked-term\]\n$/),
  });
});

test('reports as JSON', async () => {
  expect((await shop(PAGE).run(['check', 'docs', '--format', 'json'])).json()).toEqual({
    passed: false,
    files: 1,
    fixed: 0,
    linked: 0,
    changed: [],
    skipped: [],
    findings: [
      {
        path: 'docs/a, b.md',
        line: 3,
        column: 13,
        end_line: 3,
        end_column: 19,
        severity: 'warning',
        code: 'avoided-term',
        message: MESSAGE,
        fixable: true,
      },
    ],
  });
});

test("reports to GitHub, with paths from the repository's root", async () => {
  const { run } = shop(PAGE);
  expect((await run(['check', '--format', 'github'], { cwd: 'docs' })).stdout).toBe(
    `::warning title=avoided-term,file=docs/a%2C b.md,line=3,endLine=3,col=13,endColumn=18::${MESSAGE}\n`,
  );
  const sarif = await run(['--format', 'sarif', 'check'], { cwd: 'docs' });
  const physicalLocation = {
    artifactLocation: { uri: 'docs/a%2C%20b.md' },
    region: { startLine: 3, startColumn: 13, endLine: 3, endColumn: 19 },
  };
  expect(sarif.code).toBe(1);
  expect(sarif.json()).toMatchObject({
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { rules: [{ id: 'avoided-term' }] } },
        results: [
          { ruleId: 'avoided-term', level: 'warning', message: { text: MESSAGE }, locations: [{ physicalLocation }] },
        ],
      },
    ],
  });
});

test("follows the project's ignore files, exclusions and severities", async () => {
  const lens = { exclude: ['old/**'], severity: { 'avoided-term': 'off', 'unlinked-term': 'error' } };
  const text = 'A basket and an invoice.\n';
  const { run } = shop({
    '.terraphim/config.json': JSON.stringify({ lens }),
    '.gitignore': 'out/\n',
    'out/a.md': text,
    'old/a.md': text,
    'a.md': text,
  });
  const reply = await run(['check', '--json']);
  expect([reply.code, reply.json().findings]).toMatchObject([
    1,
    [{ path: 'a.md', code: 'unlinked-term', severity: 'error' }],
  ]);
});

test('--fix mends what is sure, in prose only, and keeps the rest of the file', async () => {
  const { run, read, root } = shop({
    'a.md': '\uFEFFTwo baskets.\r\n\r\n`basket`, and how to basket it.\r\n',
    'a.ts': '// Empty the basket.\nconst basketId = "basket";\n',
  });
  fs.chmodSync(path.join(root, 'a.ts'), 0o755);
  const { mode } = fs.statSync(path.join(root, 'a.ts'));
  expect((await run(['check', '--fix', '--json'])).json()).toMatchObject({ fixed: 2 });
  expect(read('a.md')).toBe('\uFEFFTwo Shopping Carts.\r\n\r\n`basket`, and how to basket it.\r\n');
  expect(read('a.ts')).toBe('// Empty the Shopping Cart.\nconst basketId = "basket";\n');
  expect(fs.statSync(path.join(root, 'a.ts')).mode).toBe(mode);
  expect(fs.readdirSync(root).sort()).toEqual(['.git', 'a.md', 'a.ts', 'kg']);
});

test('--fix leaves a heading, which links may lead to', async () => {
  const { run, read } = shop({ 'a.md': '## The basket\n\nSee [above](#the-basket) for a basket.\n' });
  expect((await run(['check', '--fix'])).code).toBe(1);
  expect(read('a.md')).toBe('## The basket\n\nSee [above](#the-basket) for a Shopping Cart.\n');
});

test('--link links the first mention, after --fix, and a second run changes nothing', async () => {
  const { run, read } = shop({ 'docs/a.md': 'The basket becomes an invoice. One invoice.\n' });
  const args = ['check', 'docs', '--fix', '--link', '--json'];
  expect((await run(args)).json()).toMatchObject({ passed: true, fixed: 1, linked: 2, changed: ['docs/a.md'] });
  expect((await run(args)).json()).toMatchObject({ passed: true, fixed: 0, linked: 0 });
  expect(read('docs/a.md')).toBe(
    'The [Shopping Cart](../kg/shopping-cart.md) becomes an [invoice](../kg/invoice.md). One invoice.\n',
  );
});

test('--fix and replace leave what may be the name of a person', async () => {
  const names = 'Bill said so. Ask Bill about it. Bill Gates paid.';
  const { run, read } = shop({
    'kg/receipt.md': '# receipt\n\navoid:: bill\n',
    'kg/brand.md': '# brand\n\nsynonyms:: mark\n',
    'a.md': `${names} Bills are due.`,
  });
  await run(['check', '--fix']);
  expect(read('a.md')).toBe(`${names} Receipts are due.`);
  expect((await run(['replace', 'Mark wrote of the mark.'])).stdout).toBe('Mark wrote of the brand.');
});

test('--fix leaves a word that is spoken of, or set against the name', async () => {
  const kept = 'Its help option flag. Options with a flag. Never say "flag". They are called flags.';
  const { run, read } = shop({
    'kg/option.md': '# option\n\navoid:: flag\n',
    'kg/help.md': '# help option',
    'a.md': `${kept} Pass a flag.`,
  });
  expect((await run(['check', '--fix'])).code).toBe(1);
  expect(read('a.md')).toBe(`${kept} Pass an option.`);
});

test('--fix leaves the names and examples in a comment', async () => {
  const js = (word) => `/**
 * Takes ${word}, as in '-f,--flag'.
 * @example
 * parse(flags, 1);
 * @param {{ all: flags }} flags - the ${word}
 * @param [flags] the ${word}
 * @returns {flags} the ${word}
 */`;
  const py = (word) => `"""Takes ${word}.\n\n:param flags: the ${word}\n>>> print(1, flags)\n"""`;
  const { run, read } = shop({
    'kg/option.md': '# option\n\navoid:: flag\n',
    'a.js': js('flags'),
    'a.py': py('flags'),
  });
  expect((await run(['check', '--fix'])).code).toBe(0);
  expect([read('a.js'), read('a.py')]).toEqual([js('options'), py('options')]);
});

test('--fix leaves code that is commented out, and a name without its backticks', async () => {
  const left = {
    'a.js': '// const basket = make()\n// send(basket, 2);\n// Maps query to querystring\nlet querystring;\n',
    'a.py': '# import basket\n',
    'a.md': 'Options:\n\n- http2\n- querystring\n\n```js\n{ querystring: 1 }\n```\n',
  };
  const { run, read } = shop({
    ...left,
    'kg/http.md': '# HTTP/2\n\navoid:: HTTP2',
    'kg/query.md': '# query string\n\navoid:: querystring',
    'b.md': 'A querystring over HTTP2.\n',
    'b.js': 'send(); // Empties the basket (once).\n',
  });
  await run(['check', '--fix']);
  for (const [name, text] of Object.entries(left)) expect(read(name)).toBe(text);
  expect(read('b.md')).toBe('A query string over HTTP/2.\n');
  expect(read('b.js')).not.toContain('basket');
});

test.each(['basket="big"', "basket='big'", 'basket=[1]', 'basket={}', 'basket= with a size'])(
  'the key in %s is not a word of the text',
  async (setting) => {
    const { stdout } = await shop({ 'a.md': `Pass ${setting} to it.\n\nFill the basket.\n` }).run(['check', 'a.md']);
    expect(stdout).toMatch(/^a.md:3:.*\n$/);
  },
);

test('many warnings in identifiers come with the way to turn them off', async () => {
  const { stderr } = await shop({ 'a.ts': 'basketId++;\n'.repeat(12) }).run(['check', 'a.ts']);
  expect(stderr).toMatch(/12 are in identifiers.*checkIdentifiers/);
});

test('--fix also mends what its own fixes complete', async () => {
  const { run, read } = shop({
    'kg/wish.md': '# wish list\n\navoid:: saved shopping cart\n',
    'a.md': 'Open the saved basket.',
  });
  expect((await run(['check', '--fix'])).code).toBe(0);
  expect(read('a.md')).toBe('Open the wish list.');
});

test('checkIdentifiers keeps the warnings to prose', async () => {
  const config = JSON.stringify({ lens: { checkIdentifiers: false } });
  const { run } = shop({ '.terraphim/config.json': config, 'a.js': 'let oldBasket; // the basket' });
  expect((await run(['check', '--json'])).json().findings).toMatchObject([{ column: 23 }]);
});

test('each file that was changed is named', async () => {
  const { stderr } = await shop({ 'a.md': 'A basket.', 'b.md': 'Nothing.' }).run(['check', '--fix']);
  expect(stderr.match(/^Changed .*/gm)).toEqual(['Changed a.md']);
});

test('a file that cannot be fixed is named and left whole, and stops no other', async () => {
  const latin1 = Buffer.from('Caf\xe9: the basket.\n', 'latin1');
  const { run, read, root } = shop({ 'a.md': latin1, 'b.md': 'The basket.\n', 'c.md': 'The basket.\n' });
  fs.chmodSync(path.join(root, 'b.md'), 0o444);
  const { code, stderr } = await run(['check', '--fix']);
  expect(code).toBe(1);
  expect(stderr).toMatch(/a\.md .*UTF-8[^]*b\.md .*read-only/);
  expect(fs.readFileSync(path.join(root, 'a.md'))).toEqual(latin1);
  expect([read('b.md'), read('c.md')]).toEqual(['The basket.\n', 'The Shopping Cart.\n']);
});

test('does not pass when the glossary failed to load', async () => {
  const { run } = terminal({ '.terraphim/config.json': JSON.stringify({ roles: { Dev: role('Dev', 'gone') } }) });
  expect(await run(['check'])).toMatchObject({ code: 3, stderr: expect.stringMatching(/^Error: No glossary .*gone/) });
});
