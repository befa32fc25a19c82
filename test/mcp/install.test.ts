import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { parse } from 'jsonc-parser';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { tempFolder } from '../support/server';
import { connect, SHOP } from './support';

test.each([
  ['claude', 'mcpServers', '.claude.json', '.mcp.json'],
  ['cursor', 'mcpServers', '.cursor/mcp.json', '.cursor/mcp.json'],
  ['opencode', 'mcp', '.config/opencode/opencode.json', 'opencode.json'],
  ['vscode', 'servers', undefined, '.vscode/mcp.json'],
])('what is written for %s starts the server', async (assistant, key, userFile, projectFile) => {
  const { run, read, root, home } = terminal(SHOP);
  const file = userFile ? path.join(home, userFile) : path.join(root, projectFile);
  const { stdout } = await run(['mcp', 'install', assistant], { cwd: 'src' });
  expect(stdout).toContain(`Added Terraphim to ${file}. Restart`);
  const entry = JSON.parse(read(file))[key].terraphim;
  await run(['mcp', 'install', assistant, '--project']);
  expect(JSON.parse(read(projectFile))[key].terraphim).toEqual(entry);

  const words = [entry.command, entry.args ?? []].flat();
  const [command, ...args] = words.map((word) => word.replace('${workspaceFolder}', root));
  const cwd = words.includes('${workspaceFolder}') ? home : root;
  const { call } = await connect(
    new StdioClientTransport({ command, args, cwd, env: { HOME: home, USERPROFILE: home, PATH: '' } }),
  );
  expect((await call('get_concept', { term: 'bill' })).data.concepts[0].name).toBe('Invoice');
});

test('all else in the file stays, and a second run changes nothing', async () => {
  const kept =
    '{\r\n\t// Mine.\r\n\t"id": 12345678901234567890,\r\n\t"mcp": {\r\n\t\t"other": { "type": "remote" },\r\n';
  const old =
    '\t\t"terraphim": { "type": "local", "command": ["~/.cargo/bin/x"], "environment": { "A": "1" } },\r\n\t},\r\n}\r\n';
  const { run, read, root } = terminal({ 'opencode.jsonc': kept + old, 'roles.json': '{}' });
  const file = path.join(root, 'opencode.jsonc');
  fs.chmodSync(file, 0o600);
  const install = async () =>
    (await run(['--config', 'roles.json', 'mcp', 'install', 'opencode', '--project', '--robot'])).json();
  expect(await install()).toEqual({ assistant: 'opencode', file, changed: true });
  const text = read(file);
  expect(text.startsWith(kept)).toBe(true);
  expect(text).not.toMatch(/[^\r]\n/);
  expect(parse(text).mcp.terraphim).toMatchObject({
    environment: { A: '1' },
    command: expect.arrayContaining(['--config', `${root}/roles.json`]),
  });
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  expect((await install()).changed).toBe(false);
  expect(read(file)).toBe(text);
});

test('a file that cannot take the entry is left as it is', async () => {
  const { run, read, write, root } = terminal({ '.git/HEAD': '' });
  for (const text of ['{ "mcpServers": ', '{ "mcpServers": [] }', '[]']) {
    write({ '.mcp.json': text });
    const result = await run(['mcp', 'install', 'claude', '--project']);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Error: .*\.mcp\.json.*not changed\.\n$/) });
    expect(read('.mcp.json')).toBe(text);
  }
  const outside = tempFolder();
  fs.symlinkSync(outside, path.join(root, '.vscode'), 'junction');
  expect((await run(['mcp', 'install', 'vscode'])).stderr).toMatch(/outside this project/);
  expect(fs.readdirSync(outside)).toEqual([]);
  expect(await run(['mcp', 'install', 'cursor', '--role', 'A'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--role is for running'),
  });
  expect(await run(['mcp', 'install', 'emacs'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('claude, cursor, opencode, vscode'),
  });
});

test('an entry for a URL becomes a local one, and keeps its environment', async () => {
  const old = { mcpServers: { terraphim: { url: 'http://127.0.0.1:1/sse', env: { A: '1' } } } };
  const { run, read } = terminal({ '.mcp.json': JSON.stringify(old) });
  await run(['mcp', 'install', 'claude', '--project']);
  expect(Object.keys(JSON.parse(read('.mcp.json')).mcpServers.terraphim)).toEqual(['env', 'type', 'command', 'args']);
});
