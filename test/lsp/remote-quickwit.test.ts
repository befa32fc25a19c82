import { expect, test } from 'vitest';
import { REPLIES, startQuickwit } from '../support/remote-servers';
import { highlighted, startWith, titles } from './remote-support';

const INDEXES = {
  'app-api': [
    { timestamp: 1, level: 'WARN', message: 'timeout one', service: 'api' },
    { timestamp: 3, level: 'ERROR', message: 'timeout three in a::b (C:\\x) http://h/p', service: 'api' },
    { timestamp: 2, level: 'INFO', message: 'timeout two', service: 'api' },
  ],
  'app-otel': [{ severity_text: 'FATAL', body: { message: 'timeout elsewhere' } }],
  audit: [{ timestamp: 9, message: `timeout ${'😀'.repeat(200)}` }],
};

async function setUp(parameters) {
  const quickwit = await startQuickwit(INDEXES);
  return { quickwit, ...(await startWith([quickwit.haystack(parameters)])) };
}

const levels = (response) => titles(response).map((title) => /\w+/.exec(title)[0]);

test('a record has its level and message for a title, and is never stale', async () => {
  const { quickwit, search } = await setUp({ default_index: 'app-api', index_filter: 'audit' });
  const { results, sent } = await search('timeout one');
  expect(results).toMatchObject([
    { haystack: 'Quickwit', title: '[WARN] timeout one', uri: expect.stringMatching(/^quickwit:/) },
  ]);
  expect(JSON.parse(results[0].excerpt.lines.map(({ text }) => text).join(''))).toEqual(INDEXES['app-api'][0]);
  expect(highlighted(results[0]).join(' ')).toBe('timeout one');
  expect(sent).toEqual([{ haystack: 'Quickwit', query: "'timeout' 'one'" }]);
  await search('timeout one');
  expect(quickwit.doors()).toEqual(['search', 'search']);
});

test('punctuation is text, and field:value searches a field', async () => {
  const { search } = await setUp({ default_index: 'app-api' });
  for (const query of ['a::b', '(C:\\x)', 'http://h/p', '"timeout three"', 'level:error timeout', 'message:"three in"'])
    expect([query, levels(await search(query))]).toEqual([query, ['ERROR']]);
  expect(await search('timeout OR * ~2 a"b')).toMatchObject({ results: [], notices: [] });
});

test.each([
  ['user-service', "'user-service'", ['A', 'B', 'C']],
  ['"user-service"', "'user-service'", ['A', 'C']],
  ['“user service” down', "'user service' 'down'", ['A']],
  ["can't", "'can\\'t'", ['C']],
  ["user' OR 'x\\", "'user\\'' 'OR' '\\'x\\\\'", []],
  ['down => service', "'down' 'service'", ['A', 'B']],
  ['service -down', "'service' -'down'", ['C']],
  ['service -level:b', "'service' -level:'b'", ['A', 'C']],
  ['service -user-service', "'service'", ['B']],
  ['service -"is down" repo:acme', "'service'", ['B', 'C']],
  ['service -message', "'service' -'message'", ['A', 'B', 'C']],
])('%s is sent as %s, to an index without positions', async (query, sent, found) => {
  const messages = { A: 'user-service is down', B: 'service down for a user', C: "can't reach User-Service" };
  const quickwit = await startQuickwit({
    logs: Object.entries(messages).map(([level, message]) => ({ level, message })),
  });
  const response = await (await startWith([quickwit.haystack()])).search(query);
  expect([levels(response), response.notices]).toEqual([found, []]);
  expect(quickwit.requests.at(-1).params.get('query')).toBe(sent);
});

test('an index that hangs does not lose the records of the others', async () => {
  const { quickwit, search } = await setUp({ index_filter: 'a{pp-api,udit}', timeout_seconds: '2' });
  quickwit.script({ search: [REPLIES.hang] });
  const { results, notices } = await search('timeout');
  expect(results).not.toEqual([]);
  expect(notices).toMatchObject([{ kind: 'slow', message: expect.stringMatching(/^Index "a/) }]);
});

test.each([
  [{}, ['ERROR', 'INFO'], ['WARN']],
  [{ sort_by: '-timestamp' }, ['ERROR', 'INFO'], ['WARN']],
  [{ sort_by: '+timestamp' }, ['INFO', 'WARN'], ['ERROR']],
])('%j decides which records come on which page', async (parameters, first, second) => {
  const { search } = await setUp({ default_index: 'app-api', max_hits: '2', ...parameters });
  const pages = [await search('timeout'), await search('timeout', { page: 2 })];
  expect(pages.map(levels)).toEqual([first, second]);
  expect(pages).toMatchObject([{ more: true, total: 3 }, { more: false }]);
});

test('without an index, all that match the filter are searched, with or without a timestamp', async () => {
  const filtered = await setUp({ index_filter: 'app-*' });
  expect(levels(await filtered.search('timeout'))).toEqual(['ERROR', 'FATAL', 'INFO', 'WARN']);
  const all = await setUp({});
  expect(titles(await all.search('timeout')).at(-1)).toBe(`timeout ${'😀'.repeat(92)}…`);
});

test('an index that refuses the query is named, beside the results of the others', async () => {
  const { search } = await setUp({ index_filter: 'app-*', sort_by: '-timestamp' });
  const { results, notices } = await search('timeout');
  expect(results).toHaveLength(3);
  expect(notices).toMatchObject([{ kind: 'failed', message: expect.stringMatching(/app-otel.*unknown field/) }]);
});

test.each([
  [{ default_index: 'nope' }, {}, 'failed', 'could not find indexes'],
  [{ index_filter: 'nope-*' }, {}, 'failed', 'no index that matches "nope-*"'],
  [{ max_hits: 'lots' }, {}, 'failed', 'max_hits'],
  [{ timeout_seconds: '0.2' }, { indexes: REPLIES.hang }, 'slow', 'in time'],
  [{}, { indexes: { status: 401, body: '' } }, 'blocked', 'auth_token'],
  [{}, { search: REPLIES.retryAfter(600) }, 'rate-limited', '10 minutes'],
  [{}, { indexes: REPLIES.webPage }, 'not-understood', 'could not be read'],
  [{ default_index: 'audit' }, { search: REPLIES.notFoundPage }, 'failed', 'Check the address'],
  [{}, { search: { body: { hits: [] } } }, 'not-understood', 'could not be read'],
  [{}, { search: REPLIES.otherJson }, 'not-understood', 'could not be read'],
  [
    { default_index: 'audit' },
    { search: { body: { num_hits: 0, hits: [], errors: ['split lost'] } } },
    'failed',
    'only part',
  ],
])('a failure reads as what it is (%#)', async (parameters, script, kind, words) => {
  const { quickwit, search } = await setUp(parameters);
  quickwit.script(script);
  expect(await search('timeout')).toMatchObject({
    results: [],
    notices: [{ haystack: 'Quickwit', kind, message: expect.stringContaining(words) }],
  });
});
