import { decodeUrl } from '../text/escapes';
import { folderOf, joinPath } from '../text/paths';
import { isOnPage, type Concept } from './concept';

/** The file that a relative `url::` leads to. It is resolved from the concept's file, like a link written there. */
export function localUrlOf({ url, sources: [source] }: Concept): { path: string; suffix: string } | undefined {
  const [, file, suffix = ''] = /^([^/?#:][^?#:]*)([?#].*)?$/.exec(url ?? '') ?? [];
  if (!file || !isOnPage(source)) return undefined;
  return { path: joinPath(folderOf(source.path), decodeUrl(file)), suffix };
}
