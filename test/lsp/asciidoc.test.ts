import { describe, expect, it } from 'vitest';
import { documentFormatOf } from '../../server/src/core/documents/formats/index';
import { eventually, SHOP } from '../support/editor';
import { inMemory } from '../support/memory-server';

const TERMS = '[[fee]]Fee:: What a customer pays.\n\n[[tax]]Sales tax:: A share.\n\nLevy:: It has no anchor.\n';
const GLOSSARY = `= Glossary\n\n${TERMS}`;
const SECTIONS = '= Glossary\n\n== Fee\n\nWhat a customer pays.\n\n== Sales tax\n\nA share.\n';
const TRUCK = { 'kg/truck.md': '# truck\n\nIt carries loads.\n\navoid:: lorry\n' };

const project = (files, glossaries = ['glossary.adoc']) =>
  inMemory({ ...TRUCK, ...files, '.terraphim/config.json': JSON.stringify({ lens: { glossaries } }) });
const pages = () => project({ 'glossary.adoc': GLOSSARY });
const PAGE = 'docs/a.adoc';

describe('prose', () => {
  const warned = async (editor, text, name = PAGE) => (await editor.diagnostics(text, 'avoided-term', name)).length;

  it.each([
    ['fixed', 'NOTE: Take the *lorry* along.'],
    ['fixed', '. One\n+\n====\nTake the lorry along.\n===='],
    ['fixed', 'Term::\n\n  Take the lorry along.'],
    ['fixed', '.Take the lorry along\nimage::a.png[]'],
    ['fixed', ':description: Take the lorry along.'],
    ['fixed', '---\ndescription: Take the lorry along.\n---\n'],
    ['fixed', 'See https://x.test[the lorry,window=_blank].'],
    ['fixed', '[cols="m,1"]\n|===\n|a |Take the lorry along.\n|==='],
    ['warned', 'Take the lorry along\n--------------------'],
    ['warned', 'Press btn:[Take the lorry along].'],
    ['warned', '[plantuml]\nTake the lorry along.'],
    ['warned', '====\nTake the lorry along.'],
    ['warned', '[cols="{columns}"]\n|===\n|Take the lorry along.\n|==='],
    ['quiet', '[cols="m,1"]\n|===\n|the lorry |a\n|==='],
    ['quiet', '[source]\nthe lorry\n\n  the lorry\n\n////\nthe lorry\n////\n\n// the lorry'],
    ['quiet', ':key: the lorry\n\n[[lorry]]\n`lorry` +the lorry+ {lorry} <<lorry>> image:lorry.png[] <lorry>'],
  ])('is %s in %j, with either line end', async (kind, written) => {
    const editor = await pages();
    for (const text of [written, `\uFEFF${written.replaceAll('\n', '\r\n')}`]) {
      expect(await warned(editor, text)).toBe(kind === 'quiet' ? 0 : 1);
      const fixed = (await editor.actions(text.replace('lorry', 'lo$0rry'), PAGE))['Replace with “truck”'];
      expect(fixed).toBe(kind === 'fixed' ? text.replace('lorry', 'truck') : undefined);
    }
  });

  it('is read in an .asc file only if that looks like AsciiDoc', async () => {
    const editor = await pages();
    expect(await warned(editor, '== Trucks\n\nTake the lorry along.', 'a.asc')).toBe(1);
    expect(await warned(editor, '-----BEGIN PGP SIGNED MESSAGE-----\n\n== A\n\nThe lorry is late.', 'b.asc')).toBe(0);
    expect(await warned(editor, 'TEXT 0 0 The lorry is late.', 'c.asc')).toBe(0);
  });

  it('completes and explains a term, also across {nbsp}', async () => {
    const editor = await pages();
    expect(await editor.complete('* Add the sales t$0', PAGE)).toEqual(['* Add the Sales tax']);
    expect(await editor.complete('----\nsales t$0\n----', PAGE)).toEqual([]);
    expect(await editor.hover('The sales{nbsp}t$0ax.', PAGE)).toContain('A share.');
    expect(await editor.hover('See xref:../glossary.adoc#t$0ax[this].', PAGE)).toContain('A share.');
  });

  it('writes a name so that its signs stay text', async () => {
    const editor = await inMemory({ 'kg/cpp.md': '# C++\n\navoid:: cplusplus' });
    expect(Object.values(await editor.actions('We use cplus$0plus.', PAGE))[0]).toBe('We use C{pp}.');
  });

  it.each([
    ['One.\n\nThe ¤.', 'One.\n\n¶The ¤.'],
    ['[#a]\n== The ¤', '[#a]\n¶== The ¤'],
    ['* One\n\n* The ¤', '* One\n¶\n* The ¤'],
    ['|===\n|One |The ¤\n|===', '|===\n¶|One |The ¤\n|==='],
  ])('is silenced in %j by a comment that changes no rendering', async (before, after) => {
    const editor = await pages();
    const rest = '\n\nTake the lorry along.';
    const silenced = (await editor.actions(before.replace('¤', 'lo$0rry') + rest, PAGE))['Ignore here'];
    expect(silenced).toBe(after.replace('¤', 'lorry').replace('¶', '// terraphim-ignore: lorry\n') + rest);
    expect(await warned(editor, silenced)).toBe(1);
  });

  it('holds shell listings to the rewrite rules', async () => {
    const editor = await inMemory({ 'kg/bun.md': '# bun install\n\nsynonyms:: npm install\nrewrite:: true' });
    const text = '[source,terminal]\n----\n$ npm install <1>\nnpm install\n----\n\n[source,js]\nnpm install';
    const found = await editor.diagnostics(text, 'avoided-command', PAGE);
    expect(found.map(({ at }) => at)).toEqual(['2:2-13']);
  });

  it('asks for a checklist, and adds its sections', async () => {
    const editor = await inMemory({ ...SHOP, 'kg/checklists/plan.md': '# plan\n\nchecklist:: risks, rollback' });
    const text = '// checklist: plan\n\n== Risks\n\nThe disk may fill up.\n';
    expect(await editor.diagnostics(text, 'checklist-missing', PAGE)).toHaveLength(1);
    expect(Object.values(await editor.actions(text, PAGE))[0]).toContain(`${text}\n== Rollback\n`);
  });

  it('gives search its title and headings', () => {
    const text = ':p: Depot\n\n= The *{p}* guide\n\n----\n== Code\n----\n\n== Loads [[a]]\n\nTrucks\n~~~~~~';
    expect(documentFormatOf('a.adoc').outline(text)).toEqual({
      title: 'The Depot guide',
      headings: ['Loads', 'Trucks'],
    });
  });

  it('names what is nested too deeply, and reads the rest', async () => {
    const marks = Array.from({ length: 300 }, (_, at) => '='.repeat(at + 7));
    const text = `${marks.join('\n\n')}\n\n${marks.toReversed().join('\n\n')}\n\nTake the lorry along.`;
    const found = await (await pages()).diagnostics(text, undefined, PAGE);
    expect(found.map(({ message }) => message)).toEqual([
      expect.stringContaining('nested'),
      expect.stringContaining('truck'),
    ]);
  });
});

