/** What `doctor` says of our entries in the hosts' settings: those that will fail, here or on a teammate's machine. */
import { valueAt } from '../../core/text/json';
import path from 'node:path';
import { readTextFile, statOf } from '../../host/disk';
import { parseObject } from '../../host/json-file';
import { displayPath, resolvePath } from '../../host/paths';
import { ourHooksIn } from './hook-entries';
import { HOSTS, type HookHost } from './hook-hosts';
import { hooksFolderOf } from './hook-install';
import { hookLauncherWorks } from './hook-launcher';
import { ASSISTANTS, SERVER_NAME, type McpHost } from './mcp-hosts';
import { isLensOnPath, PROGRAM } from './on-path';
import { ProjectFile } from './project-file';

interface SettingsFile {
  file: string;
  /** The project that holds it. A file of the user's has none. */
  root?: string;
}

interface Fault {
  /** Completes "The file …". */
  problem: string;
  /** A sentence that says how to mend it. */
  remedy: string;
}

/** Each is a message that names the file, the fault and the remedy. */
export async function entryFaults(projectFolder: string): Promise<string[]> {
  const describe = async ({ file }: SettingsFile, finding: Promise<Fault | undefined>): Promise<string[]> => {
    const fault = await finding;
    return fault ? [`${displayPath(projectFolder, file)} ${fault.problem}. ${fault.remedy}`] : [];
  };
  const ofHooks = Object.entries<HookHost>(HOSTS).flatMap(([name, { projectFile, userFiles }]) =>
    filesOf(hooksFolderOf(projectFolder), [projectFile], userFiles()).map((at) => describe(at, hookFault(name, at))),
  );
  const ofServers = Object.entries<McpHost>(ASSISTANTS).flatMap(([name, { projectFiles, userFiles, key }]) =>
    filesOf(projectFolder, projectFiles, userFiles()).map((at) => describe(at, serverFault(name, key, at))),
  );
  return (await Promise.all([...ofHooks, ...ofServers])).flat();
}

function filesOf(root: string, projectFiles: string[], userFiles: string[]): SettingsFile[] {
  // In the home folder, Cursor's file for a project is the user's.
  const inProject = projectFiles.map((name) => resolvePath(root, name)).filter((file) => !userFiles.includes(file));
  return [...inProject.map((file) => ({ file, root })), ...userFiles.map((file) => ({ file }))];
}

async function hookFault(host: string, at: SettingsFile): Promise<Fault | undefined> {
  const lists = Object.values(settingAt(at.file, ['hooks']) ?? {}).filter((list) => Array.isArray(list));
  const hooks = lists.flatMap((list) => ourHooksIn(list, []));
  if (hooks.length === 0) return undefined;

  const lines = hooks.map(({ command }) => command).join(' ');
  const flags = `${at.root ? '' : ' --user'}${lines.includes(' --rewrite') ? ' --rewrite' : ''}`;
  const remedy = installAgain(`hook install ${host}${flags}`, lines);
  if (hooks.some(({ isDirect }) => isDirect)) {
    const where = (await mayBeCommitted(at))
      ? "on a teammate's machine that lacks this Lens"
      : 'once Lens or Node moves';
    // Copilot reads Claude Code's settings too.
    const outcome = host === 'cursor' ? 'commands then run unchecked' : 'Copilot then denies tool calls';
    return { problem: `has a hook that fails ${where}, and ${outcome}`, remedy };
  }
  if (isLensOnPath() || hookLauncherWorks()) return undefined;
  return { problem: 'has a hook that finds no Lens on this machine, so commands run unchecked', remedy };
}

async function serverFault(host: string, key: string, at: SettingsFile): Promise<Fault | undefined> {
  const { command, args } = (settingAt(at.file, [key, SERVER_NAME]) ?? {}) as { command?: unknown; args?: unknown };
  const words = [command, args].flat().filter((word) => typeof word === 'string');
  const paths = words.filter((word) => word !== '/c' && path.win32.isAbsolute(word));
  const line = words.join(' ');
  const flags = `${at.root ? ' --project' : ''}${line.includes(' --tools all') ? ' --tools all' : ''}`;
  const remedy = installAgain(`mcp install ${host}${flags}`, line);

  if (paths.length > 0 && (await mayBeCommitted(at)))
    return { problem: "starts the MCP server by one machine's paths, and git does not ignore it", remedy };
  if (words[0] === 'cmd' && words[2]?.includes(' '))
    return { problem: 'starts the MCP server through `cmd /c`, which fails if two paths have spaces', remedy };
  const gone = paths.find((file) => !statOf(file));
  if (gone) return { problem: `starts the MCP server with ${gone}, which does not exist`, remedy };
  if (words[0] !== PROGRAM || isLensOnPath()) return undefined;
  return { problem: 'starts the MCP server by its name', remedy: `Put ${PROGRAM} on your PATH.` };
}

function installAgain(args: string, oldLine: string): string {
  const kept = ['--role', '--config'].filter((flag) => oldLine.includes(` ${flag} `));
  return `Run \`${PROGRAM} ${args}\`${kept.length > 0 ? `, and keep the entry's ${kept.join(' and ')}` : ''}.`;
}

async function mayBeCommitted({ file, root }: SettingsFile): Promise<boolean> {
  if (root === undefined) return false;
  const { standing } = await ProjectFile.at(root, file);
  return standing === 'tracked' || standing === 'untracked';
}

/** A file that is missing or broken is for its host to report. */
function settingAt(file: string, at: string[]): unknown {
  try {
    return valueAt(parseObject(readTextFile(file)), ...at);
  } catch {
    return undefined;
  }
}
