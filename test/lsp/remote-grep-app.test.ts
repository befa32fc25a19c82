import { describe, expect, test } from 'vitest';
import { mcpReply, REPLIES, startGrepApp } from '../support/remote-servers';
import { highlighted, startWith, titles } from './remote-support';

const FILES = [
  { repo: 'acme/ui', path: 'src/a.ts', text: '// a\n// b\nif (a < b && c)\n  hydrate("<b>");', branch: 'next' },
  { repo: 'acme/ui', path: 'web/b.tsx', text: 'hydrate(<App />, debounce)' },
  { repo: 'other/lib', path: 'src/c.py', text: 'def hydrate(): pass' },
];
const REST_ONLY = { mcp_url: '' };
const many = (count) => Array.from({ length: count }, (_, n) => ({ repo: 'a/b', path: `${n}.ts`, text: 'hydrate()' }));

async function setUp(parameters = {}, files = FILES, options = {}) {
  const grepApp = await startGrepApp(files, options);
  return { grepApp, ...(await startWith([grepApp.haystack(parameters)])) };
}

describe.each([
  ['MCP', 'mcp', {}, 'new'],
  ['REST', 'rest', REST_ONLY, 'new'],
  ['the older REST', 'rest', REST_ONLY, 'old'],
])('through %s', (_, door, parameters, shape) => {
  test('a hit has its link, its lines and what matched; a repeat is not sent again', async () => {
    const { grepApp, search } = await setUp(parameters, FILES, { shape });
    const response = await search('hydrate');
    expect(response).toMatchObject({ more: false, notices: [], sent: [{ haystack: 'GrepApp', query: '"hydrate"' }] });
    expect(response.results).toHaveLength(3);
    const hit = response.results.find(({ title }) => title === 'acme/ui - a.ts');
    expect(hit.uri).toMatch(/^https:\/\/github\.com\/acme\/ui\/blob\/next\/src\/a\.ts(#L4)?$/);
    expect(hit.excerpt).toEqual({
      repository: 'acme/ui',
      path: 'src/a.ts',
      licence: door === 'mcp' ? 'MIT' : undefined,
      lines: [
        { line: 2, text: 'if (a < b && c)' },
        { line: 3, text: '  hydrate("<b>");' },
      ],
    });
    expect(hit.matches[0].range.start).toEqual({ line: 3, character: 2 });
    expect(highlighted(hit)).toEqual(['hydrate']);
    expect(await search('hydrate')).toEqual(response);
    expect(grepApp.doors()).toEqual([door]);
  });

  test("filters come from the config, and the request's replace or clear them", async () => {
    const { search } = await setUp({ ...parameters, language: 'typescript', repo: '' }, FILES, { shape });
    const found = async (filters) => titles(await search('hydrate', { filters }));
    expect(await found({})).toEqual(['acme/ui - a.ts', 'acme/ui - b.tsx']);
    expect(await found({ language: 'py' })).toEqual(['other/lib - c.py']);
    expect(await found({ language: '', path: 'src/' })).toEqual(['acme/ui - a.ts', 'other/lib - c.py']);
    expect(await found({ language: '', repo: 'other' })).toEqual(['other/lib - c.py']);
    const { sent } = await search('hydrate', { filters: { repo: 'acme', path: 'web' } });
    expect(sent[0].query).toBe('"hydrate" (language: TypeScript or TSX, repo: acme, path: web)');
  });

  test('several words, a quotation and a pattern each find their files', async () => {
    const { search } = await setUp(parameters, FILES, { shape });
    const { results } = await search('debounce hydrate');
    expect(results.map(({ title }) => title)).toEqual(['acme/ui - b.tsx', expect.any(String), expect.any(String)]);
    expect(titles(await search('"b && c"'))).toEqual(['acme/ui - a.ts']);
    expect(titles(await search('/def hy\\w+/'))).toEqual(['other/lib - c.py']);
    expect(await search('zeppelin')).toMatchObject({ results: [], notices: [], more: false });
  });

  test('pages hold every file once', async () => {
    const { search } = await setUp(parameters, many(23), { shape });
    const pages = [];
    for (const page of [1, 2, 3]) pages.push(await search('hydrate', { page }));
    expect(pages.map(({ results, more }) => [results.length, more])).toEqual([
      [10, true],
      [10, true],
      [3, false],
    ]);
    expect(new Set(pages.flatMap(titles)).size).toBe(23);
    expect(pages[2].total).toBe(23);
  });
});

test('no file is lost or repeated when MCP and REST order them differently', async () => {
  const files = many(23);
  const { search } = await setUp({}, files);
  const shown = titles(await search('hydrate'));
  files.reverse();
  for (const page of [2, 3]) shown.push(...titles(await search('hydrate', { page })));
  expect(shown.sort()).toEqual(files.map(({ path }) => `a/b - ${path}`).sort());
});

test('an unknown language is named', async () => {
  const { search } = await setUp({ language: 'typscript' });
  expect((await search('hydrate')).notices).toMatchObject([
    { kind: 'info', message: expect.stringContaining('"typscript"') },
  ]);
});

test('a REST failure reads as what it is, and is not remembered', async () => {
  const { grepApp, search } = await setUp(REST_ONLY);
  for (const [reply, kind, words] of [
    ['blockedPage', 'blocked', 'bot check'],
    ['blockedJson', 'blocked', 'bot check'],
    ['blockedHeader', 'blocked', 'bot check'],
    ['gatewayTimeout', 'slow', 'took too long'],
    ['serverError', 'failed', 'HTTP 500'],
    ['notFoundPage', 'failed', 'Check the address'],
    ['notFound', 'failed', 'HTTP 404'],
    ['webPage', 'not-understood', 'could not be read'],
    ['otherJson', 'not-understood', 'could not be read'],
    [{ body: { hits: { total: 1, hits: [{ file: 'a.ts' }] } } }, 'not-understood', 'could not be read'],
    [{ status: 400, body: { error: { message: 'bad regex' } } }, 'failed', 'bad regex'],
    ['huge', 'failed', '10 MiB'],
    ['endless', 'failed', '10 MiB'],
    ['drop', 'offline', 'cannot be reached'],
  ]) {
    grepApp.script({ rest: [REPLIES[reply] ?? reply] });
    expect(await search('hydrate')).toMatchObject({
      results: [],
      notices: [{ haystack: 'GrepApp', kind, message: expect.stringContaining(words) }],
    });
  }
  expect((await search('hydrate')).results).toHaveLength(3);
});

test('a closed port is offline', async () => {
  const { grepApp, search } = await setUp();
  await expect.poll(async () => (await search('hydrate')).results.length).toBe(3);
  await grepApp.close();
  expect((await search('debounce')).notices).toMatchObject([{ kind: 'offline' }]);
});

test.each([
  ['mcp', 'mcpEmpty'],
  ['mcp', 'mcpEmptyAsError'],
])('%s: %s is no results', async (door, reply) => {
  const { grepApp, search } = await setUp(door === 'rest' ? REST_ONLY : {});
  grepApp.script({ [door]: REPLIES[reply] });
  expect(await search('hydrate')).toMatchObject({ results: [], notices: [] });
  expect(grepApp.doors()).toEqual([door]);
});

test('REST answers when MCP fails', async () => {
  const { grepApp, search } = await setUp();
  const { blockedPage, notFound, gatewayTimeout, webPage, drop, hang } = REPLIES;
  const refusal = { body: { jsonrpc: '2.0', id: 1, error: { code: -32602, message: 'Unknown tool' } } };
  const toolError = mcpReply(['Something broke'], { isError: true });
  const replies = [
    blockedPage,
    notFound,
    gatewayTimeout,
    webPage,
    drop,
    hang,
    refusal,
    toolError,
    mcpReply(['New format']),
  ];
  for (const [index, mcp] of replies.entries()) {
    grepApp.script({ mcp });
    const repo = 'other/lib'.slice(0, index + 1);
    expect(await search('hydrate', { filters: { repo } })).toMatchObject({
      results: [{ title: 'other/lib - c.py' }],
      notices: [],
    });
  }
  expect(grepApp.doors()).toEqual(replies.flatMap(() => ['mcp', 'rest']));
});

test('when both fail, the notice gives both causes', async () => {
  const { grepApp, search } = await setUp();
  grepApp.script({ mcp: REPLIES.gatewayTimeout, rest: REPLIES.blockedPage });
  expect((await search('hydrate')).notices).toMatchObject([
    { kind: 'blocked', message: expect.stringMatching(/bot check.*HTTP 504/) },
  ]);
});

test.each(['gatewayTimeout', 'mcpEmpty'])('after %s with a language, MCP is asked without it', async (reply) => {
  const { grepApp, search } = await setUp({ language: 'typescript' });
  grepApp.script({ mcp: [REPLIES[reply]] });
  expect(titles(await search('hydrate'))).toEqual(['acme/ui - a.ts', 'acme/ui - b.tsx']);
  expect(grepApp.requests.map(({ body }) => body.params.arguments.language)).toEqual([
    ['TypeScript', 'TSX'],
    undefined,
  ]);
});

test('when none of the files that MCP then sends is in the language, REST is asked', async () => {
  const { grepApp, search } = await setUp({ language: 'python' }, [...many(10), FILES[2]]);
  grepApp.script({ mcp: [REPLIES.mcpEmpty] });
  expect(titles(await search('hydrate'))).toEqual(['other/lib - c.py']);
});

test.each([
  ['mcp', 'mcpRateLimited'],
  ['mcp', 'rateLimited'],
  ['rest', 'rateLimited'],
])('%s: after %s nothing more is sent, but earlier answers still come', async (door, reply) => {
  const { grepApp, search } = await setUp(door === 'rest' ? REST_ONLY : {});
  await search('hydrate');
  grepApp.script({ [door]: [REPLIES[reply]] });
  const limited = {
    results: [],
    notices: [
      { kind: 'rate-limited', message: expect.stringMatching(/Try again in \d+ s/), waitSeconds: expect.any(Number) },
    ],
  };
  expect(await search('debounce')).toMatchObject(limited);
  expect(await search('zeppelin')).toMatchObject(limited);
  expect((await search('hydrate')).results).toHaveLength(3);
  expect(grepApp.doors()).toEqual([door, door]);
});

test('while grep.app hangs, a local search answers; then the remote one is called slow', async () => {
  const grepApp = await startGrepApp(FILES);
  grepApp.script({ mcp: REPLIES.hang, rest: REPLIES.stall });
  const { search } = await startWith([grepApp.haystack()], { files: { 'note.md': 'We hydrate the page.' } });
  let pending = true;
  const remote = search('hydrate').finally(() => (pending = false));
  await expect.poll(grepApp.doors, { timeout: 20_000 }).toContain('mcp');
  expect((await search('hydrate', { scope: 'local' })).results).toMatchObject([
    { uri: expect.stringMatching(/note\.md$/) },
  ]);
  expect(pending).toBe(true);
  expect((await remote).notices).toMatchObject([{ kind: 'slow' }]);
  expect(grepApp.doors()).toEqual(['mcp', 'rest']);
});
