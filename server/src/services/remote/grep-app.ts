import { HttpFailure, MAX_WAIT_MS } from '../../host/http';
import type { Haystack } from '../../project/role';
import { askMcp } from './grep-app-mcp';
import { GREP_APP, type GrepRequest } from './grep-app-request';
import { askRest } from './grep-app-rest';
import { resolveLanguages } from './languages';
import { identityOf } from './merge';
import type { Found, Lookup, RemoteNotice, RemoteService } from './remote-haystack';
import { RemoteFailure } from './replies';

/** The MCP door's share of the wait, so that REST still has time when it hangs. */
const MCP_WAIT_MS = 6000;

/** grep.app matches one string, so each needle is a lookup of its own. */
export const grepApp: RemoteService = {
  name: GREP_APP,
  cacheable: true,
  plan(haystack, { needles, filters: { language, repo, path }, page, signal }) {
    const languages = resolveLanguages(language);
    const notices = languages.unknown.map((name): RemoteNotice => ({
      kind: 'info',
      message: `"${name}" is not a language that GitHub knows, so it may match nothing.`,
    }));
    const lookups = needles.map((needle): Lookup => ({
      words: needle.regex ? `/${needle.text}/` : `"${needle.text}"`,
      key: [needle, languages.names, repo, path],
      async run(firstPage) {
        const request = { needle, languages, repo, path, signal, deadline: performance.now() + MAX_WAIT_MS };
        const found = await (page === 1
          ? askEitherDoor(haystack, request)
          : askLater(haystack, request, page, firstPage));
        return { ...found, notices };
      },
    }));
    const scope = Object.entries({ language: languages.names.join(' or '), repo, path })
      .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
      .join(', ');
    return { lookups, scope };
  },
};

/** Another `location` has no MCP door unless the config names one. An empty `mcp_url` turns it off. */
export function mcpUrlOf({ location, parameters }: Haystack): string | undefined {
  const byDefault = URL.parse(location)?.origin === 'https://grep.app' ? 'https://mcp.grep.app' : undefined;
  return (parameters.mcp_url ?? byDefault)?.trim() || undefined;
}

async function askEitherDoor(haystack: Haystack, request: GrepRequest): Promise<Found> {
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

/** Only REST has pages. Its first may hold files that the MCP door left out, and its later ones files already shown. */
async function askLater({ location }: Haystack, request: GrepRequest, page: number, firstPage?: Found): Promise<Found> {
  const shown = new Set(firstPage?.documents.map(identityOf));
  const passedOver = page === 2 && firstPage?.unpaged ? await askRest(location, request, 1) : undefined;
  const found = passedOver?.more === false ? { ...passedOver, documents: [] } : await askRest(location, request, page);
  const documents = [...(passedOver?.documents ?? []), ...found.documents];
  return { ...found, documents: documents.filter((document) => !shown.has(identityOf(document))) };
}

function isFailure(error: unknown): error is RemoteFailure | HttpFailure {
  return error instanceof RemoteFailure || error instanceof HttpFailure;
}

function endsTheSearch(error: unknown): boolean {
  return isFailure(error) && (error.kind === 'rate-limited' || error.kind === 'cancelled');
}
