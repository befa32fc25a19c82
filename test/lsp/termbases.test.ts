import { describe, expect, it } from 'vitest';
import { eventually, startEditor, textAt } from '../support/editor';
import { inMemory } from '../support/memory-server';
import { listing, ROWS, TERMBASES } from '../support/termbases';
import { workbook } from '../support/workbook';

const only = (name) => ({ [name]: TERMBASES[name], ...listing(name) });

describe.each(Object.keys(TERMBASES))('a glossary in %s', (name) => {
  it('gives hover, completion, definition, the tree and search', async () => {
    const editor = await startEditor({ ...only(name), 'docs/pay.md': '# Paying\n\nSend the sales slip.\n' });
    expect(await editor.hover('an inv$0oice')).toContain('A request for payment.');
    expect(await editor.complete('an invo$0')).toContain('an Invoice');

    const [{ uri, range }] = await editor.ask('textDocument/definition', 'a sales sl$0ip');
    const isSheet = name.endsWith('xlsx');
    const text = isSheet ? (await editor.request('workspace/textDocumentContent', { uri })).text : editor.read(name);
    expect(uri).toBe(
      isSheet ? `${editor.uri(name).replace('file://', 'terraphim-sheet:')}/Terms.tsv` : editor.uri(name),
    );
    expect(textAt(text, range)).toBe('Invoice');

    const tree = await editor.request('terraphim/concepts', {});
    expect(tree).toMatchObject([{ name: 'Invoice', location: { uri, range } }, { name: 'Refund' }]);
    expect(JSON.stringify(await editor.request('terraphim/search', { query: 'invoice' }))).toContain('pay.md');
  });
});

describe('a glossary in a data file', () => {
  it.each(['terms.csv', 'shop.glossary.yml'])('shows what is typed in %s before it is saved', async (name) => {
    const editor = await inMemory(only(name));
    await editor.open(name, TERMBASES[name].replace('A request', 'A demand'));
    await eventually(() => editor.hover('an inv$0oice')).toContain('A demand');
  });

  it('shows what is typed in a file that is imported', async () => {
    const files = { 'a.glossary.yml': 'imports: [b.yml]', 'b.yml': TERMBASES['shop.glossary.yml'] };
    const editor = await inMemory({ ...files, ...listing('a.glossary.yml') });
    expect(await editor.ask('textDocument/definition', 'an inv$0oice')).toMatchObject([{ uri: editor.uri('b.yml') }]);
    await editor.open('b.yml', files['b.yml'].replace('A request', 'A demand'));
    await eventually(() => editor.hover('an inv$0oice')).toContain('A demand');
  });

  it('is read again when a workbook is saved', async () => {
    const editor = await startEditor(only('terms.xlsx'));
    expect(await editor.hover('a lev$0y')).toBeUndefined();
    editor.write({ 'terms.xlsx': workbook({ Terms: [...ROWS, ['Levy', 'A tax.']] }) });
    await eventually(() => editor.hover('a lev$0y')).toContain('A tax.');
  });

  it('has its faults on their lines', async () => {
    const text = 'Term,Definition\nInvoice,A request.\n,Money that goes back.\n';
    const editor = await inMemory({ 'terms.csv': text, ...listing('terms.csv') });
    expect(await editor.diagnostics(text, undefined, 'terms.csv', 'csv')).toMatchObject([
      { code: 'kg-load', range: { start: { line: 2 } } },
    ]);
  });

  it.each([
    ['terms.csv', 'plaintext'],
    ['terms.tbx', 'xml'],
    ['shop.glossary.yml', 'yaml'],
  ])('is not warned of the terms that it lists: %s', async (name, languageId) => {
    const text = TERMBASES[name].replace(
      '[sales slip]',
      '[chit]\n        examples:\n          - |\n            # Once a chit.',
    );
    const editor = await inMemory({ 'terms.csv': TERMBASES['terms.csv'], [name]: text, ...listing('terms.csv', name) });
    expect(await editor.diagnostics('a chit')).toMatchObject([{ code: 'avoided-term' }]);
    expect(await editor.diagnostics(text, undefined, name, languageId)).toEqual([]);
  });

  it('is linked to only by the URL of an entry', async () => {
    const terms = 'Term,URL\nInvoice,https://shop.test/invoice\nRefund,\nLevy,javascript:alert(1)\n';
    const editor = await inMemory({ 'terms.csv': terms, ...listing('terms.csv') });
    const text = 'An invoice, a refund and a levy.';
    expect(await editor.diagnostics(text, 'unlinked-term')).toMatchObject([{ text: 'invoice' }]);
    expect(await editor.linkAll(text)).toBe(
      'An [invoice](https://shop.test/invoice), a [refund](kg:terms#refund) and a [levy](kg:terms#levy).',
    );
  });
});

