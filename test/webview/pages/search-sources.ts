import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { documentOf, indexDefinition } from '../../../server/src/services/remote/opensearch/schema';
import { mcpReply, REPLIES, startGrepApp, startQuickwit, startStandIn } from '../../support/remote-servers';
import { expectAccessible } from '../support/accessibility';
import { eventually, picture } from '../support/browser';
import { openSearchTab, useSearchView } from '../support/pages';
import { useProject } from '../support/project';
import { workbench } from '../support/vscode';

let grepApp, quickwit;
beforeAll(async () => {
  const birds = Array.from({ length: 13 }, (_, n) => ({ repo: 'acme/birds', path: `src/b${n}.ts`, text: 'pelican()' }));
  grepApp = await startGrepApp([{ repo: 'acme/ui', path: 'walrus.ts', text: 'walrus' }, ...birds], { keep: true });
  const logs = ['walrus', 'heron', 'pelican', 'ibex'].map((name) => ({ timestamp: 1, message: `The ${name} crashed` }));
  quickwit = await startQuickwit({ logs }, { keep: true });
});
beforeEach(() => {
  grepApp.script({});
  grepApp.requests.length = quickwit.requests.length = 0;
});
afterAll(() => Promise.all([grepApp.close(), quickwit.close()]));

const files = () => {
  const haystacks = [{ service: 'Ripgrep', location: '.' }, grepApp.haystack(), quickwit.haystack()];
  return {
    '.terraphim/config.json': JSON.stringify({ roles: { Team: { haystacks } } }),
    'kg/pelican.md': '# Pelican\n',
    'notes/zoo.md': 'A walrus and a pelican.\n',
  };
};

describe('in a trusted workspace', () => {
  useProject({ files });
  const view = useSearchView();

  test('a slow source holds back no other, and its answer to an old query is dropped', async () => {
    let answerLate;
    const late = new Promise((resolve) => (answerLate = resolve));
    grepApp.script({ mcp: [() => late] });
    await view.send('heron');
    await view.files('Quickwit').waitFor();
    await view.section('grep.app').getByText('Searching…').waitFor();
    expect(await view.frame.locator('.section-name').allTextContents()).toEqual(['Workspace', 'grep.app', 'Quickwit']);

    await view.send('walrus');
    await eventually(() => view.listed('grep.app')).toEqual(['walrus.ts acme/ui']);
    const hit = 'Repository: a/b\nPath: old.ts\nURL: https://github.com/a/b\n\nSnippets:\n--- Snippet 1 (Line 1) ---';
    answerLate(mcpReply([`${hit}\nheron\n`]));
    await view.press('Space');
    await view.section('Workspace').and(view.frame.locator('[aria-busy=false]')).waitFor();
    expect(await view.listed('grep.app')).toEqual(['walrus.ts acme/ui']);
  });

  test('each has its own count, and more of one asks no other', async () => {
    await view.send('pelican');
    await eventually(() => view.section('Quickwit').locator('.badge').innerText()).toBe('1');
    const asked = quickwit.requests.length;
    await view.section('grep.app').getByRole('button', { name: 'More results' }).click();
    await eventually(() => view.files('grep.app').count()).toBe(13);
    expect(quickwit.requests.length).toBe(asked);
  });

  test('a tab shows the same results side by side, sends nothing, and goes its own way', async () => {
    await view.send('pelican');
    await view.files('Quickwit').waitFor();
    await view.files('grep.app').first().waitFor();
    const asked = quickwit.requests.length;
    const tab = await openSearchTab();
    await tab.files('Quickwit').waitFor();
    expect(quickwit.requests.length).toBe(asked);
    const [local, remote] = [await tab.section('Workspace').boundingBox(), await tab.section('grep.app').boundingBox()];
    expect(remote.x).toBeGreaterThanOrEqual(local.width);

    await view.box.fill('');
    await tab.box.press('ArrowDown');
    await eventually(() => tab.focused.getAttribute('aria-label')).toMatch(/^(zoo|Pelican)/);
    await expectAccessible(tab.page, 'search tab');
    await tab.search('walrus');
    expect(await tab.listed()).toEqual(['zoo.md notes']);
    expect(await view.box.inputValue()).toBe('');
  });

  test('a notice to wait goes when the wait is over', async () => {
    grepApp.script({ mcp: REPLIES.retryAfter(2), rest: REPLIES.retryAfter(2) });
    await view.send('ibex');
    await view
      .section('grep.app')
      .getByText(/Try again in \d second/)
      .waitFor();
    await view.section('grep.app').getByText('Press Enter').waitFor();
    expect(await view.section('grep.app').innerText()).not.toMatch(/Try again|Rate limited/);
    expect(await view.files('Quickwit').count()).toBe(1);
  });
});

describe('with a shared index', () => {
  const PAGES = [
    ['https://github.com/acme/shop/blob/HEAD/docs/zoo.md', '?plain=1#L3'],
    ['https://gitlab.example.com/acme/shop/-/blob/HEAD/C%23/zoo.cs', '#L3'],
    ['https://bitbucket.org/acme/shop/src/HEAD/notes/zoo.md', '#lines-3'],
  ];
  let index;
  beforeAll(async () => {
    const hits = PAGES.map(([url], at) => {
      const file = { repo: 'acme/shop', path: url.split('HEAD/')[1], text: '\n\nA walrus.\n', url, hash: '' };
      return { _score: 9 - at, _source: documentOf(file) };
    });
    const found = { hits: { hits, total: { value: 3, relation: 'eq' } }, aggregations: { languages: { buckets: [] } } };
    const doors = { _mapping: { body: { company: indexDefinition() } }, _search: { body: found } };
    index = await startStandIn(({ path }) => path.split('/').at(-1), doors, { keep: true });
    return index.close;
  });
  useProject({
    files() {
      const haystacks = [{ service: 'OpenSearch', location: index.url, extra_parameters: { index: 'company' } }];
      return { '.terraphim/config.json': JSON.stringify({ roles: { Team: { haystacks } } }) };
    },
  });
  const view = useSearchView();

  test('a hit shows its repository and path, and Enter opens its page at the line', async () => {
    await view.frame.getByText('in a repository').waitFor();
    await view.send('walrus repo:shop');
    for (const [url, line] of PAGES) {
      const row = view.file(url.split('HEAD/')[1], 'OpenSearch');
      await row.getByText('acme/shop').waitFor();
      await row.press('Enter');
      await eventually(() => workbench.opened.at(-1)).toBe(url + line);
    }
  });
});

describe('in Restricted Mode', () => {
  useProject({ files, trusted: false });
  const view = useSearchView();

  test('a configured source says why it is off, and is not offered again', async () => {
    await view.send('walrus');
    for (const name of ['grep.app', 'Quickwit'])
      await view.section(name).getByRole('button', { name: 'trust the workspace' }).waitFor();
    expect(await view.button('Add grep.app').count()).toBe(0);
    await picture(view.page, 'search restricted');
  });
});
