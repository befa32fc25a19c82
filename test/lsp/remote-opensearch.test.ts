/** The OpenSearch source against a stand-in, for the faults that a real cluster does not show on demand. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caseCount } from '../support/case-count';
import { REPLIES, startStandIn } from '../support/remote-servers';
import { highlighted, startWith } from './remote-support';

const HIT = { _score: 2, _source: { repo: 'acme/shop', path: 'a.md', title: 'Billing', opening: ['0:0 An\ninvoice'] } };
const mapping = (lens) => ({ body: { team: { mappings: { _meta: { lens } } } } });
const refusal = (status, reason) => ({ status, body: { error: { reason } } });
const found = (more = {}, hits = [HIT]) => ({
  body: {
    _shards: { total: 3, successful: 3 },
    hits: { total: { value: hits.length, relation: 'eq' }, hits },
    ...more,
  },
});

async function setUp(parameters = {}, options = {}) {
  const cluster = await startStandIn(({ body }) => (!body ? 'mapping' : body.aggs ? 'languages' : 'search'), {
    mapping: mapping({ version: 1 }),
    languages: found({ aggregations: { languages: { buckets: [{ key: 'en' }] } } }, []),
    search: found(),
  });
  const haystack = { service: 'OpenSearch', location: cluster.url, extra_parameters: { index: 'team', ...parameters } };
  return { cluster, ...(await startWith([haystack], options)) };
}

test('a hit keeps its score and lines, is never stale, and the token goes only into the header', async () => {
  const { cluster, search } = await setUp({ auth_token: 'Bearer sesame' });
  const response = await search('invoice');
  expect(response).toMatchObject({
    results: [{ uri: 'opensearch:acme/shop:a.md', title: 'Billing', score: 2, haystack: 'OpenSearch' }],
    total: 1,
    notices: [],
    sent: [{ haystack: 'OpenSearch', query: 'invoice' }],
  });
  expect(response.results[0].matches[0].range.start).toEqual({ line: 1, character: 0 });
  expect(highlighted(response.results[0])).toEqual(['invoice']);
  expect(cluster.requests.map(({ headers }) => headers.authorization)).toEqual(Array(3).fill('Bearer sesame'));

  cluster.script({ search: refusal(400, 'bad header [Bearer sesame]') });
  expect((await search('invoice')).notices).toMatchObject([{ message: expect.stringContaining('[Bearer …]') }]);
});

test('a project that is not trusted sends nothing', async () => {
  const { cluster, search } = await setUp({}, { trusted: false });
  expect((await search('invoice')).notices).toMatchObject([{ message: expect.stringContaining('trust') }]);
  expect(cluster.requests).toEqual([]);
});

test('only an https page is linked', async () => {
  const { cluster, search } = await setUp();
  const at = (url, path) => ({ ...HIT, _source: { ...HIT._source, url, path } });
  cluster.script({ search: found({}, [at('https://git.example/a', 'a'), at('file:///etc/b', 'b c')]) });
  const { results } = await search('invoice');
  expect(results.map(({ uri }) => uri)).toEqual(['https://git.example/a', 'opensearch:acme/shop:b%20c']);
});

test.each([
  [{}, { mapping: { status: 401, body: 'Unauthorized' } }, 'blocked', 'auth_token'],
  [{}, { mapping: refusal(403, 'no'), languages: refusal(403, 'no') }, 'blocked', 'auth_token'],
  [{}, { search: REPLIES.retryAfter(600) }, 'rate-limited', '10 minutes'],
  [{ timeout_seconds: '0.2' }, { search: REPLIES.hang }, 'slow', 'in time'],
  [{ timeout_seconds: 'soon' }, {}, 'failed', 'timeout_seconds'],
  [{}, { mapping: REPLIES.webPage }, 'not-understood', 'could not be read'],
  [{}, { mapping: REPLIES.otherJson }, 'not-understood', 'could not be read'],
  [{}, { search: REPLIES.otherJson }, 'not-understood', 'could not be read'],
  [{}, { search: found({}, [{ _source: {} }]) }, 'not-understood', 'could not be read'],
  [{}, { mapping: REPLIES.notFoundPage }, 'failed', 'Check the address'],
  [{}, { mapping: refusal(404, 'no such index [team]') }, 'failed', 'fill it with'],
  [{}, { mapping: mapping(undefined) }, 'failed', 'was not made by'],
  [{}, { mapping: mapping({ version: 2 }) }, 'failed', 'Update this one'],
])('a failure reads as what it is (%#)', async (parameters, script, kind, words) => {
  const { cluster, search } = await setUp(parameters);
  cluster.script(script);
  expect(await search('invoice')).toMatchObject({
    results: [],
    notices: [{ haystack: 'OpenSearch', kind, message: expect.stringContaining(words) }],
  });
});

test.each([
  [{ _shards: { total: 3, successful: 2, failed: 1 } }, 'failed', "2 of the index's 3 shards"],
  [{ _shards: { total: 3, successful: 1, failed: 0 } }, 'failed', "1 of the index's 3 shards"],
  [{ timed_out: true }, 'slow', 'ran out of time'],
])('a partial answer says so, and gives no total (%#)', async (reply, kind, words) => {
  const { cluster, search } = await setUp();
  cluster.script({ search: found(reply) });
  const { results, notices, total } = await search('invoice');
  expect([results.length, total]).toEqual([1, undefined]);
  expect(notices).toMatchObject([{ kind, message: expect.stringContaining(words) }]);
});

test('a role that may not read the mapping can still search', async () => {
  const { cluster, search } = await setUp();
  cluster.script({ mapping: refusal(403, 'no permissions for [indices:admin/mappings/get]') });
  expect(await search('invoice')).toMatchObject({ results: [{ title: 'Billing' }], notices: [] });
});

test.each(['', '..', '*', '_all', 'a,b', 'a/_delete_by_query?', 'far:team'])(
  'the index "%s" is never asked for',
  async (index) => {
    const { cluster, search } = await setUp({ index });
    expect((await search('invoice')).notices).toMatchObject([{ message: expect.stringContaining('Set "index"') }]);
    expect(cluster.requests).toEqual([]);
  },
);

/** None of these reads a pattern or a script. */
const PLAIN_KEYS =
  `query bool must must_not should filter dis_max queries constant_score function_score functions weight
  boost match_phrase match_none prefix term terms words kind named path_grams repo_names exists field translation _name`.split(
    /\s+/,
  );

