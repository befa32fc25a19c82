import { once } from 'node:events';
import http from 'node:http';
import { expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { BIN, connect, httpTransport, listen, SHOP } from './support';

const message = (id, method, params = {}) => JSON.stringify({ jsonrpc: '2.0', id, method, params });
const INITIALIZE = message(2, 'initialize', {
  protocolVersion: '2024-11-05',
  capabilities: {},
  clientInfo: { name: 'a', version: '1' },
});
const DOORS = ['POST /mcp', 'GET /sse', 'POST /message?sessionId=none'];

/** Not `fetch`, which will not send a Host of our choosing. */
async function statusOf(origin, door, headers = {}, body = INITIALIZE) {
  const [method, path] = door.split(' ');
  const request = http.request(origin + path, {
    method,
    agent: false,
    headers: { accept: 'application/json, text/event-stream', 'content-type': 'application/json', ...headers },
  });
  const [response] = await once(request.end(method === 'POST' ? body : undefined), 'response');
  request.destroy();
  return response.statusCode;
}

const statuses = (origin, headers) => Promise.all(DOORS.map((door) => statusOf(origin, door, headers)));

test('HTTP answers only to names and pages of this machine', async () => {
  const origin = await listen(terminal(SHOP));
  for (const headers of [{}, { host: 'localhost:9', origin: 'http://localhost:6274' }, { host: '[::1]' }])
    expect(await statuses(origin, headers)).toEqual([200, 200, 404]);
  for (const headers of [
    { host: 'site.test' },
    { host: 'localhost.site.test' },
    { origin: 'https://site.test' },
    { origin: 'null' },
  ])
    expect(await statuses(origin, headers)).toEqual([403, 403, 403]);
  expect(await statusOf(origin, 'GET /')).toBe(404);
  expect(await statusOf(origin, 'POST /sse')).toBe(405);
  expect(await statusOf(origin, 'POST /mcp', {}, '{')).toBe(400);
  expect(await statusOf(origin, 'POST /mcp', { 'content-length': 5 * 2 ** 20 })).toBe(413);
  const transport = httpTransport('streamable', origin);
  await connect(transport);
  const ping = (id) => statusOf(origin, 'POST /mcp', { 'mcp-session-id': id }, message(9, 'ping'));
  const { sessionId } = transport;
  expect(await ping(sessionId)).toBe(200);
  await transport.terminateSession();
  expect(await ping(sessionId)).toBe(404);
});

test('with a token, every request needs it, and any name will do', async () => {
  const origin = await listen(terminal(SHOP), { env: { TERRAPHIM_MCP_TOKEN: 'sesame' } });
  const authorization = 'Bearer sesame';
  for (const headers of [{}, { authorization: 'Bearer sesam' }, { authorization: 'sesame' }])
    expect(await statuses(origin, headers)).toEqual([401, 401, 401]);
  expect(await statuses(origin, { authorization, host: 'box.test' })).toEqual([200, 200, 404]);
  expect(await statuses(origin, { authorization, origin: 'https://site.test' })).toEqual([403, 403, 403]);
  for (const kind of ['sse', 'streamable']) {
    const { call } = await connect(httpTransport(kind, origin, { authorization }));
    expect((await call('get_concept', { term: 'é請😀' })).text[0]).toContain('é請😀');
  }
});

test('a server that cannot start says why in one line', async () => {
  const shell = terminal({ 'broken.json': '{' });
  const taken = new URL(await listen(shell)).host;
  for (const [args, code, cause] of [
    [['--sse', '--bind', '0.0.0.0:0'], 2, /TERRAPHIM_MCP_TOKEN/],
    [['--sse', '--bind', '8000'], 2, /127\.0\.0\.1:8000/],
    [['--sse', '--bind', taken], 1, /EADDRINUSE.*--bind/],
    [['--bind', taken], 2, /--sse/],
    [['--workspace', 'gone'], 2, /no folder/],
    [['--role', 'Nobody'], 1, /no role/],
    [['--config', 'broken.json'], 1, /not valid JSON/],
  ]) {
    const result = await shell.run(args, { bin: BIN });
    expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(/^Error: .*\n$/) });
    expect(result.stderr).toMatch(cause);
  }
});

test.each([
  [BIN, ['--profile', 'desktop', '-v']],
  ['terraphim-agent', ['mcp']],
])('%s answers all that was piped to it, with only messages on stdout, and ends', async (bin, args) => {
  const lines = [
    // A client of the 2026 revision asks this first, and falls back on an error.
    message(1, 'server/discover'),
    INITIALIZE,
    'not JSON',
    message(3, 'tools/call', { name: 'search', arguments: { query: 'post' } }),
  ];
  const shell = terminal({ ...SHOP, 'kg/empty.md': '' });
  const { stdout, stderr, code } = await shell.spawn(args, { bin, input: `${lines.join('\r\n')}\r\n` });
  const replies = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(replies).toMatchObject([
    { id: 1, error: { code: -32601 } },
    { id: 2, result: { protocolVersion: '2024-11-05' } },
    { id: 3, result: { structuredContent: { results: [{ path: 'notes/billing.md' }] } } },
  ]);
  expect(stderr).toMatch(
    /^Warning: kg\/empty\.md is empty.*\nWarning: A line that is not a JSON-RPC message was skipped\.\n$/,
  );
  expect(code).toBe(0);
});
