import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { applyEdits, eventually, SHOP, startEditor } from '../support/editor';
import { inMemory } from '../support/memory-server';

describe('creating a concept', () => {
  const create = async (editor, ...concepts) =>
    editor.afterEdit(
      (await editor.request('terraphim/createConcepts', { uri: editor.uri('notes/a.md'), concepts, isVerbatim: true }))
        .edit,
    );

  it('writes a file in the graph that the document reads', async () => {
    const editor = await inMemory({ '.terraphim/kg/Sales-Tax.md': '# Sales tax rules\n\nchecklist:: rate' });
    expect(await create(editor, { name: ' Sales\nTax ', aliases: ['salesTax', 'a, b'] }, { name: '../*C++*' })).toEqual(
      {
        '.terraphim/kg/sales-tax-2.md': '# Sales Tax\n\naliases:: salesTax, "a, b"\n',
        '.terraphim/kg/cpp.md': '# ../\\*C++\\*\n\n',
      },
    );
    expect(Object.keys(await create(await inMemory({}), { name: 'Readme' }))).toEqual(['kg/readme-term.md']);
  });

  it('drops the marks of inline code from a selection', async () => {
    expect(await create(await inMemory({}), { name: 'universal `load` functions' })).toEqual({
      'kg/universal-load-functions.md': '# universal load functions\n\n',
    });
  });

  it('refuses a name that is taken or is no name', async () => {
    const editor = await inMemory();
    await expect(create(editor, { name: 'credit-note' })).rejects.toThrow('kg/credit-note.md');
    await expect(create(editor, { name: '--' })).rejects.toThrow('letter or digit');
  });

  it.each([
    ['# G\r\n\r\n### Quote\r\n\r\nAn offer.\r\n', '\r\n### Tax\r\n\r\naliases:: levy\r\n'],
    ['| Term | Meaning |\n|---|---|\n| Quote | An offer. |', '\n| Tax |  Also: levy |'],
    ['Quote\n: An offer.\n', '\nTax\n: \naliases:: levy\n'],
    ['<dl><dt>Quote</dt><dd>An offer.</dd></dl>\n', '\n## Tax\n\naliases:: levy\n'],
    ['- **Quote**: An offer.\n', '\n- **Tax**: \naliases:: levy\n'],
  ])('adds to a lone glossary in its layout: %j', async (text, added) => {
    const editor = await inMemory({ 'glossary.md': text });
    const files = await create(editor, { name: 'Tax', aliases: ['levy'] });
    expect(files).toEqual({ 'glossary.md': text + added });
    editor.write(files);
    await eventually(() => editor.hover('a le$0vy')).toContain('Tax');
  });
});

describe('the description of a new concept', () => {
  const SENTENCES = [
    'A `tax` is *money*, as [the law](../law.md) and __init__ say.',
    'avoid:: money',
    '# Money\n\n## More\r\nurl:: https://x.test',
    '--- title: Money ---',
    ': Money | goods. Also: fee',
    '1) Money <!-- or {{< ref "a" >}} or {% if %}',
    '**Fee**: ```',
    '!!! note',
    "import x from 'y'",
  ];

  it.each([
    [{}],
    [{ 'glossary.md': '## Quote\r\n\r\nAn offer.\r\n\r\n# References\r\n\r\nNone.\r\n' }],
    [{ 'glossary.md': '| Term | Meaning |\n|---|---|\n| Quote | An offer. |\n' }],
    [{ 'glossary.md': 'Quote\n: An offer.\n' }],
    [{ 'glossary.md': '- **Quote**: An offer.\n' }],
  ])('stays text in %j', async (files) => {
    const editor = await inMemory(files);
    for (const description of SENTENCES) {
      const concepts = [{ name: 'Tax', aliases: ['levy'], description }];
      const { edit } = await editor.request('terraphim/createConcepts', { uri: editor.uri('a.md'), concepts });
      const [[name, text]] = Object.entries(editor.afterEdit(edit));
      const later = await inMemory({ [name]: text });
      const tax = (await later.request('terraphim/concepts', {})).find((concept) => concept.name === 'Tax');
      expect(tax.description).toBe(description.replace(/\s+/g, ' ').replace('import', 'Import'));
      expect(await later.request('terraphim/conceptDetails', { id: tax.id })).toMatchObject({
        terms: ['levy'],
        avoided: [],
      });
      expect(await later.diagnostics(text, undefined, name)).toEqual([]);
    }
  });

  it('stands between the heading and the aliases', async () => {
    const editor = await inMemory({});
    const concepts = [{ name: 'Tax', aliases: ['levy'], description: 'A tax is money.' }];
    const { edit } = await editor.request('terraphim/createConcepts', { uri: editor.uri('a.md'), concepts });
    expect(editor.afterEdit(edit)).toEqual({ 'kg/tax.md': '# Tax\n\nA tax is money.\n\naliases:: levy\n' });
  });
});

