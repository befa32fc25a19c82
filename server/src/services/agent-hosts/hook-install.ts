/** Puts the hook into a host's settings, and takes it out. */
import type { JSONPath } from 'jsonc-parser';
import { isDeepStrictEqual } from 'node:util';
import { pathFrom } from '../../core/text/paths';
import { statOf } from '../../host/disk';
import { editJsonFile, isObject } from '../../host/json-file';
import { isInside, resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { Confinement } from '../../project/confinement';
import { ruleOwners } from '../../project/locations';
import type { Project } from '../../project/project';
import { ourHooksIn } from './hook-entries';
import { HOSTS, type HookHost, type Host } from './hook-hosts';
import { writeHookLauncher } from './hook-launcher';
import { ProjectFile, type Installed } from './project-file';

interface HookFlags {
  rewrite?: boolean;
  role?: string;
  configPath?: string;
}

type Change = [JSONPath, unknown];

/** A second run changes nothing, and one with other flags replaces the first. */
export async function installHook(
  project: Project,
  name: Host,
  { user, ...flags }: { user: boolean } & HookFlags,
): Promise<Installed> {
  const host: HookHost = HOSTS[name];
  const files = filesOf(project, host, user);
  const repository = hooksFolderOf(project.folder);
  const inProject = user ? undefined : await ProjectFile.at(repository, files[0]!);

  // A shared file names a config from the repository's root, which is where its host runs a hook.
  const { configPath } = flags;
  const sharesConfig = configPath !== undefined && !user && !host.isPersonal && isInside(repository, configPath);
  const holdsPath = configPath !== undefined && !sharesConfig;
  if (holdsPath) inProject?.assertMayHold(configPath);
  const args = argumentsOf({ ...flags, configPath: sharesConfig ? pathFrom(repository, configPath) : configPath });

  writeHookLauncher();
  const changed = files.map((file) => setHooks(file, host, args)).includes(true);
  return {
    file: files[0]!,
    changed,
    advice: holdsPath || host.isPersonal ? inProject?.keepLocal() : inProject?.share(),
  };
}

/** The launcher stays, since other projects' hooks use it. */
export function removeHook(project: Project, name: Host, { user }: { user: boolean }): Installed {
  const files = filesOf(project, HOSTS[name], user);
  const changed = files.map((file) => statOf(file) && setHooks(file, HOSTS[name], undefined)).includes(true);
  return { file: files[0]!, changed };
}

/** The hosts read a project's hooks from the root of its repository. */
export function hooksFolderOf(projectFolder: string): string {
  return ruleOwners(projectFolder).find((folder) => statOf(`${folder}/.git`)) ?? projectFolder;
}

function filesOf(project: Project, host: HookHost, user: boolean): string[] {
  if (user) return host.userFiles();
  const repository = hooksFolderOf(project.folder);
  const file = resolvePath(repository, host.projectFile);
  new Confinement(repository, project.config.trusted).assertWritable(file);
  return [file];
}

function argumentsOf({ rewrite, role, configPath }: HookFlags): string[] {
  return [
    ...(rewrite ? ['--rewrite'] : []),
    ...(role ? ['--role', role] : []),
    ...(configPath ? ['--config', configPath] : []),
  ];
}

/** With no `flags`, it removes our hooks. Returns whether the file changed. */
function setHooks(file: string, { events, entry, version }: HookHost, flags: string[] | undefined): boolean {
  let changed = false;
  editJsonFile(file, (current) => {
    const changes = Object.entries(events).flatMap(([event, type]) => {
      const wanted = flags && entry(['hook', '--hook-type', type, ...(type === 'pre-tool-use' ? flags : [])], event);
      return changesTo(entriesOf(current.hooks, event, file), ['hooks', event], wanted);
    });
    changed = changes.length > 0;
    return changed && version && current.version === undefined ? [[['version'], version], ...changes] : changes;
  });
  return changed;
}

function entriesOf(hooks: unknown, event: string, file: string): unknown[] | undefined {
  const entries = hooks === undefined || isObject(hooks) ? hooks?.[event] : null;
  if (entries === undefined || Array.isArray(entries)) return entries;
  throw new UserError(`${file} has a wrong value at hooks.${event}: expected a list. It was not changed.`);
}

function changesTo(entries: unknown[] | undefined, list: JSONPath, wanted: object | undefined): Change[] {
  if (!entries) return wanted ? [[list, [wanted]]] : [];
  const ours = ourHooksIn(entries, list);
  if (ours.length === 1 && entries.some((entry) => isDeepStrictEqual(entry, wanted))) return [];
  // From the end, so that each removal leaves the earlier places as they are.
  const removals = ours.reverse().map(({ at }): Change => [at, undefined]);
  return wanted ? [...removals, [[...list, -1], wanted]] : removals;
}
