import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { assistant } from '../mcp/support';
import { WITH_FILE_EVENTS } from '../support/capabilities';
import { terminal } from '../support/cli';
import { eventually, startEditor } from '../support/editor';

const BASELINE = '.terraphim/baseline.json';
const FLEET = {
  'kg/truck.md': '# truck\n\navoid:: lorry, wagon\n',
  'docs/b.md': 'The wagon is late.\n\nA lorry came, and two Lorries left.\n',
  'docs/a.md': 'The lorry is late.\n',
  'notes/c.md': 'The wagon is late.\n',
};
const ONE_OLD = JSON.stringify({ version: 1, files: { 'docs/a.md': { 'avoided-term': { lorry: 1 } } } });

async function recorded(files = FLEET) {
  const shell = terminal(files);
  const update = await shell.run(['check', '--update-baseline']);
  return { ...shell, update, entries: () => JSON.parse(shell.read(BASELINE)).files };
}

describe('check --update-baseline', () => {
  test('writes sorted counts by file, code and term, and the same again from a subfolder', async () => {
    const { update, read, run } = await recorded();
    expect(update).toMatchObject({ code: 0, stdout: '', stderr: expect.stringContaining('Recorded 5 findings') });
    const files = {
      'docs/a.md': { 'avoided-term': { lorry: 1 } },
      'docs/b.md': { 'avoided-term': { lorry: 2, wagon: 1 } },
      'notes/c.md': { 'avoided-term': { wagon: 1 } },
    };
    const text = `${JSON.stringify({ version: 1, files }, null, 2)}\n`;
    expect(read(BASELINE)).toBe(text);
    await run(['check', '--update-baseline'], { cwd: 'docs' });
    expect(read(BASELINE)).toBe(text);
  });

  test('for some paths keeps the entries of the others, and drops those of deleted files', async () => {
    const { root, write, run, entries } = await recorded();
    fs.rmSync(`${root}/notes/c.md`);
    write({ 'docs/a.md': 'The wagon is late.\n', 'docs/b.md': 'All is well.\n', 'docs/d.md': 'A lorry.\n' });
    await run(['check', '--update-baseline', 'docs/a.md']);
    expect(entries()).toEqual({
      'docs/a.md': { 'avoided-term': { wagon: 1 } },
      'docs/b.md': { 'avoided-term': { lorry: 2, wagon: 1 } },
    });
  });

  test('covers a concept file that does not load, but leaves the file alone when a glossary is lost', async () => {
    const { write, run, read } = await recorded({ ...FLEET, 'kg/empty.md': '' });
    expect((await run(['check'])).code).toBe(0);
    const before = read(BASELINE);
    write({ '.terraphim/config.json': '{ "lens": { "glossaries": ["gone.md"] } }', 'docs/a.md': '' });
    const { code, stderr } = await run(['check', '--update-baseline']);
    expect([code, read(BASELINE)]).toEqual([3, before]);
    expect(stderr).toContain('The baseline was not updated');
  });

  test.each([['--diff'], ['--since=HEAD']])('does not go with %s', async (flag) => {
    expect((await terminal(FLEET).run(['check', '--update-baseline', flag])).code).toBe(2);
  });
});

