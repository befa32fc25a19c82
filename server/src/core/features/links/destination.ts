import { posix } from 'node:path';
import type { Concept } from '../../glossary/concept';
import { localUrlOf } from '../../glossary/local-url';
import type { DocumentContext } from '../../match/analysis';
import { encodePath, encodeUrl } from '../../text/escapes';
import type { LinkOrigin } from './resolve';

/** Where a link to the concept points from this document. Undefined if that needs a path, and the document has none. */
export function destinationOf(concept: Concept, origin: LinkOrigin): string | undefined {
  const local = localUrlOf(concept);
  if (local) return destinationOfFile(local.path, undefined, origin)?.concat(encodeUrl(local.suffix));
  if (concept.url && isSafeUrl(concept.url)) return encodeUrl(concept.url);
  const source = concept.sources.find(
    ({ path, layout }) => layout !== 'thesaurus' && path.startsWith(`${origin.context.root}/`),
  );
  return source ? destinationOfFile(source.path, source.anchor, origin) : conceptUrl(concept.id);
}

export function destinationOfFile(
  file: string,
  anchor: string | undefined,
  { path, context }: Omit<LinkOrigin, 'graph'>,
): string | undefined {
  const fragment = anchor === undefined ? '' : `#${encodePath(anchor)}`;
  if (file === path && fragment) return fragment;
  const base = baseUrlOf(context);
  if (base) return base + relativeUrl(context.root, file) + fragment;
  return path && relativeUrl(posix.dirname(path), file) + fragment;
}

export function conceptUrl(id: string): string {
  return `kg:${encodePath(id).replaceAll('%23', '#')}`;
}

export function relativeUrl(folder: string, file: string): string {
  // The leading slashes make a Windows path absolute to `posix`.
  return encodePath(posix.relative(`/${folder}`, `/${file}`));
}

export function baseUrlOf({ baseUrl }: DocumentContext): string | undefined {
  return baseUrl && isSafeUrl(baseUrl) ? encodeUrl(baseUrl).replace(/\/?$/, '/') : undefined;
}

/** A web address, a mail address or a relative one: never a script or a command. */
function isSafeUrl(url: string): boolean {
  return /^(?:https?:|mailto:|[^:]*(?:[/?#]|$))/i.test(url);
}
