import { LRUCache } from 'lru-cache';
import { languageReader } from '../../core/search/file-languages';
import { SearchIndex } from '../../core/search/search-index';
import { DISK, statOf } from '../../host/disk';
import { inSlices } from '../../host/pace';
import { isInside } from '../../host/paths';
import { currentText, isOversizedText } from './current-text';
import { coverageOf, isBelow, listScope, nameIn, type Listing, type Scope } from './scope';
import { TreeWatcher } from './tree-watcher';

export interface Progress {
  state: 'building' | 'ready' | 'cancelled';
  done: number;
  total: number;
}

export interface CorpusOptions {
  buffers: ReadonlyMap<string, string>;
  onProgress: (progress: Progress) => void;
  limits: { files: number; characters: number; waitMs: number };
}

export const LIMITS: CorpusOptions['limits'] = { files: 100_000, characters: 128 * 2 ** 20, waitMs: 2000 };

/** Why there is no index to search. */
export type Unindexed = 'building' | 'cancelled' | 'too-large';

const IGNORE_FILE = /\/\.(?:git|rg)?ignore$/;
/** Progress is shown only for an update of at least this many files. */
const FEWEST_TO_SHOW = 500;
/** With more unknown paths than this, listing the files again is quicker than checking each path. */
const FEW_PATHS = 20;
const PROGRESS_MS = 100;
const AUDIT_MS = 30_000;
const CACHED_CHARACTERS = 4 * 2 ** 20;

