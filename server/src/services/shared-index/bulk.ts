/** Writes and removes one repository's files in bulk requests, a few at a time. */
import { valueAt } from '../../core/text/json';
import type { Credentials } from '../remote/credentials';
import { notUnderstood, RemoteFailure, shorten, textAt } from '../remote/replies';
import { OPENSEARCH } from '../remote/opensearch/cluster';
import type { Destination } from './indexed-files';
import { Incomplete, mayPass } from './patience';
import { documentOf, keyOf, type SharedFile } from '../remote/opensearch/schema';

const BATCH_CHARACTERS = 2 * 2 ** 20;
const BATCH_FILES = 500;
/** The cluster works on one request while the next is being sent. */
const REQUESTS_AT_ONCE = 2;
/**
 * After this many refusals that are not a file's own fault, the push stops, since the index is not accepting writes.
 */
const MOST_UNEXPLAINED = 20;
const BAD_REQUEST = 400;
const TOO_LARGE = 413;

export interface Change {
  action: 'index' | 'delete';
  path: string;
}

interface Operation extends Change {
  lines: string;
  /** From the latest reply. */
  refusal?: { status: number; reason: string };
}

export interface BulkOptions extends Pick<Credentials, 'hideIn'> {
  onDone: (change: Change) => void;
  onFailed: (path: string, reason: string) => void;
}

export class BulkWriter {
  #batch: Operation[] = [];
  #characters = 0;
  readonly #running = new Set<Promise<void>>();
  #unexplained = 0;

  constructor(
    private readonly destination: Destination,
    private readonly options: BulkOptions,
  ) {}

  /** Resolves once there is room for more, so that memory does not grow with the repository. */
  async write(file: SharedFile): Promise<void> {
    let document: string;
    try {
      document = JSON.stringify(documentOf(file));
    } catch (error) {
      // A parser may give up on a file, such as one that is nested too deeply.
      return this.options.onFailed(file.path, `it could not be analysed (${String(error)})`);
    }
    await this.#add({ action: 'index', path: file.path }, `${document}\n`);
  }

  remove(path: string): Promise<void> {
    return this.#add({ action: 'delete', path }, '');
  }

  /** Resolves once every change so far is done or refused. */
  async flush(): Promise<void> {
    await this.#dispatch();
    await Promise.all(this.#running);
  }

  async #add(change: Change, document: string): Promise<void> {
    const lines = `${JSON.stringify({ [change.action]: { _id: keyOf(this.destination.repo, change.path) } })}\n${document}`;
    this.#batch.push({ ...change, lines });
    this.#characters += lines.length;
    if (this.#characters >= BATCH_CHARACTERS || this.#batch.length >= BATCH_FILES) await this.#dispatch();
  }

  async #dispatch(): Promise<void> {
    if (this.#batch.length === 0) return;
    if (this.#running.size >= REQUESTS_AT_ONCE) await Promise.race(this.#running);
    const sending = this.#send(this.#batch);
    [this.#batch, this.#characters] = [[], 0];
    this.#running.add(sending);
    // A request that fails stays in the set, so that the next wait throws its error.
    sending.then(
      () => this.#running.delete(sending),
      () => {},
    );
  }

  async #send(batch: Operation[]): Promise<void> {
    let waiting = batch;
    try {
      await this.destination.patience.retrying(async () => {
        waiting = await this.#try(waiting);
        if (waiting[0]) throw new Incomplete(`${OPENSEARCH} postponed some files: ${waiting[0].refusal!.reason}`);
      });
    } catch (error) {
      if (error instanceof Incomplete) for (const operation of waiting) this.#refuse(operation);
      else if (error instanceof RemoteFailure && error.status === TOO_LARGE) await this.#sendInHalves(waiting);
      else throw error;
    }
  }

  /** A proxy's limit on the size of a request may be lower than a batch. */
  async #sendInHalves(batch: Operation[]): Promise<void> {
    if (batch.length === 1)
      return this.options.onFailed(batch[0]!.path, 'it is larger than a request may be (HTTP 413)');
    const middle = batch.length >> 1;
    await this.#send(batch.slice(0, middle));
    await this.#send(batch.slice(middle));
  }

  /** Sends a batch once, and returns the operations that are worth another try. */
  async #try(batch: Operation[]): Promise<Operation[]> {
    const { ask, index } = this.destination;
    const reply = await ask({
      method: 'POST',
      path: `/${index}/_bulk`,
      // By default the cluster waits a minute for a missing shard, which would look like a hang.
      params: { timeout: '10s', filter_path: 'items.*.status,items.*.error.type,items.*.error.reason' },
      body: batch.map(({ lines }) => lines).join(''),
    });
    const again: Operation[] = [];
    for (const [at, operation] of batch.entries()) {
      const item = valueAt(reply, 'items', at, operation.action);
      const [status, error] = [valueAt(item, 'status'), valueAt(item, 'error')];
      if (typeof status !== 'number') throw notUnderstood(OPENSEARCH);
      // Removing what is already gone gives a 404 with no error.
      if (!error && (status < 300 || (status === 404 && operation.action === 'delete'))) {
        this.options.onDone(operation);
        continue;
      }
      const cause = this.options.hideIn(textAt(error, 'reason') ?? textAt(error, 'type')) ?? 'no reason was given';
      operation.refusal = { status, reason: `${shorten(cause)} (HTTP ${status})` };
      if (mayPass(status)) again.push(operation);
      else this.#refuse(operation);
    }
    return again;
  }

  #refuse(operation: Operation): void {
    const { status, reason } = operation.refusal!;
    if (status !== BAD_REQUEST && ++this.#unexplained > MOST_UNEXPLAINED)
      throw new RemoteFailure('failed', `${OPENSEARCH} refuses file after file, so the push stops: ${reason}`);
    const verb = operation.action === 'index' ? 'take' : 'remove';
    this.options.onFailed(operation.path, `${OPENSEARCH} did not ${verb} it: ${reason}`);
  }
}
