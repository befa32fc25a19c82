/** The entries that `hook install` writes, run as written. `test/real/powershell.test.ts` runs them in PowerShell. */
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { findProgram } from '../../scripts/support/programs.mjs';
import { batchLauncher, shLauncher } from '../../server/src/services/agent-hosts/hook-launcher';
import { storedIn } from '../released/stored';
import { tempFolder } from '../support/server';
import {
  ECHO,
  entryIn,
  HOOK_FILES,
  INPUTS,
  LENS,
  machine,
  ODD_NAME,
  repository,
  runProgram,
  SILENT,
} from './hosts-support';
import { gate, guardFile } from './support';

const onPosix = describe.skipIf(process.platform === 'win32');

const piped = (shell) => (line, call, place) =>
  runProgram(findProgram(shell), ['-c', line], { ...place, input: JSON.stringify(call) });
const inHereDocument = (line, call, place) =>
  runProgram(
    findProgram('bash'),
    ['-c', `${line} <<'CURSOR_HOOK_EOF'\n${JSON.stringify(call)}\nCURSOR_HOOK_EOF`],
    place,
  );

onPosix.each([
  ['Claude Code', 'claude', INPUTS.claude, piped('sh')],
  ["Copilot's command line, from Claude Code's file", 'claude', INPUTS.copilot, piped('bash')],
  ['VS Code', 'vscode', INPUTS.vscode, piped('sh')],
  ["Copilot's cloud agent", 'vscode', INPUTS.copilot, piped('bash')],
  ['Cursor', 'cursor', INPUTS.cursor, piped('bash')],
  ['Cursor, with a here-document', 'cursor', INPUTS.cursor, inHereDocument],
])('the hook in %s', (_, host, inputOf, start) => {
  it('works wherever Lens is, and is silent where it is not', async () => {
    const { run, read, root, home } = repository();
    await run(['hook', 'install', host, '--rewrite']);
    const text = read(HOOK_FILES[host]);
    for (const ofThisMachine of [home, root, process.execPath, process.cwd()])
      expect(text).not.toContain(ofThisMachine);

    const on = (env) => start(entryIn(text).command, inputOf('npm i zod'), { cwd: root, env });
    const rewritten = { status: 0, stdout: expect.stringContaining('"command":"bun add zod"'), stderr: '' };
    expect(on(machine({ home }))).toEqual(rewritten);
    expect(on(machine({ script: LENS }))).toEqual(rewritten);
    expect(on(machine())).toEqual(SILENT);
    expect(on(machine({ script: 'exit 2' }))).toEqual(SILENT);
  });
});