/** The index of one scope. Changes are only recorded when they happen, and applied at the next search. */
export class Corpus {
  readonly oversized = new Set<string>();
  listing: Listing | undefined;
  #index: SearchIndex;
  /** Every listed file that was read, binary ones too. */
  readonly #entries = new Map<string, { stamp: string | undefined; length: number }>();
  #characters = 0;
  readonly #texts = new LRUCache<string, string>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (text) => text.length + 1,
  });
  readonly #touched = new Set<string>();
  /** Files that changed and turned out to be ignored, such as a log. */
  readonly #ignored = new Set<string>();
  #needsListing = true;
  #listedAt = 0;
  #update: { done: Promise<void>; late: Promise<void> } | undefined;
  #shown: Progress | undefined;
  readonly #stop = new AbortController();
  readonly #watcher: TreeWatcher;

  constructor(
    readonly scope: Scope,
    readonly options: CorpusOptions,
  ) {
    this.#index = new SearchIndex(languageReader(scope.languages));
    const unreported = scope.roots.filter(({ location }) => !scope.reported || !isInside(scope.folder, location));
    this.#watcher = new TreeWatcher(
      unreported.map(({ location }) => location),
      (path) => this.touch(path),
    );
  }

  /** The index as of now, unless it takes too long to bring up to date. */
  async current(waitMs = this.options.limits.waitMs): Promise<SearchIndex | Unindexed> {
    // A missing folder may have been created since, or ripgrep may have been installed.
    if ([...(this.listing?.problems.keys() ?? [])].some((root) => statOf(root)?.isDirectory()))
      this.#needsListing = true;
    if (!this.#stop.signal.aborted && !this.#update && (this.#needsListing || this.#touched.size)) {
      const done = this.#catchUp().finally(() => (this.#update = undefined));
      this.#update = { done, late: new Promise((resolve) => setTimeout(resolve, waitMs).unref()) };
    }
    if (this.#update) await Promise.race([this.#update.done, this.#update.late]);
    if (this.#stop.signal.aborted) return this.#stop.signal.reason as Unindexed;
    if (this.#update) return 'building';
    if (performance.now() > this.#listedAt + AUDIT_MS) this.#audit().catch(() => (this.#needsListing = true));
    return this.#index;
  }

  /** An indexed file's text. The latest are kept, since the same files come back with each letter that is typed. */
  textOf(path: string): string | undefined {
    let text = this.#texts.get(path);
    if (text === undefined) this.#texts.set(path, (text = currentText(path, this.options.buffers)));
    return text;
  }

  /** Notes that a file, a folder or an open document has changed. */
  touch(path: string): void {
    if (this.#stop.signal.aborted) return;
    if (IGNORE_FILE.test(path) && !path.includes('/node_modules/')) {
      this.#ignored.clear();
      this.#needsListing = true;
    }
    const concerns = this.scope.roots.some(({ location }) => isBelow(location, path) || isInside(path, location));
    if (concerns && !this.#ignored.has(path)) this.#touched.add(path);
  }

  /** Frees the index for good. */
  stop(reason: Exclude<Unindexed, 'building'>): void {
    if (this.#stop.signal.aborted) return;
    this.#stop.abort(reason);
    this.#watcher.close();
    this.#index = new SearchIndex();
    this.#entries.clear();
    this.#texts.clear();
    if (this.#shown && reason === 'too-large') this.options.onProgress({ ...this.#shown, state: 'ready' });
  }

  async #catchUp(): Promise<void> {
    try {
      if (!this.listing) this.#show(0, 0);
      // Twice at most, or a folder that never stops changing would never be searched.
      for (let round = 0; round < 2 && (this.#needsListing || this.#touched.size); round++) {
        const touched = new Set(this.#touched);
        this.#touched.clear();
        this.#needsListing ||= this.#mayListOthers(touched);
        await this.#read(this.#needsListing ? await this.#relist(touched) : [...touched]);
      }
      if (this.#shown) this.options.onProgress({ ...this.#shown, state: 'ready', done: this.#shown.total });
      this.#shown = undefined;
    } catch (error) {
      this.#needsListing = true;
      if (!this.#stop.signal.aborted) throw error;
    }
  }

  /**
   * Whether the set of files may have changed. An edit does not change it, nor does a temporary file that is gone
   * again.
   */
  #mayListOthers(touched: Set<string>): boolean {
    const unknown = [...touched].filter((path) => !this.#entries.has(path));
    if (unknown.length > FEW_PATHS || unknown.some((path) => this.options.buffers.has(path) || statOf(path)))
      return true;
    return unknown.some((gone) => [...this.#entries.keys()].some((path) => isInside(gone, path)));
  }

  /** Drops the files that are no longer listed, and returns those to read. */
  async #relist(touched: Set<string>): Promise<string[]> {
    this.#needsListing = false;
    const listed = await this.#list();
    if (listed.size > this.options.limits.files) this.stop('too-large');
    this.#stop.signal.throwIfAborted();
    // A file made between the listing and the watch would be missed.
    if (this.#watcher.cover(this.listing!.paths)) this.#needsListing = true;
    for (const path of this.#entries.keys()) if (!listed.has(path)) this.#drop(path);
    for (const path of touched)
      if (!listed.has(path) && !this.#needsListing && statOf(path)?.isFile()) this.#ignored.add(path);
    const changed: string[] = [];
    await inSlices(
      listed,
      this.#stop.signal,
      (path) => (touched.has(path) || this.#differs(path)) && changed.push(path),
    );
    return changed;
  }

  async #list(): Promise<Set<string>> {
    this.#listedAt = performance.now();
    this.listing = await listScope(this.scope, this.#stop.signal);
    const neverSaved = [...this.options.buffers.keys()].filter(coverageOf(this.scope)).filter((path) => !statOf(path));
    return new Set([...this.listing.paths, ...neverSaved]);
  }

  async #read(paths: string[]): Promise<void> {
    const long = paths.length >= FEWEST_TO_SHOW || (!!this.#shown && this.#entries.size === 0);
    let shownAt = -Infinity;
    await inSlices(paths.entries(), this.#stop.signal, ([done, path]) => {
      if (long && performance.now() > shownAt + PROGRESS_MS) {
        shownAt = performance.now();
        this.#show(done, paths.length);
      }
      this.#readOne(path);
      if (this.#characters > this.options.limits.characters) this.stop('too-large');
    });
    if (long) this.#index.pack();
  }

  #readOne(path: string): void {
    this.#drop(path);
    const info = DISK.info(path);
    if (info?.type === 'folder') this.#needsListing = true;
    if (info?.type !== 'file' && !this.options.buffers.has(path)) return;
    const text = currentText(path, this.options.buffers, info);
    this.#entries.set(path, { stamp: info?.stamp, length: text?.length ?? 0 });
    this.#characters += text?.length ?? 0;
    if (text !== undefined) this.#index.set({ path, name: nameIn(this.scope, path) }, text);
    else if (isOversizedText(path, info)) this.oversized.add(path);
  }

  #drop(path: string): void {
    this.#characters -= this.#entries.get(path)?.length ?? 0;
    this.#entries.delete(path);
    this.#texts.delete(path);
    this.#index.delete(path);
    this.oversized.delete(path);
  }

  #differs(path: string): boolean {
    const entry = this.#entries.get(path);
    return !entry || entry.stamp !== DISK.info(path)?.stamp;
  }

  /**
   * File events can get lost, so while search is in use this compares the index with the disk. No search waits for it.
   */
  async #audit(): Promise<void> {
    const listed = await this.#list();
    await inSlices(listed, this.#stop.signal, (path) => this.#differs(path) && (this.#needsListing = true));
    if (listed.size !== this.#entries.size) this.#needsListing = true;
  }

  #show(done: number, total: number): void {
    this.options.onProgress((this.#shown = { state: 'building', done, total }));
  }
}
