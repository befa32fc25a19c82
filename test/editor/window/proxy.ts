/** The server's requests are sent by the extension, so VS Code's own choice of a proxy applies to them. */
import { onTestFinished, expect, test } from 'vitest';
import { asIfFar, startProxy } from '../../support/proxy';
import { startStandIn } from '../../support/remote-servers';
import { editor, eventually, useFolder } from '../support/editor';

useFolder({ files: {} });

const setProxy = (address?: string) =>
  editor.evaluate(
    (vscode, address) => vscode.workspace.getConfiguration('http').update('proxy', address ?? undefined, true),
    address,
  );

test("a glossary is downloaded by the editor, through the editor's proxy", async () => {
  const body = { name: 'Shop', data: { invoice: { id: 1, nterm: 'invoice' } } };
  const site = await startStandIn(() => 'terms', { terms: { body } });
  const proxy = await startProxy();
  await setProxy(`http://${proxy.host}`);
  onTestFinished(() => setProxy());
  const address = `${asIfFar(site.url)}/terms.json`;
  const role = { name: 'Shop', kg: { automata_path: { Remote: address } }, haystacks: [] };
  editor.write({ '.terraphim/config.json': JSON.stringify({ roles: { Shop: role } }) });
  await eventually(() => editor.statusText()).toContain('1');
  expect(proxy.requests).toContain(`GET ${address}`);
  // VS Code's agent adds this header, and the server's own does not.
  expect(site.requests[0].headers).toHaveProperty('proxy-connection');
});
