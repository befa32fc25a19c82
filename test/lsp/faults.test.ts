import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { caseCount } from '../support/case-count';
import { terminal } from '../support/cli';
import { eventually, SHOP, startEditor } from '../support/editor';
import { tempFolder, writeFiles } from '../support/server';
import { startSearch } from './search-support';

const CONFIG = '.terraphim/config.json';
const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));
const ignore = (editor, term) =>
  editor.request('workspace/executeCommand', {
    command: 'terraphim.ignoreTerm',
    arguments: [editor.uri('a.md'), term],
  });

const CONCEPTS = caseCount({ sample: 200, inCi: 1000 });
const NOTES = 4 * CONCEPTS;

it(`${CONCEPTS + NOTES} files that change at once are all seen, in the graph and in search`, async () => {
  const files = (word) => ({
    ...many(CONCEPTS, (index) => [`kg/${index}.md`, `# Topic${index}\nsynonyms:: ${word}${index}`]),
    ...many(NOTES, (index) => [`notes/${index % 40}/${index}.md`, word]),
  });
  const server = await startSearch(files('apple'));
  const total = async (word) => (await server.search(`${word} path:notes`)).total;
  await eventually(() => total('apple')).toBe(NOTES);
  server.write(files('quince'));
  await eventually(() => total('quince')).toBe(NOTES);
  expect(await total('"apple"')).toBe(0);
  const last = CONCEPTS - 1;
  await eventually(async () => (await server.search(`quince${last}`)).concepts).toEqual([`Topic${last}`]);
});

it('a graph that is saved half-way loses only that file, until the rest comes', async () => {
  const whole = Buffer.from('---\naliases: [levy, "sales duty"]\n---\n# Tax\n\nsynonyms:: 消費税, toll\n');
  const editor = await startEditor(SHOP);
  // Empty, inside the front matter, and inside a character.
  for (const cut of [0, 24, whole.indexOf('消') + 1]) {
    editor.write({ 'kg/tax.md': whole.subarray(0, cut), 'kg/mark.md': `# Mark${cut}` });
    await eventually(() => editor.hover(`a ma$0rk${cut}`)).toBeDefined();
    expect(await editor.hover('a bi$0ll')).toContain('Invoice');
  }
  editor.write({ 'kg/tax.md': whole });
  await eventually(() => editor.hover('a to$0ll')).toContain('消費税');
  await eventually(() => editor.status()[0].problems).toEqual([]);
});

describe('a config', () => {
  it('that cannot be written is named, and the server goes on', async () => {
    const editor = await startEditor({ ...SHOP, '.terraphim': 'a file, in the way of the folder' });
    await expect(ignore(editor, 'bill')).rejects.toThrow(/config\.json cannot be written/);
    expect(editor.read('.terraphim')).toBe('a file, in the way of the folder');
    expect(await editor.hover('a bi$0ll')).toContain('Invoice');
  });

  it('that two servers write at once gets every change', async () => {
    const first = await startEditor(SHOP);
    const second = await startEditor({}, { root: first.root });
    const terms = Array.from({ length: 60 }, (_, index) => `word${index}`);
    await Promise.all(terms.map((term, index) => ignore(index % 2 ? first : second, term)));
    expect(JSON.parse(first.read(CONFIG)).lens.ignoreTerms.sort()).toEqual(terms.sort());
    expect(fs.readdirSync(`${first.root}/.terraphim`)).toEqual(['config.json']);
  });

  it('whose writer was killed is not left locked', async () => {
    const child = terminal().start(['--version']);
    await new Promise((resolve) => child.once('exit', resolve));
    const editor = await startEditor({ ...SHOP, [`.terraphim/.terraphim-${child.pid}.lock`]: '' });
    await ignore(editor, 'bill');
    expect(fs.readdirSync(`${editor.root}/.terraphim`)).toEqual(['config.json']);
  });
});

const ROUNDS = caseCount({ sample: 100, inCi: 1000 });