describe('adding a synonym', () => {
  it.each([
    ['kg/tax.md', '# Tax\r\n\r\n- Synonyms:: duty; toll\r\n', '# Tax\r\n\r\n- Synonyms:: duty; toll; levy\r\n'],
    ['kg/tax.md', '# Tax\r\n\r\nMoney.\r\n', '# Tax\r\n\r\nMoney.\r\n\r\nsynonyms:: levy\r\n'],
    ['kg/tax.md', '# Tax\n\nsynonyms::\n', '# Tax\n\nsynonyms:: levy\n'],
    [
      'kg/tax.md',
      '# Tax\nsynonyms:: a1, a2, a3, a4, a5, a6, a7, a8',
      '# Tax\nsynonyms:: a1, a2, a3, a4, a5, a6, a7, a8\naliases:: levy',
    ],
    ['kg/tax.md', '---\naliases:\n  - duty\n---\n# Tax', '---\naliases:\n  - duty\n  - levy\n---\n# Tax'],
    ['kg/tax.md', '---\naliases: ["duty"]\n---\n# Tax', '---\naliases: ["duty", levy]\n---\n# Tax'],
    [
      'glossary.md',
      '## Tax\n\nMoney.\n\n## Quote\n\nAn offer.',
      '## Tax\n\nMoney.\n\nsynonyms:: levy\n\n## Quote\n\nAn offer.',
    ],
    [
      'glossary.md',
      '- **Tax**: Money.\n- **Quote**: An offer.',
      '- **Tax**: Money.\n  synonyms:: levy\n- **Quote**: An offer.',
    ],
    ['glossary.md', 'Tax\n: Money.\n\nFee\n: A price.', 'Tax\n: Money.\nsynonyms:: levy\n\nFee\n: A price.'],
    ['glossary.md', '| Term | Synonyms |\n|-|-|\n| Tax | |', '| Term | Synonyms |\n|-|-|\n| Tax | levy |'],
    [
      'glossary.md',
      '| Term | Meaning |\n|-|-|\n| Tax | Money. |',
      '| Term | Meaning |\n|-|-|\n| Tax | Money. Also: levy |',
    ],
  ])('keeps the layout of %s: %j', async (name, before, after) => {
    const editor = await inMemory({ [name]: before });
    const params = { uri: editor.uri('a.md'), id: name === 'glossary.md' ? 'glossary#tax' : 'tax', term: 'levy' };
    expect(editor.afterEdit(await editor.request('terraphim/addSynonym', params))).toEqual({ [name]: after });
    editor.write({ [name]: after });
    await eventually(() => editor.hover('a le$0vy')).toContain('[Tax]');
    await expect(editor.request('terraphim/addSynonym', params)).rejects.toThrow('already');
  });
});

