/** Reads a long list of files on a second core, while the first parses those that have arrived. */
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import { DISK } from './disk';
import type { FileInfo, Files } from './files';
import { installedPath } from './installation';

/** With fewer files, starting a thread costs more than it saves. */
const FEWEST_FILES = 2000;
/** The caller reads about this many itself while the thread starts. */
const HEAD_START = 300;
const BATCH_SIZE = 100;
/** What the thread has sent waits in memory, so it leaves larger files to the caller. */
const LARGEST_FILE_BYTES = 50_000;

export interface ReadAheadJob {
  paths: string[];
  port: MessagePort;
}

/** `index` is its place in the job's paths. */
type ReadFile = [index: number, text: string, size: number, stamp: string];

/** The caller never waits for the thread: a file that has not arrived is read in the usual way. */
export function withReadAhead(files: Files): Files {
  let ahead: ReadAhead | undefined;
  return {
    ...files,
    info: (path) => ahead?.get(path)?.info ?? files.info(path),
    read: (path, info) => ahead?.take(path, info) ?? files.read(path, info),
    readAhead(paths) {
      if (paths.length >= FEWEST_FILES) ahead = new ReadAhead(paths.slice(HEAD_START));
      return () => {
        ahead?.stop();
        ahead = undefined;
      };
    },
  };
}

class ReadAhead {
  readonly #arrived = new Map<string, { info: FileInfo; text: string }>();
  readonly #port: MessagePort;
  readonly #worker: Worker;

  constructor(private readonly paths: string[]) {
    const { port1, port2 } = new MessageChannel();
    const workerData: ReadAheadJob = { paths, port: port2 };
    this.#port = port1;
    this.#worker = new Worker(installedPath('dist/read-ahead-worker.js'), { workerData, transferList: [port2] });
    // If the thread fails, the caller reads every file itself.
    this.#worker.on('error', () => {}).unref();
  }

  get(path: string): { info: FileInfo; text: string } | undefined {
    if (!this.#arrived.has(path)) {
      const batch = (receiveMessageOnPort(this.#port)?.message ?? []) as ReadFile[];
      for (const [index, text, size, stamp] of batch)
        this.#arrived.set(this.paths[index]!, { info: { type: 'file', size, stamp }, text });
    }
    return this.#arrived.get(path);
  }

  /** The text, if it is of the version that `info` describes. */
  take(path: string, info: FileInfo | undefined): string | undefined {
    const file = this.#arrived.get(path);
    this.#arrived.delete(path);
    return file && file.info === info ? file.text : undefined;
  }

  stop(): void {
    this.#port.close();
    void this.#worker.terminate();
  }
}

/** The thread's work. */
export function sendFiles({ paths, port }: ReadAheadJob): void {
  let batch: ReadFile[] = [];
  for (const [index, path] of paths.entries()) {
    const info = DISK.info(path);
    try {
      if (info && info.size <= LARGEST_FILE_BYTES) batch.push([index, DISK.read(path, info), info.size, info.stamp]);
    } catch {
      // The caller gets the same error when it reads the file, and reports it.
    }
    if (batch.length < BATCH_SIZE && index < paths.length - 1) continue;
    port.postMessage(batch);
    batch = [];
  }
}
