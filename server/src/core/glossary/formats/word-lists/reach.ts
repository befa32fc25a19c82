import { folderOf, isUnderFolder, pathFrom } from '../../../text/paths';
import type { ListedDocument } from '../../word-rules';

/**
 * The document's path from the folder in which a config's tool is run. Undefined if it lies elsewhere.
 * That is the config's own folder, unless the config is shared or put away, as in `.github/` or a package.
 */
export function pathUnder(config: string, { path, root }: ListedDocument): string | undefined {
  let base = folderOf(config);
  if (isUnderFolder(root, base)) {
    const folders = pathFrom(root, base).split('/');
    const away = folders.findIndex((name) => name.startsWith('.') || name === 'node_modules');
    if (away >= 0) base = [root, ...folders.slice(0, away)].join('/');
  } else if (!isUnderFolder(base, root)) base = root;
  return isUnderFolder(base, path) ? pathFrom(base, path) : undefined;
}
