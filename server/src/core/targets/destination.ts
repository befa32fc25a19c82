import { isOnPage, type Concept } from '../glossary/concept';
import { localIdOf } from '../glossary/concept-table';
import { localUrlOf } from '../glossary/local-url';
import { encodePath, encodeUrl } from '../text/escapes';
import { folderOf, isUnderFolder, pathFrom } from '../text/paths';
import { baseUrlOf, isSafeUrl } from './places';
import { siteAddressOf, templateIn } from './site-addresses';
import type { LinkOrigin } from './target-kind';

/** Where a link to the concept points from this document. Undefined if that needs a path, and the document has none. */
export function destinationOf(concept: Concept, origin: LinkOrigin): string | undefined {
  const onSite = templateIn(origin, concept) && siteAddressOf(concept);
  if (onSite) return onSite;
  const local = localUrlOf(concept);
  if (local) return destinationOfFile(local.path, undefined, origin)?.concat(encodeUrl(local.suffix));
  if (concept.url && isSafeUrl(concept.url)) return encodeUrl(concept.url);
  const source = concept.sources.find((one) => isOnPage(one) && isUnderFolder(origin.context.root, one.path));
  if (!source) return conceptUrl(localIdOf(concept));
  const anchor = source.nearestAnchor ?? source.anchor;
  return anchor === '' && source.path === origin.path
    ? undefined
    : destinationOfFile(source.path, anchor || undefined, origin);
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
