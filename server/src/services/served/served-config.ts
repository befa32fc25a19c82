import { isAbsolute } from 'node:path';
import { UserError } from '../../host/user-error';
import { parseConfig, type ConfigFile } from '../../project/config/config-file';
import { withRolesOf, type ProjectConfig } from '../../project/config/project-config';
import { ConfigValues } from '../../project/config/values';
import { Confinement } from '../../project/confinement';
import type { Project } from '../../project/project';
import type { Role } from '../../project/role';
import type { View } from '../../project/view';
import { holdsHome, Reach } from './reach';

export const ASK_FOR_LEAVE = 'Put it in the config file, or start the server with --allow-new-sources.';
export const NO_PROJECT =
  'The server was started in the home folder or above it, which it does not read. Give it --workspace FOLDER.';

/**
 * The config that a server's clients see. They may replace its roles, but may add sources only with `allowNewSources`.
 */
export class ServedConfig {
  #onDisk!: ProjectConfig;
  #sent: ConfigFile | undefined;

  constructor(readonly allowNewSources: boolean) {}

  /** For the project to call each time that it loads its config. */
  adjust(loaded: ProjectConfig): ProjectConfig {
    this.#onDisk = loaded;
    if (holdsHome(loaded.root))
      for (const role of new Set([loaded.builtIn, ...loaded.roles])) dropFolder(role, loaded.root);
    return this.#sent ? this.#withRolesOf(this.#sent) : loaded;
  }

  reachIn(project: Project): Reach {
    const { builtIn, roles } = this.#onDisk;
    return new Reach(project.folder, [builtIn, ...roles, ...(this.allowNewSources ? project.roles : [])]);
  }

  /** Replaces the roles until the server stops. A config that is refused changes nothing. */
  replaceRoles(project: Project, text: string): void {
    const file = parseConfig('config_str', () => text.replace(/^\uFEFF/, ''));
    if (file.errors[0]) throw new UserError(`config_str ${file.errors[0].cause}.`);
    if (file.roles.length === 0) throw new UserError('config_str has no roles. Send { "roles": { "Name": { … } } }.');
    const { roles } = this.#withRolesOf(file);
    const reach = this.reachIn(project);
    const check = (outsiderOf: (role: Role) => string | undefined): void => {
      for (const role of this.allowNewSources ? [] : roles) {
        const source = outsiderOf(role);
        if (source) throw new UserError(`The role “${role.name}” adds a source: ${source}. ${ASK_FOR_LEAVE}`);
      }
    };
    check((role) => namedOutsider(role, reach));
    const before = this.#sent;
    this.#sent = file;
    project.reload();
    try {
      // Loading a glossary follows symbolic links, so check the files that were really read too.
      check((role) => pathsMet(project.view(role.name)).find((path) => isAbsolute(path) && !reach.hasGraphFile(path)));
    } catch (error) {
      this.#sent = before;
      project.reload();
      throw error;
    }
    project.pickedRole = undefined;
  }

  #withRolesOf(file: ConfigFile): ProjectConfig {
    return withRolesOf(file, new SentValues(this.#onDisk.root), this.#onDisk);
  }
}

/**
 * Reads the strings of a client's config. It refuses variables, whose secrets could leak through an error or a request.
 */
export class SentValues extends ConfigValues {
  constructor(root: string) {
    super(new Confinement(root, true));
  }

  override text(written: string): string {
    const text = written.replaceAll('\0', '');
    if (text.includes('${')) throw new UserError('A client may not read variables. Write the value in place of ${…}.');
    return text;
  }
}

/** The files that loading read, and the links that it would have followed in a trusted project. */
function pathsMet({ graph, loaded }: View): string[] {
  // Skip files from a package or a URL, since only the config on disk can list those.
  const own = graph.paths.filter((path) => !graph.file(path)!.origin);
  return [...own, ...loaded.problems.flatMap(({ path, needsTrust }) => (needsTrust && path) || [])];
}

function namedOutsider({ haystacks, graphSources }: Role, reach: Reach): string | undefined {
  const haystack = haystacks.find((one) => !reach.hasHaystack(one));
  if (haystack) return `${haystack.service} at ${haystack.location || 'its default address'}`;
  return graphSources.folders.concat(graphSources.thesaurus ?? []).find((location) => !reach.hasGraphSource(location));
}

function dropFolder(role: Role, folder: string): void {
  const kept = role.haystacks.filter(({ location }) => location !== folder);
  if (kept.length < role.haystacks.length) role.notices.push({ haystack: 'Ripgrep', message: NO_PROJECT });
  role.haystacks = kept;
}
