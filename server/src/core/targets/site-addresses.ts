/** The addresses that a source's link template gives its concepts. */
import type { Concept, ConceptTemplate } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { addressOfTemplate, ID } from '../glossary/link-template';
import { decodeUrl, encodePath } from '../text/escapes';
import { groupedBy } from '../text/groups';
import { isSafeUrl, isSameAnchor } from './places';
import { isBuiltBy, siteAround } from './sites';
import type { LinkOrigin } from './target-kind';

const byAddress = new WeakMap<Graph, Map<string, Concept[]>>();

/** The concept's template, if it holds in this document. */
export function templateIn(
  { path, context, isPartial }: LinkOrigin,
  { template }: Concept,
): ConceptTemplate | undefined {
  const address = template && addressOfTemplate(template.text);
  if (!template || path === undefined || address?.startsWith('http')) return template;
  if (isPartial && address?.startsWith('/') === false) return undefined;
  const site = siteAround(template.folder, context);
  return !site || isBuiltBy(site, path) ? template : undefined;
}

/** Undefined if its template is a macro, or a `url::` says where the concept is. */
export function siteAddressOf({ template, url, sources: [source] }: Concept): string | undefined {
  const pattern = template && !url ? addressOfTemplate(template.text) : undefined;
  if (!template || !pattern || !isSafeUrl(pattern)) return undefined;
  const above = source?.nearestAnchor;
  if (above !== undefined && /#.*\{id\}/.test(pattern)) return pattern.replace(/#.*/, above && `#${encodePath(above)}`);
  const id = source?.slug ? template.id.replace(/[^/]*$/, () => source.slug!) : template.id;
  return pattern.replaceAll(ID, () => encodePath(id));
}

/** Whether a link can lead only to a page or a section that holds other concepts too. */
export function sharesAddress({ template, sources }: Concept): boolean {
  return sources[0]?.nearestAnchor !== undefined || template?.text.includes(ID) === false;
}

/** Those that hold at the place come first, since translations may share their addresses. */
export function conceptsAtSiteAddress(target: string, graph: Graph): readonly Concept[] {
  const [here, anywhere] = [addressesOf(graph), addressesOf(graph.whole)];
  if (anywhere.size === 0) return [];
  const key = addressKey(target);
  const keys = [key, key.replace(/#.*/, '')];
  return keys.flatMap((one) => [here.get(one), anywhere.get(one)]).find(Boolean) ?? [];
}

/** The anchor, if the address is that of a glossary's page on the site, and the page has no such anchor. */
export function missingAtSiteAddress(target: string, graph: Graph): string | undefined {
  const [page, anchor] = addressKey(target).split('#');
  if (!anchor || addressesOf(graph).size === 0) return undefined;
  const [, [concept] = []] = [...addressesOf(graph)].find(([address]) => address.startsWith(`${page}#`)) ?? [];
  const anchors = graph.whole.file(concept?.sources[0]?.path ?? '')?.anchors;
  return anchors?.every((known) => !isSameAnchor(known, anchor)) ? anchor : undefined;
}

/** The same for the ways to write one address: with a last slash, an ending or a query, and in any case. */
export function addressKey(address: string): string {
  const [, page = '', anchor = ''] = /^([^?#]*)[^#]*(#.+)?/.exec(address)!;
  return decodeUrl(page.replace(/(?:\/index)?(?:\/|\.html?|\.mdx?)?$/, '') + anchor)
    .normalize()
    .toLowerCase();
}

function addressesOf(graph: Graph): Map<string, Concept[]> {
  let addresses = byAddress.get(graph);
  if (!addresses) {
    const own = graph.concepts.filter((concept) => concept.template && !sharesAddress(concept));
    addresses = groupedBy(own.filter(siteAddressOf), (concept) => addressKey(siteAddressOf(concept)!));
    byAddress.set(graph, addresses);
  }
  return addresses;
}
