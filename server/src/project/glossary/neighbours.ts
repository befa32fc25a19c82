import type { Neighbours } from '../../core/glossary/formats/format';
import { compareText } from '../../core/text/fold';
import { whyUnreadable, type Files } from '../../host/files';
import type { Watching } from '../../host/watcher';
import type { Confinement } from '../confinement';

/** Lets a format read the files around its own, and records their state so that a change can be noticed. */
export class NotedNeighbours implements Neighbours {
  readonly #stamps = new Map<string, string | undefined>();
  readonly #listings = new Map<string, string>();

  constructor(
    private readonly files: Files,
    private readonly confinement: Confinement,
  ) {}

  readonly text = (path: string): string => this.#reading(path, () => this.files.read(path));

  readonly bytes = (path: string): Uint8Array => this.#reading(path, () => this.files.readBytes(path));

  readonly entries = (folder: string): ReturnType<Neighbours['entries']> => {
    const entries = this.#entriesOf(folder);
    this.#listings.set(folder, JSON.stringify(entries));
    return entries;
  };

  get wereAsked(): boolean {
    return this.#stamps.size + this.#listings.size > 0;
  }

  /** Whether every file and folder that was read is still the same. */
  areUnchanged(confinement: Confinement): boolean {
    return (
      confinement.trusted === this.confinement.trusted &&
      [...this.#stamps].every(([path, stamp]) => this.files.info(path)?.stamp === stamp) &&
      [...this.#listings].every(([folder, listing]) => JSON.stringify(this.#entriesOf(folder)) === listing)
    );
  }

  watch(watcher: Watching): void {
    for (const path of [...this.#stamps.keys(), ...this.#listings.keys()]) watcher.watchPath(path);
    for (const folder of this.#listings.keys()) watcher.watchFolder(folder);
  }

  #reading<T>(path: string, read: () => T): T {
    this.#stamps.set(path, this.files.info(path)?.stamp);
    if (this.confinement.problemWith(path)) throw new Error('is outside the project, which is not trusted');
    try {
      return read();
    } catch (error) {
      throw new Error(whyUnreadable(error), { cause: error });
    }
  }

  #entriesOf(folder: string): ReturnType<Neighbours['entries']> {
    if (this.files.info(folder)?.type !== 'folder' || this.confinement.problemWith(folder)) return [];
    return this.files
      .entries(folder)
      .map(({ name }) => ({ name, isFolder: this.files.info(`${folder}/${name}`)?.type === 'folder' }))
      .sort((a, b) => compareText(a.name, b.name));
  }
}
