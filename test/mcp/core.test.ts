import fs from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/support/programs.mjs';
import { assistant, SHOP } from './support';

const CORE = ['search', 'get_concept', 'check_draft', 'find_matches', 'validate_checklist'];
const OLD_ORDER = { 'kg/order.md': '# Order\n\nsynonym:: sale\nrelated:: Nothing\n' };
const args = ['--tools', 'core'];

test.each(['stdio', 'sse', 'streamable'])(
  '--tools core offers five tools over %s, and names no other',
  async (over) => {
    const all = (await assistant()).tools.map(({ name }) => name);
    const { tools, client, call } = await assistant(SHOP, { over, args });
    expect(tools.map(({ name }) => name)).toEqual(CORE);
    const told = client.getInstructions() + JSON.stringify(tools);
    expect(all.filter((name) => told.includes(name))).toEqual(CORE);
    expect((await call('check_draft', { text: 'Fill the basket.' })).data.corrected_text).toBe(
      'Fill the Shopping Cart.',
    );
    await expect(call('terraphim_grep', { query: 'a' })).rejects.toThrow('start the server with --tools all');
  },
);

test('another set of tools is wrong usage', async () => {
  const { code, stderr } = await (await assistant()).run(['mcp', '--tools', 'few']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('all, core')]);
});

test.each([
  ['notes/a.md', '\uFEFF# Plan\r\n\r\n😀 Two baskets, a `basket` and [a link](gone.md).\r\n'],
  ['notes/a.rst', 'Fill the basket::\n\n  the basket\n'],
  ['notes/a.html', '<p class="basket">Fill the basket.</p>\n'],
  ['src/a.py', '# Empty the basket.\nold_basket = 1\n'],
  ['notes/de/a.md', 'Der Kunde legt die Ware in den basket, und er geht dann zur Kasse.\n'],
  ['kg/order.md', '# Order\n\nIt starts in the basket.\n\nsynonym:: purchase\n'],
])('a draft of %s gets the findings of check, and the text of check --fix', async (path, text) => {
  const saved = await assistant({ ...SHOP, ...OLD_ORDER, [path]: text });
  const { findings } = (await saved.run(['check', path, '--json'])).json();
  const left = (await saved.run(['check', path, '--fix', '--json'])).json().findings;
  expect(findings).not.toEqual([]);

  const { data } = await (await assistant({ ...SHOP, ...OLD_ORDER }, { args })).call('check_draft', { path, text });
  expect(data).toMatchObject({ passed: false, findings, corrected_text: saved.read(path), remaining: left.length });
});

test('a finding that is left to the agent comes with its choices', async () => {
  const { call } = await assistant({ 'kg/cart.md': '# Shopping Cart\n\navoid:: basket\nfix:: ask\n' });
  const { data, text } = await call('check_draft', { text: 'Intro.\n\nFill the basket.' });
  const place = { line: 3, column: 10, end_line: 3, end_column: 16 };
  expect(data).toMatchObject({ passed: false, fixed: 0, remaining: 1, corrected_text: 'Intro.\n\nFill the basket.' });
  expect(data.findings).toMatchObject([{ ...place, text: 'basket', fixable: false }]);
  expect(data.findings[0].fixes[0].edits).toEqual([{ ...place, new_text: 'Shopping Cart' }]);
  expect(text[1]).toMatch(/^text:3:10: warning: .*\n {2}Possible fix: .*Shopping Cart/);
});

test('a draft with very many findings lists first those that are left to the agent, and is all corrected', async () => {
  const { call } = await assistant({ ...SHOP, 'kg/bill.md': '# Bill\n\navoid:: chit\nfix:: ask\n' });
  const { data, text } = await call('check_draft', { text: `${'Fill the basket.\n\n'.repeat(60)}Send the chit.` });
  expect(data.findings.map((found) => found.text)).toEqual([...Array(49).fill('basket'), 'chit']);
  expect(data).toMatchObject({ fixed: 60, remaining: 1, notices: [expect.stringContaining('50 of the 61')] });
  expect(text[0]).toContain('61 findings');
});

test('the path picks the glossary, and a file that check skips is not said to be checked', async () => {
  const lens = { glossaries: [{ path: 'shop/glossary.md', scope: 'shop' }], exclude: ['vendor'] };
  const { call } = await assistant({
    '.terraphim/config.json': JSON.stringify({ lens }),
    'shop/glossary.md': '# Glossary\n\n## Shopping Cart\n\nWhat is bought.\n\navoid:: basket\n',
  });
  const check = async (path) => (await call('check_draft', { text: 'Fill the basket.', path })).data;
  for (const path of ['shop', 'shop/new/', 'shop/new.md']) expect((await check(path)).fixed, path).toBe(1);
  expect(await check('other.md')).toMatchObject({ checked: true, passed: true, findings: [] });
  for (const path of ['vendor/a.md', 'shop/a.png'])
    expect(await check(path)).toMatchObject({ checked: false, notices: [expect.stringContaining('is not checked')] });
});

test('hints come only when asked for, and a path outside the project is refused', async () => {
  const { call, refusal } = await assistant();
  const draft = { text: 'Send the invoice.', path: 'notes/new.md' };
  expect((await call('check_draft', draft)).text).toEqual(['The draft passes, with no findings.']);
  const { data } = await call('check_draft', { ...draft, hints: true });
  expect(data).toMatchObject({ passed: true, findings: [{ code: 'unlinked-term' }], corrected_text: draft.text });
  expect(await refusal('check_draft', { ...draft, path: '../a.md' })).toContain('is outside the folders');
});

test('a draft does not pass while a glossary fails to load', async () => {
  const config = JSON.stringify({ lens: { glossaries: ['gone.csv'] } });
  const { data } = await (
    await assistant({ ...SHOP, '.terraphim/config.json': config })
  ).call('check_draft', { text: 'Hi.' });
  expect(data).toMatchObject({ passed: false, notices: expect.arrayContaining([expect.stringContaining('gone.csv')]) });
});

test('the example in the manual gets the answer that is printed there', async () => {
  const page = fs.readFileSync(`${ROOT}/docs/mcp.md`, 'utf8');
  const [concept, call, answer] = Array.from(page.matchAll(/^```\w+\r?\n([^]*?)^```/gm), ([, block]) => block);
  const { data } = await (
    await assistant({ 'kg/invoice.md': concept }, { args })
  ).call('check_draft', JSON.parse(call));
  expect(data).toEqual(JSON.parse(answer));
});
