import { decodeUrl } from '../text/escapes';
import { folderOf, joinPath } from '../text/paths';
import { isOnPage, type Concept } from './concept';

/** A relative `url::` starts at the concept's file, as a link written there would. */
export function localUrlOf({ url, sources: [source] }: Concept): { path: string; suffix: string } | undefined {
  const [, file, suffix = ''] = /^([^/?#:][^?#:]*)([?#].*)?$/.exec(url ?? '') ?? [];
  if (!file || !isOnPage(source)) return undefined;
  return { path: joinPath(folderOf(source.path), decodeUrl(file)), suffix };
}
