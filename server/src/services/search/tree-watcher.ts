import { readdirSync, watch, type FSWatcher } from 'node:fs';
import path from 'node:path';
import { isInside, resolvePath } from '../../host/paths';
import { SKIPPED_FOLDERS } from '../../host/ripgrep';

/** On other systems, Node's recursive watch takes a handle for every file, including those in `node_modules`. */
const WATCHES_TREES = process.platform === 'darwin' || process.platform === 'win32';

/** Reports changes under folders that the client does not watch. */
export class TreeWatcher {
  readonly #watchers = new Map<string, FSWatcher | undefined>();

  constructor(
    readonly roots: string[],
    readonly onChange: (path: string) => void,
  ) {}

  /** Watches the folders that hold these files, and their subfolders. Returns whether any of them is new. */
  cover(files: readonly string[]): boolean {
    const before = this.#watchers.size;
    const holders = new Set(this.roots);
    for (const file of WATCHES_TREES ? [] : files) {
      if (!this.roots.some((root) => isInside(root, file))) continue;
      for (let at = path.posix.dirname(file); !holders.has(at); at = path.posix.dirname(at)) holders.add(at);
    }
    for (const folder of holders) {
      this.#watch(folder);
      if (!WATCHES_TREES) for (const subfolder of subfoldersOf(folder)) this.#watch(subfolder);
    }
    return this.#watchers.size > before;
  }

  close(): void {
    for (const watcher of this.#watchers.values()) watcher?.close();
    this.#watchers.clear();
  }

  #watch(folder: string): void {
    if (this.#watchers.has(folder)) return;
    try {
      const watcher = watch(folder, { recursive: WATCHES_TREES }, (event, name) => {
        const changed = resolvePath(folder, name ?? '');
        if (event === 'rename' && this.#watchers.has(changed)) this.#forget(changed);
        this.onChange(changed);
      });
      watcher.on('error', () => this.#forget(folder));
      this.#watchers.set(folder, watcher);
    } catch {
      // The folder is gone, or the system is out of watches. The corpus's audit finds the changes that are missed.
      this.#watchers.set(folder, undefined);
    }
  }

  /** Closes the watches of a moved folder. They would follow it, and miss a new folder of the same name. */
  #forget(moved: string): void {
    for (const [folder, watcher] of this.#watchers) {
      if (!isInside(moved, folder)) continue;
      watcher?.close();
      this.#watchers.delete(folder);
    }
  }
}

function subfoldersOf(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !SKIPPED_FOLDERS.includes(entry.name))
      .map(({ name }) => resolvePath(folder, name));
  } catch {
    return [];
  }
}