describe('renaming a concept', () => {
  const NOTE =
    'A [bi$0ll](../kg/invoice.md#invoice "t"), [b](/kg/invoice.md), [[invoice|c]], [[Invoice]], [d](kg:invoice), [e][r], <a href="../kg/invoice.md">f</a>, `../kg/invoice.md`.\r\n\r\n[r]: <../kg/invoice.md>\r\n';
  const FILES = {
    ...SHOP,
    'kg/tax.md': '# Tax\n\nOn an [x](./invoice.md).\n\nrelated:: Credit, Invoice, bill\n',
    'notes/a.md': NOTE.replace('$0', ''),
  };
  const rename = async (editor, marked, newName, name = undefined) =>
    editor.afterEdit(await editor.ask('textDocument/rename', marked, name, { newName }));
  const move = async (editor, from, to) =>
    editor.request('workspace/willRenameFiles', { files: [{ oldUri: editor.uri(from), newUri: editor.uri(to) }] });

  it('updates its heading, its file and every link, and keeps the words of the links', async () => {
    const editor = await inMemory(FILES);
    expect(await editor.ask('textDocument/prepareRename', NOTE)).toMatchObject({ placeholder: 'Invoice' });
    expect(await rename(editor, NOTE, 'Sales Invoice')).toEqual({
      'kg/invoice.md': null,
      'kg/sales-invoice.md': SHOP['kg/invoice.md'].replace('Invoice', 'Sales Invoice'),
      'kg/tax.md': '# Tax\n\nOn an [x](./sales-invoice.md).\n\nrelated:: Credit, Sales Invoice, bill\n',
      'notes/a.md': FILES['notes/a.md'].replace(/invoice(?!\.md`)/gi, 'sales-invoice'),
    });
  });

  it.each([
    ['A sales levy.', 'synonyms:: Sales Levy, toll'],
    ['A toll.', 'synonyms:: toll'],
  ])('takes the new name out of the synonyms, beside %j', async (prose, list) => {
    const editor = await inMemory({ 'kg/levy.md': '# Sales Levy\n\nsynonyms:: duty, toll\n', 'notes/a.md': prose });
    expect((await rename(editor, prose.replace(/.\.$/, '$$0$&'), 'Duty'))['kg/duty.md']).toBe(`# Duty\n\n${list}\n`);
  });

  it('keeps the old name as a synonym while prose still uses it', async () => {
    const editor = await inMemory({ 'kg/levy.md': '# Sales Levy\n', 'notes/a.md': 'The sales levy.' });
    expect(await rename(editor, 'The sales le$0vy.', 'Duty')).toEqual({
      'kg/levy.md': null,
      'kg/duty.md': '# Duty\n\nsynonyms:: Sales Levy\n',
    });
    expect((await rename(editor, 'The sales le$0vy.', 'Sales levies'))['kg/sales-levies.md']).toBe('# Sales levies\n');
  });

  it('does not list the old name if the new heading gives it', async () => {
    const editor = await inMemory({ 'kg/vat.md': '# VAT\n', 'notes/a.md': 'With VAT.' });
    const files = await rename(editor, 'With V$0AT.', 'Value Added Tax (VAT)');
    expect(Object.values(files).filter(Boolean)).toEqual(['# Value Added Tax (VAT)\n']);
  });

  it('keeps the old name as a synonym when the file is renamed', async () => {
    const editor = await inMemory({ 'kg/sales-levy.md': '# Sales Levy\n', 'notes/a.md': 'The sales levy.' });
    expect(editor.afterEdit(await move(editor, 'kg/sales-levy.md', 'kg/duty.md'))).toEqual({
      'kg/sales-levy.md': '# Duty\n\nsynonyms:: Sales Levy\n',
    });
  });

  it.each([
    ['## SSR', '#SSR', '#Server-rendering'],
    ['## SSR', '#ssr', '#server-rendering'],
    ['## SSR {#ssr}', '#ssr', '#ssr'],
  ])('follows a link to %j, written %s', async (heading, before, after) => {
    const note = `See [th$0is](../glossary.md${before}).`;
    const editor = await inMemory({ 'glossary.md': `${heading}\n\nOne.\n\n## CSR\n\nTwo.\n` });
    expect(await editor.diagnostics(note.replace('$0', ''), 'broken-link')).toEqual([]);
    const anchor = (text) => /#[\w-]+/.exec(text)[0];
    editor.write({ 'notes/a.md': note.replace('$0', '') });
    const files = await rename(editor, note, 'Server rendering');
    expect(files['glossary.md']).toContain(heading.replace('SSR', 'Server rendering'));
    expect(anchor(files['notes/a.md'] ?? note)).toBe(after);
  });

  it('refuses a name or a file that is taken', async () => {
    const editor = await inMemory({ ...FILES, 'kg/levy.md': '# Duty' });
    await expect(rename(editor, NOTE, 'tax')).rejects.toThrow('kg/tax.md');
    await expect(rename(editor, NOTE, 'Levy')).rejects.toThrow('the file name of Duty, in kg/levy.md');
  });

  it('changes the anchor of a section, and the file of a note with no heading', async () => {
    const note = '[a](../glossary.md#quote) [[glossary#Quote]] [[Credit Note]] a quote, a credit note';
    const editor = await inMemory({
      'glossary.md': '**Quote**: an offer.\n\n**Sale**: see [q](#quote).',
      'kg/Credit Note.md': 'Text.',
      'notes/a.md': note,
    });
    expect(await rename(editor, note.replace('a quote', 'a qu$0ote'), 'Price Offer')).toEqual({
      'glossary.md': '**Price Offer**: an offer.\nsynonyms:: Quote\n\n**Sale**: see [q](#price-offer).',
      'notes/a.md': note.replace('#quote', '#price-offer').replace('#Quote', '#Price Offer'),
    });
    expect(await rename(editor, `${note}$0`, 'Refund Slip')).toEqual({
      'kg/Credit Note.md': null,
      'kg/Refund Slip.md': 'Text.\n\nsynonyms:: Credit Note',
      'notes/a.md': note.replace('Credit Note', 'Refund Slip'),
    });
  });

  it('keeps embeds, pictures and a relative url:: working', async () => {
    const editor = await inMemory({
      'kg/tax.md': '# Tax\n\n![i](./img/t.png)\n\nurl:: ../t.html',
      'a.md': '![[tax]]',
    });
    expect(editor.afterEdit(await move(editor, 'kg/tax.md', 'kg/money/duty.md'))).toEqual({
      'kg/tax.md': '# Duty\n\n![i](../img/t.png)\n\nurl:: ../../t.html',
      'a.md': '![[duty]]',
    });
  });

  it('follows a file or a folder that is moved', async () => {
    const editor = await inMemory(FILES);
    expect(editor.afterEdit(await move(editor, 'kg/tax.md', 'kg/money/tax.md'))).toEqual({
      'kg/tax.md': FILES['kg/tax.md'].replace('./invoice', '../invoice'),
    });
    const renamed = editor.afterEdit(await move(editor, 'kg/invoice.md', 'kg/sales-invoice.md'));
    expect([renamed['kg/invoice.md'].split('\n')[0], renamed['kg/tax.md']]).toEqual([
      '# Sales Invoice',
      expect.stringContaining('./sales-invoice.md'),
    ]);
    expect(editor.afterEdit(await move(editor, 'kg', '.terraphim/kg'))).toEqual({
      'notes/a.md': FILES['notes/a.md'].replace(/(?<!`\.\.)\/kg\//g, '/.terraphim/kg/'),
    });
    expect(await move(editor, 'notes/a.md', 'a.md')).toBeNull();
  });
});

describe('linking terms on request', () => {
  it('plans a selection, a file or a folder', async () => {
    const editor = await inMemory({
      ...SHOP,
      'notes/a.md': 'a bill\n\ncredit, a bill',
      'notes/sub/b.md': 'a bill',
      'other.md': 'a bill',
    });
    const plan = (name, range = undefined) => editor.request('terraphim/planLinks', { uri: editor.uri(name), range });
    expect((await plan('notes')).map(({ concept }) => concept)).toEqual(['Invoice', 'Credit', 'Invoice']);
    expect(await plan('notes/sub/b.md')).toMatchObject([{ newText: '[bill](../../kg/invoice.md)', preview: 'a bill' }]);
    await editor.open('notes/a.md', editor.read('notes/a.md'));
    const selection = await plan('notes/a.md', { start: { line: 2, character: 7 }, end: { line: 3, character: 0 } });
    expect(applyEdits(editor.read('notes/a.md'), selection)).toBe('a bill\n\ncredit, a [bill](../kg/invoice.md)');
  });

  it('writes a link to a search result, whose title stays text', async () => {
    const editor = await inMemory();
    const link = (target, title) =>
      editor.request('terraphim/formatLink', { document: editor.uri('notes/a.md'), target, title });
    expect(await link(editor.uri('src/a b.ts'), 'a](x) *b*')).toBe('[a\\](x) \\*b\\*](../src/a%20b.ts)');
    await expect(link('javascript:alert(1)', 'x')).rejects.toThrow('https');
  });
});

describe('a first graph', () => {
  it.each(['frontend', 'rust', 'python', 'glossary'])(
    'comes from the %s template, with no warning, and never over a file',
    async (template) => {
      const editor = await startEditor({});
      const { written } = await editor.request('terraphim/setUp', { template });
      expect(editor.status()[0]).toMatchObject({ concepts: expect.toSatisfy((count) => count >= 10), problems: [] });
      const names = written.map((uri) => uri.slice(editor.uri('.').length + 1));
      for (const name of names) {
        expect(
          (await editor.diagnostics(editor.read(name), undefined, name)).filter(({ code }) => code !== 'unlinked-term'),
          name,
        ).toEqual([]);
      }
      expect(editor.read(names[0])).not.toContain('checklist::');
      fs.writeFileSync(`${editor.root}/${names[0]}`, '# Mine');
      expect(await editor.request('terraphim/setUp', { template })).toEqual({ written: [], kept: written });
      expect(editor.read(names[0])).toBe('# Mine');
    },
  );

  it('comes from a file that is adopted as a glossary', async () => {
    const editor = await startEditor({
      'docs/words.md': '# Words\n\n**Quote**: An offer.\n',
      'docs/plain.md': 'Just text.',
    });
    await expect(editor.request('terraphim/adoptGlossary', { uri: editor.uri('docs/plain.md') })).rejects.toThrow(
      'docs/plain.md has no terms',
    );
    expect(await editor.request('terraphim/adoptGlossary', { uri: editor.uri('docs/words.md') })).toMatchObject({
      concepts: 1,
    });
    expect(await editor.linkAll('a quote')).toBe('a [quote](../docs/words.md)');
  });
});
