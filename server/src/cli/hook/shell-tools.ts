/** The hosts' tools that run a command. VS Code ignores a hook's matcher, so every tool's calls come to the hook. */
import type { ShellKind } from '../../core/shell/command';
import { asObject, asText, type Json } from './io';

export interface ProposedCommand {
  /** Undefined for a tool that runs none. */
  command?: string;
  /** Undefined where the tool does not say which shell it runs. */
  shell?: ShellKind;
  /** The tool's input with another command in it. Undefined where the command cannot be changed. */
  inputWith?: (command: string) => Json;
}

/** For each tool, the field of its input that holds the command. */
const SHELL_TOOLS = new Map<string, { field: string; shell?: ShellKind }>([
  // Claude Code. Copilot calls its PowerShell tool `Bash` too, so that name says nothing of the shell.
  ['Bash', { field: 'command' }],
  ['PowerShell', { field: 'command', shell: 'powershell' }],
  ['Monitor', { field: 'command' }],
  // Cursor
  ['Shell', { field: 'command' }],
  // VS Code
  ['run_in_terminal', { field: 'command' }],
  ['runTerminalCommand', { field: 'command' }],
  ['send_to_terminal', { field: 'command' }],
  // Copilot's command line and cloud agent
  ['bash', { field: 'command', shell: 'sh' }],
  ['powershell', { field: 'command', shell: 'powershell' }],
  ['write_bash', { field: 'input', shell: 'sh' }],
  ['write_powershell', { field: 'input', shell: 'powershell' }],
]);

export function commandOf(toolName: string, input: Json): ProposedCommand {
  if (toolName === 'create_and_run_task') return { command: taskLine(asObject(input.task) ?? {}) };
  const tool = SHELL_TOOLS.get(toolName);
  if (!tool) return {};
  const { field, shell } = tool;
  return { command: asText(input[field]), shell, inputWith: (command) => ({ ...input, [field]: command }) };
}

/** VS Code joins a task's command and arguments into one line, and quotes an argument that has a space. */
function taskLine({ command, args }: Json): string | undefined {
  if (typeof command !== 'string') return undefined;
  const words = Array.isArray(args) ? args.map(String) : [];
  return [command, ...words.map((word) => (/\s/.test(word) ? JSON.stringify(word) : word))].join(' ');
}
