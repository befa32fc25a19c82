import http from 'node:http';
import net from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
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
  await expect(fetchText(`${url}/c`)).rejects.toThrow('redirects in a circle');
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

test("uses the user's proxy, except for this machine", async () => {
  const { url } = await serve({ a: { body: 'here' } });
  const { port } = new URL(url);
  const tunnels = [];
  const proxy = http.createServer().on('connect', (request, socket) => {
    tunnels.push(request.url);
    const target = net.connect(Number(port), '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    for (const end of [socket, target]) end.on('error', () => end.destroy());
    socket.pipe(target).pipe(socket);
  });
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void (proxy.close(), vi.unstubAllEnvs()));
  vi.stubEnv('http_proxy', `http://127.0.0.1:${proxy.address().port}`);
  vi.stubEnv('no_proxy', '');

  expect((await fetchText(`${url}/a`)).text).toBe('here');
  expect(tunnels).toEqual([]);
  // The same stand-in, spelt in a way that is not taken for this machine.
  expect((await fetchText(`http://[::ffff:7f00:1]:${port}/a`)).text).toBe('here');
  expect(tunnels).toEqual([`[::ffff:7f00:1]:${port}`]);
});
