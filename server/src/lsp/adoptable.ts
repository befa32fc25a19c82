import type { Project } from '../project/project';
import { sourcesToAdopt } from '../services/adopt/survey';

/** Listing a project's files can wait until the editor has shown its first diagnostics. */
const DELAY_MS = 1000;

/** What each project could adopt. It is looked for once, and again when the config changes. */
export class Adoptable {
  readonly #paths = new WeakMap<Project['config'], string[]>();

  constructor(private readonly onFound: () => void) {}

  /** None until the answer is in. */
  of(project: Project): string[] {
    const { config } = project;
    if (!this.#paths.has(config)) {
      this.#paths.set(config, []);
      setTimeout(() => void this.#look(project, config), DELAY_MS).unref();
    }
    return this.#paths.get(config)!;
  }

  async #look(project: Project, config: Project['config']): Promise<void> {
    if (project.config !== config) return;
    // Nobody asked, so a failure is not shown here. Set Up would show it.
    const sources = await sourcesToAdopt(project.view()).catch(() => []);
    if (sources.length === 0) return;
    this.#paths.set(
      config,
      sources.map(({ setting }) => setting.path),
    );
    this.onFound();
  }
}
