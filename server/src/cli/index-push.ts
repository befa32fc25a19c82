import { InvalidArgumentError, type Command } from 'commander';
import { withCommas } from '../core/text/counted';
import { pathFrom } from '../core/text/paths';
import { HttpFailure } from '../host/http';
import { openProject } from '../project/open-project';
import { credentialsOf } from '../services/remote/credentials';
import { RemoteFailure } from '../services/remote/replies';
import { Checkout } from '../services/shared-index/checkout';
import { isIndexName } from '../services/remote/opensearch/cluster';
import { push, type NoteKind, type PushReport } from '../services/shared-index/push';
import { PushProgress } from './index-push/progress';
import { CommandFailure, EXIT } from './support/failure';
import { configPathOf, wholeNumber } from './support/globals';
import { withExamples } from './support/help';
import { note, oneLine, printResult } from './support/output';
import { withRole } from './support/project';

interface Options {
  url: string;
  index: string;
  repo: string;
  role?: string;
  timeout: number;
  force?: boolean;
  dryRun?: boolean;
}

const EXAMPLE = 'terraphim-agent index push --url https://search.example.com:9200 --index company --repo acme/shop';
const CREDENTIALS = 'TERRAPHIM_INDEX_TOKEN, or TERRAPHIM_INDEX_USERNAME and TERRAPHIM_INDEX_PASSWORD';
const NOTES: Record<NoteKind, string> = { leftOut: 'Left out', blanked: 'Blanked a part of', failed: 'Failed' };

export function define(command: Command): void {
  withExamples(command, EXAMPLE).helpCommand(false);
  const pushCommand = command
    .command('push')
    .description("send this repository's changed files, and remove the deleted ones")
    .requiredOption('--url <url>', "OpenSearch's address")
    .requiredOption('--index <name>', 'the index or its alias; the first push creates it', indexName)
    .requiredOption('--repo <name>', "this repository's name in the index", repoName)
    .option('--dry-run', 'say what would be sent, removed and left out, and change nothing')
    .option('--force', "go on even if most of the repository's files would be removed")
    .option('--timeout <seconds>', 'how long to wait for each reply', wholeNumber, 60)
    .addHelpText('after', `\nCredentials come from ${CREDENTIALS}.`)
    .action(run);
  withExamples(withRole(pushCommand), EXAMPLE);
}

async function run(
  { url, index, repo, role, timeout, force, dryRun = false }: Options,
  command: Command,
): Promise<void> {
  assertAddress(url);
  const checkout = await Checkout.of(openProject({ configPath: configPathOf(command), role, offline: true }));
  if (checkout.folder !== checkout.root)
    note(`Note: ${pathFrom(checkout.root, checkout.folder)} is a project of its own, so only its files are pushed.`);
  const { env } = process;
  const credentials = credentialsOf({
    auth_token: env.TERRAPHIM_INDEX_TOKEN,
    auth_username: env.TERRAPHIM_INDEX_USERNAME,
    auth_password: env.TERRAPHIM_INDEX_PASSWORD,
  });
  const progress = new PushProgress();
  const report = await push(checkout, {
    ...{ url, index, repo, credentials, force, dryRun },
    timeoutMs: Math.min(timeout * 1000, 2 ** 31 - 1),
    onProgress: (soFar) => progress.show(soFar),
    onPause: (cause, pauseMs) => progress.note(`Trying again in ${Math.ceil(pauseMs / 1000)} s. ${cause}`),
    onNote: (kind, { path, reason }) => progress.note(`${NOTES[kind]} ${path}: ${reason}.`),
  })
    .catch((error: unknown) => {
      throw withExitCode(error);
    })
    .finally(() => progress.clear());

  const { sent, unchanged, removed, leftOut, blanked, failed } = report;
  const success = failed.length === 0;
  if (!success) process.exitCode = EXIT.failure;
  const files = { sent, unchanged, removed, left_out: leftOut, blanked, failed };
  printResult({ success, index, repo, dry_run: dryRun, ...files }, () => [
    oneLine(`${dryRun ? 'Would push' : 'Pushed'} ${repo} to ${index}: ${summaryOf(report)}.`),
  ]);
}

function summaryOf({ sent, unchanged, removed, leftOut, blanked, failed }: PushReport): string {
  return [
    `${withCommas(sent)} sent, ${withCommas(unchanged)} unchanged, ${withCommas(removed)} removed`,
    ...(leftOut.length > 0 ? [`${withCommas(leftOut.length)} left out`] : []),
    ...(blanked.length > 0 ? [`${withCommas(blanked.length)} partly blanked`] : []),
    ...(failed.length > 0 ? [`${withCommas(failed.length)} failed`] : []),
  ].join(', ');
}

function withExitCode(error: unknown): unknown {
  if (!(error instanceof RemoteFailure || error instanceof HttpFailure)) return error;
  const status = error instanceof RemoteFailure ? error.status : undefined;
  if (status === 401) return new CommandFailure(`${error.message} Check ${CREDENTIALS}.`, EXIT.auth);
  if (status === 403)
    return new CommandFailure(`${error.message} Check the user's permissions on the index.`, EXIT.auth);
  // The shared messages for remote sources mention the config, but here the address comes from `--url`.
  const message = error.message.replace('in the config', 'in --url');
  return new CommandFailure(message, error.kind === 'slow' ? EXIT.timeout : EXIT.network);
}

/** This is not the option's parser, because Commander's error would quote the address with its password. */
function assertAddress(address: string): void {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new CommandFailure('--url must start with https:// or http://.', EXIT.usage);
  if (url.username || url.password)
    throw new CommandFailure(`--url must not contain credentials. Put them in ${CREDENTIALS}.`, EXIT.usage);
}

function indexName(name: string): string {
  if (isIndexName(name)) return name;
  throw new InvalidArgumentError('Start with a lower-case letter or a digit, and use only those, “-”, “_” and “.”.');
}

/** The name must be usable as one word after `repo:` in a query. */
function repoName(name: string): string {
  if (/^[^\s\p{C}"]{1,200}$/u.test(name)) return name;
  throw new InvalidArgumentError('Give a name such as acme/shop, with no spaces or quotes.');
}
