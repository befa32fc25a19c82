import { describe, expect, it } from 'vitest';
import { SHOP } from '../support/editor';
import { inMemory } from '../support/memory-server';

const T = 'Tests';
const D = 'Documentation';
const E = 'Error handling';
const S = 'Security';
const P = 'Performance';

const COVERS = [
  ['no tests, unwrap() everywhere'],
  ['Added tests and docs', T, D],
  ['Merged without docs.'],
  ['Tests not written yet.'],
  ['Still needs error handling.'],
  ['TODO: tests'],
  ['No tests or docs.'],
  ['Updated SECURITY.md and docs/tests.md.', S],
  ['SECURITY.md is not updated yet.'],
  ['No docs, but it has unit tests.', T],
  ['No security impact.', S],
  ['Does not affect security.', S],
  ['No performance regression.', P],
  ['No test failures.', T],
  ['Not only tests but docs too.', T, D],
  ['Addressed review comments.'],
  ['- [x] Tests', T],
  ['- [ ] Tests'],
  ['## Security\n\nTokens expire after an hour.', S],
  ['## Security\n\nN/A: only a typo changed.', S],
  ['## Tests'],
  ['## Tests\n\n<!-- Which ones? -->\n\n## Notes\n\nSome.'],
  ['## Tests\n\nTBD'],
  ['## Tests\n\nNone'],
  ['## Tests\n\nN/A'],
  ['## Tests\n\nDescribe your tests.'],
  ['Are there tests?'],
  ['```\ntests\n```\n\nhttps://x.test/tests, src/tests/a.ts, `tests` <!-- tests -->'],
  ['Error-handling is in retry.ts.', E],
  // Other wordings of the same rules.
  ["I haven't added any tests."],
  ['Tests and docs are missing.'],
  ['No tests, docs or error handling yet.'],
  ['Docs will follow in a later PR.'],
  ['I will add tests tomorrow.'],
  ['Tests for the parser are still missing.'],
  ['No docs, tests added.', T],
  ['Added tests, no docs.', T],
  ['Added tests, docs not yet.', T],
  ['Updated the docs; tests are pending.', D],
  ['Added the missing tests.', T],
  ['Added tests for missing files.', T],
  ['Tests check that it does not crash.', T],
  ['It no longer crashes, thanks to better error handling.', E],
  ['No impact on performance or security.', S, P],
  ['No security or performance impact.', S, P],
  ['Performance is not affected.', P],
  ['No tests needed, as only a typo changed.', T],
  ['See the [tests](https://x.test/run).', T],
  ['**Tests:** none\n**Docs:** in the README', D],
  ['**Tests**\n\n- ran the suite\n\n**Docs**\n\nTBD', T],
  ['| Item | State |\n|---|---|\n| Tests | TBD |\n| Docs | updated |', D],
  ['## Tests\n\nNo tests. Sorry!'],
  ['## Tests\n\n- [ ] Unit\n- [ ] Manual'],
  ['## Testing\n\n```\nnpm run e2e\n```', T],
  ['## Tests\n\n### Unit\n\nTwelve cases.', T],
  ['## Tests\n\nSay which tests cover the change.'],
  ['# Add tests for retries', T],
  ["I didn't add tests or update the docs."],
  ['## Security\n\n_No response_'],
  ["## Tests\n\nI didn't write any."],
  ['## Tests\n\nNone yet, sorry.'],
  ['- Tests - TODO\n- Docs (none)\n- ❌ Security\n- Performance - measured twice', P],
  ['~~Added tests~~\n\n~~Nothing~~ Added docs', D],
  ['It no longer crashes and tests cover it.', T],
  ['Users cannot pay twice and tests cover that.', T],
  ['Tested on staging. Documented the flag. Handles errors by retrying.', T, D, E],
  ['Not tested, and not documented yet.'],
  ['## How has this been tested?\n\nWith two browsers.', T],
  [`${'TODO write tests for one module\n'.repeat(2000)}\nAdded docs`, D],
  ['## Security\r\n\r\n問題ありません。\r\n', S],
];

