/** Stand-ins for the agent hosts: the input that each documents, and the way in which it starts a hook's line. */
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { findProgram } from '../../scripts/support/programs.mjs';
import { AGENT, tempFolder } from '../support/server';
import { gate, RULE, RULE_FILE } from './support';

export const HOOK_FILES = {
  claude: '.claude/settings.local.json',
  vscode: '.github/hooks/terraphim.json',
  cursor: '.cursor/hooks.json',
};

/** Every character that one of the shells gives a meaning, and that a Windows folder's name may hold. */
export const ODD_NAME = "Zoë O'Neil’s R&D (100%) $HOME `a` ^b; !c";

const call = (tool_name, command) => ({ tool_name, tool_input: { command } });
const CURSOR = { conversation_id: 'c', generation_id: 'g', cursor_version: '3.0', workspace_roots: ['.'] };

export const INPUTS = {
  claude: (command, tool = 'Bash') => ({
    session_id: 's',
    transcript_path: 't.jsonl',
    hook_event_name: 'PreToolUse',
    tool_use_id: 'u',
    ...call(tool, command),
  }),
  vscode: (command, tool = 'run_in_terminal') => ({ ...INPUTS.claude(command, tool), timestamp: '2026-01-01T00:00Z' }),
  copilot: (command, tool = 'Bash') => ({
    session_id: 's',
    timestamp: '2026-01-01T00:00Z',
    hook_event_name: 'PreToolUse',
    ...call(tool, command),
  }),
  cursor: (command) => ({ ...CURSOR, hook_event_name: 'preToolUse', tool_use_id: 'u', ...call('Shell', command) }),
  cursorShell: (command) => ({ ...CURSOR, hook_event_name: 'beforeShellExecution', command, sandbox: false }),
};

/** The entry that a host runs on an event. */
export function entryIn(text, event = undefined) {
  const { hooks } = JSON.parse(text);
  const [entry] = event ? hooks[event] : (hooks.PreToolUse ?? hooks.preToolUse);
  return entry.hooks?.[0] ?? entry;
}

/** A git repository that has one rewrite rule. */
export function repository(files = {}, options = {}) {
  const shell = gate({ [RULE_FILE]: RULE, ...files }, options);
  const env = { PATH: process.env.PATH, HOME: shell.home, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args) => execFileSync('git', args, { cwd: shell.root, env, encoding: 'utf8' });
  git('init', '--quiet', '--template=');
  return {
    ...shell,
    git,
    wouldCommit: (file) => git('ls-files', '--cached', '--others', '--exclude-standard', file) !== '',
  };
}

/** The environment of a machine whose PATH has git and, if `script` is given, that as `terraphim-agent`. */
export function machine({ home = tempFolder(), script = undefined } = {}) {
  const bin = tempFolder();
  fs.symlinkSync(findProgram('git'), path.join(bin, 'git'));
  if (script) fs.writeFileSync(path.join(bin, 'terraphim-agent'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { HOME: home, PATH: bin };
}

export const LENS = `exec "${process.execPath}" "${AGENT}" "$@"`;

/** A stand-in for Lens that answers with its arguments. */
export const ECHO = `printf '%s\\n' "$@"`;

export function runProgram(program, args, { cwd, env, input = '' }) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, input, encoding: 'utf8' });
  return { status, stdout, stderr };
}

export const SILENT = { status: 0, stdout: '', stderr: '' };
