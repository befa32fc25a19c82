import { DISK } from '../../host/disk';
import type { Files } from '../../host/files';
import { readForEdit, type editFile } from '../../host/write';

/** A file's whole text, with its BOM if it has one. */
export interface Revision {
  before: string;
  after: string;
}

/** The disk as a run would leave it, with every write kept in memory. */
export class Draft {
  /** By real path, so that a write through a symbolic link shows under each of the file's names. */
  readonly revisions = new Map<string, Revision>();

  readonly files: Files = {
    ...DISK,
    info: (path) => {
      const [saved, text] = [DISK.info(path), this.#textOf(path)];
      return saved && text !== undefined ? { ...saved, stamp: text } : saved;
    },
    read: (path, info) => this.#textOf(path) ?? DISK.read(path, info),
  };

  /** Edits a file in memory. It refuses the files that a real write would refuse. */
  readonly editFile: typeof editFile = (path, edit, options) => {
    const before = readForEdit(path, options);
    const bom = before.startsWith('\uFEFF') ? '\uFEFF' : '';
    this.revisions.set(DISK.realPath(path), { before, after: bom + edit(this.files.read(path)) });
  };

  #textOf(path: string): string | undefined {
    return this.revisions.size > 0 ? this.revisions.get(DISK.realPath(path))?.after.replace(/^\uFEFF/, '') : undefined;
  }
}
