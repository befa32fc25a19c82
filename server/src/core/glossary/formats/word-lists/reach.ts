import { folderOf, isUnderFolder, pathFrom } from '../../../text/paths';
import type { ListedDocument } from '../../word-rules';

/** A config in a folder with one of these names is for the documents outside that folder. */
const TOOL_FOLDERS = new Set(
  'build ci conf config configs etc hack lint linter linters linting scripts textlint tooling tools vale'.split(' '),
);

/**
 * The document's path from the folder in which the config's tool is run. Undefined for a document outside that folder,
 * unless the source's scope includes it.
 */
export function pathUnder(config: string, { path, root, isInScope }: ListedDocument): string | undefined {
  const base = workingFolderOf(config, root);
  if (isUnderFolder(base, path)) return pathFrom(base, path);
  return isInScope ? pathFrom(root, path) : undefined;
}

/**
 * The folder in which the tool is run: the config's own, or one above it for `.github/`, `tools/vale/` or a package.
 */
function workingFolderOf(config: string, root: string): string {
  const own = folderOf(config);
  if (!isUnderFolder(root, own)) return isUnderFolder(own, root) ? own : root;
  const folders = pathFrom(root, own).split('/');
  const away = folders.findIndex((name) => name.startsWith('.') || name === 'node_modules');
  const around = away < 0 ? folders : folders.slice(0, away);
  const end = around.findLastIndex((name) => !TOOL_FOLDERS.has(name.toLowerCase())) + 1;
  return [root, ...around.slice(0, end)].join('/');
}
