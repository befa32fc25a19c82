import { encodePath, encodeUrl } from '../../core/text/escapes';
import { joinPath, pathFrom } from '../../core/text/paths';
import { askGit, repositoryAround } from '../../host/git';
import { webAddress, webFolderOf } from '../../host/web-address';

/** Returns the link to a line of a file. The line counts from 0, and the path is relative to the project. */
export type Linker = (path: string, line: number) => string;

/**
 * Links to the repository on the web. Relative links do not work in a pull request or a chat, so they are used only if
 * its host is unknown.
 */
export async function linkerFor(root: string): Promise<Linker> {
  const repository = repositoryAround(root);
  const web = repository && (await webFolderOf(repository));
  if (!web) return (path, line) => `${encodePath(path)}#L${line + 1}`;
  const folder = web.replace(/HEAD$/, (await pushedCommitOf(repository)) ?? 'HEAD');
  // Without `plain`, GitHub and GitLab render the page, and a line anchor does not work.
  const anchor = web.endsWith('/src/HEAD') ? '#lines-' : '?plain=1#L';
  return (path, line) =>
    encodeUrl(webAddress(folder, pathFrom(repository, joinPath(root, path)))) + anchor + (line + 1);
}

/** The checked-out commit, which makes a link permanent. Undefined if it is not known to have been pushed. */
async function pushedCommitOf(repository: string): Promise<string | undefined> {
  const isPushed = await askGit(repository, ['for-each-ref', '--count=1', '--contains', 'HEAD', 'refs/remotes']);
  return isPushed ? askGit(repository, ['rev-parse', 'HEAD']) : undefined;
}
