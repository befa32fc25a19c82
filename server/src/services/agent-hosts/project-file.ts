import { pathFrom } from '../../core/text/paths';
import { git } from '../../host/git';
import { resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { editFile } from '../../host/write';

export interface Installed {
  file: string;
  changed: boolean;
  /** For a file in a project: whether to commit it. */
  advice?: string;
}

/** `outside` is for a folder that is no repository, and for a machine with no git. */
type Standing = 'tracked' | 'untracked' | 'ignored' | 'outside';

/** Our lines in `.git/info/exclude`, the list of ignored files that is never committed. */
interface Exclusion {
  file: string;
  lines: string;
}

/** A host's settings file in a project, which is either shared through git or kept out of it. */
export class ProjectFile {
  private constructor(
    readonly name: string,
    readonly standing: Standing,
    private readonly exclusion?: Exclusion,
  ) {}

  static async at(folder: string, file: string): Promise<ProjectFile> {
    const name = pathFrom(folder, file);
    const ask = (...args: string[]): Promise<string | undefined> => git(folder, args).catch(() => undefined);
    const [places, tracked, ignored] = await Promise.all([
      ask('rev-parse', '--git-path', 'info/exclude', '--show-prefix'),
      ask('ls-files', '--', name),
      ask('check-ignore', '--', name),
    ]);
    if (places === undefined) return new ProjectFile(name, 'outside');

    const [excludeFile = '', prefix = ''] = places.split('\n');
    const pattern = `/${prefix}${name}`.replace(/[[*?\\]/g, '\\$&');
    const lines = `# Terraphim Lens: for this machine only\n${pattern}\n`;
    const standing = tracked ? 'tracked' : ignored ? 'ignored' : 'untracked';
    return new ProjectFile(name, standing, { file: resolvePath(folder, excludeFile), lines });
  }

  /** Git cannot ignore a file that it tracks, so such a file never gets a path of this machine. */
  assertMayHold(path: string): void {
    if (this.standing !== 'tracked') return;
    throw new UserError(
      `${this.name} is in git, and ${path} is a path of this machine only, so the file was not changed. ` +
        'Leave out --config, or install for all your projects.',
    );
  }

  /** Has git ignore the file. Returns a sentence for the user. */
  keepLocal(): string {
    const { name, standing, exclusion } = this;
    if (!exclusion) return `${name} is for this machine only. Do not commit it.`;
    if (standing === 'tracked') return `${name} is meant for one person, but it is in git. The entry is safe there.`;
    if (standing === 'untracked')
      editFile(exclusion.file, (text) => `${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${exclusion.lines}`);
    return `${name} is for this machine only, so git ignores it.`;
  }

  /** Takes back an earlier `keepLocal`. Returns a sentence for the user. */
  share(): string {
    const { name, standing, exclusion } = this;
    if (exclusion && standing === 'ignored') editFile(exclusion.file, (text) => text.replace(exclusion.lines, ''));
    return `${name} is safe to commit.`;
  }
}
