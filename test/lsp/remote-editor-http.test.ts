/** The server's requests, as the extension sends them. What needs VS Code's proxy is in test/editor. */
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver-protocol/node';
import { sendHttp } from '../../client/src/send-http';
import { asIfFar } from '../support/proxy';
import { REPLIES, startQuickwit } from '../support/remote-servers';
import { tempFolder, uriFrom } from '../support/server';
import { serverFor } from '../support/server-pool';

async function setUp(addressOf = asIfFar) {
  const quickwit = await startQuickwit({ logs: [{ timestamp: 1, message: 'café closed' }] });
  const haystacks = [{ ...quickwit.haystack({ default_index: 'logs' }), location: addressOf(quickwit.url) }];
  const cwd = tempFolder({ '.terraphim/config.json': JSON.stringify({ roles: { Ops: { haystacks } } }) });
  const launch = { cwd, initializationOptions: { trusted: true, sendsHttp: true } };
  const { connection } = await serverFor([{ name: 'ops', uri: uriFrom(cwd, '.') }], launch);
  const handedOver = [];
  connection.onRequest('terraphim/sendHttp', (params, token) => {
    handedOver.push(params.url);
    return sendHttp(params, token, new AbortController().signal);
  });
  const search = (...token) => connection.sendRequest('terraphim/search', { query: 'café', scope: 'remote' }, ...token);
  return { quickwit, handedOver, search };
}

test.each([
  ['another machine is', asIfFar, 1],
  ['this machine is not', (url) => url, 0],
])('a request to %s handed to the editor', async (_, addressOf, count) => {
  const { handedOver, search } = await setUp(addressOf);
  expect((await search()).results).toMatchObject([{ title: 'café closed' }]);
  expect(handedOver).toHaveLength(count);
});

test.each([
  ['never ends', REPLIES.endless, 'limit of 10 MiB'],
  ['is dropped', REPLIES.drop, 'cannot be reached'],
  ['leads to another origin', ({ headers }) => REPLIES.redirect(`https://${headers.host}/`), 'was not contacted'],
])('a reply that %s is a notice', async (_, reply, words) => {
  const { quickwit, handedOver, search } = await setUp();
  quickwit.script({ search: reply });
  expect((await search()).notices).toMatchObject([{ message: expect.stringContaining(words) }]);
  expect(handedOver).toHaveLength(1);
});

test('a search that is cancelled closes its connection', async () => {
  const { quickwit, search } = await setUp();
  const cancellation = new CancellationTokenSource();
  let closed;
  quickwit.script({
    search(_, response) {
      closed = once(response, 'close');
      cancellation.cancel();
      return REPLIES.hang();
    },
  });
  await expect(search(cancellation.token)).rejects.toThrow();
  await closed;
});
