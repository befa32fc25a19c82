import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { storedIn, storedProject } from './stored';

// The project's entries start the package with Node, and the user's start the extension's launcher.
const HOOKS = [
  ['claude', '.claude/settings.local.json', '.claude/settings.json'],
  ['vscode', '.github/hooks/terraphim.json', '.copilot/hooks/terraphim.json'],
  ['cursor', '.cursor/hooks.json', '.cursor/hooks.json'],
];
const SERVERS = [
  ['claude', '.mcp.json', '.claude.json'],
  ['cursor', '.cursor/mcp.json', '.cursor/mcp.json'],
  ['opencode', 'opencode.json', '.config/opencode/opencode.json'],
  ['vscode', '.vscode/mcp.json'],
];

test.each(HOOKS)("the hooks for %s are recognised and removed, and the user's own stay", async (host, ours, users) => {
  const { run, read, home } = await storedProject();
  for (const [file, ...flags] of [[ours], [`${home}/${users}`, '--user']]) {
    const commandsIn = () => read(file).match(/(?<="command": ").*(?=")/g) ?? [];
    const before = commandsIn();
    expect(before.join()).toContain('/opt/old');
    await run(['hook', 'install', host, '--remove', ...flags]);
    expect(commandsIn()).toEqual(before.filter((command) => !command.includes('/opt/old')));
  }
});

test("the hooks' command lines still rewrite a command, and keep a failed one", async () => {
  const { run, read } = await storedProject();
  const lines = read('.claude/settings.local.json').match(/(?<=terraphim-agent\.js ).*(?=")/g);
  const [before, after] = lines.map((line) => line.split(' '));
  const call = { tool_name: 'Bash', tool_input: { command: 'pip install left' } };
  const answer = await run(before, { input: JSON.stringify({ ...call, hook_event_name: 'PreToolUse' }) });
  expect(answer.json().hookSpecificOutput.updatedInput.command).toBe('uv add left');
  await run(after, { input: JSON.stringify({ ...call, hook_event_name: 'PostToolUseFailure', error: 'Exit code 1' }) });
  expect((await run(['learn', 'query', 'left', '--json'])).json().learnings).toMatchObject([call.tool_input]);
});

test.each(SERVERS)('the server entries for %s are renewed in place', async (assistant, ours, users) => {
  const { run, read, home } = await storedProject();
  for (const [file, ...flags] of [[ours, '--project'], ...(users ? [[`${home}/${users}`]] : [])]) {
    const names = () => Object.values(JSON.parse(read(file))).map((servers) => Object.keys(servers));
    const before = names();
    expect(read(file)).toContain('/opt/old');
    await run(['mcp', 'install', assistant, ...flags]);
    expect(read(file)).not.toContain('/opt/old');
    expect(names()).toEqual(before);
  }
});

test("a server entry's arguments still serve the project", async () => {
  const { start, root, home } = await storedProject();
  const [, ...args] = JSON.parse(storedIn('project')['.vscode/mcp.json']).servers.terraphim.args;
  const filled = args.map((word) => word.replace('${workspaceFolder}', root));
  const child = start(filled, { cwd: home });
  const lines = createInterface(child.stdout);
  const ask = async (id, method, params) => {
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    return JSON.parse((await once(lines, 'line'))[0]).result;
  };
  const clientInfo = { name: 'test', version: '1' };
  await ask(1, 'initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo });
  const { structuredContent } = await ask(2, 'tools/call', { name: 'get_concept', arguments: { term: 'trolley' } });
  expect(structuredContent.concepts).toMatchObject([{ name: 'shopping cart' }]);
});
