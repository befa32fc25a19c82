/** Where a repository's files are shown on the web, by its git remote. */
import { askGit } from './git';
import { UserError } from './user-error';

/** `HEAD` is the default branch. With a commit in the address, every commit would change every file. */
const HOSTS = [
  { name: /^github\.|\.ghe\.com$/, pages: 'blob/HEAD' },
  { name: /^gitlab\./, pages: '-/blob/HEAD' },
  { name: /^bitbucket\.org$/, pages: 'src/HEAD' },
];

/** The part of a web address before a file's path. Undefined with no git, no remote, or an unknown host. */
export async function webFolderOf(repository: string): Promise<string | undefined> {
  try {
    const names = (await askGit(repository, ['remote']))?.split('\n') ?? [];
    const name = names.includes('origin') ? 'origin' : names[0];
    const remote = name && (await askGit(repository, ['config', '--get', `remote.${name}.url`]));
    return remote ? webFolderAt(remote) : undefined;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

export function webAddress(webFolder: string, path: string): string {
  return `${webFolder}/${path.split('/').map(encodeURIComponent).join('/')}`;
}

/** Uses only the remote's host and path, since a CI job's remote contains a token. */
function webFolderAt(remote: string): string | undefined {
  // `git@host:owner/name` is short for an SSH address.
  const url = URL.parse(remote.includes('://') ? remote : `ssh://${remote.replace(/:\/?/, '/')}`);
  if (!url) return undefined;
  const isWeb = /^https?:$/.test(url.protocol);
  // `ssh.github.com` serves SSH on port 443, and `github.com-work` is the usual alias for a second SSH key.
  const hostname = url.hostname.toLowerCase().replace(/^(?:www|ssh|altssh)\.|(?<=\.(?:com|org))-[\w-]+$/g, '');
  const host = HOSTS.find(({ name }) => name.test(hostname));
  const path = url.pathname.replace(/(?:\.git)?\/*$/, '');
  // An `@` in the path means that a password had a slash, and part of it would end up in the address.
  if (!host || path.includes('@')) return undefined;
  return `${isWeb ? url.origin : `https://${hostname}`}${path}/${host.pages}`;
}
