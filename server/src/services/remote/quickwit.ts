import { createHash } from 'node:crypto';
import picomatch from 'picomatch';
import { parseJson, valueAt } from '../../core/text/json';
import { fetchText, HttpFailure } from '../../host/http';
import type { Haystack } from '../../project/role';
import { CHECK_CREDENTIALS, credentialsOf } from './credentials';
import { linesOf, markAndCut } from './excerpt';
import { mergeFound } from './merge';
import { positiveNumber, startTimeLimit } from './parameters';
import { quickwitQuery, type QuickwitQuery } from './quickwit-query';
import type { Found, Lookup, RemoteDocument, RemoteQuery, RemoteService } from './remote-haystack';
import { checkStatus, endpoint, notUnderstood, readList, RemoteFailure, shorten, textAt } from './replies';

const NAME = 'Quickwit';
const DEFAULT_HITS = 100;
/** Quickwit's own limit, on both the size of a page and its offset. */
const MAX_HITS = 10_000;
const MAX_INDEXES = 20;
const TITLE_LENGTH = 100;

/** What each index is asked. */
interface Ask {
  source: string;
  size: number;
  offset: number;
  sortBy?: string;
}

type Get = (path: string, params?: URLSearchParams) => Promise<unknown>;

/** Logs change by the second, so nothing is cached. */
export const quickwit: RemoteService = {
  name: NAME,
  cacheable: false,
  pathless: true,
  plan(haystack, query) {
    const asked = quickwitQuery(query.query);
    const lookup: Lookup = { words: asked.source, key: asked.source, run: () => searchIndexes(haystack, asked, query) };
    return { lookups: asked.source ? [lookup] : [], keeps: asked.keeps };
  },
};

async function searchIndexes(
  haystack: Haystack,
  { source, sought }: QuickwitQuery,
  { page, signal }: RemoteQuery,
): Promise<Found> {
  const size = Math.min(Math.ceil(positiveNumber(haystack, 'max_hits') ?? DEFAULT_HITS), MAX_HITS);
  const ask = { source, size, offset: (page - 1) * size, sortBy: haystack.parameters.sort_by?.trim() };
  const get = connect(haystack, signal);
  const indexes = await indexesOf(haystack, get);
  const searched = indexes.slice(0, MAX_INDEXES);
  const outcomes = await Promise.allSettled(searched.map((index) => searchIndex(get, index, ask)));
  const anyAnswered = outcomes.some(({ status }) => status === 'fulfilled');
  const answers = outcomes.map((outcome, at) =>
    outcome.status === 'fulfilled' ? outcome.value : failedIndex(searched[at]!, outcome.reason, anyAnswered),
  );
  const found = mergeFound(answers);
  if (indexes.length > searched.length) {
    const message = `Only ${MAX_INDEXES} of ${indexes.length} indexes were searched. Narrow them with index_filter.`;
    found.notices.push({ kind: 'info', message });
  }
  const needles = sought.map((text) => ({ text, regex: false }));
  const total = answers.reduce((sum, answer) => sum + (answer.total ?? 0), 0);
  return { ...found, documents: markAndCut(found.documents, needles), total: total || undefined };
}

/**
 * Turns one index's failure into a notice, so that the others' results are kept. A failure of the whole server is
 * thrown.
 */
function failedIndex(index: string, failure: unknown, othersAnswered: boolean): Found {
  if (!(failure instanceof RemoteFailure || failure instanceof HttpFailure)) throw failure;
  const { kind, message } = failure;
  const wasRefused = failure instanceof RemoteFailure && kind === 'failed';
  if (kind === 'rate-limited' || (!wasRefused && !othersAnswered)) throw failure;
  const notices = kind === 'cancelled' ? [] : [{ kind, message: `Index "${shorten(index)}": ${message}` }];
  return { documents: [], more: false, notices };
}

async function indexesOf({ parameters }: Haystack, get: Get): Promise<string[]> {
  const named = parameters.default_index?.trim();
  if (named) return [named];
  const all = readList(NAME, await get('/indexes'), (index) => textAt(index, 'index_config', 'index_id'));
  const filter = parameters.index_filter?.trim() || '*';
  const wanted = all.filter((index) => picomatch.isMatch(index, filter)).sort();
  if (wanted.length === 0) throw new RemoteFailure('failed', `${NAME} has no index that matches "${filter}".`);
  return wanted;
}

async function searchIndex(get: Get, index: string, ask: Ask): Promise<Found> {
  const { source, size, offset, sortBy } = ask;
  const params = new URLSearchParams({ query: source, max_hits: String(size) });
  if (offset > 0) params.set('start_offset', String(offset));
  const path = `/${encodeURIComponent(index).replaceAll('%2C', ',')}/search`;
  const json = await get(path, new URLSearchParams([...params, ['sort_by', sortOrder(sortBy || '-timestamp')]])).catch(
    (error: unknown) => {
      // Try again unsorted, since the default order needs a `timestamp` field that this index may lack.
      if (!sortBy && error instanceof RemoteFailure && error.status === 400) return get(path, params);
      throw error;
    },
  );
  const documents = readList(NAME, valueAt(json, 'hits'), (hit) => readRecord(index, hit));
  const total = valueAt(json, 'num_hits');
  if (typeof total !== 'number') throw notUnderstood(NAME);
  const found: Found = { documents, total, more: offset + size < Math.min(total, MAX_HITS), notices: [] };
  if (valueAt(json, 'errors', 0))
    found.notices.push({ kind: 'failed', message: `${NAME} could search only part of "${shorten(index)}".` });
  return found;
}

/** Terraphim's configs write `-timestamp` for newest first. To Quickwit a minus means the opposite. */
function sortOrder(sortBy: string): string {
  const fields = sortBy.split(',').map((field) => field.trim());
  return fields.map((field) => field.replace(/^[+-]/, (sign) => (sign === '+' ? '-' : ''))).join(',');
}

function readRecord(index: string, hit: unknown): RemoteDocument | undefined {
  if (typeof hit !== 'object' || hit === null) return undefined;
  const json = JSON.stringify(hit, undefined, 2);
  // The fallback names are those of OpenTelemetry's log index.
  const level = textAt(hit, 'level') ?? textAt(hit, 'severity_text');
  const message = textAt(hit, 'message') ?? textAt(hit, 'body', 'message') ?? textAt(hit, 'body') ?? json;
  const id = createHash('sha256').update(json).digest('hex').slice(0, 16);
  return {
    uri: `quickwit:${encodeURIComponent(index)}/${id}.json`,
    title: shorten(level ? `[${level}] ${message}` : message, TITLE_LENGTH),
    lines: linesOf(json),
    text: valuesOf(hit).join('\n'),
  };
}

/** A record's values, without the names of its fields. */
function valuesOf(value: unknown): string[] {
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(valuesOf) : [String(value)];
}

function connect(haystack: Haystack, signal?: AbortSignal): Get {
  const credentials = credentialsOf(haystack.parameters);
  const timeLeft = startTimeLimit(haystack);
  return async (path, params) => {
    const reply = await fetchText(endpoint(haystack.location, `/api/v1${path}`, params), {
      headers: { accept: 'application/json', ...credentials.headers },
      timeoutMs: timeLeft(),
      signal,
    });
    if (reply.status === 401 || reply.status === 403)
      throw new RemoteFailure('blocked', `${NAME} refused access (HTTP ${reply.status}). ${CHECK_CREDENTIALS}`);
    const json = parseJson(reply.text);
    checkStatus(NAME, reply, credentials.hideIn(textAt(json, 'message')));
    return json;
  };
}
