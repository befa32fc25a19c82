/** Where each assistant keeps its MCP servers, and how it wants one written. */
import os from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { statOf } from '../../host/disk';
import { editJsonFile, isObject } from '../../host/json-file';
import { ownCommand } from '../../host/own-command';
import { resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { userConfigFolder } from '../../host/user-folders';
import { staysInside } from '../../project/confinement';

const SERVER_NAME = 'terraphim';

interface Format {
  label: string;
  /** The first of these that exists is used, else the first. */
  userFiles: () => string[];
  projectFiles: string[];
  key: string;
  entry: (words: string[]) => Record<string, unknown>;
}

const stdioEntry = ([command, ...args]: string[]): Record<string, unknown> => ({ type: 'stdio', command, args });
/** An editor need not start the server in the open folder, but fills this variable in. */
const editorEntry: Format['entry'] = (words) => stdioEntry([...words, '--workspace', '${workspaceFolder}']);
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
    entry: editorEntry,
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
    entry: editorEntry,
  },
} satisfies Record<string, Format>;

export type Assistant = keyof typeof ASSISTANTS;

interface InstallOptions {
  root: string;
  project: boolean;
  configPath?: string;
  /** The words that start `terraphim-agent`. */
  own?: [program: string, ...args: string[]];
}

export function installServer(
  assistant: Assistant,
  { root, project, configPath, own = ownCommand() }: InstallOptions,
): { file: string; changed: boolean } {
  const format: Format = ASSISTANTS[assistant];
  const userFiles = project ? [] : format.userFiles();
  const files = userFiles.length > 0 ? userFiles : format.projectFiles.map((name) => resolvePath(root, name));
  const file = files.find((path) => statOf(path)) ?? files[0]!;
  if (userFiles.length === 0 && !staysInside(root, file))
    throw new UserError(`${file} links to a file outside this project, so it was not changed.`);

  if (configPath && !statOf(configPath)) throw new UserError(`${configPath} does not exist.`);
  // Assistants start a server with no shell, and a batch file needs one.
  const shell = own[0].endsWith('.cmd') ? ['cmd', '/c'] : [];
  const entry = format.entry([...shell, ...own, 'mcp', ...(configPath ? ['--config', configPath] : [])]);
  let changed = false;
  editJsonFile(file, (current) => {
    const servers = current[format.key] ?? {};
    if (!isObject(servers)) throw new UserError(`${format.key} in ${file} must be an object. It was not changed.`);
    const old = servers[SERVER_NAME];
    if (!isObject(old)) {
      changed = true;
      return current[format.key] ? [[[format.key, SERVER_NAME], entry]] : [[[format.key], { [SERVER_NAME]: entry }]];
    }
    // It keeps what the user added to it, such as its environment, but not the address of a server.
    const edits = Object.entries({ ...entry, url: undefined, headers: undefined }).filter(
      ([name, value]) => !isDeepStrictEqual(old[name], value),
    );
    changed = edits.length > 0;
    return edits.map(([name, value]) => [[format.key, SERVER_NAME, name], value]);
  });
  return { file, changed };
}
