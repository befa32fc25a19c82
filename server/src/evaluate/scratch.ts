import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import { pathFrom } from '../core/text/paths';
import { realPath } from '../host/disk';
import { isInside } from '../host/paths';
import { announceTemporary } from '../host/temporary';
import { writeFile } from '../host/write';
import { git } from '../host/git';
import type { Repository, Revision } from './repository';

const WORKING_TREE = 'working tree';

/** A fixed author and date, so that the same files always give the same commit. */
const SIGNATURE = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((who) => [
    [`GIT_${who}_NAME`, 'terraphim-agent'],
    [`GIT_${who}_EMAIL`, 'terraphim-agent@localhost'],
    [`GIT_${who}_DATE`, '2000-01-01T00:00:00Z'],
  ]),
);

export interface Checkout {
  folder: string;
  /** The regular files that git tracks, in its order. Symbolic links and submodules are not among them. */
  files: string[];
}

/**
 * A temporary folder for the objects, indexes and checkouts that git writes, so the user's repository is not changed.
 */
export class Scratch {
  readonly #folder = realPath(mkdtempSync(`${os.tmpdir()}/terraphim-evaluate-`));
  readonly #objects = `${this.#folder}/objects`;
  #checkedOut: { commit: string; checkout: Checkout } | undefined;

  private constructor(
    readonly repository: Repository,
    private readonly signal: AbortSignal,
  ) {}

  static async use<T>(repository: Repository, signal: AbortSignal, work: (scratch: Scratch) => Promise<T>): Promise<T> {
    const scratch = new Scratch(repository, signal);
    const remove = announceTemporary(scratch.#folder);
    process.on('exit', remove);
    try {
      borrowObjects(scratch.#objects, repository.gitPaths.objects);
      return await work(scratch);
    } finally {
      process.off('exit', remove);
      remove();
    }
  }

  /** Runs git in the user's repository, but with our own index and objects, which include the working tree's commit. */
  git(args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
    return git(this.repository.root, args, {
      env: { GIT_OBJECT_DIRECTORY: this.#objects, GIT_INDEX_FILE: `${this.#folder}/index`, ...env },
      signal: this.signal,
    });
  }

  /** Commits the saved files, including new ones that git does not ignore, but not our own `outputs`. */
  async commitWorkingTree(outputs: string[]): Promise<Revision> {
    const { root } = this.repository;
    const head = await this.repository.resolve('HEAD');
    const { index } = this.repository.gitPaths;
    // Keep the index's timestamp, which git uses to decide which files it must read again.
    if (existsSync(index)) cpSync(index, `${this.#folder}/index`, { preserveTimestamps: true });
    await this.git(['add', '--all']);
    for (const output of outputs.map(realPath).filter((path) => path !== root && isInside(root, path)))
      await this.git(['reset', '--quiet', head.commit, '--', `:(literal)${pathFrom(root, output)}`]);
    const tree = await this.git(['write-tree']);
    if (tree === (await this.treeOf(head.commit))) return { ref: WORKING_TREE, commit: head.commit };
    const commit = await this.git(
      ['commit-tree', '--no-gpg-sign', '-p', head.commit, '-m', WORKING_TREE, tree],
      SIGNATURE,
    );
    return { ref: WORKING_TREE, commit };
  }

  treeOf(commit: string): Promise<string> {
    return this.git(['rev-parse', `${commit}^{tree}`]);
  }

  /** Checks a commit out in place of the last one. The path is always the same, since tools put it in test names. */
  async checkOut(commit: string): Promise<Checkout> {
    if (this.#checkedOut?.commit === commit) return this.#checkedOut.checkout;
    const folder = `${this.#folder}/checkout`;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    mkdirSync(folder);
    // Make the checkout a repository, for builds that ask git for their version.
    await git(folder, ['init', '--quiet', '--template=', `--object-format=${this.repository.objectFormat}`]);
    borrowObjects(`${folder}/.git/objects`, this.#objects);
    writeFile(`${folder}/.git/HEAD`, `${commit}\n`);
    const { shallow } = this.repository.gitPaths;
    if (existsSync(shallow)) cpSync(shallow, `${folder}/.git/shallow`);
    await this.git(['-c', 'core.sparseCheckout=false', `--work-tree=${folder}`, 'read-tree', '--reset', '-u', commit], {
      GIT_INDEX_FILE: `${folder}/.git/index`,
    });
    const entries = (await this.git(['ls-tree', '-r', '-z', commit])).split('\0');
    const files = entries.filter((entry) => entry.startsWith('100')).map((entry) => entry.replace(/^[^\t]*\t/, ''));
    this.#checkedOut = { commit, checkout: { folder, files } };
    return this.#checkedOut.checkout;
  }
}

function borrowObjects(folder: string, from: string): void {
  writeFile(`${folder}/info/alternates`, `${from}\n`);
}
