import { setImmediate } from 'node:timers/promises';
import type { Graph } from '../core/glossary/graph';
import { displayPath } from '../host/paths';
import { UserError } from '../host/user-error';
import { openProject, type OpenOptions } from '../project/open-project';
import type { Project } from '../project/project';
import type { Role } from '../project/role';
import type { Workspace } from '../project/workspace';
import { isAboutTrust } from '../services/check/file-findings';
import { searchEverywhere, type WideOutcome, type WideSearch } from '../services/search/everywhere';
import { chosenRole, Search } from '../services/search/search';
import { SearchThread } from '../services/search/search-thread';
import { holdsHome, type Reach } from '../services/served/reach';
import { NO_PROJECT, SentValues, ServedConfig } from '../services/served/served-config';
import { FoundDocuments } from './found-documents';

const MOST_NOTICES = 3;

export interface SessionOptions extends Omit<OpenOptions, 'adjustConfig'> {
  allowNewSources: boolean;
}

export interface InRole {
  project: Project;
  role: Role;
  graph: Graph;
  /** Why the graph may have less than the caller expects. */
  notices: string[];
}

/** What all the clients of one server share: the project, its index, and how far they may reach. */
export class Session {
  readonly workspace: Workspace;
  readonly project: Project;
  readonly config: ServedConfig;
  readonly documents = new FoundDocuments();
  readonly #search: Search;

  constructor({ allowNewSources, ...options }: SessionOptions) {
    this.config = new ServedConfig(allowNewSources);
    const opened = openProject({ ...options, adjustConfig: (loaded) => this.config.adjust(loaded) });
    this.workspace = opened.workspace;
    this.project = opened.project;
    this.#search = new Search(this.workspace, new SearchThread());
  }

  get reach(): Reach {
    return this.config.reachIn(this.project);
  }

  /** Takes in a file that was saved just before the call. */
  async catchUp(): Promise<void> {
    await setImmediate();
    this.project.catchUp();
  }

  /** The role that a call names, else the selected one, with its graph loaded. */
  async use(name: string | undefined): Promise<InRole> {
    const { project } = this;
    await project.whenLoaded(chosenRole(project, name));
    // A download ends in a reload, which makes the roles anew.
    const role = chosenRole(project, name);
    const graph = project.graphOf(role);
    const isEmpty = graph.concepts.length === 0;
    // Trust is the user's to give, so an assistant hears of it only where it may explain an empty answer.
    const problems = project.problemsOf(role).filter((problem) => isEmpty || !isAboutTrust(problem));
    const notices = problems.map(({ message }) => message);
    if (isEmpty) notices.unshift(noGlossary(project, role));
    return { project, role, graph, notices: notices.slice(0, MOST_NOTICES) };
  }

  async search(wanted: WideSearch): Promise<WideOutcome> {
    const { project, reach } = this;
    const roles = wanted.role ? [(await this.use(wanted.role)).role] : project.roles;
    // A role with no source of its own would search the workspace.
    const wouldReadHome = holdsHome(project.folder) && roles.some(({ haystacks }) => haystacks.length === 0);
    const outcome = await searchEverywhere(this.#search, project, {
      ...wanted,
      paths: wouldReadHome ? reach.folders : undefined,
    });
    return { ...outcome, files: outcome.files.filter(({ document, path }) => document ?? reach.hasFile(path)) };
  }

  /** Turns a client's path into ours, or refuses it. Whether a file outside exists is not given away. */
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
    return new SentValues(this.project.folder).path(written)!;
  }

  /** A path as it is shown to a client. */
  nameOf(path: string): string {
    return path === this.project.folder ? '.' : displayPath(this.project.folder, path);
  }
}

function noGlossary(project: Project, role: Role): string {
  const others = project.roles.filter((other) => project.graphOf(other).concepts.length > 0).map(({ name }) => name);
  const advice =
    others.length > 0 ? `Pass a role that has one: ${others.join(', ')}.` : '`terraphim-agent setup` starts one.';
  return `The role “${role.name}” has no glossary here. ${advice}`;
}
