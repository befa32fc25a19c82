import { isGlossaryName } from '../core/glossary/formats/index';
import type { Graph } from '../core/glossary/graph';
import type { DocumentContext } from '../core/match/context';
import type { RewriteRule } from '../core/shell/rewrite-rules';
import { globMatcher } from '../core/text/globs';
import { realPath, statOf } from '../host/files';
import { isInside, relativePath } from '../host/paths';
import { UserError, type Problem } from '../host/user-error';
import { Watcher } from '../host/watcher';
import { appending, editConfigFile } from './config/config-file';
import { projectConfigPath } from './config/locations';
import { ConfigLoader, findRole, type ProjectConfig } from './config/project-config';
import { TRUST_ADVICE } from './config/roles';
import { CONFIG_VERSION } from './config/schema';
import { isTrusted, trustStorePath } from './config/trust';
import { GraphFileReader } from './glossary/graph-files';
import { GraphLoader } from './glossary/loader';
import { readRewriteRules, type LoadedRules } from './glossary/rewrite-rules';
import type { Role, Service } from './role';

/** Long enough to take a save or a branch switch as one change. */
const RELOAD_DELAY_MS = 60;

export interface ProjectOptions {
  trusted: boolean;
  configPath?: string;
  receivesFileEvents: boolean;
  buffers: ReadonlyMap<string, string>;
  onChange: () => void;
  adjustConfig?: (loaded: ProjectConfig) => ProjectConfig;
}

/** One workspace folder: its config, its roles and their graphs, kept in step with the disk. */
export class Project {
  trusted = false;
  /** The role that the user picked. While the config lacks it, the config's choice holds. */
  pickedRole: string | undefined;
  readonly #watcher: Watcher;
  readonly #configLoader: ConfigLoader;
  /** By role name. A graph is loaded when it is first needed. */
  #graphs = new Map<string, GraphLoader>();
  readonly #ruleReader: GraphFileReader;
  /** By role name, likewise. */
  readonly #rules = new Map<string, LoadedRules>();
  #config!: ProjectConfig;
  #excludes!: (path: string) => boolean;
  #reloadTimer: NodeJS.Timeout | undefined;

  constructor(
    readonly folder: string,
    private readonly options: ProjectOptions,
  ) {
    this.#watcher = new Watcher(folder, options.receivesFileEvents, () => this.scheduleReload());
    this.#configLoader = new ConfigLoader(folder, options.configPath);
    this.#ruleReader = new GraphFileReader(folder, options.buffers, this.#watcher);
    this.#loadConfig();
  }

  get roles(): Role[] {
    return this.#config.roles;
  }

  get selectedRole(): Role {
    return this.findRole(this.pickedRole ?? '') ?? this.roles[0]!;
  }

  /** The selected role's graph, which the editor's features read. */
  get graph(): Graph {
    return this.graphOf(this.selectedRole);
  }

  get problems(): Problem[] {
    return this.problemsOf(this.selectedRole);
  }