describe('authoring with a read-only glossary', () => {
  const addSynonym = (editor, id, term) =>
    editor.request('terraphim/addSynonym', { uri: editor.uri('a.md'), id, term });
  const create = async (editor, name) =>
    editor.afterEdit(
      (await editor.request('terraphim/createConcepts', { uri: editor.uri('a.md'), concepts: [{ name }] })).edit,
    );
  const told = (editor) => editor.all('window/showMessage').map(({ message }) => message);

  it('writes a new concept in the folder of concepts, and says so', async () => {
    const editor = await inMemory(only('terms.csv'));
    expect(await create(editor, 'Levy')).toEqual({ 'kg/levy.md': '# Levy\n\n' });
    expect(told(editor)).toEqual([expect.stringContaining('does not change terms.csv, so this goes in kg/levy.md')]);
    await expect(create(editor, 'invoice')).rejects.toThrow('already, in terms.csv');
  });

  it('prefers a glossary page, wherever the config lists it', async () => {
    const page = '- **Quote**: An offer.\n';
    const editor = await inMemory({ ...only('terms.csv'), 'words.md': page, ...listing('terms.csv', 'words.md') });
    expect(Object.keys(await create(editor, 'Levy'))).toEqual(['words.md']);
    expect(told(editor)).toEqual([]);
  });

  it('writes a synonym in a concept file that is merged with the entry', async () => {
    const editor = await inMemory(only('terms.csv'));
    const written = editor.afterEdit(await addSynonym(editor, 'terms#invoice', 'tab sheet'));
    expect(written).toEqual({ 'kg/invoice.md': '# Invoice\n\naliases:: tab sheet\n' });
    expect(told(editor)).toEqual([expect.stringContaining('kg/invoice.md')]);
    editor.write(written);
    await eventually(() => editor.hover('a tab sh$0eet')).toContain('A request for payment.');
    expect(editor.afterEdit(await addSynonym(editor, 'invoice', 'docket'))).toEqual({
      'kg/invoice.md': '# Invoice\n\naliases:: tab sheet, docket\n',
    });
  });

  it('refuses a synonym that would not hold where its concept does', async () => {
    const text = 'contexts:\n  - paths: [billing]\n    terms:\n      - name: Policy\n';
    const editor = await inMemory({ 'a.glossary.yml': text, ...listing('a.glossary.yml') });
    const [{ id }] = await editor.request('terraphim/concepts', {});
    const request = editor.request('terraphim/addSynonym', { uri: editor.uri('billing/a.md'), id, term: 'rule' });
    await expect(request).rejects.toThrow('does not change a.glossary.yml. Add “rule” there');
  });

  it.each([{}, { 'kg/invoice.md': '# Invoice\n' }])('refuses a rename, and names the file: %j', async (more) => {
    const editor = await inMemory({ ...only('terms.csv'), ...more });
    const refusal = 'Invoice is defined in terms.csv, which Lens does not change';
    await expect(editor.ask('textDocument/prepareRename', 'an inv$0oice')).rejects.toThrow(refusal);
    await expect(editor.ask('textDocument/rename', 'an inv$0oice', undefined, { newName: 'Bill' })).rejects.toThrow(
      refusal,
    );
  });
});

it('shows what each context of one scope means by a name', async () => {
  const context = (name, definition) => `  - name: ${name}\n    terms: [{ name: Policy, definition: ${definition} }]\n`;
  const text = `contexts:\n${context('Billing', 'When it is due')}${context('Cargo', 'How it is routed')}`;
  const editor = await inMemory({
    'a.glossary.yml': text,
    'b.glossary.yml': 'imports: [a.glossary.yml]',
    ...listing('*.yml'),
  });
  expect(await editor.hover('The Pol$0icy.')).toMatch(
    /^[^\n]*\n\n\W*Billing:\W*When it is due\n\n\W*Cargo:\W*How it is routed$/,
  );
});
