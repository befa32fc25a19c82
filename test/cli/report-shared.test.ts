/** `report --shared` against a stand-in, for faults and limits. What a query matches is tested in `test/real`. */
import { expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { REPLIES, startStandIn } from '../support/remote-servers';

const SHARDS = { total: 3, successful: 3 };
const FILES = {
  'kg/allowlist.md': '# Allowlist\n\navoid:: whitelist, safelist, passlist\n',
  'a.md': 'Add it to the whitelist.\n',
};
const mapping = (lens) => ({ body: { team: { mappings: { _meta: { lens } } } } });
const refusal = (status, reason) => ({ status, body: { error: { reason } } });
const filled = (value) => ({ body: { _shards: SHARDS, hits: { total: { value } } } });

/** `held` gives, for a word of a term, the files of each repository. */
function counts(held, more = {}) {
  return ({ body: { aggs } }) => {
    const { size } = aggs.terms.aggs.repositories.terms;
    const buckets = aggs.terms.filters.filters.map((filter) => {
      const word = Object.keys(held).find((one) => JSON.stringify(filter).includes(`"${one}"`));
      const all = Object.entries(held[word] ?? {}).map(([key, files]) => ({ key, doc_count: files }));
      return { repositories: { buckets: all.slice(0, size), sum_other_doc_count: all.slice(size).length } };
    });
    return { body: { _shards: SHARDS, aggregations: { terms: { buckets } }, ...more } };
  };
}

async function startIndex(held = { whitelist: { web: 2, shop: 5 }, safelist: { old: 1 } }, parameters = {}) {
  const cluster = await startStandIn(({ body }) => (!body ? 'mapping' : body.aggs ? 'counts' : 'filled'), {
    mapping: mapping({ version: 1 }),
    filled: filled(1),
    counts: counts(held),
  });
  const extra = { index: 'team', auth_token: 'Bearer sesame', ...parameters };
  return { ...cluster, haystack: { service: 'OpenSearch', location: cluster.url, extra_parameters: extra } };
}

async function report(indexes, { files = FILES, trusts = true, args = ['--shared'] } = {}) {
  const roles = { Team: { haystacks: indexes.map(({ haystack }) => haystack) } };
  const { run } = terminal({ ...files, '.terraphim/config.json': JSON.stringify({ roles }) });
  if (trusts) await run(['trust']);
  const { code, stdout, stderr, json } = await run(['report', ...args, '--json']);
  expect([code, stdout + stderr]).toEqual([0, expect.not.stringContaining('sesame')]);
  const rows = json().avoided.map(({ text, count, repositories }) => [
    text,
    [count, repositories?.map(({ name, files }) => `${name} ${files}`)],
  ]);
  return { rows: Object.fromEntries(rows), stderr };
}

const LOCAL = { whitelist: [1, undefined] };

test('lists the repositories of each term, also of one that only others use', async () => {
  const index = await startIndex();
  expect(await report([index])).toEqual({
    rows: { whitelist: [1, ['shop 5', 'web 2']], safelist: [0, ['old 1']] },
    stderr: '',
  });
  expect(index.requests.map(({ headers }) => headers.authorization)).toEqual(Array(3).fill('Bearer sesame'));
});

test('asks nothing without the flag, a source, trust or an avoided term', async () => {
  const index = await startIndex();
  expect(await report([index], { args: [] })).toEqual({ rows: LOCAL, stderr: '' });
  expect(await report([])).toEqual({ rows: LOCAL, stderr: expect.stringContaining('has no OpenSearch source') });
  expect(await report([index], { trusts: false })).toEqual({
    rows: LOCAL,
    stderr: expect.stringContaining('The OpenSearch source is left out, as the project is not trusted'),
  });
  expect((await report([index], { files: { 'a.md': 'Text.' } })).stderr).toContain('there are no avoided terms');
  expect(index.requests).toEqual([]);
});

test.each([
  [{ mapping: { status: 401, body: 'Unauthorized' } }, 'auth_token'],
  [{ mapping: refusal(404, 'no such index [team]') }, 'has no index “team”'],
  [{ mapping: mapping({ version: 0 }) }, 'was not made by'],
  [{ mapping: mapping({ version: 2 }) }, 'Update this one'],
  [{ mapping: refusal(403, 'no'), filled: filled(0) }, 'holds no files'],
  [{ filled: REPLIES.otherJson }, 'could not be read'],
  [{ counts: REPLIES.otherJson }, 'could not be read'],
  [{ counts: REPLIES.rateLimited }, 'too many requests'],
  [{ counts: refusal(400, 'bad header [Bearer sesame]') }, '[Bearer …]'],
  [{ counts: REPLIES.hang }, 'in time', { timeout_seconds: '0.2' }],
])('a failure is named, and the local rows stay (%#)', async (script, words, parameters = {}) => {
  const index = await startIndex({}, parameters);
  index.script(script);
  const { rows, stderr } = await report([index]);
  expect(rows).toEqual(LOCAL);
  expect(stderr).toContain('The shared index “team” gave no counts.');
  expect(stderr).toContain(words);
});

test.each([
  [{ _shards: { total: 3, successful: 2 } }, "Only 2 of the index's 3 shards"],
  [{ timed_out: true }, 'ran out of time'],
])('counts from a part of the index are said to be so (%#)', async (more, words) => {
  const index = await startIndex();
  index.script({ counts: counts({ whitelist: { web: 1 } }, more) });
  expect(await report([index])).toEqual({
    rows: { whitelist: [1, ['web 1']] },
    stderr: expect.stringContaining(words),
  });
});

test('several sources are put together, and one that fails loses no other', async () => {
  const indexes = [await startIndex(), await startIndex({ whitelist: { web: 3, app: 3 } }), await startIndex()];
  indexes[2].script({ mapping: REPLIES.serverError });
  const { rows, stderr } = await report(indexes);
  expect(rows.whitelist).toEqual([1, ['shop 5', 'app 3', 'web 3']]);
  expect(stderr).toContain('HTTP 500');
});

test('a term that the index cannot tell from a right word is named, and not counted', async () => {
  const index = await startIndex({ github: { web: 9 }, net: { web: 9 } });
  const files = {
    'kg/github.md': '# GitHub\n\navoid:: Github, Git Hub\n',
    'kg/others.md': '# Sign-in page\n\navoid:: sign in page, .NET, REST\n',
    'a.md': 'It is on Github now.\n',
  };
  const { rows, stderr } = await report([index], { files });
  expect(rows).toEqual({ Github: [1, undefined] });
  for (const term of ['Github', 'Git Hub', 'sign in page', '.NET', 'REST']) expect(stderr).toContain(`“${term}”`);
});

test('many terms take few requests, and what came before a failure is kept', async () => {
  const many = (count, prefix) => Array.from({ length: count }, (_, at) => `${prefix}${at}`);
  const files = { 'kg/a.md': `# Allowlist\n\navoid:: ${many(1200, 'word').join(', ')}\n` };
  const held = { word0: Object.fromEntries(many(5001, 'repo').map((name) => [name, 1])), word999: { web: 1 } };
  const index = await startIndex(held);
  const whole = await report([index], { files });
  expect(index.doors().filter((door) => door === 'counts')).toHaveLength(4);
  expect([whole.rows.word0[1].length, whole.rows.word999]).toEqual([5000, [0, ['web 1']]]);
  expect(whole.stderr).toContain('For “word0”, only the 5,000 repositories with the most files are listed.');

  index.script({ counts: [counts(held), REPLIES.serverError] });
  const part = await report([index], { files });
  expect([Object.keys(part.rows), part.stderr]).toEqual([
    ['word0'],
    expect.stringContaining('for only 500 of 1200 terms'),
  ]);
});
