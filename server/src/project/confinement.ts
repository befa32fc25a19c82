/** The one place that keeps a project which is not trusted inside its folder. */
import { DISK } from '../host/disk';
import type { Files } from '../host/files';
import { displayPath, isInside } from '../host/paths';
import { UserError, type Problem } from '../host/user-error';
import { isHome } from '../host/user-folders';
import { ruleOwners } from './locations';

export const TRUST_ADVICE = 'Trust the workspace, or run `terraphim-agent trust` in it.';

/** A clone can hold a symbolic link to any file on this machine, so a path is judged by where it really leads. */
export class Confinement {
  constructor(
    readonly root: string,
    readonly trusted: boolean,
    private readonly files: Files = DISK,
  ) {}

  /** Whether the project's config may name this path. */
  allows(path: string): boolean {
    return this.trusted || staysInside(this.root, path, this.files);
  }

  /**
   * The problem, if one of the project's own paths leads outside it. Paths elsewhere are the user's, and are allowed.
   */
  problemWith(path: string): Problem | undefined {
    // Nobody clones into the home folder, and its files are often links that their owner made.
    if (this.trusted || isHome(this.root)) return undefined;
    // A repository's rules apply in each of its packages, so a package also reads from the folders around it.
    const owners = isInside(this.root, path) ? [this.root] : ruleOwners(this.root, this.files);
    const owner = owners.find((folder) => isInside(folder, path));
    if (owner === undefined || staysInside(owner, path, this.files)) return undefined;
    return { path, message: this.#leadsOutside(path), needsTrust: true };
  }

  /** For a file that must not be skipped, such as one that forbids commands. */
  assertReadable(path: string): void {
    const problem = this.problemWith(path);
    if (problem) throw new UserError(problem.message);
  }

  assertWritable(path: string): void {
    if (this.trusted) return;
    // Unlike in `allows`, only the real path counts. One that looks outside may lead back in, as /tmp does on macOS.
    if (!isInside(this.files.realPath(this.root), this.files.realPath(path)))
      throw new UserError(this.#leadsOutside(path));
  }

  #leadsOutside(path: string): string {
    return `${displayPath(this.root, path)} leads outside this project, which is not trusted. ${TRUST_ADVICE}`;
  }
}

export function staysInside(folder: string, path: string, files: Files = DISK): boolean {
  // The first test keeps a network path from being touched at all.
  return isInside(folder, path) && isInside(files.realPath(folder), files.realPath(path));
}