describe('links between separate pages', () => {
  it.each([
    ['The fee, the fee and the levy.', 'The xref:../glossary.adoc#fee[fee], the fee and the levy.'],
    ['|===\n|The *sales tax*\n|===', '|===\n|The *xref:../glossary.adoc#tax[sales tax]*\n|==='],
    ["The fee's size is the fee.", "The fee's size is the xref:../glossary.adoc#fee[fee]."],
    ['A <<fee>> of this page, and a fee.', 'A <<fee>> of this page, and a xref:../glossary.adoc#fee[fee].'],
  ])('are made once in %j', async (before, after) => {
    const editor = await pages();
    expect(await editor.linkAll(before, PAGE)).toBe(after);
    expect(await editor.linkAll(after, PAGE)).toBe(after);
  });

  it.each([
    'A <<../glossary#fee,charge>>, and a fee.',
    '== The fee\n\n.The fee\nThe fee:: One.',
    ',===\nThe fee,a\n,===',
    '[a] is the fee',
    'Pull image:latest for the fee.',
    ':compat-mode:\n\nThe fee.',
  ])('are not made in %j', async (text) => {
    expect(await (await pages()).linkAll(text, PAGE)).toBe(text);
  });

  it.each([
    ['1,1', 'The xref:glossary.adoc#f[fee].'],
    ['1,1a', 'The fee.'],
  ])('use an anchor above a row, unless the columns %s lose it', async (cols, linked) => {
    const editor = await project({
      'glossary.adoc': `[cols="${cols}"]\n|===\n|Term |Definition\n\n|Tax |A share.\n\n[[f]]\n|Fee |A charge.\n|===`,
    });
    expect(await editor.linkAll('The fee.', 'a.adoc')).toBe(linked);
  });

  it('leave the words around them meaning what they did', async () => {
    const editor = await project({ 'glossary.adoc': '[[a]]node:: A machine.\n\n[[b]]health check:: A probe.' });
    const once = await editor.linkAll('* Node Health Check', 'a.adoc');
    expect(once).toBe('* Node xref:glossary.adoc#b[Health Check]');
    expect(await editor.linkAll(once, 'a.adoc')).toBe(once);
  });

  it('lead to the web for a concept that has an address', async () => {
    const editor = await inMemory({
      'kg/a.md': '# truck\n\nurl:: https://x.test/truck',
      'kg/b.md': '# pallet\n\nurl:: https://x.test/__b__',
    });
    const linked = 'A link:https://x.test/truck[truck] and a link:++https://x.test/__b__++[pallet].';
    expect(await editor.linkAll('A truck and a pallet.', PAGE)).toBe(linked);
    expect(await editor.linkAll(`${linked} A truck and a pallet.`, PAGE)).toBe(`${linked} A truck and a pallet.`);
  });

  it.each([
    ['See xref:sal$0', 'See xref:../glossary.adoc#tax[Sales tax]'],
    ['See xref:../glossary.adoc#fe$0[it]', 'See xref:../glossary.adoc#fee[it]'],
    ['See <<fe$0>>', 'See <<../glossary.adoc#fee,Fee>>'],
    ['See xref:lev$0', undefined],
  ])('are completed in %j', async (before, after) => {
    expect((await (await pages()).complete(before, PAGE))[0]).toBe(after);
  });

  it('are broken if the glossary lacks the anchor', async () => {
    const editor = await project({ 'glossary.adoc': `${GLOSSARY}\n== See also\n`, 'b.adoc': '= B' });
    const text = 'xref:../glossary.adoc#_see_also[a] xref:../b.adoc#x[b] <<x>> xref:../glossary.adoc#charge[fee]';
    expect((await editor.diagnostics(text, 'broken-link', PAGE)).map(({ text }) => text)).toEqual([
      '../glossary.adoc#charge',
    ]);
    const fixes = await editor.actions(text.replace('charge', 'cha$0rge'), PAGE);
    expect(fixes['Link to Fee']).toBe(text.replace('charge', 'fee'));
    expect(fixes['Remove the link']).toMatch(/>> fee$/);
  });

  it('count as references, and a Markdown page gets none', async () => {
    const editor = await project({ 'glossary.adoc': GLOSSARY, 'b.adoc': '<<glossary#fee,It>> is a fee.\n\n// fee' });
    const found = await editor.ask('textDocument/references', 'A f$0ee.', 'c.md', { context: {} });
    expect(found.filter(({ uri }) => uri.endsWith('b.adoc'))).toHaveLength(2);
    expect(await editor.diagnostics('A fee.', 'unlinked-term', 'c.md')).toEqual([]);
  });

  it('follow a concept that is renamed', async () => {
    const editor = await inMemory({ ...TRUCK, [PAGE]: 'link:../kg/truck.md[It] is no <<truck>>.' });
    const edit = await editor.ask('textDocument/rename', 'A tr$0uck.', 'b.adoc', { newName: 'van' });
    expect(editor.afterEdit(edit)[PAGE]).toBe('link:../kg/van.md[It] is no <<truck>>.');
  });
});

