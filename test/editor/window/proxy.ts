/** The extension sends the server's requests, so VS Code's own choice of a proxy applies to them. */
import { expect, onTestFinished, test } from 'vitest';
import { asIfFar, startProxy } from '../../support/proxy';
import { REPLIES, startQuickwit } from '../../support/remote-servers';
import { editor, eventually, useFolder } from '../support/editor';
import { showSearchView } from '../support/views';

useFolder({ files: {} });

const setProxy = (address: string | null) =>
  editor.evaluate(
    (vscode, address) => vscode.workspace.getConfiguration('http').update('proxy', address ?? undefined, true),
    address,
  );

test("a remote search is sent by the editor, through the editor's proxy, whose refusal is named as its own", async () => {
  const quickwit = await startQuickwit({ logs: [{ timestamp: 1, message: 'walrus lost' }] });
  const proxy = await startProxy();
  await setProxy(`http://${proxy.host}`);
  onTestFinished(() => setProxy(null));
  const location = asIfFar(quickwit.url);
  const haystacks = [
    { ...quickwit.haystack({ default_index: 'logs' }), location },
    { service: 'QueryRs', location: location.replace('http', 'https') },
  ];
  editor.write({ '.terraphim/config.json': JSON.stringify({ roles: { Ops: { name: 'Ops', haystacks } } }) });
  const view = await showSearchView();
  await view.search('walrus');
  await view.section('Quickwit').waitFor();
  await view.press('Enter');
  await eventually(() => view.listed('Quickwit')).toEqual([expect.stringContaining('walrus lost')]);
  expect(proxy.requests).toContainEqual(expect.stringContaining(`GET ${location}/api/v1/logs/search?`));
  // VS Code's agent adds this header, and the server's own does not.
  expect(quickwit.requests[0].headers).toHaveProperty('proxy-connection');
  await eventually(() => view.section('query.rs').innerText()).toContain(`The proxy ${proxy.host} refused a request`);

  // A change of the proxy restarts the server, which leaves no request open.
  let isClosed;
  quickwit.script({
    search(_, response) {
      isClosed = false;
      response.on('close', () => (isClosed = true));
      return REPLIES.hang();
    },
  });
  await view.press('Enter');
  await eventually(() => isClosed).toBe(false);
  await setProxy(null);
  await eventually(() => view.section('Quickwit').innerText()).toContain('stopped before it answered');
  await eventually(() => isClosed).toBe(true);
});
