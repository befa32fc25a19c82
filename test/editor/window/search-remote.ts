import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { mcpReply, REPLIES, startGrepApp, startQuickwit } from '../../support/remote-servers';
import { editor, eventually, useFolder } from '../support/editor';
import { activeTab, expectAccessible, searchView } from '../support/panels';

const HOSTILE = 'zebra("<img src=x onerror=alert(1)></div><script>alert(2)</script>")';

let grepApp, quickwit;
beforeAll(async () => {
  const files = [
    { repo: 'acme/ui', path: 'src/walrus.ts', text: `${'\n'.repeat(41)}export const walrus = 1;\n` },
    { repo: 'acme/tools', path: 'walrus.py', text: 'walrus = 2\n' },
    { repo: 'evil/<b>repo', path: '<i>zebra.ts', text: HOSTILE },
    ...Array.from({ length: 13 }, (_, n) => ({ repo: 'acme/birds', path: `bird${n}.ts`, text: 'pelican();' })),
  ];
  grepApp = await startGrepApp(files, { keep: true });
  quickwit = await startQuickwit({ logs: [{ timestamp: 1, message: 'The walrus crashed' }] }, { keep: true });
});
afterAll(() => Promise.all([grepApp.close(), quickwit.close()]));

const role = (kg: string, ...haystacks) => ({
  terraphim_it: true,
  kg: { knowledge_graph_local: { path: kg } },
  haystacks: [{ service: 'Ripgrep', location: 'notes' }, ...haystacks],
});
useFolder({
  files: () => ({
    '.terraphim/config.json': JSON.stringify({
      selected_role: 'Web',
      roles: {
        Web: role('kg/web', grepApp.haystack({ language: 'typescript' })),
        Rust: role('kg/rust', quickwit.haystack(), { service: 'Ripgrep', location: '../outside' }),
      },
    }),
    'kg/web/accessibility.md': '# Accessibility\n\nsynonyms:: a11y, screen reader\n',
    'kg/rust/ownership.md': '# Ownership\n\nsynonyms:: borrowing, lifetime\n',
    'notes/audit.md': 'The walrus checked accessibility.\n',
    'notes/memory.md': 'All about ownership.\n',
    '../outside/far.md': 'A walrus, far away.\n',
  }),
});
const view = searchView(editor);
const remote = () => view.section('grep.app');
const sent = () => grepApp.requests.map(({ body, params }) => body?.params?.arguments.query ?? params.get('q'));

async function send(query: string) {
  await view.search(query);
  await editor.press('Enter');
}

beforeEach(() => {
  grepApp.script({});
  grepApp.requests.length = 0;
});

