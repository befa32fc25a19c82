import { describe, expect, test } from 'vitest';
import { REPLIES } from '../../support/remote-servers';
import { expectAccessible } from '../support/accessibility';
import { eventually, picture } from '../support/browser';
import { useSearchView } from '../support/pages';
import { useProject } from '../support/project';
import { HOSTILE_CODE, useRemoteSources } from '../support/remote-project';

const sources = useRemoteSources();
useProject({ files: sources.files });
const view = useSearchView();
const remote = () => view.section('grep.app');

describe('grep.app', () => {
  test('gets nothing from an Enter that takes a suggestion', async () => {
    await view.search('screen re');
    await view.button('screen reader').waitFor();
    await view.press('Tab', 'Enter');
    await eventually(() => view.box.inputValue()).toMatch(/^screen reader ?$/);

    // Requests keep their order, so one sent by any step above would come before this one.
    await view.send('heron');
    await remote().getByText('No results').waitFor();
    expect([...new Set(sources.sentToGrepApp())]).toEqual(['heron']);
  });

  test('has its own section and count, takes filters, and says what it sent', async () => {
    await view.send('walrus');
    await eventually(() => view.listed('grep.app')).toEqual(['walrus.ts acme/ui']);
    expect(await remote().locator('.sent').innerText()).toMatch(/walrus.*typescript/i);
    expect(await remote().locator('.badge').innerText()).toBe('1');
    expect(await view.listed()).toEqual([expect.stringContaining('audit.md')]);

    await view.press('ArrowDown', 'ArrowDown', 'ArrowDown');
    await eventually(() => view.focused.getAttribute('aria-label')).toContain('walrus.ts');
    await expectAccessible(view.page, 'search both sections');

    await remote().getByLabel('Language').fill('python');
    await view.press('Enter');
    await eventually(() => view.listed('grep.app')).toEqual([expect.stringContaining('walrus.py')]);
    expect(await view.focused.getAttribute('aria-label')).toBe('Language');
  });

  test('a filter holds while the query is typed on, and not for a new one', async () => {
    await view.search('wal');
    await remote().getByLabel('Language').fill('python');
    await view.send('walrus');
    await eventually(() => view.listed('grep.app')).toEqual([expect.stringContaining('walrus.py')]);
    await view.send('export');
    await eventually(() => view.listed('grep.app')).toEqual(['walrus.ts acme/ui']);
    expect(await remote().getByLabel('Language').inputValue()).toBe('typescript');
  });

  test('gives another page on request', async () => {
    await view.send('pelican');
    await eventually(() => view.files('grep.app').count()).toBe(10);
    await remote().getByRole('button', { name: 'More results' }).click();
    await eventually(() => view.files('grep.app').count()).toBe(13);
  });

  test('hostile text stays text, and an address that is not https is not offered', async () => {
    await view.send('zebra');
    await eventually(() => remote().locator('.snippet').allTextContents()).toEqual([HOSTILE_CODE]);
    expect(await remote().locator('img, script, b, i').count()).toBe(0);

    sources.answerWithHit({ path: 'c.ts', url: 'command:workbench.action.closeSidebar', text: 'okapi' });
    await view.send('okapi');
    await remote().locator('.sent', { hasText: 'okapi' }).waitFor();
    expect(await remote().innerHTML()).not.toContain('command:');
  });

  test('local results do not wait for it', async () => {
    sources.answerWith(REPLIES.hang);
    await view.send('checked');
    await remote().getByText('Searching…').waitFor();
    await eventually(() => view.listed()).toEqual([expect.stringContaining('audit.md')]);
  });

  test.each([
    ['Blocked', REPLIES.blockedPage],
    ['Not understood', REPLIES.webPage],
    // Last, since nothing is sent for a while after it.
    ['Rate limited', REPLIES.rateLimited],
  ])('a failure reads "%s", never "no results"', async (name, reply) => {
    sources.answerWith(reply);
    await view.send('about');
    await remote().getByRole('heading', { name }).waitFor();
    await remote().locator('.note:has(.codicon-warning)').waitFor();
    expect(await remote().innerText()).not.toMatch(/no results|^0$/im);
    expect(await view.listed()).toEqual([expect.stringContaining('memory.md')]);
    await picture(view.page, `search ${name}`);
  });
});

describe('roles', () => {
  const chooseRole = (role: string) => view.frame.getByRole('combobox', { name: 'Role' }).selectOption(role);

  test('a query goes to the role that knows it, and one click overrides that', async () => {
    await view.search('borrowing');
    await view.frame.getByText(/Searched as Rust\. .*(borrowing|Ownership)/).waitFor();
    await eventually(() => view.listed()).toEqual([expect.stringContaining('memory.md')]);
    await picture(view.page, 'search routed');
    await view.button('Use Web').click();
    await eventually(() => view.listed()).toEqual([]);
  });

  test('a switch brings the role’s own sources, and sends nothing', async () => {
    await view.search('walrus');
    await chooseRole('Rust');
    await view.section('Quickwit').getByText('Press Enter').waitFor();
    expect(sources.sentToQuickwit()).toEqual([]);

    await view.box.press('Enter');
    await view.section('Quickwit').locator('mark', { hasText: 'walrus' }).waitFor();
    expect(sources.sentToGrepApp()).toEqual([]);
    await picture(view.page, 'search quickwit');
  });

  test('folders outside the workspace are searched on request', async () => {
    await chooseRole('Rust');
    await view.search('walrus');
    await view.section('Quickwit').waitFor();
    await eventually(() => view.listed()).toEqual([expect.stringContaining('audit.md')]);
    await view.button('Also search 1 outside folder').click();
    await eventually(() => view.listed()).toContainEqual(expect.stringContaining('far.md'));
  });
});
