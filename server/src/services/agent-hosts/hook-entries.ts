/** Finds our hooks among those in a host's settings. */
import type { JSONPath } from 'jsonc-parser';
import { LAUNCHER } from './hook-lines';

/** A line that starts Lens directly, as those of release 1.0 do. */
const DIRECT_CALL = /terraphim-agent[\w.]*['"]? hook --hook-type /;

export interface OurHook {
  /** What to take out of the file in order to remove it. */
  at: JSONPath;
  command: string;
  /** Whether it fails on a machine where Lens is absent or has moved. */
  isDirect: boolean;
}

/** Claude Code groups hooks under a matcher, and a group may hold the user's own beside ours. */
export function ourHooksIn(entries: unknown[], list: JSONPath): OurHook[] {
  return entries.flatMap((entry, index): OurHook[] => {
    const at = [...list, index];
    const { command, hooks } = (entry ?? {}) as { command?: unknown; hooks?: unknown };
    if (Array.isArray(hooks)) {
      const inner = ourHooksIn(hooks, [...at, 'hooks']);
      return inner[0] && inner.length === hooks.length ? [{ ...inner[0], at }] : inner;
    }
    if (typeof command !== 'string') return [];
    if (command.includes(LAUNCHER)) return [{ at, command, isDirect: false }];
    return DIRECT_CALL.test(command) ? [{ at, command, isDirect: true }] : [];
  });
}
