/** Makes a shared index hold what a checkout holds. Each step is safe to repeat, so a push may be killed at any point. */
import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { isPage } from '../../core/search/fields';
import type { Translations } from '../../core/search/translations';
import { groupedBy } from '../../core/text/groups';
import { stemOf } from '../../core/text/paths';
import { blankSecrets, findSecret, isSecretFile, SECRET_RULES_VERSION } from '../../core/text/real-secrets';
import { textIn } from '../../host/disk';
import { UserError } from '../../host/user-error';
import { webAddress } from '../../host/web-address';
import type { Credentials } from '../remote/credentials';
import { BulkWriter } from './bulk';
import type { Checkout } from './checkout';
import { clusterAt } from '../remote/opensearch/cluster';
import { countIndexed, indexedFiles, type Destination } from './indexed-files';
import { createIndex, findIndex, type Ask } from './own-index';
import { Patience } from './patience';

/** This many files may always be removed at once, even if they are most of the repository. */
const FEW_FILES = 10;
/** Requests make progress only between slices of reading. */
const SLICE_MS = 10;

export interface PushOptions {
  url: string;
  credentials: Credentials;
  index: string;
  repo: string;
  timeoutMs: number;
  /** Go on though most of the repository's files would be removed. */
  force?: boolean;
  /** Only report. */
  dryRun?: boolean;
  onProgress: (report: PushReport) => void;
  onPause: (cause: string, pauseMs: number) => void;
  /** Called for each note at once, so that a push that stops later has still reported it. */
  onNote: (kind: NoteKind, note: FileNote) => void;
}

export type NoteKind = 'leftOut' | 'blanked' | 'failed';

export interface FileNote {
  path: string;
  reason: string;
}

export interface PushReport {
  /** The files that were listed here, and how many of them have been read. */
  total: number;
  read: number;
  sent: number;
  unchanged: number;
  removed: number;
  /** Kept out of the index on purpose. */
  leftOut: FileNote[];
  /** Pages that the index holds without their secrets. */
  blanked: FileNote[];
  /** The files that could not be updated. The index keeps what it had of them. */
  failed: FileNote[];
}

export async function push(checkout: Checkout, options: PushOptions): Promise<PushReport> {
  const { repo, timeoutMs } = options;
  const stop = new AbortController();
  const cluster = clusterAt(options.url, options.credentials);
  const ask: Ask = (request) => cluster({ ...request, timeoutMs, signal: stop.signal });
  const patience = new Patience(options.onPause, stop.signal);
  try {
    if (checkout.paths.length === 0 && !options.force) throw nothingToPush(checkout);
    const found = await patience.retrying(() => findIndex(ask, options.index));
    if (!found && options.dryRun) return await new Push(checkout, new Map(), undefined, options).run();
    const index = found ?? (await patience.retrying(() => createIndex(ask, options.index)));
    const destination = { ask, patience, index, repo };
    const indexed = await indexedFiles(destination);
    return await new Push(checkout, indexed, options.dryRun ? undefined : destination, options).run();
  } finally {
    // After a failure, other requests may still be running.
    stop.abort();
  }
}

class Push {
  readonly #report: PushReport;
  readonly #writer: BulkWriter | undefined;
  /** How many files of the repository the index should hold by now. */
  #expected: number;

  constructor(
    private readonly checkout: Checkout,
    /** Each indexed file's hash, from before the push. */
    private readonly indexed: ReadonlyMap<string, string>,
    /** Undefined in a dry run. */
    private readonly destination: Destination | undefined,
    private readonly options: PushOptions,
  ) {
    const total = checkout.paths.length;
    this.#report = { total, read: 0, sent: 0, unchanged: 0, removed: 0, leftOut: [], blanked: [], failed: [] };
    this.#expected = indexed.size;
    this.#writer =
      destination &&
      new BulkWriter(destination, {
        hideIn: (text) => options.credentials.hideIn(text),
        onDone: ({ action, path }) => this.#count(action, path),
        onFailed: (path, reason) => this.#note('failed', path, reason),
      });
  }

