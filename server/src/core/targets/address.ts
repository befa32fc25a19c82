import type { Concept, ConceptSource } from '../glossary/concept';
import type { GraphFile } from '../glossary/formats/format';
import { PAGE_ENDINGS, pageEndingOf } from '../glossary/formats/index';
import { decodeUrl } from '../text/escapes';
import { extensionOf, isUnderFolder, stemOf } from '../text/paths';
import { destinationOf } from './destination';
import { graphFileAt, isSameAnchor, placeOf } from './places';
import { addressKey, conceptsAtSiteAddress, lacksAnchor, missingAtSiteAddress, siteAddressOf } from './site-addresses';
import { anchorOnSite } from './sites';
import type { LinkOrigin, TargetKind } from './target-kind';

/** A URL, the path of a file, or `kg:` and an id. */
export const ADDRESS: TargetKind = { conceptsAt, targetOf: destinationOf, missingAt };

function conceptsAt(target: string, origin: LinkOrigin): readonly Concept[] {
  const { graph } = origin;
  if (/^kg:/i.test(target))
    return listOf(graph.concept(decodeUrl(target.slice(3))) ?? graph.named(decodeUrl(target.slice(3))));
  const onSite = conceptsAtSiteAddress(target, origin);
  if (onSite.length > 0) return onSite;
  const place = placeOf(target, origin);
  for (const url of place ? [target, place.path + target.replace(/^[^?#]*/, '')] : [target]) {
    const withUrl = graph.withUrl(url);
    if (withUrl.length > 0) return withUrl;
  }
  const file = place && (graphFileAt(place.path, graph) ?? pageAsServed(target, origin));
  const isThere = (source: ConceptSource): boolean =>
    source.layout === 'file' ||
    isSameAnchor(source.anchor, place?.anchor) ||
    isSameAnchor(anchorOnSite(source, origin.context)?.normalize() || undefined, place?.anchor);
  const concept = file?.concepts.find(({ sources: [source] }) => source && isThere(source));
  return listOf(concept && graph.counterpart(concept));
}

/** Whether the target is the page that defines the concept, or the section of it that does. */
export function leadsToPageOf(concept: Concept, target: string, origin: LinkOrigin): boolean {
  const [source] = concept.sources;
  const onSite = siteAddressOf(concept, origin.context);
  if (onSite && [onSite, onSite.replace(/#.*/, '')].map(addressKey).includes(addressKey(target))) return true;
  const place = placeOf(target, origin);
  if (!place || graphFileAt(place.path, origin.graph)?.path !== source?.path) return false;
  return !place.anchor || isSameAnchor(source?.nearestAnchor, place.anchor);
}

/** A site serves `guide.md` as the folder `guide/`, so its authors write `../glossary/` for the page beside it. */
function pageAsServed(target: string, origin: LinkOrigin): GraphFile | undefined {
  const { path, graph } = origin;
  if (path === undefined || !target.startsWith('../')) return undefined;
  const place = placeOf(target, { ...origin, path: `${path}/index` });
  return place && extensionOf(place.path) === '' ? graphFileAt(place.path, graph) : undefined;
}

function missingAt(target: string, origin: LinkOrigin): string | undefined {
  if (/^kg:/i.test(target)) return decodeUrl(target.slice(3));
  const { graph, context } = origin;
  const onSite = missingAtSiteAddress(target, origin);
  if (onSite !== undefined) return onSite;
  const lower = target.toLowerCase();
  const mayBePage = lower.startsWith('#') || PAGE_ENDINGS.some((ending) => lower.includes(ending));
  const place = mayBePage ? placeOf(target, origin) : undefined;
  if (!place) return undefined;
  const file = graph.whole.file(place.path);

  if (file) return place.anchor && lacksAnchor(file, place.anchor, context) ? place.anchor : undefined;
  const inGraph =
    pageEndingOf(place.path) !== '' && context.graphFolders.some((folder) => isUnderFolder(folder, place.path));
  return inGraph && !context.fileExists(place.path) ? stemOf(place.path) : undefined;
}

function listOf(concept: Concept | undefined): Concept[] {
  return concept ? [concept] : [];
}
