import { describe, expect, it } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver-protocol';
import { rangeText, SHOP, startEditor } from '../support/editor';
import { inMemory } from '../support/memory-server';

const FILES = {
  ...SHOP,
  'kg/tax.md': '# Tax\n\nrelated:: Invoice\n',
  'notes/one.md': 'An [x](../kg/invoice.md), two bills, `bill`. We bill monthly.',
  'notes/two.txt': '\uFEFFinvoice due',
  'src/a.ts': 'let bill; // the bill',
  'dist/out.md': 'a bill',
  '.gitignore': 'dist/\n',
};
const place = (editor, { uri, range }) => `${uri.slice(editor.uri('.').length + 1)} ${rangeText(range)}`;

describe('navigation', () => {
  it('goes to the definition from a mention, a link or a related name, but not from an identifier', async () => {
    const editor = await inMemory(FILES);
    for (const [marked, name] of [
      ['two bi$0lls'],
      ['[x$0](../kg/invoice.md)'],
      ['[[inv$0oice]]'],
      ['[x](kg:inv$0oice)'],
      ['// a bi$0ll', 'b.ts'],
      ['# Tax\n\nrelated:: Inv$0oice\n', 'kg/tax.md'],
    ]) {
      expect(
        (await editor.ask('textDocument/definition', marked, name)).map((location) => place(editor, location)),
        marked,
      ).toEqual(['kg/invoice.md 0:2-9']);
    }
    for (const method of ['definition', 'references', 'prepareRename'])
      expect(await editor.ask(`textDocument/${method}`, 'let openBi$0ll;', 'b.ts')).toBeNull();
    const { textDocument, position } = (await editor.at('let openBi$0ll;', 'b.ts')).params;
    expect(await editor.request('terraphim/conceptsAt', { uri: textDocument.uri, position })).toMatchObject([
      { id: 'invoice' },
    ]);
  });

  it('finds references, linked and unlinked, as the files are now', async () => {
    const editor = await startEditor(FILES);
    const references = async () =>
      (
        await editor.ask('textDocument/references', SHOP['kg/invoice.md'].replace('Inv', 'Inv$0'), 'kg/invoice.md', {
          context: { includeDeclaration: true },
        })
      ).map((location) => place(editor, location));
    expect(await references()).toEqual([
      'kg/invoice.md 0:2-9',
      'kg/tax.md 2:10-17',
      'notes/one.md 0:3-24',
      'notes/one.md 0:30-35',
      'notes/two.txt 0:0-7',
      'src/a.ts 0:17-21',
    ]);
    editor.write({ 'notes/two.txt': 'nothing' });
    await editor.open('notes/one.md', 'a bill');
    expect((await references()).slice(2)).toEqual(['notes/one.md 0:2-6', 'src/a.ts 0:17-21']);
  });

  it('counts mentions in a code lens', async () => {
    const editor = await startEditor(FILES);
    const lenses = await editor.ask('textDocument/codeLens', SHOP['kg/invoice.md'], 'kg/invoice.md');
    expect(lenses.map(({ range, command }) => [rangeText(range), command.title])).toEqual([['0:2-9', '5 mentions']]);
    expect(await editor.ask('textDocument/codeLens', '# Invoice')).toEqual([]);
  });

  it('lists concepts as workspace symbols, and makes kg: links clickable', async () => {
    const editor = await inMemory(FILES);
    const names = async (query) => (await editor.request('workspace/symbol', { query })).map(({ name }) => name);
    expect(await names('cred')).toEqual(['Credit', 'Credit Note']);
    expect(await names('refund')).toEqual(['Credit Note (refund slip)']);
    expect(
      await editor.ask('textDocument/documentLink', '[a](kg:invoice) [b](kg:gone) [c](../kg/tax.md)'),
    ).toMatchObject([{ target: `${editor.uri('kg/invoice.md')}#L1` }]);
  });

  it('answers a hover while references run over thousands of notes, and cancels cleanly', async () => {
    const notes = Array.from({ length: 3000 }, (_, index) => [`n/${index}.md`, 'Pay the bill.']);
    let notesRead = 0;
    let readAtHover;
    const onRead = (path) => {
      if (!path.includes('/n/')) return;
      if (notesRead++ === 0) void editor.request('textDocument/hover', params).then(() => (readAtHover = notesRead));
      // A slow disk, so that no machine gets through all the notes in the few turns that a hover takes.
      if (readAtHover === undefined) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    };
    const editor = await inMemory({ ...SHOP, ...Object.fromEntries(notes) }, { onRead });
    const params = { ...(await editor.at('a bi$0ll')).params, context: { includeDeclaration: false } };
    expect(await editor.request('textDocument/hover', params)).toHaveProperty('contents');
    const source = new CancellationTokenSource();
    const cancelled = editor.request('textDocument/references', params, source.token);
    source.cancel();
    await expect(cancelled).rejects.toMatchObject({ code: -32800 });
    expect(await editor.request('textDocument/references', params)).toHaveLength(3000);
    expect(readAtHover).toBeLessThan(1000);
  });
});

describe('the graph', () => {
  const names = ['alpha1', 'beta1', 'gamma1', 'delta1', 'omega1', 'sigma1', 'common1'];
  const files = {
    ...Object.fromEntries(names.map((name) => [`kg/${name}.md`, `# ${name}`])),
    'kg/alpha1.md': '# alpha1\n\nFeeds beta1. See [g](gamma1.md).\n\nrelated:: delta1\nsynonyms:: twin1',
    'kg/omega1.md': '# omega1\n\nsynonyms:: twin1',
    'notes.md': 'sigma1 omega1 common1\n\n'.repeat(3) + 'common1 beta1\n\n'.repeat(12),
  };

  it('joins concepts that name each other, share a term, or meet far more often than chance', async () => {
    const { edges, nodes } = await (await inMemory(files)).request('terraphim/graph', { focus: [], limit: 50 });
    expect(edges.map(({ from, to, kind }) => `${from} ${kind} ${to}`).sort()).toEqual([
      'alpha1 named beta1',
      'alpha1 named delta1',
      'alpha1 named gamma1',
      'alpha1 shared-term omega1',
      'omega1 co-occurs sigma1',
    ]);
    expect(nodes[0]).toMatchObject({ id: 'common1', uses: 15 });
  });

  it('shows a neighbourhood, and lists the concepts of a document first', async () => {
    const editor = await inMemory(files);
    const view = await editor.request('terraphim/graph', { focus: ['sigma1'], limit: 3 });
    expect([view.total, ...view.nodes.map(({ id }) => id)]).toEqual([7, 'sigma1', 'omega1', 'alpha1']);
    await editor.open('a.md', 'On sigma1.');
    expect((await editor.request('terraphim/concepts', { document: editor.uri('a.md') })).slice(0, 2)).toMatchObject([
      { id: 'sigma1', inDocument: true },
      { id: 'alpha1', inDocument: false },
    ]);
  });
});
