import { expect, test } from 'vitest';
import { fetchText } from '../../server/src/host/http';
import { REPLIES, startStandIn } from '../support/remote-servers';

const serve = (doors) => startStandIn(({ path }) => path.slice(1), doors);

test('gives back any status, with headers and text less its BOM', async () => {
  const { url, requests } = await serve({ a: { status: 418, headers: { 'X-Kind': 'tea' }, body: '\ufeffthé' } });
  expect(await fetchText(`${url}/a`)).toMatchObject({ status: 418, headers: { 'x-kind': 'tea' }, text: 'thé' });
  expect(requests[0].headers['user-agent']).toBe('terraphim-lens');
});

test.each(['hang', 'stall'])('a server that will %s is slow', async (name) => {
  const { url } = await serve({ a: REPLIES[name] });
  await expect(fetchText(`${url}/a`, { timeoutMs: 200 })).rejects.toMatchObject({ kind: 'slow' });
});

test('a cancelled request is not called slow', async () => {
  const { url, requests } = await serve({ a: REPLIES.hang });
  const controller = new AbortController();
  const reply = fetchText(`${url}/a`, { signal: controller.signal });
  await expect.poll(() => requests.length, { timeout: 9000 }).toBe(1);
  controller.abort();
  await expect(reply).rejects.toMatchObject({ kind: 'cancelled' });
});

test('follows a redirect within the origin, but not in a circle', async () => {
  const { url } = await serve({ a: REPLIES.redirect('/b'), b: { body: 'here' }, c: REPLIES.redirect('/c') });
  expect((await fetchText(`${url}/a`)).text).toBe('here');
  await expect(fetchText(`${url}/c`)).rejects.toThrow('redirects in a loop');
});

test.each(['', 'logs', 'localhost:port', 'data:text/plain,hi'])('%j is not an address', async (address) => {
  await expect(fetchText(address)).rejects.toThrow('must start with https:// or http://');
});

test('a header that cannot be sent is refused without quoting it', async () => {
  const { url, requests } = await serve({});
  const failure = await fetchText(url, { headers: { authorization: 'hunter2\r\nx-other: 1' } }).catch((error) => error);
  expect(failure).toMatchObject({ kind: 'failed', message: expect.stringContaining('Check the token') });
  expect(failure.message).not.toContain('hunter2');
  expect(requests).toEqual([]);
});

test('https to a plain server says that no secure connection was made', async () => {
  const { url } = await serve({});
  await expect(fetchText(url.replace('http:', 'https:'))).rejects.toThrow('No secure connection');
});
