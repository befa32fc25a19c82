import { encodePath, encodeUrl } from '../../core/text/escapes';
import { joinPath, pathFrom } from '../../core/text/paths';
import { askGit, repositoryAround } from '../../host/git';
import { webAddress, webFolderOf } from '../../host/web-address';

/** The address of a line, which counts from 0, of a file whose path is from the project's folder. */
export type Linker = (path: string, line: number) => string;

/** A relative link leads nowhere from a pull request or a chat, so it is used only if the repository's host is not known. */
export async function linkerFor(root: string): Promise<Linker> {
  const repository = repositoryAround(root);
  const web = repository && (await webFolderOf(repository));
  if (!web) return (path, line) => `${encodePath(path)}#L${line + 1}`;
  const folder = web.replace(/HEAD$/, (await pushedCommitOf(repository)) ?? 'HEAD');
  // Without `plain`, GitHub and GitLab show a page as it is rendered, where no line can be pointed at.
  const anchor = web.endsWith('/src/HEAD') ? '#lines-' : '?plain=1#L';
  return (path, line) =>
    encodeUrl(webAddress(folder, pathFrom(repository, joinPath(root, path)))) + anchor + (line + 1);
}

/** The commit that is checked out, whose lines stay where they are. Undefined if no remote is known to have it. */
async function pushedCommitOf(repository: string): Promise<string | undefined> {
  const isPushed = await askGit(repository, ['for-each-ref', '--count=1', '--contains', 'HEAD', 'refs/remotes']);
  return isPushed ? askGit(repository, ['rev-parse', 'HEAD']) : undefined;
}
