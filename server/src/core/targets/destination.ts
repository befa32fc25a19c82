import { isOnPage, type Concept } from '../glossary/concept';
import { localIdOf } from '../glossary/concept-table';
import { localUrlOf } from '../glossary/local-url';
import { encodePath, encodeUrl } from '../text/escapes';
import { folderOf, isUnderFolder, pathFrom } from '../text/paths';
import { baseUrlOf, isSafeUrl } from './places';
import { siteAddressOf, templateIn } from './site-addresses';
import { anchorOnSite, mayLinkToFile } from './sites';
import type { LinkOrigin } from './target-kind';

/** Where a link to the concept points from this document. Undefined if no link would work from there. */
export function destinationOf(concept: Concept, origin: LinkOrigin): string | undefined {
  const template = templateIn(origin, concept);
  const onSite = template && siteAddressOf(concept, origin.context);
  if (onSite) return onSite;
  const local = localUrlOf(concept);
  if (local) return destinationOfFile(local.path, undefined, origin)?.concat(encodeUrl(local.suffix));
  if (concept.url && isSafeUrl(concept.url)) return encodeUrl(concept.url);
  const source = concept.sources.find((one) => isOnPage(one) && isUnderFolder(origin.context.root, one.path));
  if (!source) return conceptUrl(localIdOf(concept));
  const { path, context } = origin;
  const anchor = source.nearestAnchor ?? anchorOnSite(source, context);
  if (anchor === '' && (source.path === path || source.nearestAnchor === undefined)) return undefined;
  // A site that needs a template does not follow a link to a file.
  const isRelative = path !== undefined && path !== source.path && !baseUrlOf(context);
  if (isRelative && (template || !mayLinkToFile(path, source.path, context))) return undefined;
  return destinationOfFile(source.path, anchor || undefined, origin);
}

export function destinationOfFile(
  file: string,
  anchor: string | undefined,
  { path, context, isPartial }: Omit<LinkOrigin, 'graph'>,
): string | undefined {
  const fragment = anchor === undefined ? '' : `#${encodePath(anchor)}`;
  if (file === path && fragment) return fragment;
  const base = baseUrlOf(context);
  if (base) return base + relativeUrl(context.root, file) + fragment;
  return isPartial ? undefined : path && relativeUrl(folderOf(path), file) + fragment;
}

export function conceptUrl(id: string): string {
  return `kg:${encodePath(id).replaceAll('%23', '#')}`;
}

export function relativeUrl(folder: string, file: string): string {
  return encodePath(pathFrom(folder, file));
}
