import { isDeepStrictEqual } from 'node:util';
import { withBuffers, type Files } from '../host/files';
import { Watcher } from '../host/watcher';
import { chooseRole, findRole } from './choose-role';
import { ConfigLoader, type ConfigOptions, type ProjectConfig } from './config/project-config';
import { Downloads } from './glossary/downloads';
import { GlossaryLoader } from './glossary/loader';
import { baselinePath } from './locations';
import type { Role } from './role';
import { View } from './view';

/** Long enough to take a save or a branch switch as one change. */
const RELOAD_DELAY_MS = 60;

export interface ProjectOptions extends ConfigOptions {
  /** The editor's text of the open files. A config holds only once it is saved. */
  buffers?: ReadonlyMap<string, string>;
  /** Who notices changes: we do, or the client does under this folder. Left out, the files are read once. */
  watchedBy?: 'server' | 'client';
  /** Leaves out a thesaurus at a URL. */
  offline?: boolean;
  /** Has the last word on the config, each time that it is loaded. */
  adjustConfig?: (loaded: ProjectConfig) => ProjectConfig;
  onChange?: () => void;
}

/** One folder with its config and roles. It gives out a view for each role, and keeps them in step with the files. */
export class Project {
  /** The role that was chosen in this editor, prompt or server. */
  pickedRole: string | undefined;
  readonly #files: Files;
  readonly #watcher: Watcher | undefined;
  readonly #configLoader: ConfigLoader;
  readonly #glossaryLoader: GlossaryLoader;
  /** By role name. A view is loaded when it is first needed. */
  #views = new Map<string, View>();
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
    this.#configLoader = new ConfigLoader(folder, options);
    this.#glossaryLoader = new GlossaryLoader({
      files: this.#files,
      watcher: this.#watcher,
      downloads: offline ? undefined : new Downloads(() => this.reload()),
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

  /** The view of that role, as far as it has loaded. */
  view(roleName?: string): View {
    const role = this.role(roleName);
    let view = this.#views.get(role.name);
    if (!view) this.#views.set(role.name, (view = this.#loadView(role)));
    return view;
  }

  /** The same, but it waits for a glossary that has nothing yet but a download. */
  async loadedView(roleName?: string): Promise<View> {
    const { graph, loaded } = this.view(roleName);
    if (graph.concepts.length === 0) await loaded.download;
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

  /** A config or a view that comes out the same stays the same object, so that what is cached against it holds. */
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
    if (this.#watcher) this.#configLoader.watch(this.#watcher);
    this.#watcher?.watchPath(baselinePath(this.folder));
    this.#baselineStamp = this.#watcher && this.#files.info(baselinePath(this.folder))?.stamp;
    const loaded = this.#configLoader.load();
    return this.options.adjustConfig?.(loaded) ?? loaded;
  }

  #loadView(role: Role, earlier?: View): View {
    return new View(this.#config, role, this.#glossaryLoader.load(this.#config, role), this.#files, earlier);
  }
}
