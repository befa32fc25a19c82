/** The editor's diagnostics, for files on disk. */
import { documentFormatOf } from '../../core/documents/formats/index';
import { isFailure } from '../../core/match/context';
import { inSlices } from '../../host/pace';
import { isInside } from '../../host/paths';
import { UserError, type Problem } from '../../host/user-error';
import { editFile } from '../../host/write';
import type { Project } from '../../project/project';
import type { View } from '../../project/view';
import { uncheckedNotice } from '../documents';
import { leftOutOf } from '../left-out';
import { baselineOf, countMended } from './baseline';
import { findingsOnChanges } from './changed-lines';
import type { Draft } from './draft';
import { findingsOfFile, findingsOfLoading, isFaultOfFile, type FileFinding } from './file-findings';
import { fixFile, linkFile } from './fix-file';
import { textsBefore } from './since';
import { updateBaseline } from './update-baseline';

export interface CheckOptions {
  fix?: boolean;
  link?: boolean;
  hints?: boolean;
  /** A git ref. Only the lines that changed since then are reported and edited. */
  since?: string;
  updateBaseline?: boolean;
  /** Receives the writes in place of the disk. The projects must have been opened on the draft's `files`. */
  draft?: Draft;
}

export type Located = FileFinding & { path: string };

/** What a check found and did, over any number of projects. */
export class Check {
  files = 0;
  fixed = 0;
  linked = 0;
  /** Whether a glossary did not load, so that files were checked against only some of the team's rules. */
  lacksGlossary = false;
  readonly findings: Located[] = [];
  /** The findings that a baseline covers. Undefined if no project has one. */
  old: Located[] | undefined;
  /** How many of the findings in a baseline are gone. */
  mended = 0;
  /** The baselines that were brought up to date. */
  readonly baselines: string[] = [];
  readonly changed = new Set<string>();
  /** Files that were not read, or could not be written. */
  readonly skipped: { path: string; message: string; fails: boolean }[] = [];
  /** Problems of a project that lie in none of the checked files. */
  readonly elsewhere: Problem[] = [];

  constructor(private readonly options: CheckOptions) {}

  get passed(): boolean {
    // What a draft has fixed is still wrong on disk.
    if (this.options.draft && this.changed.size > 0) return false;
    return !this.lacksGlossary && !this.findings.some(isFailure) && !this.skipped.some(({ fails }) => fails);
  }

  /**
   * Checks some files and folders of a project. If `signal` aborts, it throws between two files, and `changed` has all
   * that were written.
   */
  async add(project: Project, targets: string[], signal?: AbortSignal): Promise<void> {
    const view = project.view();
    const { problem } = baselineOf(view);
    if (problem) throw new UserError(problem.message);
    let paths = [
      ...new Set((await Promise.all(targets.map((target) => filesToCheck(view, target, this.options)))).flat()),
    ];
    const before = this.options.since === undefined ? undefined : await textsBefore(this.options.since, view, paths);
    if (before) paths = [...before.keys()];
    this.elsewhere.push(...view.problems.filter((one) => !isFaultOfFile(one) || !paths.includes(one.path!)));
    this.lacksGlossary ||= lacksGlossary(view);

    const named = new Set(targets);
    let found = await this.#findingsOf(view, paths, named, signal);
    await this.#edit(project, [...found.keys()], before, signal);
    if (this.changed.size > 0) found = await this.#findingsOf(project.view(), [...found.keys()], named, signal);
    this.files += found.size;
    // Without all of the glossary, the entries for its terms would be dropped.
    if (this.options.updateBaseline && !this.lacksGlossary) {
      const unread = paths.filter((path) => !found.has(path) && !view.isExcluded(path));
      this.baselines.push(updateBaseline(view, { targets, found, unread }));
      found = await this.#findingsOf(project.view(), [...found.keys()], named, signal);
    }
    this.#report(view, found, before);
  }

  #report(view: View, found: Map<string, FileFinding[]>, before?: Map<string, string>): void {
    if (baselineOf(view).baseline) this.old ??= [];
    if (!this.lacksGlossary) this.mended += countMended(view, found);
    for (const [path, all] of found) {
      for (const finding of before ? findingsOnChanges(view, path, all, before.get(path)!) : all) {
        if (finding.baselined) this.old?.push({ ...finding, path });
        if (this.options.hints || isFailure(finding)) this.findings.push({ ...finding, path });
      }
    }
  }

  /**
   * The findings of each file that could be read. An unreadable file is skipped, as in the editor, and fails the check
   * only if it was asked for by name.
   */
  async #findingsOf(
    view: View,
    paths: string[],
    named: Set<string>,
    signal?: AbortSignal,
  ): Promise<Map<string, FileFinding[]>> {
    const found = new Map<string, FileFinding[]>();
    await inSlices(paths, signal, (path) =>
      this.#attempt(path, named.has(path), () => {
        const findings = findingsOfFile(view, path);
        if (findings) found.set(path, findings);
        // A hook that names every changed file must not fail over a picture.
        else this.skipped.push({ path, message: uncheckedNotice(view, path), fails: false });
      }),
    );
    return found;
  }

  async #edit(project: Project, paths: string[], before?: Map<string, string>, signal?: AbortSignal): Promise<void> {
    const { problems, graph } = project.view();
    const editable = paths.filter((path) => !problems.some((problem) => problem.path === path));
    const editEach = async (some: string[], edit: typeof fixFile, total: 'fixed' | 'linked'): Promise<void> => {
      const [view, earlier] = [project.view(), this[total]];
      await inSlices(some, signal, (path) =>
        this.#attempt(path, true, () => {
          const count = edit(view, path, this.options.draft?.editFile ?? editFile, before?.get(path));
          if (count > 0) this.changed.add(path);
          this[total] += count;
        }),
      );
      if (this[total] > earlier) project.reload();
    };
    if (this.options.fix) {
      // The glossary goes first, since a fixed directive can add terms.
      const inGraph = editable.filter((path) => graph.file(path));
      const others = editable.filter((path) => !graph.file(path));
      for (const some of [inGraph, others]) await editEach(some, fixFile, 'fixed');
    }
    if (this.options.link) await editEach(editable, linkFile, 'linked');
  }

  #attempt(path: string, fails: boolean, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.skipped.push({ path, message: error.message, fails });
    }
  }
}

/** Whether a glossary did not load, so that a text is checked against only some of the team's rules. */
export function lacksGlossary(view: View): boolean {
  const lost = view.problems.filter(({ losesGlossary }) => losesGlossary);
  return findingsOfLoading(view, lost).some(isFailure);
}

/** The problem that left nothing at all to check against, if there is one. Such a check would always pass. */
export function whyNoGlossary({ problems, graph, rewriteRules }: View): string | undefined {
  return graph.paths.length === 0 && rewriteRules.length === 0 ? problems[0]?.message : undefined;
}

/**
 * The target itself if it is a file. For a folder, the files that the editor would check: all that can hold prose, and
 * all that failed to load.
 */
async function filesToCheck(view: View, target: string, { hints }: CheckOptions): Promise<string[]> {
  if (view.files.info(target)?.type !== 'folder') return [target];
  const documents = [...(await view.files.list(target)), ...view.graph.paths].filter(
    (path) => documentFormatOf(path) && !view.isExcluded(path),
  );
  const unloaded = view.problems.filter(isFaultOfFile).map(({ path }) => path!);
  const withLeftOut = hints ? leftOutOf(view.loaded.files).map(({ path }) => path!) : [];
  return [...new Set([...documents, ...unloaded, ...withLeftOut])].filter((path) => isInside(target, path)).sort();
}
