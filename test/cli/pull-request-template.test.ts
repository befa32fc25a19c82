import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { inMemory } from '../support/memory-server';

const PATH = '.github/pull_request_template.md';
const TEMPLATE = `# Pull request

## Breaking change
<!-- Say what breaks. Remove this section if nothing does. -->

## 📝 Summary

A sentence or two about the change.

## Kind of change

- Bug fix
- Feature

## How was this tested?
<!-- Name the tests. Attach a log if applicable. -->

## Related issue

Fixes # (issue)

## Screenshots (if applicable)

### Tablet

## Rollout (optional)

## Checks

- [ ] I read the guide
`;
const FILLED = TEMPLATE.replace('A sentence or two about the change.', 'Keeps the cart.')
  .replace('- Bug fix\n', '')
  .replace('applicable. -->', 'applicable. -->\nBy hand.')
  .replace('# (issue)', '#12')
  .replace('[ ]', '[x]');
const ITEMS = ['summary', 'kind_of_change', 'how_was_this_tested', 'related_issue', 'checks'];

async function adopted(template = TEMPLATE, path = PATH) {
  const shell = terminal({ [path]: template });
  const { stdout } = await shell.run(['adopt', '--yes']);
  const missing = async (text, name = 'pull_request_template') =>
    (await shell.run(['validate', '--checklist', name, '--json', '--', text])).json().missing;
  return { ...shell, stdout, missing };
}

describe('a pull request template', () => {
  test.each([
    [PATH, 'pull_request_template'],
    ['.github/PULL_REQUEST_TEMPLATE.MD', 'pull_request_template'],
    ['.github/PULL_REQUEST_TEMPLATE', 'pull_request_template'],
    ['Pull_Request_Template.md', 'pull_request_template'],
    ['docs/pull_request_template.txt', 'pull_request_template'],
    ['.github/PULL_REQUEST_TEMPLATE/bug-fix.md', 'bug_fix'],
    ['.gitlab/merge_request_templates/Default.md', 'default'],
    ['.gitlab/merge_request_templates/Security.md', 'security_template'],
  ])('is adopted from %s', async (path, name) => {
    const { stdout, missing } = await adopted(TEMPLATE, path);
    expect(stdout).toContain(`+ ${path}\n  1 checklist from a pull request template.`);
    expect(stdout).toContain(`validate --checklist ${name}\``);
    expect(await missing(TEMPLATE, 'security')).toContain('encryption');
    expect(await missing(TEMPLATE, name)).toEqual(ITEMS);
  });

  test('is offered once, and only if it has headings', async () => {
    const { run } = terminal({
      [PATH]: TEMPLATE,
      'pull_request_template.md': TEMPLATE,
      'docs/pull_request_template.md': TEMPLATE,
      '.gitlab/merge_request_templates/thanks.md': 'Thank you!\n',
    });
    expect((await run(['adopt', '--json'])).json().sources).toMatchObject([{ path: PATH, checklists: 1 }]);
  });

  test('gives the same items with a BOM and CRLF, and follows an edit', async () => {
    const { missing, root } = await adopted(`\uFEFF${TEMPLATE.replaceAll('\n', '\r\n')}`);
    expect(await missing(TEMPLATE)).toEqual(ITEMS);
    expect(await missing(FILLED.replaceAll('\n', '\r\n'))).toEqual([]);
    fs.appendFileSync(`${root}/${PATH}`, '\n## Risks\n');
    expect(await missing(FILLED)).toEqual(['risks']);
  });

  test('is answered section by section', async () => {
    const { missing } = await adopted();
    expect(await missing(FILLED.replace('Fixes #12', 'N/A'))).toEqual([]);
    expect(await missing(FILLED.replace('By hand.', 'N/A').replace('Keeps the cart.', 'n/a'))).toEqual([]);
    expect(await missing(FILLED.replace('By hand.', 'None'))).toEqual(['how_was_this_tested']);
    expect(await missing(FILLED.replace('By hand.', '').replace('the cart', 'the tests'))).toEqual([
      'how_was_this_tested',
    ]);
    expect(await missing(`Keeps the cart.\n\n${FILLED.replace('Keeps the cart.', '')}`)).toEqual([]);
    expect(await missing('Keeps the cart, with tests.')).toEqual(['kind_of_change', 'related_issue', 'checks']);
  });

  test('knows a heading that was reworded, and does not take another of its own for it', async () => {
    const { missing } = await adopted(
      '## Summary\n\n## Who signed off the design?\n\n## Who signed off the copy, if any?\n',
    );
    expect(await missing('Less.\n\n## Who has signed the new design off?\n\nThe team.')).toEqual([]);
    expect(await missing('Less.\n\n## Who signed off the copy, if any?\n\nThe team.')).toEqual([
      'who_signed_off_the_design',
    ]);
  });

  test('takes a "No" to a question about tests for a denial, and not for an empty section', async () => {
    const { run } = await adopted('## Is this tested?\n');
    const args = ['validate', '--checklist', 'pull_request_template', '--json', '## Is this tested?\n\nNo'];
    expect((await run(args)).json().items).toMatchObject([{ verdict: 'denied', evidence: 'No' }]);
  });

  test('may have lines in bold for its headings', async () => {
    const template = '**What it does**:\n\n**Issue** *(optional)*:\n\n**Release note**:\n```release-note\n\n```\n';
    const { missing } = await adopted(template);
    expect(await missing(template)).toEqual(['what_it_does', 'release_note']);
    expect(await missing(template.replace(':\n', ': Less.\n').replace('note\n\n', 'note\nNONE\n'))).toEqual([]);
  });

  test('says why it gives no checklist, if it is listed', async () => {
    const { run } = terminal({ [PATH]: 'Thanks!', '.terraphim/config.json': `{"lens":{"glossaries":["${PATH}"]}}` });
    const { code, stderr } = await run(['check']);
    expect([code, stderr]).toEqual([3, expect.stringContaining(`${PATH} has no heading that asks for an answer`)]);
  });

  test('is offered in the editor', async () => {
    const editor = await inMemory({ [PATH]: TEMPLATE });
    expect(await editor.request('terraphim/survey', {})).toMatchObject([
      { path: PATH, summary: '1 checklist from a pull request template', isUsable: true, leftOut: [] },
    ]);
  });
});

test('checklists alone are enough to check against', async () => {
  const inFolder = terminal({ 'kg/plan.md': 'checklist:: risks\napplies-to:: plans/*.md\n', 'plans/a.md': 'Go.\n' });
  expect(await inFolder.run(['check'])).toMatchObject({ code: 1, stdout: expect.stringContaining('Risks is not') });
  for (const { run } of [inFolder, await adopted()])
    for (const command of [['check'], ['doctor'], ['validate', '--checklist', 'security', 'Go.']]) {
      const { stdout, stderr } = await run(command);
      expect(stdout + stderr).not.toMatch(/no glossary/i);
    }
});

test('an entry with no anchor is not counted as left out', async () => {
  const editor = await inMemory({ 'glossary.adoc': '= Glossary\n\n[[fee]]Fee:: A price.\nTax:: A share.\n' });
  expect(await editor.request('terraphim/survey', {})).toMatchObject([{ path: 'glossary.adoc', leftOut: [] }]);
});
