/** Where each assistant keeps its MCP servers, and how it wants one written. */
import os from 'node:os';
import { resolvePath } from '../../host/paths';
import { userConfigFolder } from '../../host/user-folders';

export const SERVER_NAME = 'terraphim';

/** An editor need not start the server in the open folder, but it fills this variable in. */
export const WORKSPACE_VARIABLE = '${workspaceFolder}';

export interface McpHost {
  label: string;
  /** The first of these that exists is used, else the first. */
  userFiles: () => string[];
  projectFiles: string[];
  key: string;
  /** Whether it knows the workspace variable. The others start the server in the project's folder. */
  isEditor?: boolean;
  entry: (words: string[]) => Record<string, unknown>;
}

const stdioEntry: McpHost['entry'] = ([command, ...args]) => ({ type: 'stdio', command, args });
const OPENCODE_FILES = ['opencode.json', 'opencode.jsonc'];

export const ASSISTANTS = {
  claude: {
    label: 'Claude Code',
    userFiles: () => [resolvePath(process.env.CLAUDE_CONFIG_DIR || os.homedir(), '.claude.json')],
    projectFiles: ['.mcp.json'],
    key: 'mcpServers',
    entry: stdioEntry,
  },
  cursor: {
    label: 'Cursor',
    userFiles: () => [resolvePath(os.homedir(), '.cursor/mcp.json')],
    projectFiles: ['.cursor/mcp.json'],
    key: 'mcpServers',
    isEditor: true,
    entry: stdioEntry,
  },
  opencode: {
    label: 'opencode',
    userFiles: () => OPENCODE_FILES.map((name) => resolvePath(userConfigFolder(), '../opencode', name)),
    projectFiles: OPENCODE_FILES,
    key: 'mcp',
    entry: (command) => ({ type: 'local', command }),
  },
  vscode: {
    label: 'VS Code',
    userFiles: () => [],
    projectFiles: ['.vscode/mcp.json'],
    key: 'servers',
    isEditor: true,
    entry: stdioEntry,
  },
} satisfies Record<string, McpHost>;

export type Assistant = keyof typeof ASSISTANTS;
