import { EventEmitter } from 'node:events';
import { diskFiles } from '../host/disk';
import type { Files } from '../host/files';
import { isInside, resolvePath } from '../host/paths';
import { withReadAhead } from '../host/read-ahead';
import { Project, type ProjectOptions } from './project';
import { findProjectRoot } from './project-root';

/** While a user types in a concept file, the graph is reloaded at most this often. */
const TYPING_RELOAD_DELAY_MS = 300;

export interface WorkspaceOptions extends Omit<ProjectOptions, 'files' | 'buffers' | 'onChange'> {
  /** By default the disk. */
  files?: Files;
  ripgrepPath?: string;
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
  readonly #files: Files;
  readonly #buffers = new Map<string, string>();
  readonly #openedFromDisk = new Set<string>();

  constructor(readonly options: WorkspaceOptions) {
    this.#files = options.files ?? withReadAhead(diskFiles(options.ripgrepPath));
  }

  get buffers(): ReadonlyMap<string, string> {
    return this.#buffers;
  }

  /**
   * The buffers, less those whose file was deleted. VS Code keeps a document open for minutes after its tab is closed.
   */
  get liveBuffers(): ReadonlyMap<string, string> {
    return new Map([...this.#buffers].filter(([path]) => !this.#openedFromDisk.has(path) || this.#files.info(path)));
  }

  /** Whether the client reports every change under the folders. A folder's rename or delete comes as its path alone. */
  get receivesFileEvents(): boolean {
    return this.options.watchedBy === 'client';
  }

  /** The innermost folder that holds the file, else one whose graph does. With no path, the first. */
  projectFor(path?: string): Project | undefined {
    if (path === undefined) return this.projects[0];
    const holders = this.projects.filter((project) => isInside(project.folder, path));
    const innermost = holders.sort((a, b) => b.folder.length - a.folder.length)[0];
    return innermost ?? this.projects.find((project) => project.view().graph.file(path));
  }

  addFolder(folder: string): Project {
    const known = this.projects.find((project) => project.folder === folder);
    if (known) return known;
    const project = new Project(folder, {
      ...this.options,
      files: { ...this.#files, list: (below, signal) => this.#listOwn(folder, below, signal) },
      buffers: this.#buffers,
      onChange: () => this.events.emit('change'),
    });
    this.projects = [...this.projects, project];
    return project;
  }

  /** For a client that opens files with no folder: takes the project above the file, if there is one. */
  addFolderAround(path: string): boolean {
    const root = this.projectFor(path) ? undefined : findProjectRoot(resolvePath(path, '..'), this.#files);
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
      if (!this.#buffers.has(path) && this.#files.info(path)) this.#openedFromDisk.add(path);
      this.#buffers.set(path, text);
    }
    for (const project of this.projects) if (project.dependsOn(path)) project.scheduleReload(TYPING_RELOAD_DELAY_MS);
    this.events.emit('buffer', path);
  }

  filesChanged(paths: string[]): void {
    for (const project of this.projects) if (paths.some((path) => project.dependsOn(path))) project.scheduleReload();
    this.events.emit('files', paths);
  }

  /** Lists a folder's files, less those that belong to another open folder inside it. */
  async #listOwn(owner: string, below: string, signal?: AbortSignal): Promise<string[]> {
    const paths = await this.#files.list(below, signal);
    const inner = this.projects.filter(({ folder }) => folder !== owner && isInside(owner, folder));
    return inner.length === 0 ? paths : paths.filter((path) => !inner.some(({ folder }) => isInside(folder, path)));
  }
}
