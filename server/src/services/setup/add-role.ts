/** Adds a role from a template to the user's own config, with its starter glossary. */
import { isDeepStrictEqual } from 'node:util';
import { DISK, readTextFile, statOf } from '../../host/disk';
import { editJsonFile } from '../../host/json-file';
import { resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { userConfigFolder } from '../../host/user-folders';
import { parseConfig, type ConfigFile } from '../../project/config/config-file';
import { keepsOwnSelection, saveRole, userConfigPath } from '../../project/config/selection';
import { trustedValues } from '../../project/config/values';
import { findProjectRoot } from '../../project/project-root';
import { ROLE_TEMPLATES, type RoleTemplate } from './role-templates';
import { copyTemplateTo, type Copied } from './starters';

export interface RolePlan {
  template: RoleTemplate;
  configPath: string | undefined;
  /** The config file to change. */
  file: string;
  /** The folder to search, and where the starter glossary goes. */
  folder?: string;
  graphFolder?: string;
  /** Whether another role of this name would be lost. */
  replacesOther: boolean;
}

export interface AddedRole extends Copied {
  /** The config's other roles. */
  others: string[];
  /** Whether the folder to search existed already, was created, or is still missing. */
  folder: 'was-there' | 'created' | 'missing';
  /** Whether the project around the current folder keeps using a role of its own. */
  projectKeepsRole: boolean;
}

export function roleTemplateNamed(wanted: string): RoleTemplate {
  const template = ROLE_TEMPLATES.find(({ id }) => id === wanted.toLowerCase());
  if (template) return template;
  throw new UserError(`There is no template “${wanted}”. There are: ${ROLE_TEMPLATES.map(({ id }) => id).join(', ')}.`);
}

/** The absolute path of what the user gave as the folder to search. */
export function folderToSearch({ starter }: RoleTemplate, given: string): string {
  const path = trustedValues(resolvePath('.')).path(given)!;
  const stats = statOf(path);
  // The folder need not exist if a starter glossary will be copied into it.
  if (stats ? !stats.isDirectory() : !starter?.into) throw new UserError(`There is no folder at ${path}.`);
  return path;
}

/** The roles of the config that is about to be changed, which need not exist. Throws if it is broken. */
export function rolesToKeep(configPath: string | undefined): ConfigFile['roles'] {
  const file = userConfigPath(configPath);
  if (!statOf(file)) return [];
  const { roles, errors } = parseConfig(file, () => readTextFile(file));
  if (errors[0]) throw new UserError(`${file} ${errors[0].cause}. Fix it first; it was not changed.`);
  return roles;
}

export function planRole(template: RoleTemplate, folder: string | undefined, configPath: string | undefined): RolePlan {
  const { name, shortname, starter } = template;
  const graphFolder = starter && (starter.into ? `${folder}/${starter.into}` : `${userConfigFolder()}/kg/${shortname}`);
  const twin = roleCalled(rolesToKeep(configPath), name);
  const replacesOther = twin !== undefined && !isDeepStrictEqual(twin.config, roleOf(template, folder, graphFolder));
  return { template, configPath, file: userConfigPath(configPath), folder, graphFolder, replacesOther };
}

/** Adds the role, replacing any of the same name. The rest of the file is kept, and a bare map of roles stays one. */
export function addRole(plan: RolePlan, { select }: { select: boolean }): AddedRole {
  const { template, configPath, file, folder, graphFolder } = plan;
  const { name, starter } = template;
  const wasThere = folder === undefined || statOf(folder) !== undefined;
  const copied = graphFolder ? copyTemplateTo(graphFolder, starter!.template) : { written: [], kept: [] };

  const roles = rolesToKeep(configPath);
  const twin = roleCalled(roles, name);
  const isBareMap = roles[0]?.jsonPath.length === 1;
  const firsts = roles.length > 0 ? {} : { id: 'Embedded', default_role: name, selected_role: name };
  editJsonFile(file, () => [
    ...Object.entries(firsts).map(([key, value]): [string[], unknown] => [[key], value]),
    [twin?.jsonPath ?? (isBareMap ? [name] : ['roles', name]), roleOf(template, folder, graphFolder)],
  ]);
  if (select) saveRole(undefined, configPath, name);

  const here = findProjectRoot(resolvePath('.'));
  return {
    ...copied,
    others: roles.filter((other) => other !== twin).map(({ key, config }) => config.name || key),
    folder: wasThere ? 'was-there' : statOf(folder) ? 'created' : 'missing',
    projectKeepsRole: select && here !== undefined && keepsOwnSelection(here, configPath, DISK),
  };
}

function roleCalled(roles: ConfigFile['roles'], name: string): ConfigFile['roles'][number] | undefined {
  return roles.find(({ key, config }) => (config.name || key).toLowerCase() === name.toLowerCase());
}

/** The role as JSON, with every field that Terraphim AI requires, so that it can read the same file. */
function roleOf(template: RoleTemplate, folder?: string, graphFolder?: string): object {
  const { name, shortname, relevance = 'terraphim-graph', remote, more } = template;
  const local = graphFolder && { input_type: 'markdown', path: graphFolder };
  const haystacks = [folder && { service: 'Ripgrep', location: folder }, remote];
  return {
    name,
    shortname,
    relevance_function: relevance,
    terraphim_it: false,
    theme: 'default',
    ...(local && { kg: { automata_path: null, knowledge_graph_local: local, public: false, publish: false } }),
    haystacks: haystacks.flatMap((haystack) => (haystack ? { ...haystack, read_only: true } : [])),
    ...more,
  };
}
