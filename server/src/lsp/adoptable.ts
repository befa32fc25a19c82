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

/** What each project could adopt. It is looked for again when the config changes, or a source comes or goes. */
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

  /** None until the answer is in. */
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
    // An editor may report a new folder without its files. That is worth a look while there is no glossary.
    if (!view.hasGlossary && own.some((path) => view.files.info(path)?.type === 'folder')) return true;
    const unread = own.filter((path) => !project.dependsOn(path));
    return holdsSource(view, unread);
  }

  #lookSoon(project: Project): void {
    const known = this.#known.get(project)!;
    const look = async (): Promise<void> => {
      // Nobody asked, so a failure is not shown here. Set Up would show it.
      const sources = await sourcesToAdopt(project.view()).catch(() => []);
      const { root, files } = project.view();
      // One that went while we looked was not on offer yet, so its going was not noticed.
      const isThere = (path: string): boolean => files.info(resolvePath(root, baseOfGlob(path))) !== undefined;
      // Most repositories have a pull request template, so one is no reason to speak up. Set Up still offers it.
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
