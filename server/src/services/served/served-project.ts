import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { displayPath, resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { openProject, type OpenOptions } from '../../project/open-project';
import type { Project } from '../../project/project';
import type { Role } from '../../project/role';
import type { View } from '../../project/view';
import { otherScopesNotice } from '../omissions';
import { searchEverywhere, type WideOutcome, type WideSearch } from '../search/everywhere';
import type { FileListing } from '../search/in-listing';
import { Search } from '../search/search';
import { SearchThread } from '../search/search-thread';
import { holdsHome, type Reach } from './reach';
import { NO_PROJECT, SentValues, ServedConfig } from './served-config';

const MOST_NOTICES = 3;

export interface ServeOptions extends Omit<OpenOptions, 'adjustConfig' | 'live'> {
  allowNewSources: boolean;
}

export interface InRole {
  view: View;
  /** Why the graph may have less than the caller expects. */
  notices: string[];
}

/** What all the clients of one server share: the project, its index, and how far they may reach. */
export class ServedProject {
  readonly project: Project;
  readonly config: ServedConfig;
  readonly #search: Search;
  readonly #workingFolder: string;

  constructor({ allowNewSources, ...options }: ServeOptions) {
    this.config = new ServedConfig(allowNewSources);
    const opened = openProject({ ...options, live: true, adjustConfig: (loaded) => this.config.adjust(loaded) });
    this.project = opened.project;
    this.#workingFolder = resolvePath(options.from ?? '.');
    this.#search = new Search(opened.workspace, new SearchThread());
  }

  get reach(): Reach {
    return this.config.reachIn(this.project);
  }

  /** Picks up any file that was saved just before the call. */
  async catchUp(): Promise<void> {
    await setImmediate();
    this.project.catchUp();
  }

  /** The whole project under the role that a call names, else the selected one, with its graph loaded. */
  async use(name: string | undefined): Promise<InRole> {
    const view = await this.project.loadedView(name || undefined);
    const isEmpty = view.graph.concepts.length === 0 && view.graph.wordLists.length === 0;
    // Only the user can grant trust, so tell an assistant about it only if that may explain an empty answer.
    const notices = view.problems.flatMap(({ message, needsTrust }) => (isEmpty || !needsTrust ? message : []));
    if (isEmpty) notices.unshift(noGlossary(this.project, view.role));
    return { view, notices: notices.slice(0, MOST_NOTICES) };
  }

  /** Like `use`, but gives the view at a client's path, or else at the folder that the server was started in. */
  async useAt({ role, path }: { role?: string; path?: string }): Promise<InRole> {
    const { view: whole, notices } = await this.use(role);
    const view = path ? whole.at(this.confine(path)) : whole.here;
    if (path) return { view, notices: [...notices, ...this.#doubtAbout(path, whole)] };
    const leftOut = otherScopesNotice(view);
    return {
      view,
      notices: leftOut ? [...notices, `${leftOut} To use one, give the path that the text is for.`] : notices,
    };
  }

  async search(wanted: WideSearch): Promise<WideOutcome> {
    const { project, reach } = this;
    const roles = wanted.role ? [project.role(wanted.role)] : project.roles;
    // A role with no source of its own would search the workspace.
    const wouldReadHome = holdsHome(project.folder) && roles.some(({ haystacks }) => haystacks.length === 0);
    const outcome = await searchEverywhere(this.#search, project, {
      ...wanted,
      paths: wouldReadHome ? reach.folders : undefined,
    });
    return { ...outcome, files: outcome.files.filter(({ document, path }) => document ?? reach.hasFile(path)) };
  }

  /**
   * The files that a client may read at a path, with the path as it wrote it. No symbolic link below it is followed.
   */
  async list(given: string | undefined, signal: AbortSignal): Promise<FileListing & { written: string }> {
    const written = given || this.nameOf(this.reach.folders[0] ?? this.project.folder);
    const path = this.confine(written);
    const view = this.project.view();
    const info = view.files.info(path);
    if (!info) throw new UserError(`There is no file or folder at ${written}.`);
    if (info.type !== 'folder') return { written, folder: posix.dirname(path), isFile: true, files: [path] };
    const files = (await view.files.list(path, signal)).filter((file) => !view.isExcluded(file));
    return { written, folder: path, isFile: false, files };
  }

  /** A local file that a search has found, as it is now. */
  readFound(path: string): string {
    if (!this.reach.hasFile(path)) throw new UserError(`${this.nameOf(path)} is no longer in a haystack.`);
    return this.project.view().read(path);
  }

  /** Resolves a client's path, or refuses it. The error does not reveal whether an outside file exists. */
  confine(written: string): string {
    const path = this.resolve(written);
    const { reach } = this;
    if (reach.hasFile(path)) return path;
    throw new UserError(
      reach.folders.length > 0
        ? `${written} is outside the folders that this server may read: ${reach.folders.join(', ')}.`
        : NO_PROJECT,
    );
  }

  resolve(written: string): string {
    return this.#readingsOf(written)[0]!.path;
  }

  /** Resolves a path from both the root and the working folder. The reading with fewer missing parts comes first. */
  #readingsOf(written: string): { path: string; missing: number }[] {
    const starts = [this.project.folder, this.#workingFolder];
    const paths = [...new Set(starts.map((start) => new SentValues(start).path(written)!))];
    const { reach } = this;
    const inReach = paths.length > 1 ? paths.filter((path) => reach.hasFile(path)) : [];
    if (inReach.length < 2) return [{ path: inReach[0] ?? paths[0]!, missing: 0 }];
    const { files } = this.project.view();
    const missingSteps = (path: string): number => {
      let count = 0;
      for (let at = path; !files.info(at) && at !== posix.dirname(at); at = posix.dirname(at)) count++;
      return count;
    };
    return inReach.map((path) => ({ path, missing: missingSteps(path) })).sort((a, b) => a.missing - b.missing);
  }

  /** A notice of which reading was used, if the path exists under both or neither and their glossaries differ. */
  #doubtAbout(written: string, whole: View): string[] {
    const [taken, other] = this.#readingsOf(written);
    if (!taken || !other || (taken.missing === 0 && other.missing > 0)) return [];
    if (whole.at(taken.path).graph === whole.at(other.path).graph) return [];
    const why = taken.missing > 0 ? 'does not exist' : 'exists from both the root and the working folder';
    return [
      `${written} ${why}, and was taken as ${taken.path}. ` +
        `If you meant ${other.path}, where another glossary applies, give that whole path.`,
    ];
  }

  /** A path as it is shown to a client. */
  nameOf(path: string): string {
    return path === this.project.folder ? '.' : displayPath(this.project.folder, path);
  }
}

function noGlossary(project: Project, role: Role): string {
  const others = project.roles
    .filter((other) => project.view(other.name).graph.concepts.length > 0)
    .map(({ name }) => name);
  const advice =
    others.length > 0 ? `Pass a role that has one: ${others.join(', ')}.` : '`terraphim-agent setup` starts one.';
  return `The role “${role.name}” has no glossary here. ${advice}`;
}
