import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { parse } from 'jsonc-parser';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { LENS, machine, ODD_NAME, repository } from '../gate/hosts-support';
import { terminal } from '../support/cli';
import { startEditor } from '../support/editor';
import { tempFolder } from '../support/server';
import { connect, SHOP } from './support';

const HOSTS = [
  ['claude', 'mcpServers', '.claude.json', '.mcp.json'],
  ['cursor', 'mcpServers', '.cursor/mcp.json', '.cursor/mcp.json'],
  ['opencode', 'mcp', '.config/opencode/opencode.json', 'opencode.json'],
  ['vscode', 'servers', undefined, '.vscode/mcp.json'],
];

const onPosix = test.skipIf(process.platform === 'win32');

function wordsIn(text, key = 'mcpServers') {
  const { command, args = [] } = JSON.parse(text)[key].terraphim;
  return [command, args].flat();
}

/** Starts an entry as its host does. An editor fills in the folder, and need not start the server there. */
function startEntry(words, root, env) {
  const [command, ...args] = words.map((word) => word.replace('${workspaceFolder}', root));
  const cwd = words.includes('${workspaceFolder}') ? env.HOME : root;
  return connect(new StdioClientTransport({ command, args, cwd, env }));
}

async function expectCoreServer({ call, tools }) {
  expect((await call('get_concept', { term: 'bill' })).data.concepts[0].name).toBe('Invoice');
  expect(tools.map(({ name }) => name)).not.toContain('terraphim_grep');
}

test.each(HOSTS)(
  'what is written for %s starts the server with any PATH',
  async (assistant, key, userFile, projectFile) => {
    const { run, read, root, home } = terminal(SHOP, { env: { PATH: '' } });
    const file = userFile ? path.join(home, userFile) : path.join(root, projectFile);
    const { stdout } = await run(['mcp', 'install', assistant], { cwd: 'src' });
    expect(stdout).toContain(`Added Terraphim to ${file}. Restart`);
    await expectCoreServer(
      await startEntry(wordsIn(read(file), key), root, { HOME: home, USERPROFILE: home, PATH: '' }),
    );
  },
);

onPosix.each(HOSTS)("a project's entry for %s works on a teammate's machine", async (assistant, key, _, file) => {
  const { run, read, root, wouldCommit } = repository({ ...SHOP, 'roles.json': '{}' });
  const install = ['mcp', 'install', assistant, '--project', '--config', 'roles.json'];
  expect((await run(install, { env: machine() })).stdout).toContain('git ignores it');
  expect([wordsIn(read(file), key)[0], wouldCommit(file)]).toEqual([process.execPath, false]);

  expect((await run(install, { env: machine({ script: LENS }) })).stdout).toContain('safe to commit');
  const words = wordsIn(read(file), key);
  expect([words.filter((word) => path.isAbsolute(word)), wouldCommit(file)]).toEqual([[], true]);
  await expectCoreServer(await startEntry(words, root, machine({ script: LENS })));
  await expect(startEntry(words, root, machine())).rejects.toThrow('ENOENT');
});

onPosix('a file that is in git never gets a path of this machine', async () => {
  const { run, read, git, home } = repository({ '.mcp.json': '{}' });
  git('add', '.');
  fs.writeFileSync(`${home}/roles.json`, '{}');
  const install = (...flags) => run(['mcp', 'install', 'claude', '--project', ...flags], { env: machine() });
  expect((await install()).stdout).toContain('put that on your PATH');
  expect((await install('--config', `${home}/roles.json`)).stderr).toContain('.mcp.json is in git');
  expect(wordsIn(read('.mcp.json'))).toEqual(['terraphim-agent', 'mcp', '--tools', 'core']);
});

onPosix("Cursor's entry starts the server though its variable is not filled in", async () => {
  const { run, read, root } = repository({ ...SHOP, 'roles.json': '{}' });
  const env = machine({ script: LENS });
  await run(['mcp', 'install', 'cursor', '--project', '--config', 'roles.json'], { env });
  const [command, ...args] = wordsIn(read('.cursor/mcp.json'));
  await expectCoreServer(await connect(new StdioClientTransport({ command, args, cwd: root, env })));
});

onPosix("the editor's Connect command keeps its launcher's path out of git", async () => {
  const { read, root, wouldCommit } = repository();
  const editor = await startEditor({}, { env: { PATH: machine().PATH } });
  const params = { assistant: 'vscode', folder: pathToFileURL(root).href, launcher: '/bin/agent' };
  expect((await editor.request('terraphim/connectAssistant', params)).advice).toContain('git ignores it');
  expect(wordsIn(read('.vscode/mcp.json'), 'servers').slice(0, 4)).toEqual(['/bin/agent', 'mcp', '--tools', 'core']);
  expect(wouldCommit('.vscode/mcp.json')).toBe(false);
});

test('on Windows a batch file is the command, and each path stays one argument, for the host to quote', async () => {
  const launcher = `C:\\Users\\${ODD_NAME}\\bin\\terraphim-agent.cmd`;
  const { run, read, root, home } = terminal({ 'my roles.json': '{}' }, { env: { TERRAPHIM_LAUNCHER: launcher } });
  await run(['mcp', 'install', 'claude', '--tools', 'all', '--config', 'my roles.json']);
  const config = path.join(root, 'my roles.json');
  expect(wordsIn(read(`${home}/.claude.json`))).toEqual([launcher, 'mcp', '--tools', 'all', '--config', config]);
});

test('all else in the file stays, and a second run changes nothing', async () => {
  const kept =
    '{\r\n\t// Mine.\r\n\t"id": 12345678901234567890,\r\n\t"mcp": {\r\n\t\t"other": { "type": "remote" },\r\n';
  const old =
    '\t\t"terraphim": { "type": "local", "command": ["~/.cargo/bin/x"], "environment": { "A": "1" } },\r\n\t},\r\n}\r\n';
  const { run, read, root } = terminal({ 'opencode.jsonc': kept + old, 'roles.json': '{}' }, { env: { PATH: '' } });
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
