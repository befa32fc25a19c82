/** Checks whether this release can use an index. Both a push and a search do this first. */
import { valueAt } from '../../../core/text/json';
import { notUnderstood } from '../replies';
import { OPENSEARCH } from './cluster';

/** Kept in the index's `_meta`. */
export const INDEX_VERSION = 1;

/** `reply` is the mapping of `name`, which may be an alias of several indexes. */
export function whyUnusable(name: string, reply: unknown): string | undefined {
  const mappings = Object.values(reply ?? {}).map((index) => valueAt(index, 'mappings'));
  if (mappings.length === 0 || !mappings.every(Boolean)) throw notUnderstood(OPENSEARCH);
  const versions = mappings.map((one) => valueAt(one, '_meta', 'lens', 'version'));
  if (versions.every((version) => version === INDEX_VERSION)) return undefined;
  return versions.some((version) => Number(version) > INDEX_VERSION)
    ? `The index “${name}” was made by a later release of Terraphim Lens. Update this one.`
    : `The index “${name}” was not made by \`terraphim-agent index push\`, so it is left alone. Name another.`;
}
