import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { caseCount } from '../support/case-count';
import { WITH_FILE_EVENTS } from '../support/capabilities';
import { eventually, SHOP, startEditor } from '../support/editor';
import { tempFolder, writeFiles } from '../support/server';

const WITH_EVENTS = { capabilities: WITH_FILE_EVENTS };

describe.each([
  ['watching by itself', {}],
  ["with the client's file events", WITH_EVENTS],
])('the graph stays fresh, %s', (_, options) => {
  async function start(files, more = {}) {
    const editor = await startEditor(files, { ...options, ...more });
    const path = (name) => `${editor.root}/${name}`;
    const changed = (...names) =>
      options === WITH_EVENTS &&
      editor.notify('workspace/didChangeWatchedFiles', {
        changes: names.map((name) => ({ uri: editor.uri(name), type: 2 })),
      });
    const concepts = () => eventually(() => editor.status()?.[0].concepts);
    await eventually(editor.status).toBeDefined();
    return { ...editor, path, changed, concepts };
  }

  it('after an edit on disk, in open documents', async () => {
    const editor = await start(SHOP);
    expect(await editor.diagnostics('a chit')).toEqual([]);
    editor.write({ 'kg/invoice.md': '# Invoice\navoid:: chit' });
    await editor.changed('kg/invoice.md');
    await eventually(() => editor.published('notes/a.md')).toMatchObject([{ code: 'avoided-term' }]);
  });

  it('when a folder is made, renamed, deleted and made again', async () => {
    const editor = await start({});
    for (let round = 0; round < 2; round++) {
      editor.write({ '.terraphim/kg/a/one.md': '# One1' });
      await editor.changed('.terraphim');
      await editor.concepts().toBe(1);
      editor.write({ '.terraphim/kg/a/two.md': '# Two2' });
      await editor.changed('.terraphim/kg/a/two.md');
      await editor.concepts().toBe(2);
      fs.renameSync(editor.path('.terraphim/kg/a'), editor.path('.terraphim/kg/b'));
      await editor.changed('.terraphim/kg/a', '.terraphim/kg/b');
      await eventually(() => editor.linkAll('One1', 'a.md')).toBe('[One1](.terraphim/kg/b/one.md)');
      fs.rmSync(editor.path('.terraphim'), { recursive: true });
      await editor.changed('.terraphim');
      await editor.concepts().toBe(0);
    }
    editor.write({ 'docs/glossary.md': '**Quote**: an offer.' });
    await editor.changed('docs');
    await editor.concepts().toBe(1);
  });

  it('through a symbolic link, even one that loops', async () => {
    const outside = tempFolder(SHOP);
    const root = tempFolder();
    fs.symlinkSync(`${outside}/kg`, `${root}/kg`, 'junction');
    fs.symlinkSync(`${outside}/kg`, `${outside}/kg/loop`, 'junction');
    const editor = await start({}, { root, initializationOptions: { trusted: true } });
    expect(await editor.linkAll('a bill')).toBe('a [bill](../kg/invoice.md)');
    writeFiles(outside, { 'kg/tax.md': '# Tax' });
    await editor.concepts().toBe(5);
  });

  it('and is not rebuilt for files that it does not read', async () => {
    const editor = await start(SHOP, { alone: true });
    await editor.diagnostics('a bill');
    const noise = Object.fromEntries(
      Array.from({ length: caseCount({ sample: 500, inCi: 5000 }) }, (_, index) => [
        `node_modules/p${index % 50}/${index}.md`,
        '# X',
      ]),
    );
    editor.write(noise);
    await editor.changed(...Object.keys(noise));
    // A real change comes last, so that by the time it shows, the others would have.
    editor.write({ 'kg/tax.md': '# Tax' });
    await editor.changed('kg/tax.md');
    await editor.concepts().toBe(5);
    expect(editor.all('terraphim/status').map(({ folders }) => folders[0].concepts)).toEqual([4, 5]);
    await eventually(() => editor.all('textDocument/publishDiagnostics').length).toBe(2);
  });
});

it('reads a glossary that is large enough for a second thread, with its faults, and follows a change', async () => {
  const files = Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [`kg/c${at}.md`, `# Thing ${at}`]));
  const odd = { 'kg/x.md': '\0', 'kg/y.md': `# Long\n\n${'word '.repeat(20_000)}`, 'kg/z.md': '\uFEFF# Marked' };
  const editor = await startEditor({ ...files, ...odd });
  const names = async () => (await editor.request('terraphim/concepts', {})).map(({ id, name }) => `${id} ${name}`);
  const expected = [...Array.from({ length: 2000 }, (_, at) => `c${at} Thing ${at}`), 'y Long', 'z Marked'];
  expect((await names()).sort()).toEqual(expected.sort());
  await eventually(() => editor.status()?.[0].problems).toMatchObject([{ uri: editor.uri('kg/x.md') }]);
  editor.write({ 'kg/c999.md': '# Renamed' });
  await eventually(names).toContain('c999 Renamed');
});

describe('folders', () => {
  it('follow an unsaved concept file, and forget it when it is closed unsaved', async () => {
    const editor = await startEditor();
    await editor.open('kg/invoice.md', '# Invoice\nsynonyms:: chit');
    await eventually(() => editor.hover('a ch$0it')).toContain('Invoice');
    await editor.close('kg/invoice.md');
    await eventually(() => editor.hover('a ch$0it')).toBeUndefined();
  });

  it('each have their own graph, and come and go', async () => {
    const files = {
      'a/kg/invoice.md': SHOP['kg/invoice.md'],
      'a/.gitignore': '# build output\n\ndist/\n',
      'b/kg/beak.md': '# Beak\nsynonyms:: bill',
      'a/c/kg/law.md': '# Law\nsynonyms:: bill',
    };
    const editor = await startEditor(files, { folders: ['a', 'b'] });
    const change = (added, removed) =>
      editor.notify('workspace/didChangeWorkspaceFolders', {
        event: {
          added: added.map((name) => ({ name, uri: editor.uri(name) })),
          removed: removed.map((name) => ({ name, uri: editor.uri(name) })),
        },
      });
    expect(await editor.hover('a bi$0ll', 'a/c/x.md')).toContain('Invoice');
    expect(await editor.hover('a bi$0ll', 'b/x.md')).toMatch(/Beak(?![^]*Invoice)/);
    await change(['a/c'], ['b']);
    expect(await editor.hover('a bi$0ll', 'a/c/x.md')).toContain('Law');
    expect(await editor.hover('a bi$0ll', 'b/x.md')).toBeUndefined();
  });

  it('are found from the file when the client opens none', async () => {
    const editor = await startEditor(SHOP, { folders: [] });
    expect(await editor.hover('a bi$0ll', 'notes/deep/a.md')).toContain('Invoice');
  });
});
