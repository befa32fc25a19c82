import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { PLAIN_TEXT } from '../../server/src/core/documents/formats/plain-text';
import { startEditor } from '../support/editor';
import { inMemory } from '../support/memory-server';
import { UNREAD_LINE } from '../support/odd-text';

const TRUCK = '# truck\n\navoid:: lorry\n';
const FLEET = { 'kg/truck.md': TRUCK, 'kg/voucher.md': '# voucher\n' };
const AT_NAME = TRUCK.replace('truck', 'tr$0uck');

const shown = (editor) => editor.all('window/showMessage').map(({ message }) => message);
const rename = async (editor, marked = AT_NAME, name = 'kg/truck.md') =>
  editor.afterEdit(await editor.ask('textDocument/rename', marked, name, { newName: 'van' }));
const planLinks = (editor, name, more = {}) =>
  editor.request('terraphim/planLinks', { uri: editor.uri(name), ...more });
const naming = (place) => [expect.stringContaining(place)];

describe('a part that is not read', () => {
  const withOddPage = () => inMemory({ ...FLEET, 'docs/odd.md': UNREAD_LINE });

  it('is shown at the first search for references, and logged at each', async () => {
    const editor = await withOddPage();
    for (let time = 0; time < 3; time++) await editor.ask('textDocument/references', AT_NAME, 'kg/truck.md');
    expect(shown(editor)).toEqual(naming('docs/odd.md:1: '));
    expect(editor.all('window/logMessage').filter(({ message }) => message.includes('docs/odd.md:1: '))).toHaveLength(
      3,
    );
  });

  it('is shown at each rename, which keeps the old name for it', async () => {
    const editor = await withOddPage();
    await rename(editor);
    expect((await rename(editor))['kg/van.md']).toMatch(/^# van\n[^]*:: truck/);
    expect(shown(editor)).toEqual([...naming('docs/odd.md:1: '), ...naming('docs/odd.md:1: ')]);
  });

  it('is shown when a concept file moves', async () => {
    const editor = await withOddPage();
    const files = [{ oldUri: editor.uri('kg/truck.md'), newUri: editor.uri('kg/cars/truck.md') }];
    await editor.request('workspace/willRenameFiles', { files });
    expect(shown(editor)).toEqual(naming('docs/odd.md:1: '));
  });

  it.each(['docs', 'docs/odd.md'])('is shown once by Link Terms on %s', async (name) => {
    const editor = await withOddPage();
    await editor.open('docs/odd.md', UNREAD_LINE);
    await planLinks(editor, 'kg');
    await planLinks(editor, name);
    await planLinks(editor, name, { isRepeat: true });
    expect(shown(editor)).toEqual(naming('docs/odd.md:1: '));
  });

  it('is shown by Suggest Concepts', async () => {
    const editor = await withOddPage();
    await editor.request('terraphim/suggestConcepts', {});
    expect(shown(editor)).toEqual(naming('docs/odd.md:1: '));
  });

  it('has a diagnostic on its line', async () => {
    const editor = await inMemory(FLEET);
    expect(await editor.diagnostics(UNREAD_LINE)).toMatchObject([{ code: 'kg-load', range: { start: { line: 0 } } }]);
  });

  it('in many files makes one short message, with no link in it', async () => {
    const pages = ['[a](command:x)', 'b', 'c', 'd', 'e'].map((stem) => [`${stem}.md`, UNREAD_LINE]);
    const editor = await inMemory({ ...FLEET, ...Object.fromEntries(pages) });
    await rename(editor);
    expect(shown(editor)).toEqual([expect.stringMatching(/\[a\] \(command.* c\.md:1: .* The log has 2 more\.$/)]);
  });
});

describe('rename', () => {
  it('keeps the old name for a comment in code, and shows nothing', async () => {
    const editor = await inMemory({ ...FLEET, 'a.ts': '// The truck is late.\n' });
    expect((await rename(editor))['kg/van.md']).toContain(':: truck');
    expect(shown(editor)).toEqual([]);
  });

  it('names the read-only uses that it leaves', async () => {
    const { read } = PLAIN_TEXT;
    const readOnly = vi.spyOn(PLAIN_TEXT, 'read').mockImplementation((text) => {
      const structure = read(text);
      for (const run of structure.blocks.at(-1).runs) run.limit = 'read-only';
      return structure;
    });
    onTestFinished(() => readOnly.mockRestore());
    const editor = await inMemory({ ...FLEET, 'a.txt': 'The truck is late.\n\nThe truck has a voucher.\n' });
    expect(await rename(editor)).not.toHaveProperty(['a.txt']);
    expect(shown(editor)).toEqual([expect.stringMatching(/^[^:]* a\.txt:3: “truck” stays[^:]*$/)]);
  });
});

describe('a file that is not UTF-8', () => {
  const latin1 = (text) => Buffer.from(text, 'latin1');
  const PAGE = 'Café: the [truck](../kg/truck.md) has a voucher.\n';
  const FILES = {
    ...FLEET,
    'docs/latin.md': latin1(PAGE),
    'docs/wide.md': Buffer.from(`\uFEFF${PAGE}`, 'utf16le'),
    'docs/sound.md': `\uFFFD ${PAGE}`,
  };
  const BOTH = [expect.stringMatching(/docs\/latin\.md .*not UTF-8.*docs\/wide\.md .*not UTF-8/)];

  it('is skipped and named by Link Terms', async () => {
    const editor = await startEditor(FILES);
    expect((await planLinks(editor, 'docs')).map(({ uri }) => uri)).toEqual([editor.uri('docs/sound.md')]);
    expect(shown(editor)).toEqual(BOTH);
  });

  it('is skipped and named by rename', async () => {
    const editor = await startEditor(FILES);
    expect(Object.keys(await rename(editor)).sort()).toEqual(['docs/sound.md', 'kg/truck.md', 'kg/van.md']);
    expect(shown(editor)).toEqual(BOTH);
  });

  it('is edited if it is open in its own encoding, and only then', async () => {
    const editor = await startEditor(FILES);
    await editor.open('docs/latin.md', PAGE.replace('é', '\uFFFD'));
    expect(await planLinks(editor, 'docs/latin.md')).toEqual([]);
    await editor.open('docs/latin.md', PAGE);
    expect(await planLinks(editor, 'docs/latin.md')).toHaveLength(1);
  });

  it('is not changed by authoring, if it is the glossary', async () => {
    const editor = await startEditor({
      'glossary.md': latin1('# Terms\n\n## truck\n\nUn véhicule.\n\n## bus\n\nBig.\n'),
    });
    const uri = editor.uri('.');
    const [{ id }] = await editor.request('terraphim/concepts', {});
    const refusal = /^glossary\.md .*not UTF-8/;
    await expect(editor.request('terraphim/addSynonym', { uri, id, term: 'rig' })).rejects.toThrow(refusal);
    await expect(editor.request('terraphim/createConcepts', { uri, concepts: [{ name: 'van' }] })).rejects.toThrow(
      refusal,
    );
    await expect(rename(editor, 'The tr$0uck.', 'a.md')).rejects.toThrow(refusal);
  });
});
