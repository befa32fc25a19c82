/**
 * A loopback stand-in for as much of OpenSearch as `index push` uses, with one index, `docs`. Its doors are `mapping`,
 * `create`, `refresh`, `search` and `bulk`. `script` takes replies as the stand-ins in `remote-servers.ts` do.
 */
import http from 'node:http';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

export const SHARDS = { total: 2, successful: 2, failed: 0 };
const NO_INDEX = { status: 404, body: { error: { reason: 'no such index [docs]' } } };

export async function startIndexStandIn() {
  const documents = new Map();
  const requests = [];
  let mappings;
  let scripted = {};
  const standIn = {
    requests,
    files: () => [...documents.values()],
    paths: () => Array.from(documents.values(), ({ path }) => path).sort(),
    script: (replies) => void (scripted = replies),
    /** Given a path, may return the `{ status, error }` with which a bulk reply refuses that file. */
    refuse: () => undefined,
  };

  const doors = {
    mapping: () => (mappings ? { body: { docs: { mappings } } } : NO_INDEX),
    create({ text }) {
      ({ mappings } = JSON.parse(text));
      return { body: { acknowledged: true } };
    },
    refresh: () => ({ body: { _shards: SHARDS } }),
    search({ text }) {
      const { repo } = JSON.parse(text).query.bool.filter.term;
      const hits = standIn.files().flatMap((file) => (file.repo === repo ? { sort: [file.path, file.hash] } : []));
      return { body: { _shards: SHARDS, hits: { total: { value: hits.length }, hits } } };
    },
    bulk({ text }) {
      const lines = text.trimEnd().split('\n');
      const items = [];
      while (lines.length > 0) {
        const [[action, { _id }]] = Object.entries(JSON.parse(lines.shift()));
        const document = action === 'index' ? JSON.parse(lines.shift()) : documents.get(_id);
        const refusal = standIn.refuse(document?.path);
        items.push({ [action]: refusal ?? { status: 200 } });
        if (refusal) continue;
        if (action === 'index') documents.set(_id, document);
        else documents.delete(_id);
      }
      return { body: { items } };
    },
  };

  const server = http.createServer(async (incoming, response) => {
    const door = /^\/docs\/_(\w+)/.exec(incoming.url)?.[1] ?? 'create';
    const request = { door, headers: incoming.headers, text: Buffer.concat(await incoming.toArray()).toString() };
    requests.push(request);
    const planned = (Array.isArray(scripted[door]) ? scripted[door].shift() : scripted[door]) ?? doors[door];
    const reply =
      (await (typeof planned === 'function' ? planned(request, response) : planned)) ?? doors[door](request);
    response.writeHead(reply.status ?? 200, reply.headers);
    response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  const url = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(standIn, { url, args: ['index', 'push', '--url', url, '--index', 'docs', '--repo', 'shop'] });
}
