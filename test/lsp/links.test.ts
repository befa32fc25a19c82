import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SHOP, startEditor } from '../support/editor';
import { inMemory } from '../support/memory-server';
import { tempFolder } from '../support/server';

const withLinks = (links, more = {}) => ({
  ...SHOP,
  ...more,
  '.terraphim/config.json': JSON.stringify({ lens: { links } }),
});

describe('link-all', () => {
  it.each([
    ['Call `bill.send()` for each bill.', 'Call `bill.send()` for each [bill](../kg/invoice.md).'],
    ['| Doc |\n|---|\n| bill |', '| Doc |\n|---|\n| [bill](../kg/invoice.md) |'],
    [
      '| A | B | \r\n|---|---| \r\n| credit | note |',
      '| A | B | \r\n|---|---| \r\n| [credit](../kg/credit.md) | note |',
    ],
    ['# Bills\r\n\r\nTwo bills\r\nand a bill\r\n', '# Bills\r\n\r\nTwo [bills](../kg/invoice.md)\r\nand a bill\r\n'],
    ['A **bill**, or (*credit*).', 'A **[bill](../kg/invoice.md)**, or (*[credit](../kg/credit.md)*).'],
    ['now!bill, then a bill', 'now!bill, then a [bill](../kg/invoice.md)'],
    ['---\ntitle: @shop/bill\n---\nA bill', '---\ntitle: @shop/bill\n---\nA [bill](../kg/invoice.md)'],
    ['It costs $5 a bill, or $9.', 'It costs $5 a [bill](../kg/invoice.md), or $9.'],
  ])('links %j once', async (before, after) => {
    const editor = await inMemory();
    expect(await editor.linkAll(before)).toBe(after);
    expect(await editor.linkAll(after)).toBe(after);
  });

  it('leaves alone what is not prose, and what is linked already', async () => {
    const editor = await startEditor();
    for (const text of [
      'An [invoice](../kg/invoice.md).\n\n## Later\n\nTwo bills.',
      'An [x][r], two bills.\n\n[r]: ../kg/invoice.md#top',
      'An [[Invoice]], two bills.',
      'An <a href="/kg/invoice.md">x</a>, two bills.',
      'これは**請求書**です',
      '```\nbill\n```\n\n    bill',
      '<div>\nbill\n</div>\n\na <kbd>bill</kbd> <b title="bill">x</b> <!-- bill -->',
      '<a href="x">\n\nbill\n\n</a>',
      '$a + bill$ and $$bill$$\n\n$$\nx\n\nbill\n$$',
      '{{ bill }} {% if bill %} {bill} ${bill} <%= bill %>',
      'tags:: bill',
    ]) {
      expect(await editor.linkAll(text), text).toBe(text);
    }
    expect(await editor.linkAll("import bill from './x'", 'a.mdx')).toBe("import bill from './x'");
  });

  it('writes names outside ASCII as they are, and knows them encoded', async () => {
    const editor = await inMemory({ 'kg/reçu.md': '# Reçu', 'kg/a (b) #1.md': '# Voucher' });
    expect(await editor.linkAll('Un reçu.')).toBe('Un [reçu](../kg/reçu.md).');
    expect(await editor.diagnostics('[x](../kg/re%C3%A7u.md) Un reçu.')).toEqual([]);
    expect(await editor.linkAll('A voucher.')).toBe('A [voucher](../kg/a%20%28b%29%20%231.md).');
  });

  it('leaves it to the author to choose between meanings that only a bracket tells apart', async () => {
    const editor = await inMemory({ 'kg/a.md': '# byte stream (readable)', 'kg/b.md': '# byte stream (writable)' });
    expect(await editor.linkAll('Write to a byte stream.')).toBe('Write to a byte stream.');
    expect(Object.keys(await editor.actions('Write to a by$0te stream.'))).toHaveLength(2);
  });

  it('gives a shared term to the concept that the document is most about, once', async () => {
    const editor = await inMemory({
      'kg/build.md': '# Build Tools\n\nsynonyms:: Vite',
      'kg/svelte.md': '# Svelte\n\nsynonyms:: Vite, SvelteKit',
    });
    expect(await editor.linkAll('Use Vite, Vite.')).toBe('Use [Vite](../kg/build.md), Vite.');
    const once = await editor.linkAll('SvelteKit uses Vite.');
    expect(once).toBe('[SvelteKit](../kg/svelte.md) uses Vite.');
    expect(await editor.linkAll(once)).toBe(once);
    expect(Object.keys(await editor.actions('SvelteKit uses Vi$0te.'))).toEqual([
      'Link to Svelte',
      'Link to Build Tools',
    ]);
  });

  it('passes over a topic term that the author linked, or that a long page only touches', async () => {
    const list = 'SSR, middleware, CORS, GraphQL, error handling, request, a1, a2, a3';
    const editor = await inMemory({
      'kg/api.md': `# API Calls\n\nOn CORS and error handling.\n\nsynonyms:: ${list}`,
      'kg/forms.md': '# Forms\n\nInput and error handling.',
    });
    const isLinked = async (text) => (await editor.linkAll(text)) !== text;
    const long = 'Some other words.\n\n'.repeat(120);
    expect(await isLinked('Add middleware.')).toBe(true);
    expect(await isLinked('Use [SSR](ssr.md). Then SSR.')).toBe(false);
    for (const text of ['Add middleware.', 'Add error handling.'])
      expect(await isLinked(long + text), text).toBe(false);
    for (const text of ['Add middleware to each request.', 'Allow CORS.', 'Use GraphQL.']) {
      expect(await isLinked(long + text), text).toBe(true);
    }
  });

  it('never links a concept to itself', async () => {
    const glossary = '# Glossary\n\n## Quote\n\nA quote precedes a sale.\n\n## Sale\n\nA sale.\n';
    const editor = await inMemory({ ...SHOP, 'glossary.md': glossary });
    expect(await editor.linkAll('# Invoice\n\nAn invoice, or credit.', 'kg/invoice.md')).toBe(
      '# Invoice\n\nAn invoice, or [credit](credit.md).',
    );
    expect(await editor.linkAll(glossary, 'glossary.md')).toBe(glossary.replace('a sale', 'a [sale](#sale)'));
  });

  it('does not link the page that a url:: names to itself', async () => {
    const editor = await inMemory({ 'kg/tax.md': '# Tax\n\nurl:: ../docs/tax.md' });
    expect(await editor.linkAll('a tax', 'docs/tax.md')).toBe('a tax');
    expect(await editor.linkAll('a tax', 'docs/a.md')).toBe('a [tax](tax.md)');
  });

  it('starts a relative url:: at the concept’s file', async () => {
    const editor = await inMemory({ 'kg/tax.md': '# Tax\n\nurl:: ../docs/tax%20law.html#rates' });
    for (const [name, up] of [
      ['a.md', ''],
      ['x/y/a.md', '../../'],
    ]) {
      const linked = `a [tax](${up}docs/tax%20law.html#rates), a tax`;
      expect([await editor.linkAll('a tax, a tax', name), await editor.linkAll(linked, name)]).toEqual([
        linked,
        linked,
      ]);
    }
  });

  it('leaves a person’s name alone, and what an empty list item turns into code', async () => {
    const editor = await startEditor();
    for (const text of ['We paid Bill today.', 'Bill Gates paid.', '- a\n1.\n\n    bill'])
      expect(await editor.linkAll(text)).toBe(text);
    expect(await editor.linkAll('Pay the Bill.')).toBe('Pay the [Bill](../kg/invoice.md).');
  });

  it('follows the format, the base URL and url::', async () => {
    const wiki = await inMemory(withLinks({ format: 'wiki' }));
    expect(await wiki.linkAll('| Doc |\n|---|\n| bill |\n\ncredit')).toBe(
      '| Doc |\n|---|\n| [[invoice\\|bill]] |\n\n[[credit]]',
    );
    const urls = {
      'kg/tax.md': '# Tax\n\nurl:: https://x.test/a_(b)?c=1&d="2"',
      'kg/fee.md': '# Fee\n\nurl:: javascript:alert(1)',
    };
    const html = await inMemory(withLinks({ format: 'html', baseUrl: 'https://shop.test/repo' }, urls), {
      initializationOptions: { trusted: true },
    });
    const linked = await html.linkAll('a tax, a fee');
    expect(linked).toBe(
      'a <a href="https://x.test/a_%28b%29?c=1&amp;d=%222%22">tax</a>, a <a href="https://shop.test/repo/kg/fee.md">fee</a>',
    );
    expect(await html.diagnostics(`${linked}, a tax, a fee`)).toEqual([]);
  });
});

