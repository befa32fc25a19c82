import { Option, type Command } from 'commander';
import { folderOf } from '../core/text/paths';
import { statOf } from '../host/disk';
import { isInside } from '../host/paths';
import { terminologyReport } from '../services/report/report';
import { jsonOf } from './report/json';
import { markdownOf } from '../services/report/markdown';
import { linkerFor } from '../services/report/links';
import { terminalLines } from './report/terminal';
import { CommandFailure, EXIT } from './support/failure';
import { withExamples } from './support/help';
import { Interrupt, interruptibly } from './support/interrupt';
import { noteOmissions } from './support/omissions';
import { isJson, print, printable, printJson, printLines } from './support/output';
import { existingPaths, projectFolderFor } from './support/paths';
import { ProgressBar } from './support/progress-bar';
import { openFor, withRole } from './support/project';

const FORMATS = ['human', 'markdown', 'html', 'json', 'json-compact'] as const;

interface Options {
  format: (typeof FORMATS)[number];
  shared?: boolean;
}

export function define(command: Command): void {
  withExamples(
    withRole(command),
    'terraphim-agent report',
    'terraphim-agent report docs --format markdown',
    'terraphim-agent report --format html > terminology.html',
  )
    .argument('[paths...]', 'read only these files and folders; by default the whole project')
    .addOption(new Option('--format <format>', 'the output format').choices(FORMATS).default('human'))
    .option('--shared', 'ask the shared index which repositories still use each avoided term')
    .action(run);
}

async function run(given: string[], { format, shared }: Options, command: Command): Promise<void> {
  const within = given.length > 0 ? existingPaths(given) : undefined;
  const { view } = await openFor(command, { from: within && onlyProjectOf(within) });
  const bar = new ProgressBar();
  const onProgress = (percent: number): void => bar.show(percent, 100, `${percent}% done`);
  const report = await interruptibly((signal) => terminologyReport(view, { signal, onProgress, within, shared }))
    .finally(() => bar.clear())
    .catch((error: unknown) => {
      throw error instanceof Interrupt ? new CommandFailure('Interrupted. There is no report.', error.exitCode) : error;
    });

  noteOmissions(report.omissions);
  if (isJson()) printJson(jsonOf(report));
  else if (format === 'markdown') print(markdownOf(report, await linkerFor(view.root)));
  else if (format === 'html') print(printable((await import('../services/report/page/index')).reportPage(report)));
  else printLines(terminalLines(report, view.root));
}

/** The one project that holds all the paths. If they are in no project, the outermost folder among them is used. */
function onlyProjectOf(paths: string[]): string {
  const folders = paths.map((path) => {
    const folder = projectFolderFor(path);
    return isInside(folder, path) ? folder : statOf(path)?.isDirectory() ? path : folderOf(path);
  });
  const outermost = folders.find((folder) => folders.every((other) => isInside(folder, other)));
  if (outermost) return outermost;
  throw new CommandFailure('These paths are in different projects. Report on one project at a time.', EXIT.usage);
}
