/** Finds the file of the project that a link's address names. */
import { LRUCache } from 'lru-cache';
import type { GraphFile } from '../glossary/formats/format';
import { PAGE_ENDINGS } from '../glossary/formats/index';
import type { Graph } from '../glossary/graph';
import { decodeUrl, encodeUrl } from '../text/escapes';
import { folderOf, joinPath } from '../text/paths';
import type { LinkContext, LinkOrigin } from './target-kind';

/** A document's links are resolved again at every keystroke, and seldom change. */
const joined = new LRUCache<string, string>({ max: 5000 });

/** The glossary file at a path. A link may leave out the page's ending, and may lead into another scope. */
export function graphFileAt(path: string, { whole: graph }: Graph): GraphFile | undefined {
  let file = graph.file(path);
  const page = path.replace(/\/$/, '');
  for (const ending of PAGE_ENDINGS) file ??= graph.file(page + ending) ?? graph.file(`${page}/index${ending}`);
  return file;
}

/** GitHub finds `#SSR` as it does `#ssr`, and some sites keep a heading's capitals. */
export function isSameAnchor(one: string | undefined, other: string | undefined): boolean {
  return one !== undefined && one.toLowerCase() === other?.toLowerCase();
}

/** The file, and the anchor in it, that a destination names. Undefined for an address outside the project. */
export function placeOf(target: string, { path, context }: LinkOrigin): { path: string; anchor?: string } | undefined {
  const base = baseUrlOf(context);
  const local = base && target.startsWith(base) ? `/${target.slice(base.length)}` : target;
  if (/^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(local)) return undefined;
  const [, written = '', anchor] = /^([^#?]*)[^#]*(?:#(.*))?/.exec(local)!;
  const file = decodeUrl(written);
  const folder = file.startsWith('/') ? context.root : path && folderOf(path);
  if (!folder || local === '') return undefined;
  return {
    path: file === '' ? path! : joinedPath(folder, file),
    anchor: anchor && decodeUrl(anchor).normalize(),
  };
}

function joinedPath(folder: string, file: string): string {
  const key = `${folder}\n${file}`;
  let path = joined.get(key);
  if (path === undefined) joined.set(key, (path = joinPath(folder, file)));
  return path;
}

export function baseUrlOf({ baseUrl }: LinkContext): string | undefined {
  return baseUrl && isSafeUrl(baseUrl) ? encodeUrl(baseUrl).replace(/\/?$/, '/') : undefined;
}

/** A web address, a mail address or a relative one: never a script or a command. */
export function isSafeUrl(url: string): boolean {
  return /^(?:https?:|mailto:|[^:]*(?:[/?#]|$))/i.test(url);
}