describe('checklists', () => {
  it('know what covers an item', async () => {
    const editor = await inMemory({});
    for (const [text, ...covered] of COVERS) {
      await editor.open('a.md', text);
      const { items } = await editor.request('terraphim/checkAgainst', {
        uri: editor.uri('a.md'),
        checklist: 'code_review',
      });
      expect
        .soft(
          items.filter((item) => item.covered).map(({ name }) => name),
          text,
        )
        .toEqual(covered);
    }
  });

  it('take "none" as the answer to an item that nobody wants', async () => {
    const editor = await inMemory({ 'kg/pr.md': 'checklist:: breaking change\napplies-to:: notes/*.md' });
    const missing = async (text) => (await editor.diagnostics(text, 'checklist-missing')).length;
    for (const text of ['No breaking changes.', 'This is not a breaking change.', '## Breaking changes\n\nNone.'])
      expect(await missing(text), text).toBe(0);
    for (const text of ['TODO: breaking changes', '## Breaking changes\n\nTBD', '- [ ] No breaking changes'])
      expect(await missing(text), text).toBe(1);
  });

  it('go by structure alone in another language', async () => {
    const editor = await inMemory({ 'kg/pr.md': 'checklist:: prueba\napplies-to:: notes/*.md' });
    const missing = async (text) =>
      (await editor.diagnostics(`---\nlang: es\n---\n${text}`, 'checklist-missing')).length;
    for (const text of ['Todo pasa las pruebas.', 'No falla la prueba.', '## Pruebas\n\nTodo bien.', 'Prueba: No'])
      expect(await missing(text), text).toBe(0);
    for (const text of ['Nada.', '## Pruebas', '## Pruebas\n\nTBD', '- [ ] Pruebas', '¿Hay pruebas?'])
      expect(await missing(text), text).toBe(1);
  });

  it('give the covering sentence', async () => {
    const editor = await inMemory({});
    await editor.open('a.md', 'Intro. Added **tests** here. Bye.');
    const { items } = await editor.request('terraphim/checkAgainst', {
      uri: editor.uri('a.md'),
      checklist: 'code_review',
    });
    expect(items.slice(0, 2)).toMatchObject([{ detail: 'Added tests here.' }, { detail: 'Not mentioned' }]);
  });

  it('warn once for each item, saying why, even with no graph', async () => {
    const text =
      '---\ntitle: @bad/yaml\nChecklist: Code Review\n---\nNo tests. Docs and performance are fine.\n\n## Security\n';
    const found = await (await inMemory({})).diagnostics(text, 'checklist-missing');
    expect(found.map(({ text, message, severity }) => [text, message.replace(/ \(.*/, ''), severity])).toEqual([
      ['Checklist: Code Review', 'Error handling is not covered: not mentioned', 2],
      ['tests', 'Tests is not covered: denied', 2],
      ['Security', 'Security is not covered: section empty', 2],
    ]);
  });

  it('add a section that counts once it is written, or ignore the item', async () => {
    const editor = await inMemory();
    const fixes = await editor.actions(
      '<!-- check$0list: code_review -->\r\nAdded tests, docs, security and error handling.\r\n',
    );
    const added = fixes['Add a section for Performance'];
    expect(added).toMatch(/handling\.\r\n\r\n## Performance\r\n\r\n<!-- .* -->\r\n$/);
    expect(await editor.diagnostics(added)).toMatchObject([{ text: 'Performance' }]);
    expect(await editor.diagnostics(`${added}Twice as fast.`)).toEqual([]);
    expect(await editor.diagnostics(fixes['Ignore here'])).toEqual([]);
  });

  it('come from files, which decide the items and apply by glob or to commit messages', async () => {
    const editor = await inMemory({
      ...SHOP,
      'kg/code_review.md':
        '# Review\n\nchecklist:: tests, Roll Back\napplies-to:: {rfcs,adr}/*.md, commit-message\n\n### roll-back\n\nsynonyms:: revert\n',
    });
    expect(await editor.diagnostics('Nothing.', undefined, 'adr/1.md')).toHaveLength(2);
    expect(await editor.diagnostics('It has unit tests. Revert to undo.', undefined, 'adr/1.md')).toEqual([]);
    expect(await editor.diagnostics('Nothing.')).toEqual([]);
    const box = `vscode-scm:git/scm0/input?rootUri%3D${encodeURIComponent(encodeURIComponent(editor.uri('.')))}`;
    expect(await editor.diagnostics('', undefined, box, 'scminput')).toEqual([]);
    expect(await editor.diagnostics('Add tests', undefined, box)).toHaveLength(1);
    expect(await editor.hover('a rev$0ert')).toBeUndefined();
  });

  it('are listed with the document’s own first', async () => {
    const editor = await inMemory();
    await editor.open('a.md', '<!-- checklist: security -->');
    const listed = await editor.request('terraphim/checklists', { uri: editor.uri('a.md') });
    expect(listed.map(({ name }) => name)).toEqual(['security', 'code_review']);
  });

  it('name the checklists that exist when asked for another', async () => {
    const found = await (await inMemory()).diagnostics('<!-- checklist: secruity -->');
    expect(found).toMatchObject([{ message: expect.stringContaining('code_review, security') }]);
  });
});
