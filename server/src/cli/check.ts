import { Option, type Command } from 'commander';
import type { Project } from '../project/project';
import { Check, type CheckOptions } from '../services/check/check';
import { printReport, REPORT_FORMATS, type ReportFormat } from './check/report';
import { CommandFailure, EXIT } from './support/failure';
import { withExamples } from './support/help';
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
  const targets = existingPaths(given.length > 0 ? given : ['.']);
  const report = new Check(options);
  for (const folder of new Set(targets.map(projectFolderFor))) {
    const { project } = await openQuietly(command, folder);
    assertGlossary(project);
    await report.add(
      project,
      targets.filter((target) => projectFolderFor(target) === folder),
    );
  }
  printReport(report, options.format);
  if (!report.passed) process.exitCode = EXIT.failure;
}

/** A check that passes because its glossary did not load would pass for ever. */
function assertGlossary(project: Project): void {
  const [problem] = project.problems;
  if (problem && project.graph.paths.length === 0 && project.rewriteRules.length === 0)
    throw new CommandFailure(`No glossary was loaded. ${problem.message}`, EXIT.noGraph);
  noteNoGlossary(project);
}
