/** Where each host keeps its hooks, and how it wants one written. */
import os from 'node:os';
import { resolvePath } from '../../host/paths';
import { eitherShellLine, powerShellLine, shLine } from './hook-lines';

export interface HookHost {
  name: string;
  /** From the repository's root. */
  projectFile: string;
  /** Whether the project's file is one person's, and so does not belong in git. */
  isPersonal?: boolean;
  userFiles: () => string[];
  /** The type of hook for each of the host's events. Only failures are reported afterwards, as only they are kept. */
  events: Record<string, 'pre-tool-use' | 'post-tool-use'>;
  /** `args` are those of `terraphim-agent`. */
  entry: (args: string[], event: string) => object;
  version?: number;
}

const TIMEOUT_SECONDS = 10;

const inHome = (...parts: string[]): string => resolvePath(os.homedir(), ...parts);

export const HOSTS = {
  claude: {
    name: 'Claude Code',
    projectFile: '.claude/settings.local.json',
    isPersonal: true,
    userFiles: () => [inHome(process.env.CLAUDE_CONFIG_DIR || '.claude', 'settings.json')],
    events: { PreToolUse: 'pre-tool-use', PostToolUseFailure: 'post-tool-use' },
    // Copilot reads this file too and knows nothing of `args`, so the entry cannot use Claude Code's form with no shell.
    entry: (args) => ({
      matcher: 'Bash|PowerShell|Monitor',
      hooks: [{ type: 'command', command: eitherShellLine(args), timeout: TIMEOUT_SECONDS }],
    }),
  },
  vscode: {
    name: 'VS Code chat',
    projectFile: '.github/hooks/terraphim.json',
    // COPILOT_HOME moves the folder of Copilot's command line, but not that of VS Code.
    userFiles: () =>
      ['.copilot', process.env.COPILOT_HOME].flatMap((folder) =>
        folder ? inHome(folder, 'hooks/terraphim.json') : [],
      ),
    events: { PreToolUse: 'pre-tool-use' },
    entry: (args) => ({
      type: 'command',
      command: shLine(args),
      powershell: powerShellLine(args),
      timeout: TIMEOUT_SECONDS,
    }),
  },
  cursor: {
    name: 'Cursor',
    projectFile: '.cursor/hooks.json',
    userFiles: () => [inHome('.cursor/hooks.json')],
    // Only the first event can change a command, and only the second can ask the user about one.
    events: { preToolUse: 'pre-tool-use', beforeShellExecution: 'pre-tool-use', postToolUseFailure: 'post-tool-use' },
    entry: (args, event) => ({
      command: eitherShellLine(args),
      // That event's matcher would be tested against the command, not the tool's name.
      ...(event !== 'beforeShellExecution' && { matcher: 'Shell' }),
      timeout: TIMEOUT_SECONDS,
    }),
    version: 1,
  },
} satisfies Record<string, HookHost>;

export type Host = keyof typeof HOSTS;
