import { posix } from 'node:path';
import { decodeUrl } from '../text/escapes';
import type { Concept } from './concept';

/** A relative `url::` starts at the concept's file, as a link written there would. */
export function localUrlOf({ url, sources: [source] }: Concept): { path: string; suffix: string } | undefined {
  const [, file, suffix = ''] = /^([^/?#:][^?#:]*)([?#].*)?$/.exec(url ?? '') ?? [];
  if (!file || !source || source.layout === 'thesaurus') return undefined;
  return { path: posix.join(posix.dirname(source.path), decodeUrl(file)), suffix };
}
