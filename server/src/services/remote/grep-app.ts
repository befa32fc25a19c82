import { HttpFailure, MAX_WAIT_MS } from '../../host/http';
import type { Haystack } from '../../project/role';
import { askMcp } from './grep-app-mcp';
import { GREP_APP, type GrepRequest } from './grep-app-request';
import { askRest } from './grep-app-rest';
import { resolveLanguages } from './languages';
import { identityOf } from './merge';
import type { Found, Lookup, RemoteNotice, RemoteService } from './remote-haystack';
import { RemoteFailure } from './replies';

/** The time limit for the MCP endpoint, which leaves time to try REST if it hangs. */
const MCP_WAIT_MS = 6000;

/** The most combinations of repository and path to ask about. With more, the results are filtered locally instead. */
const MOST_PLACES = 4;

/** grep.app matches one string, in one path of one repository, so each combination is a lookup of its own. */
export const grepApp: RemoteService = {
  name: GREP_APP,
  cacheable: true,
  plan(haystack, { query, needles, filters, page, signal }) {
    const languages = resolveLanguages(filters.language);
    const notices = languages.unknown.map((name): RemoteNotice => ({
      kind: 'info',
      message: `"${name}" is not a language that GitHub knows, so it may match nothing.`,
    }));
    const repos = query.repos.length > 0 ? partsToSend(query.repos, MOST_PLACES) : [filters.repo];
    const paths = query.paths.length > 0 ? partsToSend(query.paths, MOST_PLACES / repos.length) : [filters.path];
    const places = repos.flatMap((repo) => paths.map((path) => ({ repo, path })));
    const lookups = needles.flatMap((needle) =>
      places.map((place): Lookup => ({
        words: needle.regex ? `/${needle.text}/` : `"${needle.text}"`,
        key: [needle, languages.names, place],
        async run(firstPage) {
          const request = { needle, languages, ...place, signal, deadline: performance.now() + MAX_WAIT_MS };
          const found = await (page === 1
            ? askEitherEndpoint(haystack, request)
            : askLater(haystack, request, page, firstPage));
          return { ...found, notices };
        },
      })),
    );
    const scope = Object.entries({ language: languages.names, repo: repos, path: paths })
      .flatMap(([name, values]) => (values[0] ? `${name}: ${values.join(' or ')}` : []))
      .join(', ');
    return { lookups, scope };
  },
};

/** grep.app knows no globs, so it gets the longest plain part of each filter. `undefined` asks for everything. */
function partsToSend(filters: string[], most: number): (string | undefined)[] {
  const parts = filters.map((filter) => {
    const plain = filter.includes('*') ? filter.split(/\{.*\}|\[.*\]|[!@+]?\(.*\)|\*\*\/?|[*?]/) : [filter];
    return plain.map((part) => part.replace(/^\//, '')).sort((a, b) => b.length - a.length)[0]!;
  });
  const distinct = [...new Set(parts)];
  return distinct.length > most || distinct.includes('') ? [undefined] : distinct;
}

/**
 * The MCP endpoint. A `location` other than grep.app has none unless the config sets `mcp_url`. An empty one turns it
 * off.
 */
export function mcpUrlOf({ location, parameters }: Haystack): string | undefined {
  const byDefault = URL.parse(location)?.origin === 'https://grep.app' ? 'https://mcp.grep.app' : undefined;
  return (parameters.mcp_url ?? byDefault)?.trim() || undefined;
}

async function askEitherEndpoint(haystack: Haystack, request: GrepRequest): Promise<Found> {
  const mcpUrl = mcpUrlOf(haystack);
  if (!mcpUrl) return askRest(haystack.location, request, 1);
  try {
    return await askMcp(mcpUrl, { ...request, deadline: performance.now() + MCP_WAIT_MS });
  } catch (first) {
    if (endsTheSearch(first)) throw first;
    return askRest(haystack.location, request, 1).catch((second: unknown) => {
      if (endsTheSearch(second) || !isFailure(first) || !isFailure(second) || first.kind === second.kind) throw second;
      throw Object.assign(second, { message: `${second.message} Its MCP address was tried first: ${first.message}` });
    });
  }
}

/**
 * Fetches a later page, which only REST can do. If page 1 came from MCP, REST's first page may have other files, so it
 * is fetched too. Files that were already shown are dropped.
 */
async function askLater({ location }: Haystack, request: GrepRequest, page: number, firstPage?: Found): Promise<Found> {
  const shown = new Set(firstPage?.documents.map(identityOf));
  const restFirstPage = page === 2 && firstPage?.unpaged ? await askRest(location, request, 1) : undefined;
  const found =
    restFirstPage?.more === false ? { ...restFirstPage, documents: [] } : await askRest(location, request, page);
  const documents = [...(restFirstPage?.documents ?? []), ...found.documents];
  return { ...found, documents: documents.filter((document) => !shown.has(identityOf(document))) };
}

function isFailure(error: unknown): error is RemoteFailure | HttpFailure {
  return error instanceof RemoteFailure || error instanceof HttpFailure;
}

function endsTheSearch(error: unknown): boolean {
  return isFailure(error) && (error.kind === 'rate-limited' || error.kind === 'cancelled');
}
