/** The shared index that `index push` fills, as a source to search. */
import { DEFAULT_LANGUAGE, languageOf } from '../../../core/language/index';
import type { Language } from '../../../core/language/language';
import type { Query } from '../../../core/search/query';
import { valueAt } from '../../../core/text/json';
import { OPENSEARCH } from './cluster';
import type { Found, RemoteDocument, RemoteNotice, RemoteQuery, RemoteService } from '../remote-haystack';
import { readList, shorten, textAt } from '../replies';
import { inRepos } from './filters';
import { excerptOf } from './lines';
import { readPassage } from './passages';
import { searchBody } from './request';
import { gapsIn, openIndex, type IndexSearch } from './shared-index';
import { soughtBy, type Sought } from './sought';
import { forReader } from './translations';

const USUAL_PAGE = 20;
const LONGEST_PAGE = 200;
/** OpenSearch's own limit on how far a search may page. */
const MOST_HITS = 10_000;
const MOST_LANGUAGES = 20;

/** A push may change the index at any time, so nothing is cached. */
export const openSearch: RemoteService = {
  name: OPENSEARCH,
  cacheable: false,
  ranks: true,
  plan(haystack, request) {
    const words = request.query.source.trim();
    const run = async (): Promise<Found> => find(await openIndex(haystack, request.signal), request);
    return { lookups: [{ words, key: words, run }] };
  },
};

async function find(search: IndexSearch, { query, graph, page, limit = USUAL_PAGE }: RemoteQuery): Promise<Found> {
  const { languages, hasTranslations } = await languagesIn(search);
  const sought = soughtBy(query, graph, languages);
  const limits = limitsOf(query, sought);
  const pageSize = Math.min(limit, LONGEST_PAGE);
  const from = (page - 1) * pageSize;
  if (sought.words.length === 0 || from >= MOST_HITS) return { documents: [], more: false, notices: limits };

  const size = Math.min(pageSize, MOST_HITS - from);
  const body = searchBody(query, sought, languages, graph.language);
  const reply = await search({ ...body, from, size });
  const hits = await forReader(hitsIn(reply), graph.language, async (filter) =>
    hitsIn(await search({ ...body, query: { bool: { must: body.query, filter } }, size })),
  );
  const documents = readList(OPENSEARCH, hits, (hit) => readHit(hit, sought));
  const total = Number(valueAt(reply, 'hits', 'total', 'value'));
  const gaps = gapsIn(reply, 'Narrow the query with repo: or path:.');
  const isCounted = textAt(reply, 'hits', 'total', 'relation') === 'eq' && gaps.length === 0;
  return {
    documents,
    // The total may be too high, since OpenSearch counts each translation of a page but sends only one.
    more: documents.length === size && from + size < Math.min(total, MOST_HITS),
    total: isCounted && !hasTranslations ? total : undefined,
    notices: [...gaps, ...limits, ...(isCounted && total === 0 ? await unknownRepos(search, query) : [])],
  };
}

function hitsIn(reply: unknown): object[] {
  return readList(OPENSEARCH, valueAt(reply, 'hits', 'hits'), (hit) => hit as object);
}

/**
 * The languages of the index's files, for which the query is stemmed. OpenSearch caches this until the index changes.
 */
async function languagesIn(search: IndexSearch): Promise<{ languages: Language[]; hasTranslations: boolean }> {
  const aggs = {
    languages: { terms: { field: 'language', size: MOST_LANGUAGES } },
    translations: { filter: { exists: { field: 'translation' } } },
  };
  const counts = valueAt(await search({ size: 0, aggs }), 'aggregations');
  const codes = readList(OPENSEARCH, valueAt(counts, 'languages', 'buckets') ?? [], (bucket) => textAt(bucket, 'key'));
  return {
    languages: codes.length > 0 ? codes.map((code) => languageOf(code)) : [DEFAULT_LANGUAGE],
    hasTranslations: Boolean(valueAt(counts, 'translations', 'doc_count')),
  };
}

async function unknownRepos(search: IndexSearch, { repos }: Query): Promise<RemoteNotice[]> {
  if (repos.length === 0) return [];
  const reply = await search({ size: 0, track_total_hits: 1, query: inRepos(repos) });
  const advice = 'Give its whole name, or the part before or after a slash.';
  const message = `The index has no repository “${shorten(repos.join('” or “'))}”. ${advice}`;
  return valueAt(reply, 'hits', 'total', 'value') === 0 ? [{ kind: 'info', message }] : [];
}

function limitsOf({ required, problems }: Query, { required: sought, isCut }: Sought): RemoteNotice[] {
  const isLoosened = required.some(({ text }) => !sought.some((one) => one.text === text));
  const messages = [
    isCut && `The query, with its synonyms, is too long for ${OPENSEARCH}, so a part of it was left out.`,
    !isCut &&
      isLoosened &&
      problems.length === 0 &&
      `${OPENSEARCH} finds only words, so regular expressions and bare punctuation were not matched.`,
  ];
  return messages.flatMap((message) => (message ? { kind: 'info', message } : []));
}

function readHit(hit: unknown, sought: Sought): RemoteDocument | undefined {
  const field = (name: string): string | undefined => textAt(hit, '_source', name);
  const [repository, path, page] = [field('repo'), field('path'), URL.parse(field('url') ?? '')];
  if (!repository || !path) return undefined;
  const stored = [valueAt(hit, '_source', 'opening'), valueAt(hit, 'fields', 'passages')].flat();
  const passages = stored.flatMap((one) => readPassage(one) ?? []);
  const name = [repository, path].map((part) => part.split('/').map(encodeURIComponent).join('/')).join(':');
  return {
    uri: page?.protocol === 'https:' ? page.href : `opensearch:${name}`,
    title: shorten(field('title') ?? path),
    repository,
    path,
    score: Number(valueAt(hit, '_score')) || 0,
    lines: excerptOf(passages, sought, languageOf(field('language') ?? DEFAULT_LANGUAGE.code)),
  };
}