onPosix('hook install', () => {
  it.each(Object.keys(HOOK_FILES))('passes odd names on to the hook of %s as they are', async (host) => {
    const { run, read, root } = repository({ [`${ODD_NAME}/roles.json`]: '{}' });
    await run(['hook', 'install', host, '--config', `${ODD_NAME}/roles.json`]);
    const { stdout } = piped('sh')(
      entryIn(read(HOOK_FILES[host])).command,
      {},
      { cwd: root, env: machine({ script: ECHO }) },
    );
    const folder = host === 'claude' ? `${root}/${ODD_NAME}` : ODD_NAME;
    expect(stdout.split('\n')).toEqual(['hook', '--hook-type', 'pre-tool-use', '--config', `${folder}/roles.json`, '']);
  });

  it("starts the extension's Lens from an odd home folder, then the PATH's once that is gone, then none", async () => {
    const home = path.join(tempFolder(), ODD_NAME);
    const launcher = path.join(home, 'terraphim-agent');
    fs.mkdirSync(home);
    fs.writeFileSync(launcher, '#!/bin/sh\necho extension\n', { mode: 0o755 });
    const { run, read, root } = gate({}, { home, env: { TERRAPHIM_LAUNCHER: launcher } });
    await run(['hook', 'install', 'claude', '--user']);
    const { command } = entryIn(read(`${home}/.claude/settings.json`));
    const on = (script) => piped('sh')(command, {}, { cwd: root, env: machine({ home, script }) });
    expect(on('echo path').stdout).toBe('extension\n');
    fs.rmSync(launcher);
    expect(on('echo path').stdout).toBe('path\n');
    expect(on(undefined)).toEqual(SILENT);
  });

  it('still raises a caution where its role does not exist, and tells the user of the fault', async () => {
    const { run, read, root, home } = repository();
    await run(['hook', 'install', 'claude', '--role', 'Default']);
    const command = entryIn(read(HOOK_FILES.claude)).command.replaceAll('Default', 'Chef');
    const { status, stdout } = piped('sh')(command, INPUTS.claude('sudo ls'), { cwd: root, env: machine({ home }) });
    expect([status, stdout && JSON.parse(stdout)]).toMatchObject([
      0,
      { hookSpecificOutput: { permissionDecision: 'ask' }, systemMessage: expect.stringContaining('Chef') },
    ]);
  });

  it('keeps a failed command through the entry for that event', async () => {
    const { run, read, root, home } = repository();
    await run(['hook', 'install', 'claude']);
    const failure = { ...INPUTS.claude('make left'), hook_event_name: 'PostToolUseFailure', error: 'Exit code 2' };
    const { command } = entryIn(read(HOOK_FILES.claude), 'PostToolUseFailure');
    expect(piped('sh')(command, failure, { cwd: root, env: machine({ home }) })).toEqual(SILENT);
    expect((await run(['learn', 'query', 'left', '--json'])).json().learnings).toMatchObject([failure.tool_input]);
  });

  it("keeps Claude Code's personal file out of git, and leaves the others to be committed", async () => {
    const { run, wouldCommit } = repository();
    for (const host of Object.keys(HOOK_FILES)) await run(['hook', 'install', host]);
    expect(Object.values(HOOK_FILES).map(wouldCommit)).toEqual([false, true, true]);
  });

  it('lets no path of this machine into git', async () => {
    const { run, read, git, wouldCommit, home } = repository();
    fs.writeFileSync(`${home}/roles.json`, '{}');
    const withConfig = ['hook', 'install', 'vscode', '--config', `${home}/roles.json`];
    expect((await run(withConfig)).stdout).toContain('git ignores it');
    expect(wouldCommit(HOOK_FILES.vscode)).toBe(false);
    expect((await run(['hook', 'install', 'vscode'])).stdout).toContain('safe to commit');
    git('add', HOOK_FILES.vscode);
    expect(await run(withConfig)).toMatchObject({ code: 1, stderr: expect.stringContaining('is in git') });
    expect(read(HOOK_FILES.vscode)).not.toContain(home);
  });

  it.each([
    ['claude', 'CLAUDE_CONFIG_DIR', ['work/settings.json']],
    ['vscode', 'COPILOT_HOME', ['work/hooks/terraphim.json', '.copilot/hooks/terraphim.json']],
  ])('--user for %s follows %s', async (host, variable, files) => {
    const { run, read, home } = gate();
    const env = { [variable]: `${home}/work` };
    const installed = () => files.filter((file) => read(`${home}/${file}`).includes('--hook-type'));
    await run(['hook', 'install', host, '--user'], { env });
    expect(installed()).toEqual(files);
    await run(['hook', 'install', host, '--user', '--remove'], { env });
    expect(installed()).toEqual([]);
  });
});

