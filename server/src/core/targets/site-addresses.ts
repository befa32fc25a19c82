/** The addresses that a source's link template gives its concepts. */
import type { Concept, ConceptSource, ConceptTemplate } from '../glossary/concept';
import type { GraphFile } from '../glossary/formats/format';
import type { Graph } from '../glossary/graph';
import { addressOfTemplate, ID } from '../glossary/link-template';
import { decodeUrl, encodePath, encodeUrl } from '../text/escapes';
import { groupedBy } from '../text/groups';
import { baseName } from '../text/paths';
import { isSafeUrl, isSameAnchor } from './places';
import { anchorMakerOf, anchorOnSite, isBuiltBy, siteAround } from './sites';
import type { LinkContext, LinkOrigin } from './target-kind';

const byAddress = new WeakMap<Graph, { context: LinkContext; addresses: Map<string, Concept[]> }>();

/** The concept's link template, if it can be used in this document. */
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

/** The concept's address on its site. Undefined if its template is a macro, or if it has a `url::`. */
export function siteAddressOf({ template, url, sources: [source] }: Concept, context: LinkContext): string | undefined {
  const pattern = template && !url ? addressOfTemplate(template.text) : undefined;
  if (!template || !pattern || !isSafeUrl(pattern)) return undefined;
  const above = source?.nearestAnchor;
  if (above !== undefined && /#.*\{id\}/.test(pattern)) return pattern.replace(/#.*/, above && `#${encodePath(above)}`);
  if (source?.slug?.startsWith('/') && pattern.startsWith('/')) return encodeUrl(source.slug);
  const id = source ? idInAddress(template, source, context) : template.id;
  return id ? pattern.replaceAll(ID, () => encodePath(id)) : undefined;
}

function idInAddress({ id, folder }: ConceptTemplate, source: ConceptSource, context: LinkContext): string {
  if (source.layout !== 'file') return anchorOnSite(source, context) ?? id;
  const path = source.slug ? id.replace(/[^/]*$/, () => baseName(source.slug!.replace(/\/$/, ''))) : id;
  return siteAround(folder, context)?.generator.servedAs?.(path) ?? path;
}

/** Whether a link can lead only to a page or a section that holds other concepts too. */
export function sharesAddress({ template, sources }: Concept): boolean {
  return sources[0]?.nearestAnchor !== undefined || template?.text.includes(ID) === false;
}

/**
 * The concepts at an address. Those that apply to this document come first, since translations may share an address.
 */
export function conceptsAtSiteAddress(target: string, { graph, context }: LinkOrigin): readonly Concept[] {
  const [here, anywhere] = [addressesOf(graph, context), addressesOf(graph.whole, context)];
  if (anywhere.size === 0) return [];
  const key = addressKey(target);
  const keys = [key, key.replace(/#.*/, '')];
  return keys.flatMap((one) => [here.get(one), anywhere.get(one)]).find(Boolean) ?? [];
}

/** The anchor, if the address is that of a glossary's page on the site, and the page has no such anchor. */
export function missingAtSiteAddress(target: string, { graph, context }: LinkOrigin): string | undefined {
  const addresses = addressesOf(graph, context);
  const [page, anchor] = addresses.size > 0 ? addressKey(target).split('#') : [];
  if (!anchor) return undefined;
  const [, [concept] = []] = [...addresses].find(([address]) => address.startsWith(`${page}#`)) ?? [];
  const file = graph.whole.file(concept?.sources[0]?.path ?? '');
  return file && lacksAnchor(file, anchor, context) ? anchor : undefined;
}

/**
 * Whether the page certainly lacks the anchor. If the site makes anchors in its own way, only letters and digits are
 * compared.
 */
export function lacksAnchor({ path, anchors }: GraphFile, anchor: string, context: LinkContext): boolean {
  if (!anchors || anchors.some((known) => isSameAnchor(known, anchor))) return false;
  if (!anchorMakerOf(path, context)) return true;
  const lettersOf = (text: string): string =>
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[^a-z\d]/g, '');
  return !/^_\d+$/.test(anchor) && anchors.every((known) => lettersOf(known) !== lettersOf(anchor));
}

/** One key for all the ways to write an address: with a final slash, an ending or a query, and in any case. */
export function addressKey(address: string): string {
  const [, page = '', anchor = ''] = /^([^?#]*)[^#]*(#.+)?/.exec(address)!;
  return decodeUrl(page.replace(/(?:\/index)?(?:\/|\.html?|\.mdx?)?$/, '') + anchor)
    .normalize()
    .toLowerCase();
}

function addressesOf(graph: Graph, context: LinkContext): Map<string, Concept[]> {
  const known = byAddress.get(graph);
  // Each folder of a view has its own context, but they share `files`, so the cache is kept against that.
  if (known && known.context.files === context.files) return known.addresses;
  const own = graph.concepts.filter((concept) => siteAddressOf(concept, context) && !sharesAddress(concept));
  const addresses = groupedBy(own, (concept) => addressKey(siteAddressOf(concept, context)!));
  byAddress.set(graph, { context, addresses });
  return addresses;
}
