import { LRUCache } from 'lru-cache';
import { posix } from 'node:path';
import type { Concept } from '../../glossary/concept';
import type { Analysis } from '../../match/analysis';
import { decodeUrl } from '../../text/escapes';
import { baseUrlOf } from './destination';

/** A document's links are resolved again at every keystroke, and seldom change. */
const joined = new LRUCache<string, string>({ max: 5000, memoMethod: (path) => posix.normalize(path) });

export type LinkOrigin = Pick<Analysis, 'path' | 'graph' | 'context'>;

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
  const file = place && (graph.file(place.path) ?? graph.file(`${place.path}.md`));
  const concept = file?.concepts.find(
    ({ sources: [source] }) => source?.layout === 'file' || isSameAnchor(source?.anchor, place?.anchor),
  );
  return listOf(concept && graph.named(concept.name));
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
  const folder = file.startsWith('/') ? context.root : path && posix.dirname(path);
  if (!folder || local === '') return undefined;
  return {
    path: file === '' ? path! : joined.memo(`${folder}/${file}`),
    anchor: anchor && decodeUrl(anchor).normalize(),
  };
}

/** `[[invoice]]`, `[[kg/invoice.md]]`, `[[Credit Note]]`, `[[glossary#Credit Note]]`. */
function wikiConcept(target: string, { graph }: LinkOrigin): Concept | undefined {
  const [page = '', section] = target.split('#');
  const stem = posix.basename(page).replace(/\.md$/i, '');
  const inSection = section === undefined ? undefined : (graph.concept(`${stem}#${section}`) ?? graph.named(section));
  const isThere = inSection?.id.startsWith(`${stem.toLowerCase()}#`);
  return graph.concept(target) ?? graph.named(target) ?? (isThere ? inSection : undefined) ?? graph.concept(stem);
}

function listOf(concept: Concept | undefined): Concept[] {
  return concept ? [concept] : [];
}
