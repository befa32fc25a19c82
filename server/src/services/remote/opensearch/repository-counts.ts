/** Counts how many files in each repository use a term, for many terms at once. */
import { valueAt } from '../../../core/text/json';
import { notUnderstood, readList, RemoteFailure, textAt } from '../replies';
import { anyOf, type Clause } from './clauses';
import { OPENSEARCH } from './cluster';
import { filesLike } from './filters';
import { gapsIn, type IndexSearch } from './shared-index';
import type { TermUses } from './term-uses';

export interface RepositoryCounts {
  /** The number of files, by the repository's name. */
  files: Map<string, number>;
  /** Whether more than `MOST_REPOSITORIES` have the term. */
  isCut: boolean;
}

export interface Counting {
  /**
   * The paths of glossary files, which are not counted in any repository, since they list terms and do not use them.
   */
  glossaries: string[];
  /** Called as the answers come, so that a later failure loses none. A second answer for a term replaces the first. */
  onCounts: (term: TermUses, counts: RepositoryCounts) => void;
  /** Called when an answer lacks a part of the index. */
  onGap: (message: string) => void;
}

export const MOST_REPOSITORIES = 5000;
/** The first request asks for this many repositories. The few terms that are in more are asked about again. */
const USUAL_REPOSITORIES = 100;
/** The most buckets in one request. OpenSearch allows 65,535. */
const MOST_BUCKETS = 50_000;
const IF_SLOW = 'Try again when the cluster is less busy.';
/** The usual paths of glossaries. The index has no configs to say where each repository keeps its own. */
const USUAL_GLOSSARIES = [
  ['/.terraphim/'],
  ['/kg/', '.md\n'],
  ['.glossary.y'],
  ...['md', 'mdx', 'rst', 'adoc', 'csv', 'tbx'].map((ending) => [`/glossary.${ending}\n`]),
];

export async function countByRepository(search: IndexSearch, terms: TermUses[], counting: Counting): Promise<void> {
  await assertFilled(search, counting);
  let open = terms;
  for (const size of [USUAL_REPOSITORIES, MOST_REPOSITORIES]) {
    const cut: TermUses[] = [];
    for (let at = 0; at < open.length; at += MOST_BUCKETS / size) {
      const batch = open.slice(at, at + MOST_BUCKETS / size);
      const reply = await search(countsBody(batch, size, counting.glossaries));
      for (const { message } of gapsIn(reply, IF_SLOW)) counting.onGap(message);
      for (const [index, term] of batch.entries()) {
        const counts = readCounts(valueAt(reply, 'aggregations', 'terms', 'buckets', index));
        counting.onCounts(term, counts);
        if (counts.isCut) cut.push(term);
      }
    }
    open = cut;
  }
}

/** Fails if the index is empty or another program's, since every term would then seem to be unused. */
async function assertFilled(search: IndexSearch, { onGap }: Counting): Promise<void> {
  const reply = await search({ size: 0, track_total_hits: 1, query: { exists: { field: 'page' } } });
  const total = valueAt(reply, 'hits', 'total', 'value');
  if (typeof total !== 'number') throw notUnderstood(OPENSEARCH);
  const gaps = gapsIn(reply, IF_SLOW);
  for (const { message } of gaps) onGap(message);
  if (total === 0 && gaps.length === 0)
    throw new RemoteFailure('failed', 'It holds no files. Fill it with `terraphim-agent index push`.');
}

function countsBody(terms: TermUses[], size: number, glossaries: string[]): object {
  const unwanted: Clause[] = [
    { term: { kind: 'generated' } },
    { terms: { path: glossaries } },
    anyOf(USUAL_GLOSSARIES.map(filesLike)),
  ];
  // Narrow the query to files with one of the keys, since each term's filter runs on every file that it finds.
  const filter = { terms: { words: [...new Set(terms.flatMap(({ keys }) => keys))] } };
  const repositories = { terms: { field: 'repo', size } };
  return {
    size: 0,
    track_total_hits: false,
    query: { bool: { filter, must_not: unwanted } },
    aggs: { terms: { filters: { filters: terms.map(({ clause }) => clause) }, aggs: { repositories } } },
  };
}

function readCounts(bucket: unknown): RepositoryCounts {
  const counts = readList(OPENSEARCH, valueAt(bucket, 'repositories', 'buckets'), (one) => {
    const [name, files] = [textAt(one, 'key'), valueAt(one, 'doc_count')];
    return name !== undefined && typeof files === 'number' ? ([name, files] as const) : undefined;
  });
  return { files: new Map(counts), isCut: Number(valueAt(bucket, 'repositories', 'sum_other_doc_count')) > 0 };
}
