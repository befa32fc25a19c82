import http from 'node:http';
import { onTestFinished } from 'vitest';

/** A stand-in's address, spelt in a way that is not taken for this machine, so that a proxy applies to it. */
export const asIfFar = (url) => url.replace('127.0.0.1', '[::ffff:7f00:1]');

/**
 * A loopback proxy with Squid's default rules: it passes plain http on, and refuses a tunnel to any port but 443, which
 * no stand-in has. It only ever connects to this machine. `login` is the `user:password` that it demands.
 */
export async function startProxy({ login, refuses = false } = {}) {
  const requests = [];
  const refusalOf = ({ method, url, headers }) => {
    requests.push(`${method} ${url}`);
    if (login && headers['proxy-authorization'] !== `Basic ${btoa(login)}`) return 407;
    return refuses || method === 'CONNECT' ? 403 : undefined;
  };
  const server = http.createServer((request, response) => {
    const status = refusalOf(request);
    if (status) return void response.writeHead(status, { 'x-squid-error': 'ERR_ACCESS_DENIED 0' }).end('<html></html>');
    const { port, pathname, search } = new URL(request.url);
    const { method, headers } = request;
    const onward = http.request({ host: '127.0.0.1', port, path: pathname + search, method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    response.on('close', () => onward.destroy());
    request.pipe(onward.on('error', () => response.destroy()));
  });
  // Other proxies do not sign a refusal as Squid does, and that of a tunnel can be told without it.
  server.on('connect', (request, socket) =>
    socket.end(`HTTP/1.1 ${refusalOf(request)} No\r\nContent-Length: 0\r\n\r\n`),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  return { host: `127.0.0.1:${server.address().port}`, requests, close };
}
