/** Puts the MCP server into an assistant's config. */
import { isDeepStrictEqual } from 'node:util';
import { pathFrom } from '../../core/text/paths';
import { statOf } from '../../host/disk';
import { editJsonFile, isObject } from '../../host/json-file';
import { ownCommand } from '../../host/own-command';
import { isInside, resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { staysInside } from '../../project/confinement';
import { ASSISTANTS, SERVER_NAME, WORKSPACE_VARIABLE, type Assistant, type McpHost } from './mcp-hosts';
import { isLensOnPath, PROGRAM } from './on-path';
import { ProjectFile, type Installed } from './project-file';

interface InstallOptions {
  root: string;
  project: boolean;
  /** The value of the server's `--tools`. */
  tools?: string;
  configPath?: string;
  /** The words that start `terraphim-agent` on this machine. */
  own?: [program: string, ...args: string[]];
}

const NOT_ON_PATH = `The entry starts ${PROGRAM} by its name, so put that on your PATH.`;
const HOW_TO_SHARE = `For an entry that your team can share, put ${PROGRAM} on your PATH and install again.`;

/** Asks git what it needs to know, and returns the function that writes. The two are apart for the sake of a dry run. */
export async function prepareServerInstall(assistant: Assistant, options: InstallOptions): Promise<() => Installed> {
  const host: McpHost = ASSISTANTS[assistant];
  const { root, project, tools = 'core', configPath, own = ownCommand() } = options;
  if (configPath && !statOf(configPath)) throw new UserError(`${configPath} does not exist.`);

  // A batch file stands as the command itself. The hosts quote its arguments for cmd, which they cannot do after `cmd /c`.
  const write = (file: string, program: string[], config: string | undefined): Installed => {
    const flags = [
      ...(config ? ['--config', config] : []),
      ...(host.isEditor ? ['--workspace', WORKSPACE_VARIABLE] : []),
    ];
    return { file, changed: setServer(file, host, [...program, 'mcp', '--tools', tools, ...flags]) };
  };
  const userFile = project ? undefined : firstExisting(host.userFiles());
  if (userFile) return () => write(userFile, own, configPath);

  const file = firstExisting(host.projectFiles.map((name) => resolvePath(root, name)))!;
  if (!staysInside(root, file))
    throw new UserError(`${file} links to a file outside this project, so it was not changed.`);
  const inProject = await ProjectFile.at(root, file);
  const needsPath = configPath !== undefined && !isInside(root, configPath);
  if (needsPath) inProject.assertMayHold(configPath);

  // An entry that starts no server here is of no use, so this machine's paths are written where git can ignore them.
  const isOnPath = isLensOnPath();
  if (needsPath || (!isOnPath && inProject.standing !== 'tracked'))
    return () => ({
      ...write(file, own, configPath),
      advice: [inProject.keepLocal(), ...(needsPath ? [] : [HOW_TO_SHARE])].join(' '),
    });
  const config = configPath && `${host.isEditor ? `${WORKSPACE_VARIABLE}/` : ''}${pathFrom(root, configPath)}`;
  return () => ({
    ...write(file, [PROGRAM], config),
    advice: [inProject.share(), ...(isOnPath ? [] : [NOT_ON_PATH])].join(' '),
  });
}

function firstExisting(files: string[]): string | undefined {
  return files.find((file) => statOf(file)) ?? files[0];
}

/** Returns whether the file changed. */
function setServer(file: string, { key, entry: entryOf }: McpHost, words: string[]): boolean {
  const entry = entryOf(words);
  let changed = false;
  editJsonFile(file, (current) => {
    const servers = current[key] ?? {};
    if (!isObject(servers)) throw new UserError(`${key} in ${file} must be an object. It was not changed.`);
    const old = servers[SERVER_NAME];
    if (!isObject(old)) {
      changed = true;
      return current[key] ? [[[key, SERVER_NAME], entry]] : [[[key], { [SERVER_NAME]: entry }]];
    }
    // It keeps what the user added to it, such as its environment, but not the address of a server.
    const edits = Object.entries({ ...entry, url: undefined, headers: undefined }).filter(
      ([name, value]) => !isDeepStrictEqual(old[name], value),
    );
    changed = edits.length > 0;
    return edits.map(([name, value]) => [[key, SERVER_NAME, name], value]);
  });
  return changed;
}
