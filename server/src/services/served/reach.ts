import os from 'node:os';
import { realPath } from '../../host/disk';
import { isInside, isUrl, resolvePath } from '../../host/paths';
import type { Haystack, Role } from '../../project/role';
import { mcpUrlOf } from '../remote/grep-app';

/** The folders and addresses that a server's client may read, given the roles of the config. */
export class Reach {
  /** The workspace and the local haystacks. */
  readonly folders: string[];
  readonly #graphSources: string[];
  readonly #services: Set<string>;

  constructor(workspace: string, roles: readonly Role[]) {
    const haystacks = roles.flatMap((role) => role.haystacks);
    const local = haystacks.filter(({ service }) => service === 'Ripgrep').map(({ location }) => location);
    this.folders = [...new Set([...(holdsHome(workspace) ? [] : [workspace]), ...local])];
    this.#graphSources = roles.flatMap(({ graphSources: { folders, glossaries, listed, thesaurus } }) =>
      folders.concat(
        glossaries,
        thesaurus ?? [],
        listed.flatMap(({ path, glob }) => (glob || isUrl(path) ? [] : path)),
      ),
    );
    this.#services = new Set(haystacks.flatMap(addressesOf));
  }

  /** Whether a path, with its symbolic links followed, is in one of the folders. */
  hasFile(path: string): boolean {
    // Refuse an outside network path before resolving it, since that alone would contact its host.
    if (path.startsWith('//') && !this.folders.some((folder) => isInside(folder, path))) return false;
    const real = realPath(path);
    return this.folders.some((folder) => isInside(realPath(folder), real));
  }

  /** Whether a path is in one of the folders, or a role reads its glossary from this path or URL. */
  hasGraphSource(location: string): boolean {
    return this.#graphSources.includes(location) || (!isUrl(location) && this.hasFile(location));
  }

  /** Whether a file that a graph was loaded from is in reach, or is read by the roles' own graphs anyway. */
  hasGraphFile(path: string): boolean {
    return this.#graphSources.some((source) => isInside(source, path)) || this.hasFile(path);
  }

  hasHaystack(haystack: Haystack): boolean {
    if (haystack.service === 'Ripgrep') return this.hasFile(haystack.location);
    return addressesOf(haystack).every((address) => this.#services.has(address));
  }
}

/**
 * Whether a folder is or contains the home folder. Some assistants start their servers there, which must not share it.
 */
export function holdsHome(folder: string): boolean {
  return isInside(realPath(folder), realPath(resolvePath(os.homedir())));
}

function addressesOf(haystack: Haystack): string[] {
  const mcpUrl = haystack.service === 'GrepApp' ? mcpUrlOf(haystack) : undefined;
  return [haystack.location, ...(mcpUrl ? [mcpUrl] : [])].map(
    (address) => `${haystack.service} ${address.replace(/\/+$/, '')}`,
  );
}
