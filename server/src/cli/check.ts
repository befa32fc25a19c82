import { Option, type Command } from 'commander';
import type { Project } from '../project/project';
import { Check, whyNoGlossary, type CheckOptions } from '../services/check/check';
import { noteChanged, printReport, REPORT_FORMATS, type ReportFormat } from './check/report';
import { CommandFailure, EXIT } from './support/failure';
import { withExamples } from './support/help';
import { Interrupt, interruptibly } from './support/interrupt';
import { counted } from './support/output';
import { existingPaths, projectFolderFor } from './support/paths';
import { noteNoGlossary, openQuietly, withRole } from './support/project';

interface Options extends CheckOptions {
  format: ReportFormat;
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
  const projects = await projectsOf(existingPaths(given.length > 0 ? given : ['.']), command);
  const report = new Check(options);
  const checkAll = async (signal?: AbortSignal): Promise<void> => {
    for (const [project, own] of projects) await report.add(project, own, signal);
  };
  try {
    // A check that only reads can be stopped anywhere, and at once.
    await (options.fix || options.link ? interruptibly(checkAll) : checkAll());
  } catch (error) {
    noteChanged(report);
    if (!(error instanceof Interrupt)) throw error;
    const message = `Interrupted after changing ${counted(report.changed.size, 'file')}. Run it again to do the rest.`;
    throw new CommandFailure(message, error.exitCode);
  }
  printReport(report, options.format);
  if (!report.passed) process.exitCode = report.lacksGlossary ? EXIT.noGraph : EXIT.failure;
}

/** Each project with the targets that lie in it. */
async function projectsOf(targets: string[], command: Command): Promise<Map<Project, string[]>> {
  const projects = new Map<Project, string[]>();
  const folders = targets.map(projectFolderFor);
  for (const from of new Set(folders)) {
    const { project, view } = await openQuietly(command, { from });
    const cause = whyNoGlossary(view);
    if (cause) throw new CommandFailure(`No glossary was loaded. ${cause}`, EXIT.noGraph);
    noteNoGlossary(view);
    projects.set(
      project,
      targets.filter((_, index) => folders[index] === from),
    );
  }
  return projects;
}
