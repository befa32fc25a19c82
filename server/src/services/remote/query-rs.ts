import { parseJson, valueAt } from '../../core/text/json';
import { fetchText } from '../../host/http';
import { linesOf, markAndCut } from './excerpt';
import type { Found, Lookup, RemoteDocument, RemoteQuery, RemoteService } from './remote-haystack';
import { checkStatus, endpoint, readList, shorten, textAt } from './replies';

const NAME = 'query.rs';
const POSTS_PER_PAGE = 20;

/**
 * Searches Rust's standard library, and posts. A post matches only if its title contains all the text sent, so we also
 * ask for the query's key term alone.
 */
export const queryRs: RemoteService = {
  name: NAME,
  cacheable: true,
  pathless: true,
  plan({ location }, query) {
    const whole = query.text.replaceAll('"', '').trim();
    const key = query.needles.find(({ regex }) => !regex)?.text ?? whole;
    const lookup = (ask: typeof askPosts, kind: string, text: string): Lookup => ({
      words: `"${text}"`,
      key: [kind, text],
      run: () => ask(location, text, query),
    });
    const items = query.page === 1 ? [lookup(askItems, 'items', key)] : [];
    const posts = [...new Set([whole, key])].map((text) => lookup(askPosts, 'posts', text));
    return { lookups: whole ? [...items, ...posts] : [] };
  },
};

async function askItems(location: string, text: string, { signal }: RemoteQuery): Promise<Found> {
  const json = await get(endpoint(location, `/suggest/${encodeURIComponent(text)}`), signal);
  const items = readList(NAME, valueAt(json, 1), (item) => {
    const cut = typeof item === 'string' ? item.lastIndexOf(' - ') : -1;
    return typeof item === 'string' && cut > 0 ? pageOf(item.slice(0, cut), item.slice(cut + 3)) : undefined;
  });
  return foundOf(items, text, false);
}

/** The service has a limit but no offset, so fetch all pages up to this one. */
async function askPosts(location: string, text: string, { page, signal }: RemoteQuery): Promise<Found> {
  const limit = page * POSTS_PER_PAGE;
  const params = new URLSearchParams({ q: text, limit: String(limit) });
  const posts = readList(NAME, await get(endpoint(location, '/posts/search', params), signal), (post) => {
    const title = textAt(post, 'title');
    return title ? pageOf(title, textAt(post, 'url') ?? '', textAt(post, 'selftext')) : undefined;
  });
  return foundOf(posts.slice(limit - POSTS_PER_PAGE), text, posts.length >= limit);
}

async function get(url: string, signal?: AbortSignal): Promise<unknown> {
  const reply = await fetchText(url, { signal });
  const json = parseJson(reply.text);
  checkStatus(NAME, reply, textAt(json, 'error'));
  return json;
}

function pageOf(title: string, url: string, body?: string): RemoteDocument {
  const text = body ? `${title}\n\n${body}` : title;
  return { uri: URL.parse(url)?.href ?? '', title: shorten(title), lines: linesOf(text), text };
}

function foundOf(pages: RemoteDocument[], text: string, more: boolean): Found {
  const secure = pages.filter(({ uri }) => uri.startsWith('https://'));
  return { documents: markAndCut(secure, [{ text, regex: false }]), more, notices: [] };
}
