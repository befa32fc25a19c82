/** Puts the hook into a host's settings. */
import type { JSONPath } from 'jsonc-parser';
import os from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { statOf } from '../../host/disk';
import { editJsonFile, isObject } from '../../host/json-file';
import { ownCommand } from '../../host/own-command';
import { resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { Confinement } from '../../project/confinement';
import { ruleOwners } from '../../project/locations';
import type { Project } from '../../project/project';

interface HostSettings {
  name: string;
  /** From the repository's root, and from the home folder. */
  projectFile: string;
  userFile: string;
  /** The host's event for each type of hook. Only failures are reported afterwards, as only they are kept. */
  events: Record<string, 'pre-tool-use' | 'post-tool-use'>;
  entry: (command: string) => object;
  version?: number;
}

const TIMEOUT_SECONDS = 10;

export const HOSTS = {
  claude: {
    name: 'Claude Code',
    // The command holds this machine's paths, so it goes in the file that is not committed.
    projectFile: '.claude/settings.local.json',
    userFile: '.claude/settings.json',
    events: { PreToolUse: 'pre-tool-use', PostToolUseFailure: 'post-tool-use' },
    entry: (command) => ({
      matcher: 'Bash|PowerShell',
      hooks: [{ type: 'command', command, timeout: TIMEOUT_SECONDS }],
    }),
  },
  vscode: {
    name: 'VS Code chat',
    projectFile: '.github/hooks/terraphim.json',
    userFile: '.copilot/hooks/terraphim.json',
    events: { PreToolUse: 'pre-tool-use' },
    // On Windows it runs hooks in PowerShell, where a quoted program needs the call operator.
    entry: (command) => ({ type: 'command', command: command.replace(/^"/, '& "'), timeout: TIMEOUT_SECONDS }),
  },
  cursor: {
    name: 'Cursor',
    projectFile: '.cursor/hooks.json',
    userFile: '.cursor/hooks.json',
    events: { preToolUse: 'pre-tool-use', postToolUseFailure: 'post-tool-use' },
    entry: (command) => ({ command, matcher: 'Shell', timeout: TIMEOUT_SECONDS }),
    version: 1,
  },
} satisfies Record<string, HostSettings>;

export type Host = keyof typeof HOSTS;

type Change = [JSONPath, unknown];

const OUR_COMMAND = /terraphim-agent[\w.]*['"]? hook --hook-type /;

/** A second run changes nothing, and one with other flags replaces the first. */
export function installHook(
  project: Project,
  host: Host,
  { user, remove, flags }: { user: boolean; remove: boolean; flags: string[] },
): { file: string; changed: boolean } {
  const { projectFile, userFile, events, entry, version }: HostSettings = HOSTS[host];
  const repository = ruleOwners(project.folder).find((folder) => statOf(`${folder}/.git`)) ?? project.folder;
  const file = user ? resolvePath(os.homedir(), userFile) : resolvePath(repository, projectFile);
  if (!user) new Confinement(repository, project.config.trusted).assertWritable(file);
  if (remove && !statOf(file)) return { file, changed: false };

  let changed = false;
  editJsonFile(file, (current) => {
    const changes = Object.entries(events).flatMap(([event, type]) => {
      const words = [...ownCommand(), 'hook', '--hook-type', type, ...(type === 'pre-tool-use' ? flags : [])];
      const wanted = remove ? undefined : entry(words.map(quoted).join(' '));
      return changesTo(entriesOf(current.hooks, event, file), ['hooks', event], wanted);
    });
    changed = changes.length > 0;
    return changed && version && current.version === undefined ? [[['version'], version], ...changes] : changes;
  });
  return { file, changed };
}

function entriesOf(hooks: unknown, event: string, file: string): unknown[] | undefined {
  const entries = hooks === undefined || isObject(hooks) ? hooks?.[event] : null;
  if (entries === undefined || Array.isArray(entries)) return entries;
  throw new UserError(`${file} has a wrong value at hooks.${event}: expected a list. It was not changed.`);
}

function changesTo(entries: unknown[] | undefined, at: JSONPath, wanted: object | undefined): Change[] {
  if (!entries) return wanted ? [[at, [wanted]]] : [];
  const ours = entries.flatMap((entry, index) => placesOfOurs(entry, [...at, index]));
  if (ours.length === 1 && entries.some((entry) => isDeepStrictEqual(entry, wanted))) return [];
  // From the end, so that each removal leaves the earlier places as they are.
  const removals = ours.reverse().map((place): Change => [place, undefined]);
  return wanted ? [...removals, [[...at, -1], wanted]] : removals;
}

/** Claude Code groups hooks under a matcher, and a group may hold the user's own beside ours. */
function placesOfOurs(entry: unknown, at: JSONPath): JSONPath[] {
  const { command, hooks } = (entry ?? {}) as { command?: unknown; hooks?: unknown };
  if (!Array.isArray(hooks)) return typeof command === 'string' && OUR_COMMAND.test(command) ? [at] : [];
  const inner = hooks.flatMap((hook, index) => placesOfOurs(hook, [...at, 'hooks', index]));
  return inner.length > 0 && inner.length === hooks.length ? [at] : inner;
}

/** Windows takes forward slashes, which Git Bash and PowerShell both leave alone. */
function quoted(word: string): string {
  const text = process.platform === 'win32' ? word.replaceAll('\\', '/') : word;
  if (/^[\w@+=:,./-]+$/.test(text)) return text;
  return process.platform === 'win32' ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}
