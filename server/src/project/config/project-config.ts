import { isGlossaryName } from '../../core/glossary/formats/index';
import { isLanguage } from '../../core/language/codes';
import { DISK } from '../../host/disk';
import { namesIn, spelledAsStored, type Files } from '../../host/files';
import { displayPath } from '../../host/paths';
import type { Problem } from '../../host/user-error';
import { isHome } from '../../host/user-folders';
import type { Watching } from '../../host/watcher';
import { findRole, type RoleChoices } from '../choose-role';
import { Confinement, TRUST_ADVICE } from '../confinement';
import { foundGraph, glossaryFolders, hasAnySource, isDocsName, projectConfigPath } from '../locations';
import type { GraphSources, ListedSource, Role } from '../role';
import { parseConfig, type ConfigFault, type ConfigFile } from './config-file';
import { faultsOfSources, listedSource } from './listed-sources';
import { defaultRole, rolesIn } from './roles';
import type { GlossarySetting, LensConfig } from './schema';
import { savedRole, selectionStorePath, userConfigPath } from './selection';
import { isTrusted, trustStorePath } from './trust';
import { ConfigValues, trustedValues } from './values';

export interface ProjectConfig extends RoleChoices {
  root: string;
  trusted: boolean;
  /** The user's own config file, which need not exist. */
  userPath: string;
  lens: LensConfig;
  /** The entries of `lens.glossaries`, which every role reads. */
  adopted: ListedSource[];
  problems: Problem[];
}

export interface ConfigOptions {
  files: Files;
  /** Takes the place of the user's config, and of the project's roles. */
  configPath?: string;
  /** Whether the editor trusts the project. If it does not, `terraphim-agent trust` decides. */
  trusted?: boolean;
}

/** Merges the config files that apply to a project, and remembers the last good state of each. */
export class ConfigLoader {
  readonly #lastGood = new Map<string, ConfigFile>();

  constructor(
    readonly root: string,
    private readonly options: ConfigOptions,
  ) {}

  /** Watches all the files that `load` reads. */
  watch(watcher: Watching): void {
    const { root } = this;
    const userPath = userConfigPath(this.options.configPath);
    for (const path of [userPath, trustStorePath(), selectionStorePath(), projectConfigPath(root)])
      watcher.watchPath(path);
    watcher.watchFolder(`${root}/.terraphim`, (name) => roleKeyOf(name) !== undefined);
    watcher.watchFolder(root, isDocsName);
    for (const folder of glossaryFolders(root, this.options.files)) watcher.watchFolder(folder, isGlossaryName);
  }

  load(): ProjectConfig {
    const { root } = this;
    const { files, configPath } = this.options;
    const trusted = this.options.trusted || isTrusted(root, files);
    const confinement = new Confinement(root, trusted, files);
    const problems: Problem[] = [];
    const userPath = userConfigPath(configPath);
    const userFile = configPath || files.info(userPath) ? this.#read(userPath, problems) : undefined;
    const projectFiles = this.#projectFiles(confinement, problems);
    const projectValues = new ConfigValues(confinement);
    const lens = { ...projectFiles.find((file) => file.path === projectConfigPath(root))?.lens };
    if (lens.links?.baseUrl)
      lens.links = { ...lens.links, baseUrl: projectValues.address(lens.links.baseUrl, 'links.baseUrl') };

    for (const fault of faultsOfSources(lens))
      problems.push({
        path: projectConfigPath(root),
        message: `${displayPath(root, projectConfigPath(root))} ${fault}.`,
      });
    if (lens.language && !isLanguage(lens.language)) lens.language = undefined;

    const adopted = (lens.glossaries ?? []).flatMap((entry) => listedSource(entry, root, projectValues, files) ?? []);
    const builtIn = defaultRole(root, foundGraph(root, files));
    const ownGraph = builtIn.graphSources;
    const userRoles = userFile ? rolesIn(userFile, trustedValues(root), ownGraph) : [];
    const replaced = configPath !== undefined && userRoles.length > 0;
    const projectRoles = replaced ? [] : projectFiles.flatMap((file) => rolesIn(file, projectValues, ownGraph));
    for (const role of [builtIn, ...userRoles, ...projectRoles])
      role.graphSources = completed(role.graphSources, adopted, root, files);

    const keepsDefault = userRoles.length === 0 || (!replaced && hasAnySource(builtIn.graphSources, files));
    const ownRoles = projectRoles.length === 0 && keepsDefault ? [builtIn] : projectRoles;
    const roles = [...new Map([...userRoles, ...ownRoles].map((role) => [role.name.toLowerCase(), role])).values()];
    const wanted = [replaced ? undefined : projectFiles[0]?.selected, ownRoles[0]?.name, userFile?.selected];

    for (const file of replaced ? [userFile] : [userFile, projectFiles[0]]) {
      if (!file?.selected || findRole({ roles, builtIn }, file.selected) || problems.length > 0) continue;
      const message = `${displayPath(root, file.path)} selects the role “${file.selected}”, which no config defines.`;
      problems.push({ path: file.path, message });
    }
    if (projectValues.withheld.size > 0) {
      const left = [...projectValues.withheld].join(', ');
      const message = `This project is not trusted, so its config may not use ${left}. ${TRUST_ADVICE}`;
      const losesGlossary = adopted.length < (lens.glossaries?.length ?? 0);
      problems.push({ path: projectFiles[0]?.path, message, needsTrust: true, losesGlossary });
    }
    const saved = savedRole(root, configPath, files);
    const choices = { roles: startingWith(wanted, { roles, builtIn }), builtIn, saved };
    return { ...choices, root, trusted, userPath, lens, adopted, problems };
  }

