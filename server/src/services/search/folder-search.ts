import { LRUCache } from 'lru-cache';
import type { Graph } from '../../core/glossary/graph';
import { parseQuery } from '../../core/search/query';
import { wholeTerm } from '../../core/search/whole-terms';
import { Corpus, type CorpusOptions, type Unindexed } from './corpus';
import { currentText } from './current-text';
import type { LocalQuery } from './messages';
import { narrowedIndex } from './narrowed-index';
import { runQuery, type Notice, type QueryAnswer } from './run-query';
import { nameIn, type Scope } from './scope';

/** There is one index for each set of folders, as roles may differ in theirs. Only this many are kept. */
const MOST_CORPORA = 3;

const UNINDEXED: Record<Unindexed, string> = {
  building: 'The index is still being built',
  cancelled: 'Indexing was cancelled',
  'too-large': 'There is too much to index (over 100,000 files or 128 MiB of text)',
};

/** Local search for one workspace folder. */
export class FolderSearch {
  readonly #corpora = new LRUCache<string, Corpus>({
    max: MOST_CORPORA,
    dispose: (corpus) => corpus.stop('cancelled'),
  });
  #cancelled = false;

  constructor(readonly options: CorpusOptions) {}

  async search(request: LocalQuery, graph: Graph, signal: AbortSignal): Promise<QueryAnswer> {
    const query = parseQuery(request.query);
    const corpus = this.#corpusOf(request.scope);
    const current = await corpus.current(request.waitMs);
    signal.throwIfAborted();
    const indexed = typeof current !== 'string';
    query.required.push(...(request.allOf ?? []).map((term) => wholeTerm(term, graph, indexed ? current : undefined)));
    const index = indexed ? current : await narrowedIndex(corpus, query, graph, signal);
    const textOf = (path: string): string | undefined =>
      indexed ? corpus.textOf(path) : currentText(path, this.options.buffers);
    const answer = await runQuery({ index, graph, textOf }, query, request, signal);
    const notices = [...answer.notices, ...noticesOf(corpus)];
    if (indexed) return { ...answer, notices };
    notices.push({ kind: 'info', message: `${UNINDEXED[current]}, so the order is approximate.` });
    // The total and the spelling correction are dropped, since they would reflect only the few files that were read.
    return { files: answer.files, more: answer.more, notices };
  }

  touch(path: string): void {
    this.#corpora.forEach((corpus) => corpus.touch(path));
  }

  /** Frees the indexes. Search runs on ripgrep alone until `rebuild`. */
  cancel(): void {
    this.#cancelled = true;
    this.#corpora.forEach((corpus) => corpus.stop('cancelled'));
    this.options.onProgress({ state: 'cancelled', done: 0, total: 0 });
  }

  close(): void {
    this.#corpora.clear();
  }

  async rebuild(): Promise<void> {
    const [latest] = this.#corpora.values();
    this.#cancelled = false;
    this.#corpora.clear();
    if (latest) await this.#corpusOf(latest.scope).current();
    else this.options.onProgress({ state: 'ready', done: 0, total: 0 });
  }

  #corpusOf(scope: Scope): Corpus {
    const key = JSON.stringify(scope);
    let corpus = this.#corpora.get(key);
    if (!corpus) this.#corpora.set(key, (corpus = new Corpus(scope, this.options)));
    if (this.#cancelled) corpus.stop('cancelled');
    return corpus;
  }
}

function noticesOf({ listing, oversized, scope }: Corpus): Notice[] {
  const notices = [...new Set(listing?.problems.values())].map((message): Notice => ({ kind: 'failed', message }));
  const [first, ...others] = [...oversized].sort();
  if (!first) return notices;
  const files = nameIn(scope, first) + (others.length ? ` and ${others.length} more` : '');
  return [...notices, { kind: 'info', message: `Not searched, being over 10 MiB: ${files}.` }];
}
