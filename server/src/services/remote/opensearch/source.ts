/** The shared index that `index push` fills, as a source to search. */
import { DEFAULT_LANGUAGE, languageOf } from '../../../core/language/index';
import type { Language } from '../../../core/language/language';
import { fileFilter, type Query } from '../../../core/search/query';
import { MAX_WAIT_MS } from '../../../host/http';
import type { Haystack } from '../../../project/role';
import { clusterAt, OPENSEARCH } from '../../shared-index/cluster';
import { INDEX_VERSION } from '../../shared-index/schema';
import { credentialsOf } from '../credentials';
import type { Found, RemoteDocument, RemoteNotice, RemoteQuery, RemoteService } from '../remote-haystack';
import { notUnderstood, readList, RemoteFailure, shorten, textAt, valueAt } from '../replies';
import { excerptOf } from './lines';
import { readPassage } from './passages';
import { searchBody } from './request';
import { soughtBy, type Sought } from './sought';

const PAGE_SIZE = 20;
/** OpenSearch's own limit on how far a search may page. */
const MOST_HITS = 10_000;
const MOST_LANGUAGES = 12;
/** The shards get this share of the time that is left, so that what they found by then still arrives. */
const SHARDS_SHARE = 0.7;

interface Index {
  name: string;
  mapping: () => Promise<unknown>;
  search: (body: object) => Promise<unknown>;
}

/** A push may change the index at any time, so nothing is cached. */
export const openSearch: RemoteService = {
  name: OPENSEARCH,
  cacheable: false,
  ranks: true,
  plan(haystack, request) {
    const words = request.query.source.trim();
    return { lookups: [{ words, key: words, run: () => search(connect(haystack, request.signal), request) }] };
  },
};

async function search(index: Index, { query, graph, page }: RemoteQuery): Promise<Found> {
  await checkVersion(index);
  const languages = await languagesIn(index);
  const sought = soughtBy(query, graph, languages);
  const notices = limitsOf(query, sought);
  const from = (page - 1) * PAGE_SIZE;
  if (sought.words.length === 0 || from >= MOST_HITS) return { documents: [], more: false, notices };

  const size = Math.min(PAGE_SIZE, MOST_HITS - from);
  const reply = await index.search({ ...searchBody(query, sought, languages), from, size });
  const hits = readList(OPENSEARCH, valueAt(reply, 'hits', 'hits'), (hit) => readHit(hit, sought));
  const passes = fileFilter(query) ?? ((): boolean => true);
  const documents = hits.filter(({ path }) => passes(path!));
  const total = Number(valueAt(reply, 'hits', 'total', 'value'));
  const gaps = gapsIn(reply);
  const isCounted = textAt(reply, 'hits', 'total', 'relation') === 'eq' && documents.length === hits.length;
  return {
    documents,
    more: from + size < Math.min(total, MOST_HITS),
    total: isCounted && gaps.length === 0 ? total : undefined,
    notices: [...gaps, ...notices],
  };
}

/** The name may be an alias of several indexes. */
async function checkVersion({ name, mapping }: Index): Promise<void> {
  const indexes = Object.values((await mapping()) ?? {}).map((one) => valueAt(one, 'mappings'));
  if (indexes.length === 0 || indexes.some((one) => typeof one !== 'object')) throw notUnderstood(OPENSEARCH);
  for (const version of indexes.map((one) => valueAt(one, '_meta', 'lens', 'version'))) {
    if (typeof version !== 'number')
      throw new RemoteFailure(
        'failed',
        `The index "${name}" was not made by terraphim-agent index push. Set "index" in the config to one that was.`,
      );
    if (version > INDEX_VERSION)
      throw new RemoteFailure(
        'failed',
        `The index "${name}" was made by a newer release. Update Terraphim Lens to search it.`,
      );
  }
}

