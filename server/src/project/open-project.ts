import { readTextFile } from '../host/disk';
import { resolvePath } from '../host/paths';
import { UserError } from '../host/user-error';
import { parseConfig } from './config/config-file';
import type { Project } from './project';
import { projectRootAround } from './project-root';
import { Workspace, type WorkspaceOptions } from './workspace';

export interface OpenOptions extends Pick<
  WorkspaceOptions,
  'configPath' | 'files' | 'trusted' | 'offline' | 'adjustConfig'
> {
  /** By default the current folder. */
  from?: string;
  /** Becomes the role in use. */
  role?: string;
  /** For a long-running process: the project reloads when its files change. */
  live?: boolean;
}

export interface OpenProject {
  workspace: Workspace;
  project: Project;
}

/** Opens the project around a folder, for a caller that has no editor to supply one. */
export function openProject({ from, role, live, ...options }: OpenOptions): OpenProject {
  const { configPath } = options;
  // An editor carries on without a broken config, but a script that names one must not run with other settings.
  const broken = configPath && parseConfig(configPath, () => readTextFile(configPath)).errors[0]?.cause;
  if (broken) throw new UserError(`${configPath} ${broken}.`);
  const workspace = new Workspace({
    ...options,
    watchedBy: live ? 'server' : undefined,
    waitsFor: live ? 'new' : 'all',
    workingFolder: resolvePath(from ?? '.'),
  });
  const project = workspace.addFolder(projectRootAround(from));
  if (role !== undefined) project.pickedRole = project.role(role).name;
  return { workspace, project };
}
