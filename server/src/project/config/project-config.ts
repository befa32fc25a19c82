import { statOf } from '../../host/files';
import { displayPath } from '../../host/paths';
import type { Problem } from '../../host/user-error';
import type { GraphSources, Role } from '../role';
import { readConfigFile, type ConfigFile } from './config-file';
import { exists, foundGraph, isHome, namesIn, projectConfigPath, userConfigFolder } from './locations';
import { defaultRole, rolesIn, TRUST_ADVICE } from './roles';
import type { LensConfig } from './schema';
import { ConfigValues } from './values';

export interface ProjectConfig {
  root: string;
  /** At least one; the one to start with comes first. */
  roles: Role[];
  /** What `Default` means when no config defines it. */
  builtIn: Role;
  lens: LensConfig;
  /** The files of `lens.glossaries`, which every role reads. */
  adopted: string[];
  problems: Problem[];
}

/** Merges the config files that apply to a project, and remembers the last good state of each. */
export class ConfigLoader {
  readonly #lastGood = new Map<string, ConfigFile>();

  constructor(
    private readonly root: string,
    private readonly explicitPath: string | undefined,
  ) {}

  /** The user's own config file. */
  get userPath(): string {
    return this.explicitPath ?? `${userConfigFolder()}/embedded_config.json`;
  }

  load(trusted: boolean): ProjectConfig {
    const problems: Problem[] = [];
    const userFile = this.explicitPath || statOf(this.userPath) ? this.#read(this.userPath, problems) : undefined;
    const projectFiles = this.#projectFiles(problems);
    const projectValues = new ConfigValues(this.root, trusted);
    const lens = { ...projectFiles.find((file) => file.path === projectConfigPath(this.root))?.lens };
    if (lens.links?.baseUrl)
      lens.links = { ...lens.links, baseUrl: projectValues.address(lens.links.baseUrl, 'links.baseUrl') };

    const adopted = (lens.glossaries ?? []).flatMap((glossary) => projectValues.path(glossary) ?? []);
    const builtIn = defaultRole(this.root, foundGraph(this.root));
    const ownGraph = builtIn.graphSources;
    const userRoles = userFile ? rolesIn(userFile, new ConfigValues(this.root, true), ownGraph) : [];
    const replaced = this.explicitPath !== undefined && userRoles.length > 0;
    const projectRoles = replaced ? [] : projectFiles.flatMap((file) => rolesIn(file, projectValues, ownGraph));
    for (const role of [builtIn, ...userRoles, ...projectRoles])
      role.graphSources = withGlossaries(role.graphSources, adopted);

    const keepsDefault = userRoles.length === 0 || (!replaced && exists(builtIn.graphSources));
    const ownRoles = projectRoles.length === 0 && keepsDefault ? [builtIn] : projectRoles;
    const roles = [...new Map([...userRoles, ...ownRoles].map((role) => [role.name.toLowerCase(), role])).values()];
    const wanted = [replaced ? undefined : projectFiles[0]?.selected, ownRoles[0]?.name, userFile?.selected];

    for (const file of replaced ? [userFile] : [userFile, projectFiles[0]]) {
      if (!file?.selected || findRole(roles, file.selected, builtIn) || problems.length > 0) continue;
      const message = `${displayPath(this.root, file.path)} selects the role “${file.selected}”, which no config defines.`;
      problems.push({ path: file.path, message });
    }
    if (projectValues.withheld.size > 0) {
      const left = [...projectValues.withheld].join(', ');
      const message = `This project is not trusted, so its config may not use ${left}. ${TRUST_ADVICE}`;
      problems.push({ path: projectFiles[0]?.path, message });
    }
    return { root: this.root, roles: startingWith(wanted, roles, builtIn), builtIn, lens, adopted, problems };
  }

  #projectFiles(problems: Problem[]): ConfigFile[] {
    const folder = `${this.root}/.terraphim`;
    return (isHome(this.root) ? [] : namesIn(folder)).flatMap((name) => {
      const roleKey = /^role-(.+)\.json$/.exec(name)?.[1];
      return name === 'config.json' || roleKey ? [this.#read(`${folder}/${name}`, problems, roleKey)] : [];
    });
  }

  #read(path: string, problems: Problem[], roleKey?: string): ConfigFile {
    const file = readConfigFile(path, roleKey);
    if (file.errors.length === 0) this.#lastGood.set(path, file);
    const lastGood = this.#lastGood.get(path);
    const meanwhile = lastGood ? 'Its last good version is in use' : 'That part is left out';
    for (const { cause, line } of file.errors) {
      const message = `${displayPath(this.root, path)} ${cause}. ${meanwhile} until you fix it.`;
      if (!problems.some((problem) => problem.message === message)) problems.push({ path, line, message });
    }
    return lastGood ?? file;
  }
}

export function findRole(roles: readonly Role[], name: string, builtIn: Role): Role | undefined {
  const wanted = name.toLowerCase();
  const named = (text: string): Role | undefined => roles.find((role) => role.name.toLowerCase() === text);
  const role = named(wanted) ?? roles.find(({ shortname }) => shortname?.toLowerCase() === wanted);
  return role ?? (wanted === 'default' || wanted === 'terraphim engineer' ? (named('default') ?? builtIn) : undefined);
}

/** The same config, with the roles of `file` in place of its own. */
export function withRolesOf(file: ConfigFile, values: ConfigValues, config: ProjectConfig): ProjectConfig {
  const roles = rolesIn(file, values, config.builtIn.graphSources);
  for (const role of roles) role.graphSources = withGlossaries(role.graphSources, config.adopted);
  return { ...config, roles: startingWith([file.selected], roles, config.builtIn) };
}

/** Moves the first of the wanted roles that exists to the front. */
function startingWith(wanted: (string | undefined)[], roles: Role[], builtIn: Role): Role[] {
  const first = wanted.map((name) => name && findRole(roles, name, builtIn)).find(Boolean) || roles[0]!;
  return [first, ...roles.filter((role) => role !== first)];
}

function withGlossaries(sources: GraphSources, adopted: string[]): GraphSources {
  return { ...sources, glossaries: [...new Set([...sources.glossaries, ...adopted])] };
}
