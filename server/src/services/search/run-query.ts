import type { Graph } from '../../core/glossary/graph';
import { ClassicRanking } from '../../core/search/classic';
import { findHits, type Hit } from '../../core/search/hits';
import { didYouMean } from '../../core/search/nearest-word';
import { literal, type Query } from '../../core/search/query';
import { rank, type RankedFile, type Ranking } from '../../core/search/rank';
import { describe, type FoundFile } from '../../core/search/results';
import type { SearchIndex } from '../../core/search/search-index';
import { listed } from '../../core/text/counted';
import { compareText } from '../../core/text/fold';
import type { RelevanceFunction } from '../../project/role';
import type { RemoteNotice } from '../remote/remote-haystack';
import { TooSlow, verified } from './verify';

export type Notice = RemoteNotice;

export interface QueryOptions {
  relevance: RelevanceFunction;
  /** The ids of concepts that a result must mention. */
  concepts: string[];
  offset: number;
  limit: number;
  /** The reader's language, as a tag. By default the glossary's. */
  language?: string;
}

export interface LocalFile extends FoundFile {
  /** The page's other translations that match. */
  translations?: { language: string; path: string }[];
}

export interface QueryAnswer {
  files: LocalFile[];
  more: boolean;
  /** Unknown when not every file was read. */
  total?: number;
  didYouMean?: string;
  notices: Notice[];
}

export interface Searchable {
  index: SearchIndex;
  graph: Graph;
  textOf: (path: string) => string | undefined;
}

interface Match {
  file: RankedFile;
  text?: string;
  hits: Hit[];
  /** Its other translations. */
  folded?: RankedFile[];
}

/** One page of results from an index. */
export async function runQuery(
  searchable: Searchable,
  typed: Query,
  { relevance, concepts, offset, limit, language }: QueryOptions,
  signal?: AbortSignal,
): Promise<QueryAnswer> {
  const { index, graph, textOf } = searchable;
  const classic = relevance === 'terraphim-graph-classic';
  // Terraphim ranks the files that hold the whole query as it was typed.
  const query = classic && typed.loose ? { ...typed, required: [...typed.required, literal(typed.loose)] } : typed;
  const model = classic ? 'bm25' : relevance;
  const ranking = rank(index, query, {
    graph,
    model,
    concepts: concepts.flatMap((id) => graph.concept(id) ?? []),
    reader: classic ? undefined : language || graph.language.code,
  });
  const correction = didYouMean(index, typed, ranking.words, graph);

  const notices = query.problems.map((message): Notice => ({ kind: 'info', message }));
  const matches: Match[] = [];
  const needed = offset + limit + 1;
  let total: number | undefined;
  try {
    total = await (classic ? collectClassic : collect)(matches, { ...searchable, query, ranking, needed, signal });
  } catch (error) {
    if (!(error instanceof TooSlow)) throw error;
    notices.push({ kind: 'slow', message: error.message });
  }
  const page = matches
    .slice(offset, offset + limit)
    .flatMap(({ file, text = textOf(file.path), hits, folded }) =>
      text === undefined ? [] : { path: file.path, file, text, hits, folded },
    );
  const wordHits = findHits(index, ranking.sought, page);
  const files = page.map(({ file, text, hits, folded }, at) =>
    withTranslations(describe(file, text, [...hits, ...wordHits[at]!], graph), folded),
  );
  return { files, more: matches.length > offset + limit, total, didYouMean: correction, notices };
}

function withTranslations(file: FoundFile, folded: RankedFile[] | undefined): LocalFile {
  if (!folded) return file;
  const translations = folded
    .map(({ path, translation }) => ({ language: translation!.language, path }))
    .sort((a, b) => compareText(a.language, b.language));
  return { ...file, translations, why: `${file.why} Also in ${listed(translations.map(({ language }) => language))}.` };
}

interface Collection extends Searchable {
  query: Query;
  ranking: Ranking;
  needed: number;
  signal?: AbortSignal;
}

/** Adds the best matches, and returns how many there are in all, if that is known. */
async function collect(
  matches: Match[],
  { query, ranking, needed, textOf, signal }: Collection,
): Promise<number | undefined> {
  if (query.required.length === 0) {
    for (const file of ranking.files) if (add(matches, { file, hits: [] }) === needed) break;
    return ranking.count;
  }
  for await (const match of verified(ranking.files, query.required, textOf, signal)) {
    if (add(matches, match) === needed) return undefined;
  }
  return matches.length;
}

/**
 * Adds a match, or folds it into the previous one if both are translations of a page. Returns the number of matches.
 */
function add(matches: Match[], match: Match): number {
  const last = matches.at(-1);
  const page = match.file.translation?.page;
  if (page === undefined || last?.file.translation?.page !== page) return matches.push(match);
  (last.folded ??= []).push(match.file);
  return matches.length;
}

async function collectClassic(matches: Match[], collection: Collection): Promise<number> {
  const { query, ranking, graph, textOf, signal } = collection;
  const classic = new ClassicRanking<RankedFile & { hits: Hit[] }>(query, graph);
  try {
    for await (const { file, text, hits } of verified(ranking.files, query.required, textOf, signal)) {
      classic.add({ ...file, hits }, text);
    }
  } finally {
    for (const { file, score, why } of classic.results()) {
      matches.push({ file: { ...file, score, why: () => why }, hits: file.hits });
    }
  }
  return matches.length;
}