  #projectFiles(confinement: Confinement, problems: Problem[]): ConfigFile[] {
    const folder = `${this.root}/.terraphim`;
    return (isHome(this.root) ? [] : namesIn(folder, this.options.files)).flatMap((name) => {
      if (name !== 'config.json' && !roleKeyOf(name)) return [];
      const refusal = confinement.problemWith(`${folder}/${name}`);
      if (refusal) problems.push({ ...refusal, losesGlossary: true });
      return refusal ? [] : this.#read(`${folder}/${name}`, problems, roleKeyOf(name));
    });
  }

  #read(path: string, problems: Problem[], roleKey?: string): ConfigFile {
    const file = parseConfig(path, () => this.options.files.read(path), roleKey);
    if (file.errors.length === 0) this.#lastGood.set(path, file);
    const lastGood = this.#lastGood.get(path);
    const report = ({ cause, line, isTotal }: ConfigFault, consequence: string): void => {
      const message = `${displayPath(this.root, path)} ${cause}. ${consequence}`;
      const losesGlossary = isTotal && path === projectConfigPath(this.root);
      if (!problems.some((problem) => problem.message === message))
        problems.push({ path, line, message, losesGlossary });
    };
    for (const error of file.errors)
      report(error, `${lastGood ? 'Its last good version is in use' : 'That part is left out'} until you fix it.`);
    for (const stray of file.strayKeys) report(stray, stray.advice);
    return lastGood ?? file;
  }
}

/** The same config, with the roles of `file` in place of its own. */
export function withRolesOf(file: ConfigFile, values: ConfigValues, config: ProjectConfig): ProjectConfig {
  const { root, builtIn, adopted } = config;
  const roles = rolesIn(file, values, builtIn.graphSources);
  for (const role of roles) role.graphSources = completed(role.graphSources, adopted, root, DISK);
  return { ...config, roles: startingWith([file.selected], { roles, builtIn }), saved: undefined };
}

/** The same config, as it would be with more entries in `lens.glossaries`. */
export function withGlossaries(
  config: ProjectConfig,
  entries: (string | GlossarySetting)[],
  files: Files,
): ProjectConfig {
  const { root, trusted, roles, builtIn } = config;
  const values = new ConfigValues(new Confinement(root, trusted, files));
  const adopted = [...config.adopted, ...entries.flatMap((entry) => listedSource(entry, root, values, files) ?? [])];
  const reading = (role: Role): Role => ({ ...role, graphSources: { ...role.graphSources, listed: adopted } });
  return { ...config, adopted, roles: roles.map(reading), builtIn: reading(builtIn) };
}

function roleKeyOf(fileName: string): string | undefined {
  return /^role-(.+)\.json$/.exec(fileName)?.[1];
}

/** Moves the first of the wanted roles that exists to the front. */
function startingWith(wanted: (string | undefined)[], choices: RoleChoices): Role[] {
  const first = wanted.map((name) => findRole(choices, name)).find(Boolean) ?? choices.roles[0]!;
  return [first, ...choices.roles.filter((role) => role !== first)];
}

/** The sources plus the `listed` glossaries. Paths get their stored letter case, so that links work on every disk. */
function completed(sources: GraphSources, listed: ListedSource[], root: string, files: Files): GraphSources {
  const spelled = (path: string): string => spelledAsStored(root, path, files);
  return { ...sources, folders: sources.folders.map(spelled), listed };
}
