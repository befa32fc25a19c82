import { readFileSync, rmSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { clip } from '../../core/text/clip';
import { compareText } from '../../core/text/fold';
import { redactSecrets, secretsIn } from '../../core/text/secrets';
import { realPath, statOf } from '../../host/disk';
import { displayPath, isInside, resolvePath } from '../../host/paths';
import { runCommand, type CommandResult } from '../../host/run-command';
import { ownEnvironment } from '../../host/git';
import type { Manifest, MetricSpec } from '../judge/schema';
import { READERS } from './formats';
import type { Measurement, MetricReading, Snapshot } from './snapshot';

const MAX_OUTPUT_BYTES = 64 * 2 ** 20;
const MAX_LOG_LENGTH = 200_000;
/** Environment variables that are meant for Lens, and are not passed to the code under test. */
const OWN_VARIABLE = /^(?:AWS_|TERRAPHIM_|ELECTRON_|NODE_CHANNEL_)/;

export interface StepListener {
  signal: AbortSignal;
  onStep: (step: string) => void;
}

/** Runs the manifest's commands in one checkout. */
export class MetricsRunner {
  readonly #logs: Record<string, string> = {};
  readonly #secrets = secretsIn(process.env);

  constructor(
    private readonly folder: string,
    private readonly manifest: Manifest,
    private readonly progress: StepListener,
  ) {}

  async run(): Promise<Pick<Snapshot, 'metrics' | 'logs'>> {
    const metrics: Record<string, Measurement> = {};
    const error = this.manifest.metrics.length > 0 ? await this.#setUp() : undefined;
    for (const metric of this.manifest.metrics) {
      const measured = error ?? (await this.#measure(metric));
      metrics[metric.id] = typeof measured === 'string' ? { value: null, error: this.#scrub(measured) } : measured;
    }
    return { metrics, logs: this.#logs };
  }

  /** Runs the set-up commands, and returns the reason if one fails. */
  async #setUp(): Promise<string | undefined> {
    const seconds = this.manifest.timeout_seconds;
    for (const [at, command] of this.manifest.setup.entries()) {
      const result = await this.#run(`setup-${at + 1}`, command, seconds);
      if (result.exitCode !== 0) return `the set-up command “${command}” ${endingOf(result, seconds)}`;
    }
    return undefined;
  }

  /** A reading, or why there is none. */
  async #measure({
    id,
    command,
    format,
    report,
    security,
    timeout_seconds,
  }: MetricSpec): Promise<MetricReading | string> {
    const file = report && realPath(resolvePath(this.folder, report));
    if (file && (!isInside(this.folder, file) || statOf(file)?.isDirectory()))
      return `${report} is not a file in the checkout`;
    // Delete any committed copy of the report, so that it is not mistaken for this run's.
    if (file) rmSync(file, { force: true });
    const seconds = timeout_seconds ?? this.manifest.timeout_seconds;
    const result = await this.#run(`metric-${id}`, command, seconds);
    const ending = `its command ${endingOf(result, seconds)}`;
    if (result.exitCode === undefined || NOT_RUN.has(result.exitCode)) return ending;
    const stats = file ? statOf(file) : undefined;
    if (file && !stats?.isFile()) return `${ending}, and wrote no ${report}`;
    if (stats ? stats.size > MAX_OUTPUT_BYTES : result.truncated.stdout) return 'its output is larger than 64 MiB';
    try {
      const output = file ? new TextDecoder().decode(readFileSync(file)) : stripVTControlCharacters(result.stdout);
      return this.#portable(READERS[format].read(output, result.exitCode), security);
    } catch (error) {
      return `${ending}, and ${report ?? 'its output'} ${(error as Error).message}`;
    }
  }

  async #run(name: string, command: string, seconds: number): Promise<CommandResult> {
    const { signal, onStep } = this.progress;
    onStep(this.#scrub(command));
    const result = await runCommand(command, {
      cwd: this.folder,
      env: this.#environment(),
      timeoutMs: seconds * 1000,
      maxOutputBytes: MAX_OUTPUT_BYTES,
      signal,
    });
    signal.throwIfAborted();
    const log = `$ ${command}\n${stripVTControlCharacters(result.output)}\n[${endingOf(result, seconds)}]\n`;
    this.#logs[name] = clip(this.#scrub(log), MAX_LOG_LENGTH);
    return result;
  }

  #environment(): NodeJS.ProcessEnv {
    const passed = Object.entries(ownEnvironment()).filter(
      ([name, value]) =>
        this.manifest.env.includes(name) || (!OWN_VARIABLE.test(name) && secretsIn({ [name]: value }).length === 0),
    );
    return { ...Object.fromEntries(passed), CI: 'true', PWD: this.folder };
  }

  /** Makes paths relative, removes secrets and sorts the lists, so that a reading is the same on any machine. */
  #portable({ value, tests, findings }: MetricReading, security: boolean): MetricReading {
    const pathOf = (path?: string): string | undefined =>
      path && displayPath(this.folder, resolvePath(this.folder, path));
    return {
      value,
      tests: tests
        ?.map((test) => ({ ...test, name: this.#scrub(test.name), path: pathOf(test.path) }))
        .sort((a, b) => compareText(a.name, b.name)),
      findings: findings
        ?.map((each) => ({
          ...each,
          path: pathOf(each.path),
          text: this.#scrub(each.text),
          security: security || each.security,
        }))
        .sort(
          (a, b) =>
            compareText(a.path ?? '', b.path ?? '') ||
            (a.line ?? 0) - (b.line ?? 0) ||
            compareText(a.rule + a.text, b.rule + b.text),
        ),
    };
  }

  #scrub(text: string): string {
    return redactSecrets(text.replaceAll(`${this.folder}/`, '').replaceAll(this.folder, '.'), this.#secrets);
  }
}

/** The exit codes with which shells say that a program is missing or cannot be run. */
const NOT_RUN = new Set([126, 127, 9009]);

function endingOf({ ending, exitCode }: CommandResult, seconds: number): string {
  if (ending === 'timed-out') return `was stopped at its time limit of ${seconds} s (timeout_seconds)`;
  if (exitCode === undefined) return 'was killed';
  return NOT_RUN.has(exitCode) ? `was not found or could not be run (exit ${exitCode})` : `exited with ${exitCode}`;
}
