import { Option, type Command } from 'commander';
import { REPORT_NAME } from '../evaluate/report/publish';
import { SIGNING_KEY_VARIABLE, verifyFile } from '../evaluate/report/signature';
import { Repository } from '../evaluate/repository';
import { writeStarterManifest } from '../evaluate/starter-manifest';
import { statOf } from '../host/disk';
import { resolvePath } from '../host/paths';
import { defaultOutputDir, run } from './evaluate/run';
import { withExamples } from './support/help';
import { oneLine, printResult } from './support/output';
import { shownPath } from './support/paths';

export function define(command: Command): void {
  withExamples(
    command,
    'terraphim-agent evaluate',
    'terraphim-agent evaluate --baseline main --candidate fix-a --candidate fix-b',
  )
    .option('--baseline <ref>', 'the commit before; by default the merge base with the main branch')
    .option('--candidate <ref>', 'the commit after; by default the working tree. Repeat it to rank several', added)
    .option('--agent <name>', 'who made the change, for the report')
    .option('--manifest <file>', "use this manifest instead of the baseline's")
    .addOption(
      new Option('--mode <mode>', 'do half of the work, as one step of a CI job').choices(['baseline', 'candidate']),
    )
    .option('--output-dir <folder>', 'where the reports go; by default $EVAL_OUTPUT_DIR or .eval')
    .option('--store <place>', 'a folder or s3://bucket/prefix for baselines and history; by default the output folder')
    .option('--baseline-dir <folder>', 'where --mode candidate finds its baseline; by default the store')
    .option('--sign <key>', `sign the reports with this Ed25519 key; by default the text of $${SIGNING_KEY_VARIABLE}`)
    .addOption(new Option('--webhook <url>', 'post the verdict here').env('TERRAPHIM_EVAL_WEBHOOK'))
    .allowExcessArguments(false)
    .action(run);
  withExamples(command.command('init'), 'terraphim-agent evaluate init')
    .description('write a manifest that fits this npm, Cargo or Python project')
    .action(init);
  withExamples(command.command('verify'), 'terraphim-agent evaluate verify --key key.pub')
    .description('check that a report has not changed since it was signed')
    .argument('[report]', 'a file, or a folder for both of its reports; by default the output folder')
    .requiredOption('--key <file>', 'the public key')
    .action(verify);
}

function added(ref: string, earlier: string[] = []): string[] {
  return [...earlier, ref];
}

async function init(): Promise<void> {
  const { root } = await Repository.around(resolvePath('.'));
  const written = writeStarterManifest(root);
  printResult(written, () => [
    `Wrote ${oneLine(shownPath(`${root}/${written.path}`))}`,
    ...written.metrics.map(({ id, command, format }) =>
      oneLine(
        `  ${id}: ${command}${format === 'exit-code' ? ' (only its exit code is read; a JUnit report would name the tests)' : ''}`,
      ),
    ),
    written.metrics.length > 0
      ? 'Check its commands, then commit it to your main branch.'
      : 'No tests or linter were found: add metrics to it.',
  ]);
}

async function verify(given: string | undefined, { key }: { key: string }): Promise<void> {
  const place = given ?? defaultOutputDir(await Repository.around(resolvePath('.')));
  const isFolder = given === undefined || statOf(given)?.isDirectory();
  const files = isFolder ? ['json', 'md'].map((ending) => `${place}/${REPORT_NAME}.${ending}`) : [place];
  for (const file of files) verifyFile(file, key);
  printResult({ files, verified: true }, () => files.map((file) => `Verified: ${oneLine(file)}`));
}
