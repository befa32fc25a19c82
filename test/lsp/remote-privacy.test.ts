import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { REPLIES, startGrepApp, startQueryRs, startQuickwit } from '../support/remote-servers';
import { startWith } from './remote-support';

const TOKEN = 'tok-5f2c9a71';
const LOGS = { logs: [{ timestamp: 1, message: 'hydrate failed' }] };

async function startAll() {
  const standIns = await Promise.all([startGrepApp(), startQuickwit(LOGS), startQueryRs()]);
  return {
    haystacks: standIns.map((standIn) => standIn.haystack()),
    asked: () => standIns.map(({ requests }) => requests.length > 0),
  };
}

test('a project that is not trusted sends nothing, and says why', async () => {
  const { haystacks, asked } = await startAll();
  const { search } = await startWith(haystacks, { trusted: false });
  const { notices, sent = [] } = await search('hydrate');
  expect(notices).toContainEqual(expect.objectContaining({ message: expect.stringMatching(/trust/i) }));
  expect(sent).toEqual([]);
  expect(asked()).toEqual([false, false, false]);
});

test('a role that a query was routed to sends nothing until it is selected, and a local search never does', async () => {
  const { haystacks, asked } = await startAll();
  const kg = { knowledge_graph_local: { input_type: 'markdown', path: 'web' } };
  const { server, search } = await startWith([], {
    roles: { Web: { haystacks, kg } },
    files: { 'web/hydrate.md': '# Hydrate\n' },
  });
  expect((await search('hydrate', { scope: 'local' })).role).toBe('Web');
  await search('hydrate');
  await server.request('terraphim/selectRole', { role: 'Web' });
  await search('hydrate', { scope: 'local' });
  expect(asked()).toEqual([false, false, false]);
  await search('hydrate');
  expect(asked()).toEqual([true, true, true]);
});

test.each([
  [{ auth_token: 'Bearer ${LOG_TOKEN}', auth_username: 'ignored', auth_password: 'x' }, `Bearer ${TOKEN}`],
  [{ auth_username: 'ops', auth_password: '${LOG_TOKEN}' }, `Basic ${btoa(`ops:${TOKEN}`)}`],
])('a secret from a variable reaches its header and nothing else (%j)', async (parameters, authorization) => {
  const quickwit = await startQuickwit(LOGS, { authorization });
  const elsewhere = await startQuickwit(LOGS);
  const { server, search } = await startWith([quickwit.haystack(parameters)], { env: { LOG_TOKEN: TOKEN } });
  const responses = [await search('hydrate')];
  expect(responses[0].results).toHaveLength(1);

  const echo = (status) => ({ status, body: { message: `you sent ${authorization} (${TOKEN})` } });
  for (const reply of [
    echo(401),
    echo(400),
    echo(500),
    echo(200),
    REPLIES.drop,
    REPLIES.redirect(`${elsewhere.url}/api/v1/indexes?key=${TOKEN}`),
  ]) {
    quickwit.script({ search: reply });
    responses.push(await search('hydrate'));
  }
  expect(responses.flatMap(({ notices }) => notices.map(({ kind }) => kind))).toEqual([
    'blocked',
    'failed',
    'failed',
    'not-understood',
    'offline',
    'failed',
  ]);
  expect(responses.at(-1).notices[0].message).toContain(`redirects to ${elsewhere.url}`);
  expect(elsewhere.requests).toEqual([]);
  expect(new Set(quickwit.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([authorization]));

  const told = ['terraphim/status', 'window/logMessage', 'window/showMessage', 'textDocument/publishDiagnostics'].map(
    server.all,
  );
  const output = JSON.stringify([responses, told, server.stderr()]);
  expect(output).not.toContain(TOKEN);
  expect(output).not.toContain(authorization.split(' ')[1]);
});

test('one service that fails does not hold back another', async () => {
  const [grepApp, quickwit] = await Promise.all([startGrepApp(), startQuickwit(LOGS)]);
  grepApp.script({ mcp: REPLIES.mcpRateLimited });
  const { search } = await startWith([grepApp.haystack(), quickwit.haystack()]);
  expect(await search('hydrate')).toMatchObject({
    results: [{ haystack: 'Quickwit' }],
    notices: [{ haystack: 'GrepApp', kind: 'rate-limited' }],
  });
});

test('a request that names a service asks no other', async () => {
  const { haystacks, asked } = await startAll();
  const { search } = await startWith(haystacks);
  expect((await search('hydrate', { service: 'Quickwit' })).results).toHaveLength(1);
  expect(asked()).toEqual([false, true, false]);
  await expect(search('hydrate', { service: 'Ripgrep' })).rejects.toThrow('must be one of');
});

test('of two sources of one service, one that lags is left out until the search is repeated', async () => {
  const [slow, quick] = await Promise.all([startQuickwit(LOGS), startQuickwit(LOGS)]);
  const { search } = await startWith([slow, quick].map((one) => one.haystack({ default_index: 'logs' })));
  slow.script({ search: () => setTimeout(4000, { body: { num_hits: 1, hits: [{ message: 'hydrate late' }] } }) });
  const whole = search('hydrate ');
  expect(await search('hydrate', { service: 'Quickwit' })).toMatchObject({
    results: [{}],
    notices: [{ haystack: 'Quickwit', kind: 'slow', message: expect.stringContaining('search again') }],
  });
  expect(await search('hydrate', { service: 'Quickwit' })).toMatchObject({ results: [{}, {}], notices: [] });
  expect(await whole).toMatchObject({ results: [{}, {}], notices: [] });
});
