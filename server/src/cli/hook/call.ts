/** What the hosts' inputs have in common. */
import { resolvePath } from '../../host/paths';
import { findProjectRoot } from '../../project/project-root';
import { asText, unpacked, type Json } from './io';
import { commandOf, type ProposedCommand } from './shell-tools';

/** `plain` is Terraphim AI's own shape. VS Code speaks `claude`. Copilot's command line and cloud agent speak `copilot`. */
export type Protocol = 'plain' | 'claude' | 'copilot' | 'cursor';

export interface HookCall extends ProposedCommand {
  protocol: Protocol;
  event?: string;
  cwd: string;
}

export function callOf(input: Json): HookCall {
  const event = asText(input.hook_event_name ?? input.hookEventName);
  const protocol = protocolOf(input, event);
  const [workspace] = Array.isArray(input.workspace_roots) ? (input.workspace_roots as unknown[]) : [];
  const call = { protocol, event, cwd: resolvePath(asText(input.cwd) || asText(workspace) || '.') };
  if (event === 'beforeShellExecution') return { ...call, command: asText(input.command) };

  const toolName = asText(input.tool_name ?? input.toolName) ?? '';
  return { ...call, ...commandOf(toolName, unpacked(input.tool_input ?? input.toolArgs) ?? {}) };
}

function protocolOf(input: Json, event: string | undefined): Protocol {
  if (event === undefined) return 'toolArgs' in input ? 'copilot' : 'plain';
  if (/^[a-z]/.test(event)) return 'cursor';
  // Claude Code sends no time. VS Code sends one, but also the call's id.
  return 'timestamp' in input && !('tool_use_id' in input) ? 'copilot' : 'claude';
}

/** Cursor takes an answer that is not JSON for a refusal. */
export function noOpinion({ protocol }: HookCall, input: Json): Json | undefined {
  return { plain: input, claude: undefined, copilot: undefined, cursor: {} }[protocol];
}

/** An agent that has left for a folder in no project is still working for the one that it started in. */
export function projectRootOf({ cwd }: HookCall): string {
  const started = resolvePath(process.env.CLAUDE_PROJECT_DIR || '.');
  return findProjectRoot(cwd) ?? findProjectRoot(started) ?? cwd;
}