onPosix('doctor', () => {
  const warnings = async ({ run }, env = machine()) =>
    (await run(['doctor', '--json'], { env }))
      .json()
      .checks.flatMap(({ name, message }) => (name === 'agents' ? message : []));

  it('names the entries of 1.0, and the commands that it gives replace them', async () => {
    const stored = storedIn('project', (text) => text.replaceAll('{{installed}}', '/opt/old'));
    const files = [...Object.values(HOOK_FILES), '.mcp.json', '.cursor/mcp.json', 'opencode.json', '.vscode/mcp.json'];
    const project = repository(Object.fromEntries(files.map((file) => [file, stored[file]])));
    project.git('add', '.');
    const env = machine({ script: LENS });
    const found = await warnings(project, env);
    expect(found.map((message) => message.split(' ')[0])).toEqual(files);
    expect(found[1]).toMatch(/teammate.*Copilot.*hook install vscode --rewrite/);

    for (const message of found) await project.run(/`terraphim-agent (.*)`/.exec(message)[1].split(' '), { env });
    expect(await warnings(project, env)).toEqual([]);
    for (const file of files) expect(project.read(file)).not.toContain('/opt/old');
    expect(JSON.parse(project.read(HOOK_FILES.vscode)).hooks.PreToolUse).toHaveLength(1);
  });

  it("says that the team's allow rules do not count until the project is trusted", async () => {
    const { run } = gate({
      '.terraphim/guard.json': guardFile({ id: 'clean', decision: 'allow', match: 'rm -r dist' }),
    });
    expect((await run(['doctor'])).stdout).toMatch(/! guard: .*not trusted.*guard\.json/);
  });

  it('says when a committed hook finds no Lens', async () => {
    const project = repository();
    await project.run(['hook', 'install', 'cursor']);
    expect(await warnings(project, machine({ home: project.home }))).toEqual([]);
    expect(await warnings(project)).toEqual([
      expect.stringMatching(/^\.cursor\/hooks\.json has a hook that finds no Lens/),
    ]);
  });

  it.each([
    [{ command: '/opt/old/node', args: ['mcp'] }, '/opt/old/node, which does not exist'],
    [{ command: 'cmd', args: ['/c', 'C:\\Users\\A B\\terraphim-agent.cmd', 'mcp'] }, 'two paths have spaces'],
    [{ command: 'cmd', args: ['/c', 'C:\\gone\\terraphim-agent.cmd', 'mcp'] }, 'agent.cmd, which does not exist'],
    [{ command: 'terraphim-agent', args: ['mcp'] }, 'on your PATH'],
    [{ command: '/opt/old/node', args: ['mcp', '--tools', 'all'] }, 'mcp install claude --tools all`'],
  ])("names the user's server entry %j", async (terraphim, cause) => {
    const env = machine();
    fs.writeFileSync(`${env.HOME}/.claude.json`, JSON.stringify({ mcpServers: { terraphim } }));
    expect(await warnings(gate(), env)).toEqual([expect.stringContaining(cause)]);
  });
});

describe('on Windows', () => {
  const NODE = 'C:\\Program Files (x86)\\nodejs\\node.exe';
  const SCRIPT = "c:/Users/O'Neil/R&D 100% $x/terraphim-agent.js";

  it('the launcher for cmd quotes each path, and doubles a percent sign', () => {
    const script = `"c:\\Users\\O'Neil\\R&D 100%% $x\\terraphim-agent.js"`;
    expect(batchLauncher([NODE, SCRIPT]).split('\r\n').slice(3, 6)).toEqual([
      `if not exist "${NODE}" goto search`,
      `if not exist ${script} goto search`,
      `"${NODE}" ${script} %*`,
    ]);
    expect(batchLauncher(['C:\\Zoë\\terraphim-agent.cmd'])).toContain('chcp 65001');
  });

  it("the launcher for Git Bash keeps backslashes and dollars, and starts the extension's sh script", () => {
    expect(shLauncher([NODE, SCRIPT])).toContain(
      String.raw`exec "C:\\Program Files (x86)\\nodejs\\node.exe" "c:/Users/O'Neil/R&D 100% \$x/terraphim-agent.js" "$@"`,
    );
    expect(shLauncher(['C:/A B/terraphim-agent.cmd'])).toContain('exec "C:/A B/terraphim-agent" "$@"');
  });

  it.each([
    ['claude', '"C:/Program Files/nodejs/node.exe" "c:/Users/A B/dist/terraphim-agent.js"'],
    ['vscode', '& "C:/Users/A B/bin/terraphim-agent.cmd"'],
  ])('a line that 1.0 wrote for %s is replaced', async (host, program) => {
    const old = { hooks: { PreToolUse: [{ command: `${program} hook --hook-type pre-tool-use` }] } };
    const { run, read } = gate({ [HOOK_FILES[host]]: JSON.stringify(old) });
    await run(['hook', 'install', host]);
    expect(JSON.parse(read(HOOK_FILES[host])).hooks.PreToolUse).toHaveLength(1);
    expect(read(HOOK_FILES[host])).not.toContain('A B');
  });
});