describe('check with a baseline', () => {
  test('passes when old findings move, and says how many it passed over in each format', async () => {
    const { write, run } = await recorded();
    write({ 'docs/a.md': '# News\n\nToday the lorry is late.\n', 'notes/c.md': 'All is well.\n' });
    expect(await run(['check'])).toMatchObject({
      code: 0,
      stdout: '',
      stderr: expect.stringContaining('Ignored 4 old findings in the baseline. --update-baseline would remove 1'),
    });
    expect((await run(['check', '--json'])).json()).toMatchObject({ findings: [], baseline: { old: 4, mended: 1 } });
    expect((await run(['check', '--format', 'github'])).stdout).toMatch(/^::notice title=baseline::Ignored 4 .*\n$/);

    write({ 'notes/c.md': 'The lorry is late.\n' });
    const sarif = await run(['check', '--format', 'sarif', 'docs/a.md', 'notes']);
    expect(sarif.code).toBe(1);
    expect(sarif.json().runs[0].results).toMatchObject([
      { level: 'warning', baselineState: 'new' },
      { level: 'note', baselineState: 'unchanged' },
    ]);
  });

  test('shows each place of a term that has more than were recorded, and no other', async () => {
    const { write, run } = await recorded();
    write({ 'docs/b.md': `One more lorry.\n\n${FLEET['docs/b.md']}` });
    const { code, stdout } = await run(['check']);
    expect(code).toBe(1);
    expect(stdout.match(/^\S+/gm)).toEqual(['docs/b.md:1:10:', 'docs/b.md:5:3:', 'docs/b.md:5:23:']);
    expect(stdout).toContain('(3 in this file, and the baseline allows 2.)');
  });

  test('reads one with a BOM and CRLF, and keeps both', async () => {
    const { run, read } = terminal({ ...FLEET, [BASELINE]: `\uFEFF${ONE_OLD}\r\n` });
    expect((await run(['check', 'docs/a.md'])).code).toBe(0);
    await run(['check', '--update-baseline']);
    expect(read(BASELINE)).toMatch(/^\uFEFF\{\r\n(?:.*\r\n)+$/);
  });

  test.each([
    ['{ "version": 1, ', /is not valid JSON.*Fix it, or delete it/],
    ['', /must have "version": 1/],
    ['{\n<<<<<<< HEAD\n', /has a merge conflict/],
    ['{ "version": 1, "files": [] }', /must have an object/],
    [ONE_OLD.replace('"lorry":1', '"lorry":"1"'), /whole number for “lorry” in docs\/a.md/],
    ['{ "version": 2 }', /has version 2.*Upgrade/],
  ])('refuses %j, and does not overwrite it', async (text, message) => {
    const { run, read } = terminal({ ...FLEET, [BASELINE]: text });
    for (const flags of [[], ['--update-baseline']])
      expect(await run(['check', ...flags])).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
    expect(read(BASELINE)).toBe(text);
  });
});

test('MCP gives old findings as check --hints does, and follows the file', async () => {
  const { call, run, root } = await assistant({ ...FLEET, [BASELINE]: ONE_OLD });
  const ask = () => call('find_matches', { path: 'docs/a.md' });
  const { findings } = (await ask()).data;
  expect(findings).toMatchObject([{ code: 'avoided-term', severity: 'hint', baselined: true }]);
  expect(findings).toEqual((await run(['check', '--json', '--hints', 'docs/a.md'])).json().findings);

  fs.writeFileSync(`${root}/${BASELINE}`, '{ "version": 2 }');
  const broken = await ask();
  expect(broken.data.findings).toMatchObject([{ severity: 'warning' }]);
  expect(broken.text.join()).toContain('has version 2');
});

test.each([
  ['by itself', {}],
  ["through the client's events", { capabilities: WITH_FILE_EVENTS }],
])('the editor shows old findings as hints, and follows the file %s', async (_, options) => {
  const editor = await startEditor(FLEET, options);
  const save = (text) => {
    editor.write({ [BASELINE]: text });
    if (options.capabilities)
      return editor.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: editor.uri(BASELINE), type: 2 }] });
  };
  const levels = () => eventually(() => editor.published('docs/a.md').map(({ severity }) => severity));
  await editor.diagnostics('The lorry and the wagon are late.\n', undefined, 'docs/a.md');
  await levels().toEqual([2, 2]);
  await save(ONE_OLD);
  await levels().toEqual([4, 2]);
  await save('{');
  await levels().toEqual([2, 2]);
  await eventually(() => editor.published(BASELINE)).toMatchObject([{ code: 'kg-load' }]);
  await save(ONE_OLD);
  await eventually(() => editor.published(BASELINE)).toEqual([]);
});
