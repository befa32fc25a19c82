/** What needs a clock of our own or the exact reply. The rest is in test/lsp/remote-grep-app.test.ts. */
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_LANGUAGE } from '../../server/src/core/language/index';
import { parseQuery } from '../../server/src/core/search/query';
import { mcpUrlOf } from '../../server/src/services/remote/grep-app';
import { resolveLanguages } from '../../server/src/services/remote/languages';
import { RemoteSearch } from '../../server/src/services/remote/remote-search';
import { mcpReply, REPLIES, startGrepApp } from '../support/remote-servers';

const FILE = { repo: 'acme/ui', path: 'src/a.ts', text: 'let n = $state(0)' };

async function setUp(parameters = {}, files = [FILE]) {
  const grepApp = await startGrepApp(files);
  const haystack = {
    service: 'GrepApp',
    location: grepApp.url,
    parameters: grepApp.haystack(parameters).extra_parameters,
  };
  const remote = new RemoteSearch();
  const search = (text, more = {}) =>
    remote.search(haystack, {
      query: parseQuery(text),
      graph: { language: DEFAULT_LANGUAGE },
      text,
      needles: [{ text, regex: false }],
      filters: {},
      page: 1,
      ...more,
    });
  return { grepApp, search };
}

const marked = ({ lines }) => lines.flatMap(({ text, marks }) => marks.map(({ start, end }) => text.slice(start, end)));

test.each([
  ['https://grep.app', {}, 'https://mcp.grep.app'],
  ['HTTPS://GREP.APP/api/search/', {}, 'https://mcp.grep.app'],
  ['https://grep.app', { mcp_url: '' }, undefined],
  ['https://grep.app', { mcp_url: 'https://mirror.example/mcp' }, 'https://mirror.example/mcp'],
  ['https://grep.app.example', {}, undefined],
  ['not a URL', {}, undefined],
])('the MCP address for %s with %j', (location, parameters, expected) => {
  expect(mcpUrlOf({ service: 'GrepApp', location, parameters })).toBe(expected);
});

test.each([
  ['typescript', ['TypeScript', 'TSX']],
  ['TS', ['TypeScript', 'TSX']],
  ['tsx', ['TSX']],
  ['javascript', ['JavaScript', 'JSX']],
  ['jsx', ['JSX']],
  ['csharp', ['C#']],
  ['c++', ['C++']],
  ['.py', ['Python']],
  [' svelte, css;rust, Svelte', ['Svelte', 'CSS', 'Rust']],
  ['', []],
])('the language %j is %j', (filter, names) => {
  expect(resolveLanguages(filter)).toMatchObject({ names, unknown: [] });
});

describe('backing off', () => {
  function stopClock() {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2030, 0, 1) });
    onTestFinished(() => void vi.useRealTimers());
    return (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
  }

  test.each([
    [REPLIES.rateLimited, 30, '30 seconds'],
    [REPLIES.mcpRateLimited, 30, '30 seconds'],
    [REPLIES.retryAfter(7), 7, '7 seconds'],
    [REPLIES.retryAfter('Tue, 01 Jan 2030 00:05:00 GMT'), 300, '5 minutes'],
    [REPLIES.retryAfter('soon'), 30, '30 seconds'],
    [REPLIES.retryAfter(999_999), 3600, '60 minutes'],
  ])('sends nothing until the wait is over (%#)', async (reply, seconds, words) => {
    const pass = stopClock();
    const { grepApp, search } = await setUp();
    grepApp.script({ mcp: [reply] });
    expect((await search('state')).notices).toEqual([
      { kind: 'rate-limited', message: expect.stringContaining(words), waitSeconds: seconds },
    ]);
    pass(seconds - 1);
    expect(await search('let')).toMatchObject({
      sent: undefined,
      notices: [{ message: expect.stringMatching(/1 second\./) }],
    });
    expect(grepApp.doors()).toEqual(['mcp']);
    pass(1);
    expect(await search('state')).toMatchObject({ documents: [{ path: FILE.path }], notices: [] });
  });

  test('waits longer when limited again at once, but not after a quiet spell', async () => {
    const pass = stopClock();
    const { grepApp, search } = await setUp();
    grepApp.script({ mcp: REPLIES.rateLimited });
    const needles = ['let', 'state'].map((text) => ({ text, regex: false }));
    const told = async () => (await search('let state', { needles })).notices.map(({ message }) => message);
    expect(await told()).toEqual([expect.stringContaining('30 seconds')]);
    pass(30);
    expect(await told()).toEqual([expect.stringContaining('60 seconds')]);
    pass(600);
    expect(await told()).toEqual([expect.stringContaining('30 seconds')]);
  });
});

