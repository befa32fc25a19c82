import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { connect, SHOP } from '../../mcp/support';
import { writeFiles } from '../../support/server';
import { WORKSPACE_FILE, workspaceOf } from '../host/workspace';
import { editor, eventually, useFolder } from '../support/editor';
import { longTest } from '../support/long-test';

useFolder({ files: SHOP, settings: { 'chat.disableAIFeatures': false } });

const inHome = (name) => path.join(editor.session.home, name);
/** No Node and no ripgrep are within reach, as for someone who has only the extension. */
const bareEnv = () => ({ HOME: editor.session.home, PATH: inHome('.local/bin') });
const run = (command, ...args) => spawnSync(command, args, { cwd: editor.root, env: bareEnv(), encoding: 'utf8' });

test("the editor's chat is offered the server, and starts it", async () => {
  await editor.start('workbench.mcp.listServer');
  await editor.pick('Terraphim Lens');
  await editor.pick('Start Server');
  // Its log takes the focus as it opens, which would close the list.
  await editor.page.getByText(/Discovered.\d+.tools/).waitFor();
  await editor.start('workbench.mcp.browseResources');
  await editor.row('What a customer means to buy.').waitFor();
  await editor.picture('mcp resources');
  await editor.press('Escape');
});

longTest("Install Command Line links the commands, and leaves another's file alone", async () => {
  writeFiles(editor.session.home, { '.local/bin/terraphim-grep': 'mine' });
  await editor.run('terraphim.installCommandLine');
  await editor.notification('is ready').getByRole('button', { name: 'Undo' }).click();
  await eventually(() => fs.readdirSync(inHome('.local/bin'))).toEqual(['terraphim-grep']);
  await editor.start('terraphim.installCommandLine');
  await editor.notification(/add .*\.local\/bin to your PATH.*another terraphim-grep/).waitFor();
  await editor.picture('install command line');
  expect(fs.readFileSync(inHome('.local/bin/terraphim-grep'), 'utf8')).toBe('mine');
  expect(run('terraphim-agent', 'search', 'by post').stdout).toContain('notes/billing.md');
  await editor.notification('is ready').getByRole('button', { name: 'Open Terminal' }).click();
  await editor.page.locator('.terminal-wrapper.active .xterm.focus').waitFor();
  await editor.insert('terraphim-grep invoice > found.txt');
  await editor.press('Enter');
  await eventually(() => editor.exists('found.txt') && editor.read('found.txt')).toContain('notes/billing.md');
  await editor.picture('command line in a terminal');
});

longTest('Connect Assistant writes a path that works, and still does once the extension has moved', async () => {
  await editor.start('terraphim.connectAssistant');
  await editor.row('Claude Code').waitFor();
  await editor.picture('connect assistant');
  await editor.pick('Claude Code');
  await editor.notification('Restart Claude Code').waitFor();
  const { command, args } = JSON.parse(fs.readFileSync(inHome('.claude.json'), 'utf8')).mcpServers.terraphim;

  // An update puts the extension in a folder of another name, and lists that one.
  const list = inHome('extensions/extensions.json');
  const folder = fs.readdirSync(inHome('extensions')).find((name) => name.startsWith('terraphim-lens.'));
  await editor.page.goto('about:blank');
  fs.renameSync(inHome(`extensions/${folder}`), inHome(`extensions/${folder}-it's new`));
  fs.writeFileSync(list, fs.readFileSync(list, 'utf8').replaceAll(folder, `${folder}-it's new`));
  expect(run(command, '--version')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Open your editor once'),
  });
  // With no glossary, since the next suite goes on in this window.
  const files = { 'src/invoice.ts': SHOP['src/invoice.ts'], [`../${WORKSPACE_FILE}`]: workspaceOf('shop') };
  await editor.fillFolder({ files, inWorkspace: true });
  await eventually(() => run(command, '--version').status).toBe(0);

  const { call } = await connect(new StdioClientTransport({ command, args, cwd: editor.root, env: bareEnv() }));
  expect((await call('search', { query: 'TODO' })).text.join()).toContain('src/invoice.ts');
});