  problemsOf(role: Role): Problem[] {
    return [...this.#config.problems, ...this.#loaderOf(role).problems, ...this.#rulesOf(role).problems];
  }

  get rewriteRules(): RewriteRule[] {
    return this.#rulesOf(this.selectedRole).rules;
  }

  get context(): DocumentContext {
    const { links, severity, checkIdentifiers } = this.#config.lens;
    const { folders } = this.selectedRole.graphSources;
    return {
      root: this.folder,
      linkFormat: links?.format ?? 'markdown',
      baseUrl: links?.baseUrl ?? undefined,
      severities: severity ?? {},
      checkIdentifiers: checkIdentifiers ?? true,
      graphFolders: folders,
      rewriteRules: this.rewriteRules,
      fileExists: (path) => statOf(path) !== undefined,
    };
  }

  /** Where new concept files go: the graph's folder, which need not exist yet. */
  get conceptFolder(): string {
    const { folders } = this.selectedRole.graphSources;
    const folder = folders.find((path) => statOf(path)?.isDirectory()) ?? folders.findLast((path) => !statOf(path));
    if (folder) return folder;
    throw new UserError(
      `The role ${this.selectedRole.name} has no folder of concepts. Set kg.knowledge_graph_local.path in its config.`,
    );
  }

  findRole(name: string): Role | undefined {
    return findRole(this.roles, name, this.#config.builtIn);
  }

  graphOf(role: Role): Graph {
    return this.#loaderOf(role).graph;
  }

  /** Waits only for a graph that has nothing yet but a download. */
  async whenLoaded(role: Role = this.selectedRole): Promise<void> {
    const loader = this.#loaderOf(role);
    if (loader.graph.concepts.length === 0) await loader.download;
  }

  get excludedGlobs(): string[] {
    return this.#config.lens.exclude ?? [];
  }

  isExcluded(path: string): boolean {
    return isInside(this.folder, path) && path !== this.folder && this.#excludes(relativePath(this.folder, path));
  }

  /** Whether a change at this path can change the config or a graph. */
  dependsOn(path: string): boolean {
    return this.#watcher.matters(path);
  }

  addHaystack(role: Role, haystack: { service: Service; location: string }): string {
    const { file, path } = role.definedAt ?? { file: projectConfigPath(this.folder), path: ['roles', role.name] };
    if (!this.trusted && file !== this.#configLoader.userPath)
      throw new UserError(`This project is not trusted. ${TRUST_ADVICE}`);
    editConfigFile(file, (current) => [appending(current, [...path, 'haystacks'], haystack)]);
    this.reload();
    return file;
  }

  /** Adds to a list that the team shares, and returns the config's path. */
  addToSettings(list: 'ignoreTerms' | 'glossaries', value: string): string {
    const file = projectConfigPath(this.folder);
    this.assertWritable(file);
    if (!this.#config.lens[list]?.includes(value)) {
      editConfigFile(file, (current) => [
        ...(current.lens ? [] : [[['lens'], { version: CONFIG_VERSION }] satisfies [string[], unknown]]),
        appending(current, ['lens', list], value),
      ]);
    }
    this.reload();
    return file;
  }

  /** A symbolic link in a project that is not trusted must not carry a write out of it. */
  assertWritable(file: string, within = this.folder): void {
    if (this.trusted || isInside(realPath(within), realPath(file))) return;
    throw new UserError(`${file} leads outside this project, which is not trusted. ${TRUST_ADVICE}`);
  }

  scheduleReload(delay = RELOAD_DELAY_MS): void {
    this.#reloadTimer ??= setTimeout(() => this.reload(), delay);
  }

  /** Does a scheduled reload now, for a request whose edit must fit the files as they are. */
  catchUp(): void {
    if (this.#reloadTimer) this.reload();
  }

  reload(): void {
    this.#cancelReload();
    const before = { state: this.#state(), graphs: [...this.#graphs.values()].map(({ graph }) => graph) };
    this.#watcher.restart(() => {
      this.#loadConfig();
      this.#rules.clear();
      for (const [name, loader] of this.#graphs) {
        const role = this.findRole(name);
        if (role?.name === name) loader.load(role.graphSources, this.#config.lens.ignoreTerms ?? []);
        else this.#graphs.delete(name);
      }
      this.#rulesOf(this.selectedRole);
    });
    const graphChanged = [...this.#graphs.values()].some(({ graph }) => !before.graphs.includes(graph));
    if (graphChanged || this.#state() !== before.state) this.options.onChange();
  }

  dispose(): void {
    this.#cancelReload();
    this.#watcher.restart();
  }

  #cancelReload(): void {
    clearTimeout(this.#reloadTimer);
    this.#reloadTimer = undefined;
  }

  #state(): string {
    return JSON.stringify([this.trusted, this.#config, this.problems, this.rewriteRules]);
  }

  #loadConfig(): void {
    for (const path of [
      this.#configLoader.userPath,
      trustStorePath(),
      projectConfigPath(this.folder),
      `${this.folder}/docs`,
    ]) {
      this.#watcher.watchPath(path);
    }
    this.#watcher.watchFolder(`${this.folder}/.terraphim`, (name) => /^role-.+\.json$/.test(name));
    for (const folder of [this.folder, `${this.folder}/docs`]) this.#watcher.watchFolder(folder, isGlossaryName);
    this.trusted = this.options.trusted || isTrusted(this.folder);
    const loaded = this.#configLoader.load(this.trusted);
    this.#config = this.options.adjustConfig?.(loaded) ?? loaded;
    this.#excludes = globMatcher(this.excludedGlobs);
  }

  #rulesOf(role: Role): LoadedRules {
    let loaded = this.#rules.get(role.name);
    if (!loaded) {
      const graph = this.graphOf(role);
      const files = graph.paths.map((path) => graph.file(path)!);
      this.#rules.set(role.name, (loaded = readRewriteRules(this.folder, role, files, this.#ruleReader)));
    }
    return loaded;
  }

  #loaderOf(role: Role): GraphLoader {
    let loader = this.#graphs.get(role.name);
    if (!loader) {
      loader = new GraphLoader({
        root: this.folder,
        buffers: this.options.buffers,
        watcher: this.#watcher,
        onDownloaded: () => this.reload(),
      });
      this.#graphs.set(role.name, loader);
      loader.load(role.graphSources, this.#config.lens.ignoreTerms ?? []);
    }
    return loader;
  }
}
