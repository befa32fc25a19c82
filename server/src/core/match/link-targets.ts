import { LRUCache } from 'lru-cache';
import type { Link } from '../documents/structure';
import type { Concept } from '../glossary/concept';
import type { GraphFile } from '../glossary/formats/format';
import { PAGE_ENDINGS, pageEndingOf } from '../glossary/formats/index';
import type { Graph } from '../glossary/graph';
import { decodeUrl, encodeUrl } from '../text/escapes';
import { baseName, folderOf, joinPath } from '../text/paths';
import type { DocumentContext } from './context';

/** A document's links are resolved again at every keystroke, and seldom change. */
const joined = new LRUCache<string, string>({ max: 5000 });

/** The document that a link stands in. */
export interface LinkOrigin {
  path?: string;
  graph: Graph;
  context: DocumentContext;
}

export interface ConceptLink extends Link {
  /** Several if they share a URL. */
  concepts: readonly Concept[];
}

/** The concepts that a link's destination leads to. */
export function conceptsLinkedBy(target: string, isWiki: boolean, origin: LinkOrigin): readonly Concept[] {
  const { graph } = origin;
  if (isWiki) return listOf(wikiConcept(target.trim(), origin));
  if (/^kg:/i.test(target))
    return listOf(graph.concept(decodeUrl(target.slice(3))) ?? graph.named(decodeUrl(target.slice(3))));
  const place = placeOf(target, origin);
  for (const url of place ? [target, place.path + target.replace(/^[^?#]*/, '')] : [target]) {
    const withUrl = graph.withUrl(url);
    if (withUrl.length > 0) return withUrl;
  }
  const file = place && graphFileAt(place.path, graph);
  const concept = file?.concepts.find(
    ({ sources: [source] }) => source?.layout === 'file' || isSameAnchor(source?.anchor, place?.anchor),
  );
  return listOf(concept && graph.counterpart(concept));
}

/** A link may leave a page's ending out, and may lead into another scope. */
export function graphFileAt(path: string, { whole: graph }: Graph): GraphFile | undefined {
  let file = graph.file(path);
  for (const ending of PAGE_ENDINGS) file ??= graph.file(path + ending);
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

/** `[[invoice]]`, `[[kg/invoice.md]]`, `[[Credit Note]]`, `[[glossary#Credit Note]]`. */
function wikiConcept(target: string, { graph }: LinkOrigin): Concept | undefined {
  const [page = '', section] = target.split('#');
  const name = baseName(page.replace(/\/+$/, ''));
  const stem = name.slice(0, name.length - pageEndingOf(name).length);
  const inSection = section === undefined ? undefined : (graph.concept(`${stem}#${section}`) ?? graph.named(section));
  const isThere = inSection?.id.startsWith(`${stem.toLowerCase()}#`);
  return graph.concept(target) ?? graph.named(target) ?? (isThere ? inSection : undefined) ?? graph.concept(stem);
}

function listOf(concept: Concept | undefined): Concept[] {
  return concept ? [concept] : [];
}

export function baseUrlOf({ baseUrl }: DocumentContext): string | undefined {
  return baseUrl && isSafeUrl(baseUrl) ? encodeUrl(baseUrl).replace(/\/?$/, '/') : undefined;
}

/** A web address, a mail address or a relative one: never a script or a command. */
export function isSafeUrl(url: string): boolean {
  return /^(?:https?:|mailto:|[^:]*(?:[/?#]|$))/i.test(url);
}
