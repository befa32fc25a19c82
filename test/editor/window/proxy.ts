/** The extension sends the server's requests, so VS Code's own choice of a proxy applies to them. */
import { expect, onTestFinished, test } from 'vitest';
import { asIfFar, startProxy } from '../../support/proxy';
import { startQuickwit } from '../../support/remote-servers';
import { editor, eventually, useFolder } from '../support/editor';
import { showSearchView } from '../support/views';

useFolder({ files: {} });

const setProxy = (address: string | null) =>
  editor.evaluate(
    (vscode, address) => vscode.workspace.getConfiguration('http').update('proxy', address ?? undefined, true),
    address,
  );

test("a remote search is sent by the editor, through the editor's proxy", async () => {
  const quickwit = await startQuickwit({ logs: [{ timestamp: 1, message: 'walrus lost' }] });
  const proxy = await startProxy();
  await setProxy(`http://${proxy.host}`);
  onTestFinished(() => setProxy(null));
  const location = asIfFar(quickwit.url);
  const haystacks = [{ ...quickwit.haystack({ default_index: 'logs' }), location }];
  editor.write({ '.terraphim/config.json': JSON.stringify({ roles: { Ops: { name: 'Ops', haystacks } } }) });
  const view = await showSearchView();
  await view.search('walrus');
  await view.section('Quickwit').waitFor();
  await view.press('Enter');
  await eventually(() => view.listed('Quickwit')).toEqual([expect.stringContaining('walrus lost')]);
  expect(proxy.requests).toEqual([expect.stringContaining(`GET ${location}/api/v1/logs/search?`)]);
  // VS Code's agent adds this header, and the server's own does not.
  expect(quickwit.requests[0].headers).toHaveProperty('proxy-connection');
});