it(`${ROUNDS * 10} edits and ${ROUNDS} searches leave memory flat`, { timeout: 180_000 }, async () => {
  // Fewer edits are padded with spaces, so that all of them together have as much text to leak.
  const textOf = (item) => `# Note\n\n${`A bill for ${item} in the basket.\n`.repeat(8)}`.padEnd(3e6 / (ROUNDS * 10));
  const probe = tempFolder({ ask: '' });
  const preload = new URL('../support/heap-probe.mjs', import.meta.url);
  const server = await startSearch(
    { ...SHOP, ...many(50, (index) => [`notes/${index}.md`, `Bill ${index} is in the basket.`]) },
    { env: { HEAP_PROBE: probe, NODE_OPTIONS: `--expose-gc --import=${preload}` } },
  );
  async function work(from, to) {
    for (let round = from; round < to; round++) {
      for (let edit = 0; edit < 10; edit++) await server.open('notes/0.md', textOf(`item${round}x${edit}`));
      await server.search(`bill item${round}x9`);
    }
  }
  async function liveBytes(name) {
    writeFiles(probe, { [name]: '', ask: name });
    const answers = () => fs.readFileSync(`${probe}/${name}`, 'utf8').match(/\d+$/gm) ?? [];
    // The server's thread, and the index's.
    await eventually(answers).toHaveLength(2);
    return answers().reduce((sum, bytes) => sum + Number(bytes), 0);
  }
  const warmUp = ROUNDS / 5;
  await work(0, warmUp);
  const before = await liveBytes('before');
  await work(warmUp, warmUp + ROUNDS);
  // Keeping each edit's text alone would take 3 MB.
  expect((await liveBytes('after')) - before).toBeLessThan(2e6);
});

it('a file that takes the graph past 1,000,000 terms is left out, in a small heap', async () => {
  const terms = Array.from({ length: 1_000_001 }, (_, index) => `t${index.toString(36)}`);
  const files = { ...SHOP, 'kg/zoo.md': `synonyms:: ${terms.join(', ')}`, 'plain.md': 'A basket.' };
  const env = { NODE_OPTIONS: '--max-old-space-size=512' };
  const { stdout } = await terminal(files, { env }).run(['check']);
  expect(stdout).toContain('plain.md:1:3');
  expect(stdout).toMatch(/^kg\/zoo\.md.*1,000,000 terms/m);
});

describe('deep nesting, in a small heap', () => {
  const DEEP = 20_000;
  const nested = {
    quotes: `${'> '.repeat(DEEP)}a basket`,
    lists: `${'- '.repeat(DEEP)}a basket`,
    brackets: `${'['.repeat(DEEP)}a basket${']'.repeat(DEEP)}`,
    images: `${'!['.repeat(DEEP)}a basket${'](x)'.repeat(DEEP)}`,
    emphasis: `${'*a '.repeat(DEEP)}basket${' b*'.repeat(DEEP)}`,
    html: `${'<div>'.repeat(DEEP)}a basket`,
    braces: `${'{'.repeat(DEEP)}a basket`,
    'front matter': `---\nchecklist: ${'['.repeat(DEEP)}\naliases: ${'['.repeat(DEEP)}\n---\n`,
    shell: `\`\`\`sh\nnpm install ${'$(echo '.repeat(DEEP)}${')'.repeat(DEEP)}\n\`\`\``,
  };
  const env = { NODE_OPTIONS: '--max-old-space-size=256' };
  const rule = { '.terraphim/rewrite/bun.md': '# bun add\nsynonyms:: npm install' };

  it.each(Object.keys(nested))('of %s stops neither the graph nor the other files', async (kind) => {
    const files = { ...SHOP, ...rule, 'kg/deep.md': nested[kind], 'deep.md': nested[kind], 'plain.md': 'A basket.' };
    const { stdout, stderr } = await terminal(files, { env }).run(['check']);
    expect(stdout).toContain('plain.md:1:3');
    if (!['html', 'braces', 'front matter'].includes(kind)) expect(stdout).toMatch(/^deep\.md.*nested too deeply/m);
    expect(stdout + stderr).not.toMatch(/call stack|heap|\n\s+at /);
  });

  it('of a config is refused by name', async () => {
    const { stdout } = await terminal({ ...SHOP, [CONFIG]: `{"a":${'['.repeat(DEEP)}` }, { env }).run(['check']);
    expect(stdout).toMatch(/config\.json is nested too deeply/);
  });
});
