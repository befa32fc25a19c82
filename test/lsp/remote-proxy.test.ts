import { expect, test } from 'vitest';
import { asIfFar, startProxy } from '../support/proxy';
import { startQuickwit } from '../support/remote-servers';
import { startWith } from './remote-support';

const LOGS = { logs: [{ timestamp: 1, message: 'timeout' }] };

async function searchThrough(env, addressOf = asIfFar) {
  const quickwit = await startQuickwit(LOGS);
  const location = addressOf(quickwit.url);
  const { search } = await startWith([{ ...quickwit.haystack({ default_index: 'logs' }), location }], { env });
  return { location, ...(await search('timeout')) };
}

test('plain http is handed to the proxy whole, with its login', async () => {
  const proxy = await startProxy({ login: 'ann:p@ss' });
  const { location, results, notices } = await searchThrough({ HTTP_PROXY: `http://ann:p%40ss@${proxy.host}` });
  expect([results.length, notices]).toEqual([1, []]);
  expect(proxy.requests).toEqual([expect.stringContaining(`GET ${location}/api/v1/logs/search?`)]);
});

test('a request to this machine skips the proxy', async () => {
  const proxy = await startProxy();
  expect((await searchThrough({ HTTP_PROXY: `http://${proxy.host}` }, (url) => url)).results).toHaveLength(1);
  expect(proxy.requests).toEqual([]);
});

test.each(
  ['http', 'https'].flatMap((scheme) => [
    [scheme, { login: 'ann:other' }, 'failed', /password \(HTTP 407\).*_PROXY.*user:password@/],
    [scheme, { refuses: true }, 'failed', /refused a request to .*HTTP 403.*NO_PROXY/],
    [scheme, { isDown: true }, 'offline', /cannot be reached.*_PROXY/],
  ]),
)('%s: a proxy with %j is named with the fix, but not with its password', async (scheme, options, kind, words) => {
  const proxy = await startProxy(options);
  if (options.isDown) await proxy.close();
  const env = { [`${scheme.toUpperCase()}_PROXY`]: `http://ann:hunter2@${proxy.host}` };
  const { notices } = await searchThrough(env, (url) => asIfFar(url).replace('http', scheme));
  expect(notices).toMatchObject([{ kind, message: expect.stringMatching(words) }]);
  expect(notices[0].message).toContain(`The proxy ${proxy.host} `);
  expect(notices[0].message).not.toContain('hunter2');
});