const keysIn = (json) =>
  Object.entries(typeof json === 'object' ? json : {}).flatMap(([key, value]) => [
    ...(Array.isArray(json) ? [] : [key]),
    ...keysIn(value),
  ]);

test("a query's text never becomes query syntax", async () => {
  const { cluster, search } = await setUp();
  const scripts = new Set();
  const syntax = ['*', '?', '\\', '"', '/', '{', '}', '[', ':', ',', '|', '~', '_', '\n', '","script":"', '{{x}}'];
  const piece = fc.constantFrom(...syntax, ' ', ' -', ' repo:', ' path:', ' -path:', ' ext:', ' OR ', 'ab', 'ü', '語');
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 16 }), async (pieces) => {
      cluster.requests.length = 0;
      await search(`invoice ${pieces.join('')}`);
      const { body, path, params } = cluster.requests.find(({ door }) => door === 'search');
      const keys = keysIn(body.query);
      scripts.add(body.script_fields.passages.script.source);
      expect(scripts.size).toBe(1);
      expect(keys.filter((key) => !PLAIN_KEYS.includes(key))).toEqual([]);
      expect([path, ...params.keys()]).toEqual(['/team/_search', 'timeout', 'preference']);
    }),
    { seed: 1, numRuns: caseCount({ sample: 60, inCi: 300 }) },
  );
});