/** A word is stemmed for each of them. OpenSearch keeps this answer until the index changes. */
async function languagesIn(index: Index): Promise<Language[]> {
  const aggs = { languages: { terms: { field: 'language', size: MOST_LANGUAGES } } };
  const buckets = valueAt(await index.search({ size: 0, aggs }), 'aggregations', 'languages', 'buckets');
  const codes = readList(OPENSEARCH, buckets, (bucket) => textAt(bucket, 'key'));
  return codes.length > 0 ? codes.map(languageOf) : [DEFAULT_LANGUAGE];
}

function limitsOf({ required, problems }: Query, sought: Sought): RemoteNotice[] {
  const isLoosened = required.length > sought.required.length && problems.length === 0;
  const messages = [
    isLoosened && `${OPENSEARCH} finds words, so regular expressions and bare punctuation were not matched.`,
    sought.isCut && `The query has too many words or synonyms for ${OPENSEARCH}, so the last of them were left out.`,
  ];
  return messages.flatMap((message) => (message ? { kind: 'info', message } : []));
}

function gapsIn(reply: unknown): RemoteNotice[] {
  const [total = 0, answered = 0] = ['total', 'successful'].map((name) => Number(valueAt(reply, '_shards', name)));
  const gaps: RemoteNotice[] = [];
  if (answered < total) {
    const message = `Only ${answered} of the index's ${total} shards answered, so results are missing. Check the cluster's health.`;
    gaps.push({ kind: 'failed', message });
  }
  if (valueAt(reply, 'timed_out') === true) {
    const message = `${OPENSEARCH} ran out of time, so results are missing. Narrow the query with repo: or path:.`;
    gaps.push({ kind: 'slow', message });
  }
  return gaps;
}

function readHit(hit: unknown, sought: Sought): RemoteDocument | undefined {
  const [repository, path, url, title, language = DEFAULT_LANGUAGE.code] = [
    'repo',
    'path',
    'url',
    'title',
    'language',
  ].map((name) => textAt(hit, '_source', name));
  if (!repository || !path) return undefined;
  const stored = [valueAt(hit, '_source', 'opening'), valueAt(hit, 'highlight', 'rest')].flat();
  const page = URL.parse(url ?? '');
  return {
    uri:
      page?.protocol === 'https:'
        ? page.href
        : `opensearch:${[repository, ...path.split('/')].map(encodeURIComponent).join('/')}`,
    title: shorten(title ?? path),
    repository,
    path,
    score: Number(valueAt(hit, '_score')) || 0,
    lines: excerptOf(
      stored.flatMap((one) => readPassage(one) ?? []),
      sought,
      languageOf(language),
    ),
  };
}

/** All the requests of one search share one time limit. */
function connect({ location, parameters }: Haystack, signal?: AbortSignal): Index {
  const index = parameters.index?.trim();
  if (!index) throw new RemoteFailure('failed', `The ${OPENSEARCH} source needs "index" in its extra_parameters.`);
  const name = shorten(index);
  const cluster = clusterAt(location, credentialsOf(parameters));
  const deadline = performance.now() + MAX_WAIT_MS;
  const ask = (door: string, body?: object): Promise<unknown> => {
    const timeoutMs = Math.max(1, deadline - performance.now());
    const params = body && { timeout: `${Math.ceil(timeoutMs * SHARDS_SHARE)}ms` };
    const path = `/${encodeURIComponent(index)}/${door}`;
    return cluster({ method: body ? 'POST' : 'GET', path, params, body, timeoutMs, signal }).catch((error: unknown) => {
      throw explained(error, name);
    });
  };
  return { name, mapping: () => ask('_mapping'), search: (body) => ask('_search', body) };
}

function explained(error: unknown, index: string): unknown {
  if (!(error instanceof RemoteFailure)) return error;
  if (error.status === 404)
    return new RemoteFailure(
      'failed',
      `${OPENSEARCH} has no index "${index}". Check "index" in the config, or fill it with terraphim-agent index push.`,
    );
  if (error.status === 401 || error.status === 403)
    return new RemoteFailure(
      'blocked',
      `${error.message} Check auth_token, or auth_username and auth_password, in the config.`,
    );
  return error;
}
