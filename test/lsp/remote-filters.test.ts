import { describe, expect, test } from 'vitest';
import { REPLIES, startGrepApp, startQueryRs, startQuickwit } from '../support/remote-servers';
import { startWith, titles } from './remote-support';

const filler = (count, more = {}) =>
  Array.from({ length: count }, (_, n) => ({
    repo: 'old/app',
    path: `lib/${n}.js`,
    text: 'hydrate(legacy_mode)',
    ...more,
  }));
const WANTED = [
  { repo: 'acme/ui', path: 'src/a.ts', text: 'hydrate(invoice)' },
  { repo: 'zeta/kit', path: 'web/b.ts', text: 'hydrate(invoice, legacyish)' },
];
const paths = ({ results }) => results.map(({ excerpt }) => excerpt.path).sort();

async function setUp(files, parameters) {
  const grepApp = await startGrepApp(files);
  const kg = { knowledge_graph_local: { input_type: 'markdown', path: 'kg' } };
  const roles = { Dev: { kg, haystacks: [grepApp.haystack(parameters)] } };
  return { grepApp, ...(await startWith([], { roles, files: { 'kg/invoice.md': '# Invoice\n' } })) };
}

describe.each([{}, { mcp_url: '' }])('grep.app with %j', (parameters) => {
  test('each filter finds files that lie past the first page, and is never sent as a word', async () => {
    const { grepApp, search } = await setUp([...filler(23), ...WANTED], parameters);
    const both = ['src/a.ts', 'web/b.ts'];
    const cases = {
      'ext:ts': both,
      '-ext:js': both,
      '-path:lib/': both,
      'path:src path:web': both,
      'path:/src path:b.ts': both,
      'path:**/*.ts': both,
      'path:{src,web}/*': both,
      'path:x path:y path:z path:src path:web': both,
      'repo:acme': ['src/a.ts'],
      'repo:acme/* repo:zeta': both,
      'repo:acme repo:zeta path:web': ['web/b.ts'],
      '-repo:old/app': both,
      '-legacy': both,
      '-legacyMode': both,
      '-modes': both,
      '-"legacy mode" -legacyish': ['src/a.ts'],
    };
    for (const [filter, found] of Object.entries(cases)) {
      const response = await search(`hydrate ${filter}`);
      expect.soft([filter, paths(response), response.more, response.notices]).toEqual([filter, found, false, []]);
    }
    expect(paths(await search('hydrate', { filters: { concepts: ['Invoice'] } }))).toEqual(both);
    const words = grepApp.requests.map(({ params, body }) => params.get('q') ?? body.params.arguments.query);
    expect(new Set(words)).toEqual(new Set(['hydrate']));
  });

  test('reading stops after five pages and says so, and the next page goes on from there', async () => {
    const { grepApp, search } = await setUp([...filler(61), ...WANTED], parameters);
    expect(await search('hydrate ext:ts')).toMatchObject({
      results: [],
      more: true,
      notices: [{ kind: 'info', message: expect.stringContaining('more results than were checked') }],
    });
    expect(grepApp.requests.at(-1).params.get('page')).toBe('5');
    const next = await search('hydrate ext:ts', { page: 2 });
    expect([paths(next), next.more, next.notices, next.total]).toEqual([
      ['src/a.ts', 'web/b.ts'],
      false,
      [],
      undefined,
    ]);
  });

  test('filtered pages hold every file once, in whatever order they are asked for', async () => {
    const files = filler(50).map((file, n) => (n % 2 ? file : { ...file, path: `${n}.ts` }));
    const { search } = await setUp(files, parameters);
    const found = [];
    for (const page of [2, 1, 4, 3]) found.push(...paths(await search('hydrate ext:ts', { page })));
    expect(found.sort()).toEqual(files.flatMap(({ path }) => (path.endsWith('.ts') ? path : [])).sort());
  });
});

test('what was sent names every path and repository', async () => {
  const { search } = await setUp(WANTED, { path: 'docs' });
  const { sent } = await search('hydrate path:src/** path:web repo:acme');
  expect(sent[0].query).toBe('"hydrate" (repo: acme, path: src/ or web)');
});

test('a later page that fails is named beside what was found, and is asked for again', async () => {
  const { grepApp, search } = await setUp([WANTED[0], ...filler(12), WANTED[1]]);
  grepApp.script({ rest: [REPLIES.blockedPage] });
  const first = await search('hydrate ext:ts');
  expect([paths(first), first.more, first.notices]).toMatchObject([['src/a.ts'], true, [{ kind: 'blocked' }]]);
  expect(paths(await search('hydrate ext:ts', { page: 2 }))).toEqual(['web/b.ts']);
});

test('-word reads on through posts, and through all of their text', async () => {
  const post = (n, selftext) => ({ title: `Vec ${n}`, url: `https://forum.example/${n}`, selftext });
  const posts = [...Array.from({ length: 21 }, (_, n) => post(n, `${'so '.repeat(300)}unsafe`)), post('fine')];
  const { search } = await startWith([(await startQueryRs({ posts })).haystack()]);
  expect(titles(await search('vec -unsafe repo:acme'))).toEqual(['Vec fine']);
});

test.each(['path:src', 'ext:rs'])('%s is not sent to a source that has no files, which says so', async (filter) => {
  const standIns = await Promise.all([startQuickwit(), startQueryRs()]);
  const { search } = await startWith(standIns.map((standIn) => standIn.haystack()));
  const notice = { kind: 'info', message: expect.stringContaining('was not asked') };
  expect((await search(`vec ${filter}`)).notices).toMatchObject([notice, notice]);
  expect(standIns.flatMap(({ requests }) => requests)).toEqual([]);
});
