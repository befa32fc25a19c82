import { readFile } from 'node:fs/promises';
import { DISK, statOf } from '../../host/disk';
import { namesIn, whyUnreadable } from '../../host/files';
import { UserError } from '../../host/user-error';
import { writeFile } from '../../host/write';

/** Where baselines and the history are kept. */
export interface Store {
  /** The folder or `s3://` address, for messages. */
  readonly place: string;
  /** Undefined if it is not there. */
  get: (name: string) => Promise<string | undefined>;
  put: (name: string, text: string) => Promise<void>;
  /** The names within one folder. */
  list: (folder: string) => Promise<string[]>;
}

export class FolderStore implements Store {
  constructor(readonly place: string) {
    if (statOf(place)?.isDirectory() === false) throw new UserError(`${place} is a file. Name a folder.`);
  }

  async get(name: string): Promise<string | undefined> {
    const file = `${this.place}/${name}`;
    if (!statOf(file)) return undefined;
    return readFile(file, 'utf8').catch((error: unknown) => {
      throw new UserError(`${file} ${whyUnreadable(error)}.`);
    });
  }

  put(name: string, text: string): Promise<void> {
    // When we create the folder, have git ignore it.
    if (!statOf(this.place)) writeFile(`${this.place}/.gitignore`, '*\n');
    return Promise.resolve(writeFile(`${this.place}/${name}`, text));
  }

  list(folder: string): Promise<string[]> {
    return Promise.resolve(namesIn(`${this.place}/${folder}`, DISK));
  }
}