describe('a reference to a glossary that moves', () => {
  const moved = async (editor, from, to) =>
    editor.afterEdit(
      await editor.request('workspace/willRenameFiles', {
        files: [{ oldUri: editor.uri(from), newUri: editor.uri(to) }],
      }),
    );

  it('follows it', async () => {
    const text = 'xref:../glossary.adoc#fee[a] <<../glossary#tax,b>> xref:../b.adoc[c] <<fee>>';
    const editor = await project({ 'glossary.adoc': GLOSSARY, 'b.adoc': '= B', [PAGE]: text });
    expect((await moved(editor, 'glossary.adoc', 'docs/ref/terms.adoc'))[PAGE]).toBe(
      text.replaceAll('../glossary', 'ref/terms'),
    );
  });

  it('follows it to another module of Antora', async () => {
    const [glossary, page] = ['modules/ROOT/pages/glossary.adoc', 'modules/ROOT/pages/a.adoc'];
    const files = { 'antora.yml': 'name: shop', [glossary]: GLOSSARY, [page]: 'xref:glossary.adoc#fee[a]' };
    const editor = await project(files, [glossary]);
    expect((await moved(editor, glossary, 'modules/ref/pages/terms.adoc'))[page]).toBe('xref:ref:terms.adoc#fee[a]');
  });
});

