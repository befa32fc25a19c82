/** The local files that a push sends. */
import { accessSync, constants } from 'node:fs';
import { mayBeTranslation, Translations } from '../../core/search/translations';
import { DISK, textIn } from '../../host/disk';
import { whyUnreadable } from '../../host/files';
import { repositoryAround } from '../../host/git';
import { isInside } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { webFolderOf } from '../../host/web-address';
import type { OpenProject } from '../../project/open-project';
import { isOversizedText } from '../search/current-text';
import { scopeOf } from '../search/role-scope';
import { listScope } from '../search/scope';

export type Content = { bytes: Buffer } | { skipped: 'binary' | 'oversized' } | { unreadable: string };

export class Checkout {
  /** For each folder that was checked, why it cannot be listed, if it cannot. */
  readonly #faults = new Map<string, string | undefined>();

  private constructor(
    /** Where paths start: the repository's root, or the project's if it is in none. */
    readonly root: string,
    /** The project's folder. If it is below the root, the push affects only the files inside it. */
    readonly folder: string,
    /** What local search lists. */
    readonly paths: string[],
    readonly webFolder: string | undefined,
  ) {}

  static async of({ workspace, project }: OpenProject): Promise<Checkout> {
    const fault = project.config.problems.find(({ needsTrust }) => !needsTrust);
    if (fault)
      throw new UserError(
        `Nothing is pushed while a config has an error, because the config says what to leave out. ${fault.message}`,
      );
    const repository = repositoryAround(project.folder);
    const root = repository ?? project.folder;
    const [{ paths, problems }, webFolder] = await Promise.all([
      listScope(scopeOf(workspace, project, project.role(), false)),
      repository && webFolderOf(repository),
    ]);
    const [problem] = problems.values();
    if (problem) throw new UserError(`Nothing is pushed, as the files could not all be listed. ${problem}`);
    const start = root.replace(/\/?$/, '/').length;
    const names = paths.map((path) => path.slice(start));
    return new Checkout(root, project.folder, names, webFolder);
  }

  speaksFor(path: string): boolean {
    return isInside(this.folder, this.#absolute(path));
  }

  /** Reads bytes, since decoding is most of the cost of reading, and an unchanged file need not be decoded. */
  read(path: string): Content {
    const file = this.#absolute(path);
    try {
      return { bytes: DISK.readBytes(file) as Buffer };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code) return { unreadable: `it ${whyUnreadable(error)}` };
      return { skipped: isOversizedText(file, DISK.info(file)) ? 'oversized' : 'binary' };
    }
  }

  /** Whether a page is a translation may depend on its neighbours, so all are read before any is sent. */
  translations(): Translations {
    const translations = new Translations();
    for (const path of this.paths.filter(mayBeTranslation)) {
      const content = this.read(path);
      if ('bytes' in content) translations.add({ path, name: path }, textIn(content.bytes) ?? '');
    }
    return translations;
  }

  /** The folder above a path that could not be listed, if any. ripgrep treats such a folder as empty. */
  blindSpotOver(path: string): { path: string; reason: string } | undefined {
    const names = path.split('/');
    for (let depth = 1; depth < names.length; depth++) {
      const folder = names.slice(0, depth).join('/');
      if (!this.#faults.has(folder)) this.#faults.set(folder, whyUnlistable(this.#absolute(folder)));
      const reason = this.#faults.get(folder);
      if (reason) return { path: `${folder}/`, reason };
    }
    return undefined;
  }

  #absolute(path: string): string {
    return this.root.replace(/\/?$/, '/') + path;
  }
}

function whyUnlistable(folder: string): string | undefined {
  try {
    accessSync(`${folder}/.`, constants.R_OK | constants.X_OK);
    return undefined;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' || code === 'ENOTDIR' ? undefined : `it ${whyUnreadable(error)}`;
  }
}