describe('a REST snippet', () => {
  const row = (line, code) =>
    `<tr data-line="${line}"><td><div class="lineno">${line}</div></td><td><pre>${code}</pre></td></tr>`;
  async function read(hit) {
    const { grepApp, search } = await setUp({ mcp_url: '' });
    grepApp.script({ rest: { body: { hits: { total: 1, hits: [null, { repo: 'a/b', path: 'c.ts', ...hit }] } } } });
    return (await search('x')).documents[0];
  }

  test('is decoded once, and a match in pieces is one mark', async () => {
    const code = '  a &amp;lt; <span><mark class="m">&#39;b</mark></span><mark>&gt;</mark> &lt;mark&gt;c';
    const document = await read({ content: { snippet: `<table>${row(41, code)}${row(90, '')}</table>` } });
    expect(document.lines).toEqual([
      { line: 40, text: "  a &lt; 'b> <mark>c", marks: [{ start: 9, end: 12 }] },
      { line: 89, text: '', marks: [] },
    ]);
  });

  test('links to HEAD without a branch, with the path encoded', async () => {
    const { uri } = await read({ path: 'src/[id]/a b#1.ts' });
    expect(uri).toBe('https://github.com/a/b/blob/HEAD/src/%5Bid%5D/a%20b%231.ts');
  });
});

describe('an MCP block', () => {
  const head = (url) => `Repository: a/b\nPath: c.md\nURL: ${url}\nLicense: Unknown\n\nSnippets:\n`;
  async function read(reply) {
    const { grepApp, search } = await setUp();
    grepApp.script({ mcp: reply });
    const { documents } = await search('Repo');
    expect(grepApp.doors()).toEqual(['mcp']);
    return documents;
  }

  test.each(['\n', '\r\n'])('may hold code that looks like its headers (%j)', async (lineEnd) => {
    const code = [
      '',
      'Repository: evil/x',
      '--- Snippet 2 (Line 7) ---',
      '',
      '--- Snippet 9 (Line 1) ---',
      'License: GPL',
    ];
    const block = `${head('https://github.com/a/b/blob/v1/x/c.md')}--- Snippet 1 (Line 10) ---\n${code.join('\n')}\n\n\n--- Snippet 2 (Line 88) ---\nend\n`;
    const [document] = await read(mcpReply([block.replaceAll('\n', lineEnd)]));
    expect(document).toMatchObject({
      uri: 'https://github.com/a/b/blob/v1/x/c.md',
      repository: 'a/b',
      licence: undefined,
    });
    expect(document.lines.map(({ line, text }) => [line, text])).toEqual([
      ...code.map((text, at) => [9 + at, text]),
      [87, 'end'],
    ]);
    expect(marked(document)).toEqual(['Repo']);
  });

  test.each(['javascript:alert(1)', 'http://github.com/a/b/blob/x/c.md', 'https://github.com.example/a/b/blob/x/c.md'])(
    'never passes on the link %s',
    async (url) => {
      expect(await read(mcpReply([head(url)]))).toMatchObject([{ uri: 'https://github.com/a/b/blob/HEAD/c.md' }]);
    },
  );

  test('may come as plain JSON, or after other events', async () => {
    const response = { jsonrpc: '2.0', id: 1, result: { content: [{ type: 'text', text: head('') }] } };
    const events = `: ping\r\n\r\ndata: {"method":"notifications/progress"}\r\n\r\ndata: ${JSON.stringify(response)}`;
    expect(await read({ body: response })).toHaveLength(1);
    expect(await read({ headers: { 'content-type': 'text/event-stream' }, body: events })).toHaveLength(1);
  });
});

test.each([{}, { mcp_url: '' }])('a minified line is cut around its match, between characters (%j)', async (door) => {
  const { search } = await setUp(door, [{ ...FILE, text: `${'😀'.repeat(90_000)};needle;;${'😀'.repeat(90_000)}` }]);
  const [document] = (await search('needle')).documents;
  expect(document.lines[0].text).toMatch(/^…(😀){40,60};needle;;(😀){100,200}…$/u);
  expect(marked(document)).toEqual(['needle']);
});

test.each(['(a+)+$', '(?P<name>a)'])('the pattern %s, which cannot be run here, still gives results', async (text) => {
  const { grepApp, search } = await setUp();
  const block = `Repository: a/b\nPath: c\n\nSnippets:\n--- Snippet 1 (Line 1) ---\n${'a'.repeat(60)}!`;
  grepApp.script({ mcp: mcpReply([block]) });
  expect(await search(text, { needles: [{ text, regex: true }] })).toMatchObject({
    documents: [{ path: 'c' }],
    notices: [],
  });
});

test('a cancelled search reports nothing, tries no other door and is not remembered', async () => {
  const { grepApp, search } = await setUp();
  const controller = new AbortController();
  grepApp.script({ mcp: [() => (controller.abort(), REPLIES.hang())] });
  expect(await search('state', { signal: controller.signal })).toMatchObject({ documents: [], notices: [] });
  expect((await search('state')).documents).toHaveLength(1);
  expect(grepApp.doors()).toEqual(['mcp', 'mcp']);
});
