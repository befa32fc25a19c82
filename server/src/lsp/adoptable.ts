import { isDeepStrictEqual } from 'node:util';
import { baseOfGlob } from '../core/text/globs';
import { isInside, resolvePath } from '../host/paths';
import type { Project } from '../project/project';
import type { Workspace } from '../project/workspace';
import { holdsSource, sourcesToAdopt } from '../services/adopt/survey';

/** Listing a project's files can wait until the editor has shown its diagnostics. */
const DELAY_MS = 1000;

interface Known {
  config: Project['config'];
  paths: string[];
  timer?: NodeJS.Timeout;
}

/**
 * The glossaries and word lists that each project could adopt. It looks again when the config or such a file changes.
 */
export class Adoptable {
  readonly #known = new WeakMap<Project, Known>();

  constructor(
    workspace: Workspace,
    private readonly onChange: () => void,
  ) {
    workspace.events.on('files', (paths) => {
      for (const project of workspace.projects) if (this.#isOutdatedBy(project, paths)) this.#lookSoon(project);
    });
  }

  /** The paths that a project could adopt. The list is empty until the search has finished. */
  of(project: Project): string[] {
    if (this.#known.get(project)?.config !== project.config) {
      clearTimeout(this.#known.get(project)?.timer);
      this.#known.set(project, { config: project.config, paths: [] });
      this.#lookSoon(project);
    }
    return this.#known.get(project)!.paths;
  }

  #isOutdatedBy(project: Project, changed: string[]): boolean {
    const offered = this.of(project).map((path) => resolvePath(project.config.root, baseOfGlob(path)));
    if (changed.some((path) => offered.some((source) => isInside(path, source) || isInside(source, path)))) return true;
    const view = project.view();
    const own = changed.filter((path) => isInside(project.folder, path));
    // An editor may report a new folder without its files, so look again if there is no glossary yet.
    if (!view.hasGlossary && own.some((path) => view.files.info(path)?.type === 'folder')) return true;
    const unread = own.filter((path) => !project.dependsOn(path));
    return holdsSource(view, unread);
  }

  #lookSoon(project: Project): void {
    const known = this.#known.get(project)!;
    const look = async (): Promise<void> => {
      // The user did not ask for this search, so a failure is not shown. Set Up would show it.
      const sources = await sourcesToAdopt(project.view()).catch(() => []);
      const { root, files } = project.view();
      // Check that each source still exists. One deleted during the search was not listed yet, so we missed the event.
      const isThere = (path: string): boolean => files.info(resolvePath(root, baseOfGlob(path))) !== undefined;
      // Offer nothing for checklists alone, since most repositories have a pull request template. Set Up still lists
      // it.
      const hasTerms = sources.some(({ concepts, rules }) => concepts + rules > 0);
      const paths = hasTerms ? sources.map(({ setting }) => setting.path).filter(isThere) : [];
      if (isDeepStrictEqual(paths, known.paths)) return;
      known.paths = paths;
      this.onChange();
    };
    clearTimeout(known.timer);
    known.timer = setTimeout(() => void look(), DELAY_MS).unref();
  }
}
