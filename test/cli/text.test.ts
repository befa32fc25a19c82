import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { role, shop } from './shop';

function frontEnd() {
  const graph = path.join(import.meta.dirname, '../../templates/frontend/kg');
  const { run } = terminal({ 'roles.json': JSON.stringify({ Dev: role('Dev', graph) }) });
  return (...args) => run(['--config', 'roles.json', ...args]);
}

describe('replace', () => {
  test('writes the name for a synonym or an avoided term, and keeps every other byte', async () => {
    const input = 'Postgres holds baskets,\r\nnot `Postgres` or https://example.org/basket.\r\n\r\n';
    expect((await shop().run(['replace'], { input })).stdout).toBe(
      'PostgreSQL holds Shopping Carts,\r\nnot `Postgres` or https://example.org/basket.\r\n\r\n',
    );
  });

  test.each([
    ['markdown', '[PostgreSQL](https://example.org/pg), [Shopping Cart](kg:shopping-cart)'],
    ['wiki', '[[PostgreSQL]], [[Shopping Cart]]'],
    ['html', '<a href="https://example.org/pg">PostgreSQL</a>, <a href="kg:shopping-cart">Shopping Cart</a>'],
  ])('links as %s', async (format, linked) => {
    expect((await shop().run(['replace', 'Postgres, basket', '--format', format])).stdout).toBe(linked);
  });

  test('leaves a topic term its words', async () => {
    const reply = await frontEnd()('replace', 'semantic HTML and ARIA', '--json');
    expect(reply.json()).toMatchObject({ result: 'semantic HTML and ARIA', replacements: 0, changed: false });
  });

  test('applies a rewrite rule in a sentence', async () => {
    const { run } = shop({ 'kg/bun install.md': '# bun install\n\nsynonyms:: npm install, yarn install\n' });
    expect((await run(['replace', 'use npm install to add the package'])).stdout).toBe(
      'use bun install to add the package',
    );
  });

  test('--fail-open passes the text through', async () => {
    const reply = await shop().run(['replace', 'basket', '--role', 'nobody', '--fail-open', '--json']);
    expect([reply.code, reply.json()]).toMatchObject([
      0,
      { result: 'basket', error: expect.stringContaining('nobody') },
    ]);
  });
});

describe('suggest', () => {
  test('gives terms as their author wrote them, and never an avoided one', async () => {
    const { run } = shop();
    expect((await run(['suggest', '--limit', '2'], { input: 'postg\n' })).stdout).toBe(
      "Suggestions for 'postg' (threshold: 0.6):\n  Postgres (similarity: 1.00)\n  PostgreSQL (similarity: 1.00)\n",
    );
    expect((await run(['suggest', 'psotal', '--json'])).json().at(-1).similarity).toBeGreaterThanOrEqual(0.6);
    expect((await run(['suggest', 'baske', '--threshold', '0.8', '--json'])).json()).toMatchObject([
      { term: 'Shopping Cart' },
    ]);
  });
});

test('extract prints from each term to the end of its paragraph', async () => {
  const { run } = shop();
  const text = 'We send an invoice each\nmonth.\n\nNothing else.';
  expect((await run(['extract', text])).stdout).toBe(
    "Found 1 paragraph(s):\n\n--- Match 1 (term: 'Invoice') ---\ninvoice each\nmonth.\n",
  );
  expect((await run(['extract', text, '--exclude-term', '--json'])).json()[0].passage).toBe('each\nmonth.');
  expect((await run(['extract', 'Nothing.'])).stdout).toBe('No matches found in the text.\n');
});

describe('validate', () => {
  test('lists the terms, repeats too', async () => {
    expect((await shop().run(['validate', 'postgres and Postgres', '--json'])).json()).toMatchObject({
      matched_count: 2,
      matches: ['Postgres', 'Postgres'],
      role: 'Default',
    });
  });

  test('shows the path or the pieces, and fails only with --strict', async () => {
    const run = frontEnd();
    const joined = await run('validate', 'subgrid and a media query', '--connectivity', '--strict', '--json');
    expect([joined.code, joined.json()]).toMatchObject([
      0,
      { connected: true, path: [{ from: 'CSS Layout', to: 'Responsive Design' }] },
    ]);
    const apart = await run('validate', 'WCAG and semver', '--connectivity');
    expect(apart.code).toBe(0);
    expect(apart.stdout).toMatch(/Connected: false[^]*Accessibility \| Package Management/);
    expect((await run('validate', 'WCAG and semver', '--connectivity', '--strict')).code).toBe(1);
  });

  test('scores a checklist, and does not count what is denied', async () => {
    const reply = await shop().run(['validate', '--checklist', 'code_review', '--strict'], {
      input: 'Updated the docs. There are no tests.',
    });
    expect(reply.code).toBe(1);
    expect(reply.stdout).toContain(
      '  Score: 1/5\n  Satisfied items:\n    ✓ documentation\n  Missing items:\n    ✗ tests',
    );
  });
});

describe('graph', () => {
  test('lists the most used first, or the pinned, or a concept with its neighbours', async () => {
    const { run } = shop({ 'a.md': 'The shopping cart.\n\nAnother shopping cart, and PostgreSQL.\n' });
    expect((await run(['kg', 'list', '--top-k', '2'])).stdout).toBe('Shopping Cart\nPostgreSQL\n');
    expect((await run(['graph', '--pinned'])).stdout).toBe('PostgreSQL\n');
    expect((await run(['graph', 'bill', '--format', 'mermaid'])).stdout).toBe(
      'graph LR\n  c1["Invoice"]\n  c2["Shopping Cart"]\n  c1 --- c2\n',
    );
  });

  test('draws a page that needs nothing else, where a name stays text', async () => {
    const { run } = shop({ 'kg/q.md': '# Q&A "desk" <3\n' });
    const { stdout: page } = await run(['graph', '--format', 'html']);
    expect([page.match(/<rect/g).length, page.match(/<line/g).length]).toEqual([4, 1]);
    expect(page).toContain('Q&amp;A &quot;desk&quot; &lt;3');
    expect(page).not.toMatch(/<script|src=|href="[^#]|NaN/);
    expect((await run(['graph', '--format', 'mermaid'])).stdout).toContain('["Q#38;A #34;desk#34; #60;3"]');
  });
});

test('replace gives a relative url:: from the root of the project', async () => {
  const { run } = shop({ 'kg/tax.md': '# Tax\n\nurl:: ../docs/tax.md' });
  expect((await run(['replace', 'a Tax', '--format', 'markdown'])).stdout).toContain('a [Tax](docs/tax.md)');
});
