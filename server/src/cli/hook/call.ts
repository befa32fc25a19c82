/** What the hosts' inputs have in common. */
import { resolvePath } from '../../host/paths';
import { findProjectRoot } from '../../project/project-root';
import { asObject, asText, type Json } from './io';

/** `plain` is Terraphim AI's own shape. VS Code speaks Claude Code's protocol. */
export type Protocol = 'plain' | 'claude' | 'cursor';

export interface HookCall {
  protocol: Protocol;
  event?: string;
  /** Undefined for a tool that is not a shell. */
  command?: string;
  cwd: string;
}

/** VS Code ignores a hook's matcher, so every tool's calls come here. */
const SHELL_TOOLS = ['Bash', 'PowerShell', 'Shell', 'run_in_terminal', 'runTerminalCommand'];

export function callOf(input: Json): HookCall {
  const event = asText(input.hook_event_name ?? input.hookEventName);
  const protocol = event === undefined ? 'plain' : /^[a-z]/.test(event) ? 'cursor' : 'claude';
  const toolInput = SHELL_TOOLS.includes(asText(input.tool_name) ?? '') ? asObject(input.tool_input) : undefined;
  const command = asText(event === 'beforeShellExecution' ? input.command : toolInput?.command);
  const [workspace] = Array.isArray(input.workspace_roots) ? (input.workspace_roots as unknown[]) : [];
  return { protocol, event, command, cwd: resolvePath(asText(input.cwd) || asText(workspace) || '.') };
}

/** Cursor takes an answer that is not JSON for a refusal. */
export function noOpinion({ protocol }: HookCall, input: Json): Json | undefined {
  return { plain: input, claude: undefined, cursor: {} }[protocol];
}

/** An agent that has left for a folder in no project is still working for the one that it started in. */
export function projectRootOf({ cwd }: HookCall): string {
  const started = resolvePath(process.env.CLAUDE_PROJECT_DIR || '.');
  return findProjectRoot(cwd) ?? findProjectRoot(started) ?? cwd;
}