describe('link quick fixes', () => {
  it('hints where link-all would link, and offers a link at any mention or exact code span', async () => {
    const editor = await inMemory();
    expect(await editor.diagnostics('A bill, a bill.')).toMatchObject([
      { code: 'unlinked-term', severity: 4, source: 'terraphim', at: '0:2-6' },
    ]);
    expect(await editor.actions('A bill, a bi$0ll.')).toEqual({
      'Link to Invoice': 'A bill, a [bill](../kg/invoice.md).',
    });
    expect(await editor.actions('The `bi$0ll` field')).toEqual({
      'Link to Invoice': 'The [`bill`](../kg/invoice.md) field',
    });
  });

  it('offers nothing in a link, an image, a definition or a longer code span', async () => {
    const editor = await inMemory();
    const text = '[the bill](x.md) ![bill](b.png) [bill][r] [`bill`](x) `a bill`\n\n[r]: y.md';
    for (let at = 0; at < text.length; at++)
      expect(await editor.actions(`${text.slice(0, at)}$0${text.slice(at)}`)).toEqual({});
  });

  it('uses kg: for a concept outside the folder, says so, and never hints at it', async () => {
    const outside = tempFolder(SHOP);
    const config = JSON.stringify({ Mine: { kg: { knowledge_graph_local: { path: `${outside}/kg` } } } });
    const editor = await startEditor({}, { home: tempFolder({ '.config/terraphim/embedded_config.json': config }) });
    expect(await editor.diagnostics('a bill')).toEqual([]);
    expect(await editor.actions('a bi$0ll')).toEqual({
      'Link to Invoice (works only in the editor)': 'a [bill](kg:invoice)',
    });
  });

  it('hovers in an untitled document, with no relative link and no notification', async () => {
    const editor = await inMemory();
    await editor.open('untitled:1', '', 'markdown');
    expect(await editor.hover('a bi$0ll', 'untitled:1')).toContain('Invoice');
    expect(await editor.actions('a bi$0ll', 'untitled:1')).toEqual({});
    expect([...editor.all('window/showMessage'), ...editor.all('window/showMessageRequest')]).toEqual([]);
  });

  it('takes both cases of a drive letter for one folder', async () => {
    // Elsewhere "c:" is an ordinary name, which the server finds below its working folder.
    const onWindows = process.platform === 'win32';
    const root = tempFolder({ [`${onWindows ? '' : 'c:/'}w/kg/invoice.md`]: SHOP['kg/invoice.md'] });
    const [drive, rest] = onWindows ? [root[0], fs.realpathSync(root).slice(2).replaceAll('\\', '/')] : ['c', ''];
    const editor = await startEditor(
      {},
      { root, alone: true, folders: [`file:///${drive.toLowerCase()}%3A${rest}/w`] },
    );
    expect(await editor.linkAll('a bill', `file:///${drive.toUpperCase()}:${rest}/w/notes/a.md`)).toBe(
      'a [bill](../kg/invoice.md)',
    );
  });

  it('reports a link into the graph that leads nowhere, and no other', async () => {
    const editor = await inMemory({ ...SHOP, 'kg/README.md': 'About', 'glossary.md': '**Quote**: an offer.\n' });
    const text =
      '[a](../kg/gone.md) [b](kg:gone) [c](../glossary.md#gone) [d](../kg/README.md) [e](gone.md) [f](../glossary.md#quote)';
    expect((await editor.diagnostics(text, 'broken-link')).map(({ text }) => text)).toEqual([
      '../kg/gone.md',
      'kg:gone',
      '../glossary.md#gone',
    ]);
    expect(await editor.actions('[bills](../kg/ol$0d.md)')).toMatchObject({
      'Link to Invoice': '[bills](../kg/invoice.md)',
      'Remove the link': 'bills',
    });
  });
});
