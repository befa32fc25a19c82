import { Option, type Command } from 'commander';
import { filesToCheck, fixFile, linkFile } from '../workspace/check';
import { findingsOfFile, isFaultOfFile } from '../workspace/file-findings';
import type { Project } from '../workspace/project';
import { UserError } from '../workspace/user-error';
import { isFailure, printReport, REPORT_FORMATS, type Report, type ReportFormat } from './check/report';
import { CommandFailure, EXIT } from './support/failure';
import { withExamples } from './support/help';
import { note } from './support/output';
import { existingPaths, projectFolderFor } from './support/paths';
import { noteNoGlossary, openQuietly, withRole } from './support/project';

interface Options {
  format: ReportFormat;
  fix?: boolean;
  link?: boolean;
  hints?: boolean;
}

export function define(command: Command): void {
  withExamples(
    withRole(command),
    'terraphim-agent check',
    'terraphim-agent check docs README.md --fix',
    'terraphim-agent check --format sarif > terraphim.sarif',
  )
    .argument('[paths...]', 'files and folders; by default the current folder')
    .addOption(new Option('--format <format>', 'how to report').choices(REPORT_FORMATS).default('human'))
    .option('--fix', 'apply the fixes that are sure, in prose')
    .option('--link', 'link the first clear mention of each concept')
    .option('--hints', 'report hints too; they never fail the check')
    .action(check);
}

async function check(given: string[], options: Options, command: Command): Promise<void> {
  const targets = existingPaths(given.length > 0 ? given : ['.']);
  const report: Report = { files: 0, findings: [], fixed: 0, linked: 0, skipped: [] };
  for (const folder of new Set(targets.map(projectFolderFor))) {
    const { project } = await openQuietly(command, folder);
    assertGlossary(project);
    const own = targets.filter((target) => projectFolderFor(target) === folder);
    const files = [...new Set((await Promise.all(own.map((target) => filesToCheck(project, target)))).flat())];
    for (const problem of project.problems)
      if (!isFaultOfFile(problem) || !files.includes(problem.path!)) note(`Warning: ${problem.message}`);
    checkFiles(project, files, new Set(own), options, report);
  }
  printReport(report, options.format);
  if (report.findings.some(isFailure) || report.skipped.some(({ fails }) => fails)) process.exitCode = EXIT.failure;
}

/** A check that passes because its glossary did not load would pass for ever. */
function assertGlossary(project: Project): void {
  const [problem] = project.problems;
  if (problem && project.graph.paths.length === 0 && project.rewriteRules.length === 0)
    throw new CommandFailure(`No glossary was loaded. ${problem.message}`, EXIT.noGraph);
  noteNoGlossary(project);
}

function checkFiles(project: Project, files: string[], named: Set<string>, options: Options, report: Report): void {
  /** What cannot be read is passed over, as in the editor, unless it was asked for by name. */
  const attempt = <T>(path: string, work: () => T, fails: boolean): T | undefined => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      report.skipped.push({ path, message: error.message, fails });
      return undefined;
    }
  };
  const findingsOf = (paths: string[]): Map<string, ReturnType<typeof findingsOfFile> | undefined> =>
    new Map(paths.map((path) => [path, attempt(path, () => findingsOfFile(project, path), named.has(path))]));
  const editEach = (paths: string[], edit: typeof fixFile): number => {
    const count = paths.reduce((sum, path) => sum + (attempt(path, () => edit(project, path), true) ?? 0), 0);
    if (count > 0) project.reload();
    return count;
  };

  let found = findingsOf(files);
  const readable = files.filter((path) => found.get(path));
  const editable = readable.filter((path) => !project.problems.some((problem) => problem.path === path));
  if (options.fix) {
    // The glossary goes first, as a mended directive can add terms.
    const [inGraph, others] = [true, false].map((wanted) =>
      editable.filter((path) => !!project.graph.file(path) === wanted),
    );
    report.fixed += editEach(inGraph!, fixFile) + editEach(others!, fixFile);
  }
  if (options.link) report.linked += editEach(editable, linkFile);
  if (report.fixed + report.linked > 0) found = findingsOf(readable);
  report.files += readable.length;
  for (const [path, findings = []] of found)
    for (const finding of findings) if (options.hints || isFailure(finding)) report.findings.push({ ...finding, path });
}
