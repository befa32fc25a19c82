import { resolvePath } from '../host/paths';
import { UserError } from '../host/user-error';
import { askGit, git, GitFailure } from '../host/git';

export interface Revision {
  /** The branch, tag or commit as the user gave it. */
  ref: string;
  commit: string;
}

const MAIN_BRANCHES = [
  ...['HEAD', 'main', 'master'].map((name) => `refs/remotes/origin/${name}`),
  ...['main', 'master'].map((name) => `refs/heads/${name}`),
];
const DEEPEN = 'This clone is shallow: run `git fetch --unshallow`, or check out with `fetch-depth: 0` in CI.';

/** The user's repository, which is only ever read. */
export class Repository {
  private constructor(
    readonly root: string,
    /** The paths of git's own files, which in a linked work tree are not under `.git`. */
    readonly gitPaths: Record<'objects' | 'index' | 'shallow', string>,
    readonly objectFormat: string,
  ) {}

  static async around(folder: string): Promise<Repository> {
    try {
      const questions = '--show-object-format --git-path objects --git-path index --git-path shallow --show-toplevel';
      const [format = '', ...answers] = (await git(folder, ['rev-parse', ...questions.split(' ')])).split('\n');
      const [objects = '', index = '', shallow = '', root = ''] = answers.map((path) => resolvePath(folder, path));
      return new Repository(root, { objects, index, shallow }, format);
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error;
      throw new UserError(`An evaluation compares commits, so it needs a git repository. ${error.message}`);
    }
  }

  async resolve(ref: string): Promise<Revision> {
    const commit = await this.#commitOf(ref);
    if (commit) return { ref, commit };
    if (!(await this.#commitOf('HEAD'))) throw new UserError('This repository has no commit yet. Make one first.');
    const fix = (await this.#isShallow()) ? DEEPEN : 'Check the spelling, or fetch it.';
    throw new UserError(`There is no commit, branch or tag “${ref}” in this repository. ${fix}`);
  }

  /** The commit at which these commits left the main branch, or HEAD if the repository has no main branch. */
  async mergeBase(commits: string[]): Promise<Revision> {
    const existing = (await git(this.root, ['for-each-ref', '--format=%(refname)', ...MAIN_BRANCHES])).split('\n');
    const tip = MAIN_BRANCHES.find((ref) => existing.includes(ref));
    if (tip) {
      const branch = tip.replace(/^refs\/\w+\//, '');
      const commit = await askGit(this.root, ['merge-base', '--octopus', tip, ...commits]);
      if (commit) return { ref: `merge base with ${branch}`, commit };
      const fix = (await this.#isShallow()) ? DEEPEN : 'Name the baseline with --baseline.';
      throw new UserError(`The candidate has no commit in common with ${branch}. ${fix}`);
    }
    if (await this.#isShallow()) throw new UserError(`There is no main branch to compare with. ${DEEPEN}`);
    return this.resolve('HEAD');
  }

  #commitOf(ref: string): Promise<string | undefined> {
    return askGit(this.root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
  }

  async #isShallow(): Promise<boolean> {
    return (await git(this.root, ['rev-parse', '--is-shallow-repository'])) === 'true';
  }
}
