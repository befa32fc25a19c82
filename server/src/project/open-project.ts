import { resolvePath } from '../host/paths';
import { UserError } from '../host/user-error';
import { readConfigFile } from './config/config-file';
import { findProjectRoot } from './config/locations';
import { savedRole } from './config/selection';
import type { Project } from './project';
import type { Role } from './role';
import { Workspace, type WorkspaceOptions } from './workspace';

export interface OpenOptions extends Partial<Pick<WorkspaceOptions, 'trusted' | 'adjustConfig'>> {
  /** By default the current folder. */
  from?: string;
  configPath?: string;
  /** Becomes the selected role. */
  role?: string;
}

/** The project around a folder, for a front door that has no editor to name one. */
export function openProject({ from = '.', configPath, role, ...options }: OpenOptions): {
  workspace: Workspace;
  project: Project;
} {
  const workspace = new Workspace({ trusted: false, ...options, configPath, receivesFileEvents: false });
  const project = workspace.addFolder(findProjectRoot(resolvePath(from)) ?? resolvePath(from));
  // An editor carries on without a broken config. A script that names one must not run under another.
  const broken = configPath && readConfigFile(configPath).errors[0]?.cause;
  if (broken) throw new UserError(`${configPath} ${broken}.`);
  project.pickedRole = role === undefined ? savedRole(project.folder, configPath) : roleNamed(project, role).name;
  return { workspace, project };
}

export function roleNamed(project: Project, name: string): Role {
  const role = project.findRole(name);
  if (role) return role;
  throw new UserError(`There is no role “${name}”. There are: ${project.roles.map((one) => one.name).join(', ')}.`);
}