  async run(): Promise<PushReport> {
    const gone = this.#gone();
    const translations = this.checkout.translations();
    let sliceEnd = 0;
    for (const path of this.checkout.paths) {
      await this.#update(path, translations);
      this.#report.read++;
      if (performance.now() < sliceEnd) continue;
      this.options.onProgress(this.#report);
      await setImmediate();
      sliceEnd = performance.now() + SLICE_MS;
    }
    // Removals come last, so that a file that has moved can be found all along.
    if (gone.length > 0) await this.#writer?.flush();
    for (const path of gone) await this.#remove(path);
    await this.#writer?.flush();
    await this.#verify();
    return this.#report;
  }

  /** The indexed files that the checkout no longer has. Throws if it looks like the wrong checkout. */
  #gone(): string[] {
    const { checkout, options } = this;
    const listed = new Set(checkout.paths);
    const own = [...this.indexed.keys()].filter((path) => checkout.speaksFor(path));
    const blindSpots = new Map<string, string>();
    const gone = own.filter((path) => {
      if (listed.has(path)) return false;
      const spot = checkout.blindSpotOver(path);
      if (spot) blindSpots.set(spot.path, spot.reason);
      return !spot;
    });
    const added = checkout.paths.filter((path) => !this.indexed.has(path));
    const lost = notMoved(gone, added);
    if (lost.length > Math.max(own.length / 2, FEW_FILES) && !options.force)
      throw new UserError(
        `Nothing is pushed, as that would remove ${lost.length} of the ${own.length} indexed files of “${options.repo}”, such as ${lost[0]}. ` +
          `Is ${checkout.folder} the right folder for that name? If so, pass --force.`,
      );
    for (const [path, reason] of blindSpots) this.#note('failed', path, reason);
    return gone;
  }

  async #update(path: string, translations: Translations): Promise<void> {
    if (isSecretFile(path)) return this.#leaveOut(path, 'files of that name hold secrets');
    const content = this.checkout.read(path);
    if ('unreadable' in content) return this.#note('failed', path, content.unreadable);
    if ('skipped' in content)
      return content.skipped === 'oversized' ? this.#leaveOut(path, 'it is over 10 MiB') : this.#remove(path);

    const { webFolder } = this.checkout;
    const translation = translations.of(path);
    const beside = [webFolder, translation?.page, translation?.language];
    let hash = hashOf(content.bytes, beside);
    if (this.indexed.get(path) === hash) return void this.#report.unchanged++;
    let text = textIn(content.bytes);
    if (text === undefined)
      return isUtf16(content.bytes) ? this.#leaveOut(path, 'it is UTF-16; save it as UTF-8') : this.#remove(path);
    const secret = findSecret(text);
    if (secret) {
      const reason = `line ${secret.line} looks like ${secret.kind}`;
      if (secret.isKey || !isPage(path)) return this.#leaveOut(path, reason);
      this.#note('blanked', path, reason);
      text = blankSecrets(text);
      // The hash is of the blanked text. One of the original would let a reader test guesses at the secret.
      hash = hashOf(text, beside);
      if (this.indexed.get(path) === hash) return void this.#report.unchanged++;
    }
    if (!this.#writer) return this.#count('index', path);
    const url = webFolder && webAddress(webFolder, path);
    await this.#writer.write({ repo: this.options.repo, path, text, hash, url, translation });
  }

  #leaveOut(path: string, reason: string): Promise<void> {
    this.#note('leftOut', path, reason);
    return this.#remove(path);
  }

  async #remove(path: string): Promise<void> {
    if (!this.indexed.has(path)) return;
    if (this.#writer) await this.#writer.remove(path);
    else this.#count('delete', path);
  }

  #count(action: 'index' | 'delete', path: string): void {
    this.#report[action === 'index' ? 'sent' : 'removed']++;
    if (action === 'delete') this.#expected--;
    else if (!this.indexed.has(path)) this.#expected++;
    this.options.onProgress(this.#report);
  }

  #note(kind: NoteKind, path: string, reason: string): void {
    this.#report[kind].push({ path, reason });
    this.options.onNote(kind, { path, reason });
  }

  /**
   * Checks the index's count, which also makes the new files searchable. After a failure the right count is unknown.
   */
  async #verify(): Promise<void> {
    const { sent, removed, failed } = this.#report;
    if (!this.destination || sent + removed === 0) return;
    const count = await countIndexed(this.destination);
    if (count !== this.#expected && failed.length === 0)
      throw new UserError(
        `The index holds ${count} files of “${this.options.repo}”, and should hold ${this.#expected}. ` +
          'Another push may be running under that name. Push again when it has ended.',
      );
  }
}

/** The removed files that did not just move. A new file with the same stem accounts for one of them. */
function notMoved(gone: string[], added: string[]): string[] {
  const arrivals = groupedBy(added, stemOf);
  return gone.filter((path) => arrivals.get(stemOf(path))?.pop() === undefined);
}

function isUtf16(bytes: Buffer): boolean {
  return ['fffe', 'feff'].includes(bytes.toString('hex', 0, 2));
}

function nothingToPush({ folder }: Checkout): UserError {
  return new UserError(
    `There are no files to push in ${folder}. To empty the repository's part of the index, pass --force.`,
  );
}

/** An unchanged file is not searched for secrets again, so a new rule for them has to count as a change. */
function hashOf(content: Buffer | string, beside: (string | undefined)[]): string {
  const hash = createHash('sha256')
    .update(`${SECRET_RULES_VERSION}\0${beside.join('\0')}\0`)
    .update(content);
  return hash.digest('base64url').slice(0, 22);
}
