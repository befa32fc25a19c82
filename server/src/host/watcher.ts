import { watch, type FSWatcher } from 'node:fs';
import path from 'node:path';
import { realPath, statOf } from './disk';
import { isInside, resolvePath } from './paths';

export type Watching = Pick<Watcher, 'watchFolder' | 'watchPath'>;

/**
 * Watches what a project reads, one folder at a time: Node's recursive watch would take a handle for every file in
 * `node_modules`. Where the client reports changes, it leaves the workspace folder to the client.
 */
export class Watcher {
  #handles: FSWatcher[] = [];
  /** By folder, a test for each kind of entry that matters in it. */
  #interests = new Map<string, ((name: string) => boolean)[]>();

  constructor(
    private readonly root: string,
    private readonly clientWatchesRoot: boolean,
    private readonly onChange: () => void,
  ) {}

  /** Call this before the folder is read, so that no change falls between the two. */
  watchFolder(folder: string, matters: (name: string) => boolean = () => true): void {
    const known = this.#interests.get(folder);
    if (known) return void known.push(matters);
    this.#interests.set(folder, [matters]);
    if (
      this.clientWatchesRoot &&
      isInside(this.root, folder) &&
      realPath(folder) === realPath(this.root) + folder.slice(this.root.length)
    )
      return;
    try {
      const handle = watch(folder, { persistent: false }, (_, name) => {
        if (name === null || this.matters(resolvePath(folder, name))) this.onChange();
      });
      this.#handles.push(handle.on('error', this.onChange));
    } catch {
      // The folder does not exist. Its parent is watched, so we learn when it is created.
    }
  }

  /** Watches for a file or folder being created, changed or removed, and likewise the folders above it. */
  watchPath(target: string): void {
    const parent = resolvePath(target, '..');
    if (parent === target) return;
    this.watchFolder(parent, (name) => name === path.basename(target));
    if (isInside(this.root, parent) ? parent !== this.root : !statOf(parent)) this.watchPath(parent);
  }

  matters(changed: string): boolean {
    const name = path.basename(changed);
    return this.#interests.get(resolvePath(changed, '..'))?.some((matters) => matters(name)) ?? false;
  }

  /** Replaces all watches with those that `read` asks for. A folder that was recreated needs a new handle. */
  restart(read: () => void = () => {}): void {
    const old = this.#handles;
    this.#handles = [];
    this.#interests = new Map();
    try {
      read();
    } finally {
      for (const handle of old) handle.close();
    }
  }
}
