import { expect, test } from 'vitest';
import { REPLIES, startQueryRs } from '../support/remote-servers';
import { startWith, titles } from './remote-support';

const ITEMS = [{ name: 'std::vec::Vec', url: 'https://docs.example/vec' }];
const POSTS = [
  { title: 'Vec - or a slice?', url: 'https://forum.example/1', selftext: 'I keep cloning a vec.' },
  { title: 'Vec tricks', url: 'javascript:alert(1)' },
  { title: 'Vec in the clear', url: 'http://forum.example/3' },
  { title: 'What is a/b?c#d&e=1', url: 'https://forum.example/4' },
];

async function setUp(data = { items: ITEMS, posts: POSTS }) {
  const queryRs = await startQueryRs(data);
  return { queryRs, ...(await startWith([queryRs.haystack({ disable_content_enhancement: 'true' })])) };
}

test('finds library items and posts, with https links only, and asks once', async () => {
  const { queryRs, search } = await setUp();
  const response = await search('vec');
  expect(titles(response)).toEqual(['Vec - or a slice?', 'std::vec::Vec']);
  expect(response.results.map(({ uri }) => uri).sort()).toEqual([
    'https://docs.example/vec',
    'https://forum.example/1',
  ]);
  expect(response).toMatchObject({ notices: [], sent: [{ haystack: 'QueryRs', query: '"vec"' }] });
  await search('vec');
  expect(queryRs.doors().sort()).toEqual(['posts', 'suggest']);
});

test('a query is encoded', async () => {
  const { search } = await setUp();
  expect(await search('"a/b?c#d&e=1"')).toMatchObject({ results: [{ uri: 'https://forum.example/4' }], notices: [] });
});

test('more posts come on request', async () => {
  const posts = Array.from({ length: 25 }, (_, n) => ({ title: `Vec ${n}`, url: `https://forum.example/${n}` }));
  const { search } = await setUp({ items: ITEMS, posts });
  const pages = [await search('vec'), await search('vec', { page: 2 })];
  expect(pages.map(({ more }) => more)).toEqual([true, false]);
  expect(pages.flatMap(titles).sort()).toEqual([...posts.map(({ title }) => title), 'std::vec::Vec'].sort());
});

test('when the posts fail, the items still come, beside the cause', async () => {
  const { queryRs, search } = await setUp();
  for (const [reply, kind, words] of [
    [{ status: 400, body: { error: 'Query is required' } }, 'failed', 'Query is required'],
    [REPLIES.serverError, 'failed', 'HTTP 500'],
    [REPLIES.notFound, 'failed', 'HTTP 404'],
    [REPLIES.notFoundPage, 'failed', 'Check the address'],
    [REPLIES.webPage, 'not-understood', 'could not be read'],
    [REPLIES.drop, 'offline', 'cannot be reached'],
    [REPLIES.rateLimited, 'rate-limited', 'Try again'],
  ]) {
    queryRs.script({ posts: reply });
    expect(await search('vec')).toMatchObject({
      results: [{ title: 'std::vec::Vec' }],
      notices: [{ haystack: 'QueryRs', kind, message: expect.stringContaining(words) }],
    });
  }
});
