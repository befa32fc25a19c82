/** The editor's diagnostics, for files on disk. */
import { documentFormatOf } from '../../core/documents/formats/index';
import type { Severity } from '../../core/match/context';
import { statOf } from '../../host/files';
import { isInside } from '../../host/paths';
import { listFiles } from '../../host/ripgrep';
import { UserError, type Problem } from '../../host/user-error';
import type { Project } from '../../project/project';
import { findingsOfFile, isFaultOfFile, type FileFinding } from './file-findings';
import { fixFile, linkFile } from './fix-file';

export interface CheckOptions {
  fix?: boolean;
  link?: boolean;
  hints?: boolean;
}

export type Located = FileFinding & { path: string };

/** What a check found and did, over any number of projects. */
export class Check {
  files = 0;
  fixed = 0;
  linked = 0;
  readonly findings: Located[] = [];
  readonly changed = new Set<string>();
  /** Files that could not be read or written. */
  readonly skipped: { path: string; message: string; fails: boolean }[] = [];
  /** Problems of a project that lie in none of the checked files. */
  readonly elsewhere: Problem[] = [];

  constructor(private readonly options: CheckOptions) {}

  get passed(): boolean {
    return !this.findings.some(isFailure) && !this.skipped.some(({ fails }) => fails);
  }

  async add(project: Project, targets: string[]): Promise<void> {
    const files = [...new Set((await Promise.all(targets.map((target) => filesToCheck(project, target)))).flat())];
    this.elsewhere.push(...project.problems.filter((one) => !isFaultOfFile(one) || !files.includes(one.path!)));
    const named = new Set(targets);
    const findingsOf = (paths: string[]): Map<string, FileFinding[] | undefined> =>
      new Map(paths.map((path) => [path, this.#attempt(path, () => findingsOfFile(project, path), named.has(path))]));

    let found = findingsOf(files);
    const readable = files.filter((path) => found.get(path));
    this.#edit(project, readable);
    if (this.changed.size > 0) found = findingsOf(readable);
    this.files += readable.length;
    for (const [path, findings = []] of found)
      for (const finding of findings)
        if (this.options.hints || isFailure(finding)) this.findings.push({ ...finding, path });
  }

  #edit(project: Project, files: string[]): void {
    const editable = files.filter((path) => !project.problems.some((problem) => problem.path === path));
    if (this.options.fix) {
      // The glossary goes first, as a mended directive can add terms.
      const inGraph = editable.filter((path) => project.graph.file(path));
      const others = editable.filter((path) => !project.graph.file(path));
      this.fixed += this.#editEach(project, inGraph, fixFile) + this.#editEach(project, others, fixFile);
    }
    if (this.options.link) this.linked += this.#editEach(project, editable, linkFile);
  }

  #editEach(project: Project, files: string[], edit: typeof fixFile): number {
    let total = 0;
    for (const path of files) {
      const count = this.#attempt(path, () => edit(project, path), true) ?? 0;
      if (count > 0) this.changed.add(path);
      total += count;
    }
    if (total > 0) project.reload();
    return total;
  }

  /** What cannot be read is passed over, as in the editor, unless it was asked for by name. */
  #attempt<T>(path: string, work: () => T, fails: boolean): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.skipped.push({ path, message: error.message, fails });
      return undefined;
    }
  }
}

export function isFailure({ severity }: { severity: Severity }): boolean {
  return severity === 'error' || severity === 'warning';
}

/** A file, or what the editor would check in a folder: all that can hold prose, and all that failed to load. */
async function filesToCheck(project: Project, target: string): Promise<string[]> {
  if (!statOf(target)?.isDirectory()) return [target];
  const documents = [...(await listFiles(target)), ...project.graph.paths].filter(
    (path) => documentFormatOf(path) && !project.isExcluded(path),
  );
  const unloaded = project.problems.filter(isFaultOfFile).map(({ path }) => path!);
  return [...new Set([...documents, ...unloaded])].filter((path) => isInside(target, path)).sort();
}