describe('a bare reference in a book', () => {
  const text =
    '<<fe,it>> <<fea,it>> xref:charge[fee] <<sales-tax>> <<other>> <<tex>> <<fen>> <<Fees due>>\n\n[#tex]#A# [[fen]]b.';
  const book = (more = '') =>
    project({
      'glossary.adoc': GLOSSARY,
      [PAGE]: text,
      'book.adoc': `include::${PAGE}[]\n\ninclude::glossary.adoc[]\n${more}`,
    });

  it('is broken if it leads nowhere and seems to mean an entry', async () => {
    const editor = await book();
    const found = await editor.diagnostics(text, 'broken-link', PAGE);
    expect(found.map(({ text }) => text)).toEqual(['fea', 'charge', 'sales-tax']);
    expect(await editor.actions(text.replace('fea', 'fe$0a'), PAGE)).toMatchObject({
      'Link to fee': text.replace('fea', 'fee'),
    });
  });

  it('is not judged if a part of the book is unknown', async () => {
    expect(await (await book('\ninclude::{generated}/a.adoc[]\n')).diagnostics(text, 'broken-link', PAGE)).toEqual([]);
  });
});

describe('links in a book', () => {
  const book = (head, glossary = SECTIONS, more = {}) =>
    project({
      'book.adoc': `= Book\n${head}\n\ninclude::docs/a.adoc[]\n\ninclude::glossary.adoc[leveloffset=+1]\n`,
      'glossary.adoc': glossary,
      [PAGE]: 'One.',
      ...more,
    });

  it.each([
    ['', SECTIONS, 'xref:_fee[fee]'],
    [':idprefix:', SECTIONS, 'xref:fee[fee]'],
    ['\n== Fee', SECTIONS, 'xref:_fee_2[fee]'],
    [':context: shop', SECTIONS.replace('== Fee', '[id="fee_{context}"]\n== Fee'), 'xref:fee_shop[fee]'],
    ['', SECTIONS.replace('== Fee', '[id="fee_{context}"]\n== Fee'), 'fee'],
    ['', '|===\n|Term |Definition\n\n|[[f]]Fee |A charge.\n|===', 'xref:f[fee]'],
    ['', 'Fee[[f]]:: Asciidoctor would report a link to this.', 'fee'],
    [':sectids!:', SECTIONS, 'fee'],
    ['ifdef::env-github[:idprefix:]', SECTIONS, 'fee'],
    ['', `= Glossary\n\nifdef::paid[]\n${TERMS}endif::[]`, 'fee'],
  ])('with %j take the id that the entry has there', async (head, glossary, link) => {
    const editor = await book(head, glossary);
    expect(await editor.linkAll('The fee.', PAGE)).toBe(`The ${link}.`);
    expect(await editor.linkAll(`The ${link}. The fee.`, PAGE)).toBe(`The ${link}. The fee.`);
  });

  it('are written as the page writes its others', async () => {
    const editor = await book('', GLOSSARY);
    expect(await editor.linkAll('See <<a>> for the fee.', PAGE)).toBe('See <<a>> for the <<fee,fee>>.');
  });

  it('are not made from a file that is outside it, also in another book, or shown as code', async () => {
    for (const other of ['include::docs/a.adoc[]', 'include::{docs}/a.adoc[]', '----\ninclude::docs/a.adoc[]\n----']) {
      const editor = await book('', GLOSSARY, { 'other.adoc': other });
      expect(await editor.linkAll('The fee.', PAGE)).toBe('The fee.');
      expect(await editor.linkAll('The fee.', 'notes.adoc')).toBe('The fee.');
    }
  });

  it('are made once the book includes the file', async () => {
    const editor = await book('', GLOSSARY);
    expect(await editor.linkAll('The fee.', 'docs/b.adoc')).toBe('The fee.');
    editor.write({ 'docs/b.adoc': 'One.', 'book.adoc': `${editor.read('book.adoc')}\ninclude::docs/b.adoc[]\n` });
    await eventually(() => editor.linkAll('The fee.', 'docs/b.adoc')).toBe('The xref:fee[fee].');
  });

  it('start at the file that is built, if the glossary is a page of its own', async () => {
    const editor = await book('', GLOSSARY, { 'book.adoc': 'include::docs/a.adoc[]' });
    expect(await editor.linkAll('The fee.', PAGE)).toBe('The xref:glossary.adoc#fee[fee].');
  });
});

