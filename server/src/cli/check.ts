import { Option, type Command } from 'commander';
import { counted } from '../core/text/counted';
import type { Files } from '../host/files';
import type { Project } from '../project/project';
import { Check, whyNoGlossary, type CheckOptions } from '../services/check/check';
import { Draft } from '../services/check/draft';
import { NoComparison } from '../services/check/since';
import { noteChanged, printReport, REPORT_FORMATS, type ReportFormat } from './check/report';
import { CommandFailure, EXIT } from './support/failure';
import { withExamples } from './support/help';
import { Interrupt, interruptibly } from './support/interrupt';
import { note } from './support/output';
import { existingPaths, projectFolderFor } from './support/paths';
import { noteNoGlossary, openQuietly, withRole } from './support/project';

interface Options extends Omit<CheckOptions, 'draft'> {
  diff?: boolean;
  format: ReportFormat;
}

export function define(command: Command): void {
  withExamples(
    withRole(command),
    'terraphim-agent check',
    'terraphim-agent check docs README.md --fix',
    'terraphim-agent check --diff --fix --link',
    'terraphim-agent check --since origin/main',
    'terraphim-agent check --format sarif > terraphim.sarif',
  )
    .argument('[paths...]', 'files and folders; by default the current folder')
    .addOption(new Option('--format <format>', 'the output format').choices(REPORT_FORMATS).default('human'))
    .option('--fix', 'apply the safe fixes to prose and comments')
    .option('--link', 'link the first clear mention of each concept')
    .option('--diff', 'show what --fix (the default) or --link would change, and write nothing')
    .option('--hints', 'report hints too; they never fail the check')
    .option('--since <ref>', 'report and edit only the lines that your branch has changed, compared with this git ref')
    .addOption(
      new Option('--update-baseline', 'record the current findings, so that only new ones fail the check').conflicts([
        'since',
        'diff',
      ]),
    )
    .action(check);
}

async function check(given: string[], options: Options, command: Command): Promise<void> {
  const targets = existingPaths(given.length > 0 ? given : ['.']);
  const report = await (options.diff ? preview : checkOnDisk)(targets, options, command).catch((error: unknown) => {
    throw error instanceof NoComparison ? new CommandFailure(error.message, EXIT.usage) : error;
  });
  if (options.updateBaseline && report.lacksGlossary)
    note('The baseline was not updated, as not all of the glossary loaded.');
  if (!report.passed) process.exitCode = report.lacksGlossary ? EXIT.noGraph : EXIT.failure;
}

async function preview(targets: string[], options: Options, command: Command): Promise<Check> {
  if (options.format === 'sarif' || options.format === 'github')
    throw new CommandFailure(`--format ${options.format} cannot show a diff. Leave it out, or use --json.`, EXIT.usage);
  const draft = new Draft();
  const report = new Check({ ...options, fix: options.fix || !options.link, draft });
  for (const [project, own] of await projectsOf(targets, command, draft.files)) await report.add(project, own);
  (await import('./check/preview')).printPreview(report, draft);
  return report;
}

async function checkOnDisk(targets: string[], options: Options, command: Command): Promise<Check> {
  const projects = await projectsOf(targets, command);
  const report = new Check(options);
  const checkAll = async (signal?: AbortSignal): Promise<void> => {
    for (const [project, own] of projects) await report.add(project, own, signal);
  };
  try {
    // A check that writes must stop between files when it is interrupted. One that only reads can be killed at once.
    await (options.fix || options.link ? interruptibly(checkAll) : checkAll());
  } catch (error) {
    noteChanged(report);
    if (!(error instanceof Interrupt)) throw error;
    const message = `Interrupted after changing ${counted(report.changed.size, 'file')}. Run it again to do the rest.`;
    throw new CommandFailure(message, error.exitCode);
  }
  printReport(report, options.format);
  return report;
}

/** Groups the targets by the project that they are in. */
async function projectsOf(targets: string[], command: Command, files?: Files): Promise<Map<Project, string[]>> {
  const projects = new Map<Project, string[]>();
  const folders = targets.map(projectFolderFor);
  for (const from of new Set(folders)) {
    const { project, view } = await openQuietly(command, { from, files });
    const cause = whyNoGlossary(view);
    if (cause) throw new CommandFailure(`No glossary was loaded. ${cause}`, EXIT.noGraph);
    // A team's own checklists are enough to check against.
    if (view.graph.checklists.every(({ path }) => path === undefined)) noteNoGlossary(view);
    projects.set(
      project,
      targets.filter((_, index) => folders[index] === from),
    );
  }
  return projects;
}
