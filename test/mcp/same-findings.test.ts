import { expect, test } from 'vitest';
import { startServer } from '../support/server';
import { assistant, SHOP } from './support';

const SEVERITIES = [undefined, 'error', 'warning', 'information', 'hint'];

const CHECKED = {
  'notes/plan.md':
    '---\r\nchecklist: code_review\r\n---\r\n\r\n😀 The basket has an invoice, and [tests](../kg/gone.md).\r\n',
  'notes/quiet.txt': 'Two baskets.\n',
  'src/cart.ts': '// Empty the basket.\nconst oldBasketId = 1;\n',
  'kg/order.md': '# Order\n\nsynonym:: purchase\nrelated:: Nothing\n',
  'kg/empty.md': '',
  '.terraphim/role-odd.json': '{\n  "name": "Odd",\n  "haystacks": 5\n}\n',
  'vendor/left.md': 'A basket.\n',
};

test('the editor, check and MCP give the same findings for the same file', async () => {
  const lens = { exclude: ['vendor'], severity: { 'avoided-term': 'error' } };
  const { call, run, root, home } = await assistant({
    ...SHOP,
    ...CHECKED,
    '.terraphim/config.json': JSON.stringify({ lens }),
  });
  const editor = await startServer({}, { root, home });
  const checked = (await run(['check', '--json', '--hints'])).json().findings;
  const codes = new Set();

  for (const [path, text] of Object.entries(CHECKED)) {
    const version = await editor.open(path, text);
    const published = () =>
      editor
        .all('textDocument/publishDiagnostics')
        .find((one) => one.uri === editor.uri(path) && one.version === version);
    await expect.poll(published, { timeout: 30_000 }).toBeDefined();
    const inEditor = published().diagnostics.map(({ range: { start, end }, severity, code, message }) => ({
      line: start.line + 1,
      column: start.character + 1,
      end_line: end.line + 1,
      end_column: end.character + 1,
      severity: SEVERITIES[severity],
      code,
      message,
    }));
    const { findings } = (await call('find_matches', { path })).data;
    expect(findings, path).toMatchObject(inEditor);
    expect(findings, path).toEqual(checked.filter((one) => one.path === path));
    if (path.endsWith('.json')) expect(findings).toMatchObject([{ code: 'kg-load', line: 3 }]);
    for (const { code } of findings) codes.add(code);
  }
  expect([...codes]).toEqual(
    expect.arrayContaining([
      'avoided-term',
      'unlinked-term',
      'broken-link',
      'checklist-missing',
      'kg-load',
      'kg-unknown-related',
    ]),
  );
});

test('a draft is checked as the file that it is meant for', async () => {
  const { call } = await assistant();
  const { text } = await call('find_matches', { path: 'src/new.py', text: '# The basket\n' });
  expect(text.at(-1)).toMatch(/^src\/new\.py:1:7: warning: .*\[avoided-term\]$/);
});