describe("links on Antora's sites", () => {
  const site = (terms, more = {}) =>
    project(
      {
        'a/antora.yml': 'name: shop',
        'b/antora.yml': 'name: depot',
        'a/modules/ROOT/pages/ref/terms.adoc': '= Terms\n\ninclude::partial$terms.adoc[]',
        'a/modules/ROOT/partials/terms.adoc': terms,
        ...more,
      },
      ['a/modules/ROOT/partials/terms.adoc'],
    );

  it.each([
    ['a/modules/ROOT/pages/deep/a.adoc', 'xref:ref/terms.adoc#fee[fee]'],
    ['a/modules/ROOT/partials/a.adoc', 'xref:ROOT:ref/terms.adoc#fee[fee]'],
    ['a/modules/admin/pages/a.adoc', 'xref:ROOT:ref/terms.adoc#fee[fee]'],
    ['b/modules/ROOT/pages/a.adoc', 'xref:shop:ROOT:ref/terms.adoc#fee[fee]'],
    ['a/modules/ROOT/examples/a.adoc', 'fee'],
    ['a/modules/ROOT/nav.adoc', 'fee'],
    ['README.adoc', 'fee'],
  ])('name the page from %s', async (name, link) => {
    const editor = await site(TERMS);
    expect(await editor.linkAll('The fee.', name)).toBe(`The ${link}.`);
    expect(await editor.linkAll(`The ${link}. The fee.`, name)).toBe(`The ${link}. The fee.`);
  });

  it('rely on automatic ids only if a playbook says how they are made', async () => {
    const [name, terms] = ['a/modules/ROOT/pages/a.adoc', SECTIONS.replace('= Glossary', '')];
    expect(await (await site(terms)).linkAll('The sales tax.', name)).toBe('The sales tax.');
    const editor = await site(terms, {
      'preview.yml': "content: {}\nasciidoc: { attributes: { idprefix: '', idseparator: '-' } }",
    });
    expect(await editor.linkAll('The sales tax.', name)).toBe('The xref:ref/terms.adoc#sales-tax[sales tax].');
    expect(await editor.diagnostics('xref:shop::ref/terms.adoc#_fee[a]', 'broken-link', name)).toHaveLength(1);
  });
});
