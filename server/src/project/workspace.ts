import { EventEmitter } from 'node:events';
import { statOf } from '../host/files';
import { isInside, resolvePath } from '../host/paths';
import { findProjectRoot } from './config/locations';
import type { ProjectConfig } from './config/project-config';
import { Project } from './project';

/** While a concept file is being typed in, the graph follows at this pace. */
const TYPING_RELOAD_DELAY_MS = 300;

export interface WorkspaceOptions {
  trusted: boolean;
  configPath?: string;
  ripgrepPath?: string;
  /** Whether the client reports every change under the folders. A folder's rename or delete comes as its path alone. */
  receivesFileEvents: boolean;
  /** Has the last word on a project's config, each time that it is loaded. */
  adjustConfig?: (loaded: ProjectConfig) => ProjectConfig;
}

interface Events {
  /** A document was opened, changed or closed. */
  buffer: [path: string];
  files: [paths: string[]];
  /** A graph, a config, a role or the set of folders changed. */
  change: [];
  projectRemoved: [Project];
}

/** The open folders, and the text of the open documents. */
export class Workspace {
  projects: Project[] = [];
  readonly events = new EventEmitter<Events>();
  readonly #buffers = new Map<string, string>();
  readonly #openedFromDisk = new Set<string>();

  constructor(readonly options: WorkspaceOptions) {}

  get buffers(): ReadonlyMap<string, string> {
    return this.#buffers;
  }

  /** Without those whose file has been deleted: VS Code keeps a document open for minutes after its tab is closed. */
  get liveBuffers(): ReadonlyMap<string, string> {
    return new Map([...this.#buffers].filter(([path]) => !this.#openedFromDisk.has(path) || statOf(path)));
  }

  get receivesFileEvents(): boolean {
    return this.options.receivesFileEvents;
  }

  /** The innermost folder that holds the file, else one whose graph does. With no path, the first. */
  projectFor(path?: string): Project | undefined {
    if (path === undefined) return this.projects[0];
    const holders = this.projects.filter((project) => isInside(project.folder, path));
    const innermost = holders.sort((a, b) => b.folder.length - a.folder.length)[0];
    return innermost ?? this.projects.find(({ graph }) => graph.file(path));
  }

  addFolder(folder: string): Project {
    const known = this.projects.find((project) => project.folder === folder);
    if (known) return known;
    const project = new Project(folder, {
      ...this.options,
      buffers: this.#buffers,
      onChange: () => this.events.emit('change'),
    });
    this.projects = [...this.projects, project];
    return project;
  }

  /** For a client that opens files with no folder: takes the project above the file, if there is one. */
  addFolderAround(path: string): boolean {
    const root = this.projectFor(path) ? undefined : findProjectRoot(resolvePath(path, '..'));
    if (root) this.addFolder(root);
    return root !== undefined;
  }

  removeFolder(folder: string): void {
    const project = this.projects.find((candidate) => candidate.folder === folder);
    if (!project) return;
    this.projects = this.projects.filter((other) => other !== project);
    project.dispose();
    this.events.emit('projectRemoved', project);
  }

  /** `text` is undefined when the document closes. */
  setBuffer(path: string, text: string | undefined): void {
    if (text === undefined) {
      this.#buffers.delete(path);
      this.#openedFromDisk.delete(path);
    } else {
      if (!this.#buffers.has(path) && statOf(path)) this.#openedFromDisk.add(path);
      this.#buffers.set(path, text);
    }
    for (const project of this.projects) if (project.dependsOn(path)) project.scheduleReload(TYPING_RELOAD_DELAY_MS);
    this.events.emit('buffer', path);
  }

  filesChanged(paths: string[]): void {
    for (const project of this.projects) if (paths.some((path) => project.dependsOn(path))) project.scheduleReload();
    this.events.emit('files', paths);
  }
}