describe('grep.app', () => {
  test('gets nothing until Enter is pressed in the box', async () => {
    await view.search('screen re');
    await view.frame().getByRole('button', { name: 'screen reader' }).waitFor();
    await editor.press('Tab', 'Enter');
    await eventually(() => view.box().inputValue()).toMatch(/^screen reader ?$/);
    await remote().getByLabel('Path').press('Enter');

    await editor.open('notes/memory.md', '1:6');
    await editor.command('Terraphim: Search for Selection');
    await eventually(() => view.box().inputValue()).toBe('about');
    await editor.command('View: Show Explorer');
    await view.search('walrus');
    await editor.command('Developer: Reload Webviews');
    await remote().getByText('Press Enter').waitFor();

    // Requests keep their order, so one sent by any step above would come before this one.
    await send('heron');
    await remote().getByText('No results').waitFor();
    expect([...new Set(sent())]).toEqual(['heron']);
  });

  test('has its own section and count, takes filters, and says what it sent', async () => {
    await send('walrus');
    await eventually(() => view.listed('grep.app')).toEqual(['walrus.ts acme/ui']);
    expect(await remote().locator('.sent').innerText()).toMatch(/walrus.*typescript/i);
    expect(await remote().locator('.badge').innerText()).toBe('1');
    expect(await view.listed()).toEqual([expect.stringContaining('audit.md')]);

    await editor.press('ArrowDown', 'ArrowDown', 'ArrowDown');
    await eventually(() => view.focused().getAttribute('aria-label')).toContain('walrus.ts');
    await expectAccessible(editor, view.frame(), 'search both sections');

    await remote().getByLabel('Language').fill('python');
    await view.box().press('Enter');
    await eventually(() => view.listed('grep.app')).toEqual([expect.stringContaining('walrus.py')]);
    await remote().getByLabel('Language').fill('typescript');
  });

  test('a hit opens as a read-only excerpt with its source', async () => {
    await send('walrus');
    await view.files('grep.app').filter({ hasText: 'walrus.ts' }).dblclick();
    await eventually(() => activeTab(editor)).toBe('walrus.ts (excerpt)');
    await eventually(() => editor.text()).toMatch(/Repository: acme\/ui\n.*\nLicence: +MIT\n/);
    expect(await editor.text()).toContain('https://github.com/acme/ui/blob/main/src/walrus.ts#L42');
    await editor.active.click();
    await editor.type('x');
    await editor.page.locator('.monaco-editor-overlaymessage', { hasText: 'read-only' }).waitFor();
    expect(await editor.text()).toContain('42  export const walrus = 1;');
  });

  test('gives another page on request', async () => {
    await send('pelican');
    await eventually(() => view.files('grep.app').count()).toBe(10);
    await remote().getByRole('button', { name: 'More results' }).click();
    await eventually(() => view.files('grep.app').count()).toBe(13);
  });

  test('hostile text stays text, and an address that is not https is not offered', async () => {
    await send('zebra');
    await eventually(() => remote().locator('.snippet').allTextContents()).toEqual([HOSTILE]);
    expect(await remote().locator('img, script, b, i').count()).toBe(0);

    const hit = `Repository: a/b\nPath: c.ts\nURL: command:workbench.action.closeSidebar\n\nSnippets:\n--- Snippet 1 (Line 1) ---\nokapi\n`;
    grepApp.script({ mcp: mcpReply([hit]) });
    await send('okapi');
    await remote().locator('.sent', { hasText: 'okapi' }).waitFor();
    expect(await remote().innerHTML()).not.toContain('command:');
  });

  test('a link in an excerpt opens only if it is https', async () => {
    const text = `tapir file://${editor.root}/notes/memory.md`;
    const hit = `Repository: a/b\nPath: c.md\nURL: https://github.com/a/b\n\nSnippets:\n--- Snippet 1 (Line 1) ---\n${text}\n`;
    grepApp.script({ mcp: mcpReply([hit]) });
    await send('tapir');
    await view.files('grep.app').click();
    await editor.active.locator('.detected-link', { hasText: 'file:' }).hover();
    await editor.page.locator('.monaco-hover', { hasText: 'Only https links open' }).waitFor();
  });

  test('local results do not wait for it', async () => {
    grepApp.script({ mcp: REPLIES.hang, rest: REPLIES.hang });
    await send('checked');
    await remote().getByText('Searching…').waitFor();
    await eventually(view.listed).toEqual([expect.stringContaining('audit.md')]);
  });

  test.each([
    ['Blocked', REPLIES.blockedPage],
    ['Not understood', REPLIES.webPage],
    // Last, since nothing is sent for a while after it.
    ['Rate limited', REPLIES.rateLimited],
  ])('a failure reads "%s", never "no results"', async (name, reply) => {
    grepApp.script({ mcp: reply, rest: reply });
    await send('about');
    await remote().getByRole('heading', { name }).waitFor();
    await remote().locator('.note:has(.codicon-warning)').waitFor();
    expect(await remote().innerText()).not.toMatch(/no results|^0$/im);
    expect(await view.listed()).toEqual([expect.stringContaining('memory.md')]);
    await editor.picture(`search ${name}`);
  });
});

describe('roles', () => {
  test('a term in a snippet opens its concept', async () => {
    await view.search('walrus');
    await view.frame().getByRole('link', { name: 'accessibility' }).click();
    await eventually(() => activeTab(editor)).toBe('accessibility.md');
  });

  test('a query goes to the role that knows it, and one click overrides that', async () => {
    await view.search('borrowing');
    await view
      .frame()
      .getByText(/Searched as Rust\. .*(borrowing|Ownership)/)
      .waitFor();
    await eventually(view.listed).toEqual([expect.stringContaining('memory.md')]);
    await editor.picture('search routed');
    await view.frame().getByRole('button', { name: 'Use Web' }).click();
    await eventually(view.listed).toEqual([]);
  });

  test('a switch brings the role’s own sources, and sends nothing', async () => {
    await view.search('walrus');
    await view.frame().getByRole('combobox', { name: 'Role' }).selectOption('Rust');
    await eventually(() => editor.status.innerText()).toContain('Rust');
    await view.section('Quickwit').getByText('Press Enter').waitFor();
    expect(quickwit.requests).toEqual([]);

    await view.box().press('Enter');
    await view.section('Quickwit').locator('mark', { hasText: 'walrus' }).waitFor();
    expect(sent()).toEqual([]);
    await editor.picture('search quickwit');
  });

  test('folders outside the workspace are searched on request', async () => {
    await view.search('walrus');
    await eventually(view.listed).toEqual([expect.stringContaining('audit.md')]);
    await view.frame().getByRole('button', { name: 'Also search 1 outside folder' }).click();
    await eventually(view.listed).toContainEqual(expect.stringContaining('far.md'));
  });
});
