/** Each host's tools reach the guard, and each answer is in the fields that the host reads. No command here is run. */
import { expect, test } from 'vitest';
import { entryIn, HOOK_FILES, INPUTS } from './hosts-support';
import { gate, RULE_FILE } from './support';

const BLOCKED = 'git stash drop';
const withInput = (call, tool_input) => ({ ...call, tool_input });

test.each([
  ['Monitor', INPUTS.claude(BLOCKED, 'Monitor')],
  ['PowerShell', INPUTS.claude(BLOCKED, 'PowerShell')],
  ['send_to_terminal', INPUTS.vscode(BLOCKED, 'send_to_terminal')],
  [
    'create_and_run_task',
    withInput(INPUTS.vscode('', 'create_and_run_task'), { task: { command: 'sh', args: ['-c', BLOCKED] } }),
  ],
  ['write_bash', withInput(INPUTS.copilot('', 'write_bash'), { input: BLOCKED })],
  ['write_powershell', withInput(INPUTS.copilot('', 'write_powershell'), { input: BLOCKED })],
])('a command through %s is judged', async (_, call) => {
  expect((await gate().hook(call)).json().hookSpecificOutput.permissionDecision).toBe('deny');
});

test.each([
  withInput(INPUTS.claude('', 'Monitor'), { ws: { url: 'ws://127.0.0.1:1' } }),
  INPUTS.vscode('', 'send_to_terminal'),
  INPUTS.vscode('y', 'send_to_terminal'),
  INPUTS.vscode(BLOCKED, 'constructor'),
  INPUTS.copilot(BLOCKED, 'Edit'),
])('there is no answer to $tool_name with $tool_input', async (call) => {
  expect(await gate().hook(call)).toMatchObject({ code: 0, stdout: '', stderr: '' });
});

test.each([
  // A backslash escapes the semicolon in sh, and a backtick does so in PowerShell.
  [INPUTS.claude(`echo a\\; ${BLOCKED}`, 'PowerShell'), true],
  [INPUTS.claude(`echo a\`; ${BLOCKED}`, 'PowerShell'), false],
  [INPUTS.claude('rm -Force a.txt', 'PowerShell'), false],
  [INPUTS.copilot('Remove-Item -r -fo src', 'Bash'), true],
  [INPUTS.vscode('rd /s /q src', 'send_to_terminal'), true],
])('a line is read as the shell that its tool names: %j', async (call, isDenied) => {
  expect((await gate().hook(call)).stdout.includes('"deny"')).toBe(isDenied);
});

test("Claude Code's matcher names each of its tools that runs a command", async () => {
  const { run, read } = gate();
  await run(['hook', 'install', 'claude']);
  expect(JSON.parse(read(HOOK_FILES.claude)).hooks.PreToolUse[0].matcher).toBe('Bash|PowerShell|Monitor');
});

test.each([
  ['PascalCase', INPUTS.copilot],
  [
    'camelCase',
    (command) => ({ sessionId: 's', timestamp: 1, toolName: 'bash', toolArgs: JSON.stringify({ command }) }),
  ],
])('Copilot, with its %s events, is answered at the top level', async (_, inputOf) => {
  const answer = async (command) => (await gate().hook(inputOf(command), ['--rewrite'])).json();
  expect(await answer(BLOCKED)).toMatchObject({
    permissionDecision: 'deny',
    permissionDecisionReason: expect.stringMatching(/^BLOCKED/),
  });
  const rewritten = await answer('npm i zod');
  expect(rewritten).toMatchObject({
    modifiedArgs: { command: 'bun add zod' },
    additionalContext: expect.stringContaining(RULE_FILE),
  });
  expect(rewritten).not.toHaveProperty('permissionDecision');
});

test('Cursor gets advice and cautions as context, and asks the user on the event that can', async () => {
  const { hook, run, read } = gate();
  const answer = async (call, flags = []) => (await hook(call, flags)).json();
  expect((await answer(INPUTS.cursor('npm i zod'))).additional_context).toContain(RULE_FILE);
  const cautioned = await answer(INPUTS.cursor('sudo ls'));
  expect([cautioned.additional_context, cautioned.permission]).toEqual([expect.stringMatching(/^CAUTION/), undefined]);
  expect(await answer(INPUTS.cursorShell('sudo ls'))).toMatchObject({
    permission: 'ask',
    user_message: expect.stringMatching(/^CAUTION/),
  });
  expect(await answer(INPUTS.cursorShell('ls'))).toEqual({});
  expect(await answer(INPUTS.cursorShell('npm i zod'), ['--rewrite'])).not.toHaveProperty('updated_input');

  await run(['hook', 'install', 'cursor']);
  const { command, matcher } = entryIn(read(HOOK_FILES.cursor), 'beforeShellExecution');
  expect([command, matcher]).toEqual([entryIn(read(HOOK_FILES.cursor)).command, undefined]);
});

test("an answer is ASCII, which no console's code page changes", async () => {
  const { stdout, json } = await gate().hook(INPUTS.claude('npm i zod && echo Zoë 🙂'), ['--rewrite']);
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(json().hookSpecificOutput.updatedInput.command).toBe('bun add zod && echo Zoë 🙂');
});
