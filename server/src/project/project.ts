import { isDeepStrictEqual } from 'node:util';
import { withBuffers, type Files } from '../host/files';
import { Watcher } from '../host/watcher';
import { chooseRole, findRole } from './choose-role';
import { ConfigLoader, type ConfigOptions, type ProjectConfig } from './config/project-config';
import { isTrusted } from './config/trust';
import { Downloads } from './glossary/downloads';
import { GlossaryLoader } from './glossary/loader';
import { baselinePath, projectConfigPath } from './locations';
import { enclosingProject } from './project-root';
import type { Role } from './role';
import { View } from './view';

/** Long enough to take a save or a branch switch as one change. */
const RELOAD_DELAY_MS = 60;

export interface ProjectOptions extends ConfigOptions {
  /** The editor's text of the open files. A change to a config applies only once it is saved. */
  buffers?: ReadonlyMap<string, string>;
  /** Who watches this folder for changes. Without it, the files are read once. */
  watchedBy?: 'server' | 'client';
  /** Skips a thesaurus at a URL, and reads a glossary at a URL from its cached copy. */
  offline?: boolean;
  /** Which glossaries at a URL `loadedView` waits for: all, or those with no kept copy. By default none. */
  waitsFor?: 'all' | 'new';
  /** The folder whose scope applies to a text that has no file. By default the project's folder. */
  workingFolder?: string;
  /** Changes the config each time that it is loaded. */
  adjustConfig?: (loaded: ProjectConfig) => ProjectConfig;
  onChange?: () => void;
}

/** One folder with its config and roles. It gives out a view for each role, and keeps them in step with the files. */
export class Project {
  /** The role that was chosen in this editor, prompt or server. */
  pickedRole: string | undefined;
  readonly #files: Files;
  readonly #watcher: Watcher | undefined;
  readonly #downloads: Downloads;
  readonly #glossaryLoader: GlossaryLoader;
  /** The views by role name. Each is loaded when it is first needed. */
  #views = new Map<string, View>();
  #configLoader: ConfigLoader | undefined;
  #config: ProjectConfig;
  #reloadTimer: NodeJS.Timeout | undefined;
  /** The baseline is in no view, but it changes what an editor shows. */
  #baselineStamp: string | undefined;

  constructor(
    readonly folder: string,
    private readonly options: ProjectOptions,
  ) {
    const { files, buffers = new Map<string, string>(), watchedBy, offline } = options;
    this.#files = withBuffers(files, buffers);
    this.#watcher = watchedBy && new Watcher(folder, watchedBy === 'client', () => this.scheduleReload());
    this.#downloads = new Downloads(() => this.reload(), offline);
    this.#glossaryLoader = new GlossaryLoader({
      files: this.#files,
      watcher: this.#watcher,
      downloads: this.#downloads,
    });
    this.#config = this.#loadConfig();
  }

  get config(): ProjectConfig {
    return this.#config;
  }

  get roles(): Role[] {
    return this.#config.roles;
  }

  /** The role of that name, which must exist; with no name, the one in use. */
  role(named?: string): Role {
    return chooseRole(this.#config, { named, picked: this.pickedRole });
  }

  /** That role's view of the whole project, as far as it has loaded. */
  view(roleName?: string): View {
    const role = this.role(roleName);
    let view = this.#views.get(role.name);
    if (!view) this.#views.set(role.name, (view = this.#loadView(role)));
    return view;
  }

  /**
   * As `view`, but it waits for the downloads that `waitsFor` names, and for a thesaurus URL if the glossary is empty.
   */
  async loadedView(roleName?: string): Promise<View> {
    const { graph, loaded } = this.view(roleName);
    if (graph.concepts.length === 0) await loaded.download;
    if (this.options.waitsFor) await this.#downloads.glossariesEnded(this.options.waitsFor === 'new');
    return this.view(roleName);
  }

  /** Whether a change at this path can change a view. */
  dependsOn(path: string): boolean {
    return this.#watcher?.matters(path) ?? false;
  }

  scheduleReload(delay = RELOAD_DELAY_MS): void {
    this.#reloadTimer ??= setTimeout(() => this.reload(), delay);
  }

  /** Does a scheduled reload now, for a request whose edit must fit the files as they are. */
  catchUp(): void {
    if (this.#reloadTimer) this.reload();
  }

  /** A config or a view that has not changed stays the same object, so that caches keyed by it stay valid. */
  reload(): void {
    this.#cancelReload();
    const [config, views, baselineStamp] = [this.#config, this.#views, this.#baselineStamp];
    const loadAll = (): void => {
      const loaded = this.#loadConfig();
      if (!isDeepStrictEqual(loaded, config)) this.#config = loaded;
      this.#glossaryLoader.nextRound();
      this.#views = new Map();
      for (const [name, earlier] of views) {
        const role = findRole(this.#config, name);
        const fresh = role?.name === name ? this.#loadView(role, earlier) : undefined;
        if (fresh) this.#views.set(name, earlier.agreesWith(fresh) ? earlier : fresh);
      }
    };
    if (this.#watcher) this.#watcher.restart(loadAll);
    else loadAll();
    const isSame = this.#config === config && this.#baselineStamp === baselineStamp;
    if (!isSame || [...views].some(([name, view]) => this.#views.get(name) !== view)) this.options.onChange?.();
  }

  dispose(): void {
    this.#cancelReload();
    this.#watcher?.restart();
  }

  #cancelReload(): void {
    clearTimeout(this.#reloadTimer);
    this.#reloadTimer = undefined;
  }

  #loadConfig(): ProjectConfig {
    const above = enclosingProject(this.folder, this.options.files);
    const root = this.#rootGiven(above);
    if (this.#configLoader?.root !== root) {
      // The editor's trust covers the folder that is open, and not a config above it.
      const trusted = this.options.trusted && root === this.folder;
      this.#configLoader = new ConfigLoader(root, { ...this.options, trusted });
    }
    if (this.#watcher) this.#configLoader.watch(this.#watcher);
    this.#watcher?.watchPath(baselinePath(root));
    this.#baselineStamp = this.#watcher && this.#files.info(baselinePath(root))?.stamp;
    const loaded = this.#configLoader.load();
    if (above !== undefined && above !== root) {
      const message =
        `The config in ${above} is not read, as that project is not trusted. ` +
        'Trust the workspace in the editor, or run `terraphim-agent trust` in that folder.';
      loaded.problems.push({ message, needsTrust: true });
    }
    return this.options.adjustConfig?.(loaded) ?? loaded;
  }

  /** The project's root: the enclosing project's if there is one and it is trusted, and otherwise the folder. */
  #rootGiven(root: string | undefined): string {
    const { folder } = this;
    const { files, trusted } = this.options;
    if (root === undefined) return folder;
    this.#watcher?.watchPath(projectConfigPath(folder));
    return trusted || [root, folder].some((one) => isTrusted(one, files)) ? root : folder;
  }

  #loadView(role: Role, earlier?: View): View {
    const config = this.#config;
    const loaded = this.#glossaryLoader.load(config, role);
    const workingFolder = this.options.workingFolder ?? this.folder;
    return View.of({ config, role, loaded, files: this.#files, workingFolder, watcher: this.#watcher }, earlier);
  }
}
