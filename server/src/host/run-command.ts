import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';

export interface CommandOptions {
  cwd: string;
  /** By default the system's. */
  shell?: string;
  /** The whole environment: nothing is inherited. */
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  /** The limit for each stream, beyond which its middle is dropped. 1 MiB by default. */
  maxOutputBytes?: number;
  signal?: AbortSignal;
}

export interface CommandResult {
  ending: 'exited' | 'timed-out' | 'aborted';
  /** Undefined if a signal ended it. */
  exitCode: number | undefined;
  stdout: string;
  stderr: string;
  /** Both streams, in the order that they arrived. */
  output: string;
  /** Which of the three lost their middle. */
  truncated: { stdout: boolean; stderr: boolean; output: boolean };
}

/** How long to wait for output after the command ends. A daemon that it left could hold the pipes open for ever. */
const DRAIN_MS = 1000;
const IS_WINDOWS = process.platform === 'win32';

/**
 * Runs a line in the system's shell, with no input. When it ends, all that it started is killed. It has a process group
 * of its own, which Ctrl+C does not reach, so the caller must abort `signal` then.
 */
export async function runCommand(command: string, options: CommandOptions): Promise<CommandResult> {
  const { cwd, env, timeoutMs, maxOutputBytes = 2 ** 20, signal } = options;
  const [stdout, stderr, output] = [new Clip(maxOutputBytes), new Clip(maxOutputBytes), new Clip(maxOutputBytes)];
  const result = (ending: CommandResult['ending'], exitCode?: number): CommandResult => ({
    ending,
    exitCode,
    stdout: stdout.text,
    stderr: stderr.text,
    output: output.text,
    truncated: { stdout: stdout.isCut, stderr: stderr.isCut, output: output.isCut },
  });
  if (signal?.aborted) return result('aborted');

  const child = spawn(command, {
    cwd,
    // The extension's launcher sets this for us. It would turn a project's own Electron into plain Node.
    env: { ...env, ELECTRON_RUN_AS_NODE: undefined },
    shell: options.shell ?? true,
    detached: !IS_WINDOWS,
    windowsHide: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  child.stdout.on('data', (chunk: Buffer) => [stdout, output].forEach((clip) => clip.add(chunk)));
  child.stderr.on('data', (chunk: Buffer) => [stderr, output].forEach((clip) => clip.add(chunk)));
  const closed = once(child, 'close');

  let ending: CommandResult['ending'] = 'exited';
  const stop = (why: typeof ending): void => {
    ending = why;
    killTree(child.pid!);
  };
  const abort = (): void => stop('aborted');
  const timer = setTimeout(stop, Math.min(timeoutMs, 2 ** 31 - 1), 'timed-out');
  signal?.addEventListener('abort', abort);
  process.on('exit', abort);
  if (signal?.aborted) abort();

  const [exitCode] = (await once(child, 'exit')) as [number | null];
  clearTimeout(timer);
  signal?.removeEventListener('abort', abort);
  process.off('exit', abort);
  if (!IS_WINDOWS) kill(-child.pid!);
  await Promise.race([closed, delay(DRAIN_MS, undefined, { ref: false })]);
  child.stdout.destroy();
  child.stderr.destroy();
  return result(ending, ending === 'exited' ? (exitCode ?? undefined) : undefined);
}

function killTree(pid: number): void {
  if (IS_WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  // Some tools, such as `timeout`, move their children to another group.
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  const rows = Array.from(table.matchAll(/(\d+) +(\d+)/g), ([, own, parent]) => [Number(own), Number(parent)] as const);
  const tree = new Set([pid]);
  for (const member of tree) for (const [own, parent] of rows) if (parent === member) tree.add(own);
  kill(-pid);
  tree.forEach(kill);
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** Keeps the start and the end of a stream: what ran, and how it failed. */
class Clip {
  readonly #head: Buffer[] = [];
  readonly #tail: Buffer[] = [];
  readonly #half: number;
  #total = 0;
  #tailBytes = 0;

  constructor(limit: number) {
    this.#half = Math.ceil(limit / 2);
  }

  get isCut(): boolean {
    return this.#total > 2 * this.#half;
  }

  get text(): string {
    if (!this.isCut) return Buffer.concat([...this.#head, ...this.#tail]).toString();
    const [head, tail] = [Buffer.concat(this.#head), Buffer.concat(this.#tail).subarray(-this.#half)];
    return `${head.toString()}\n[… ${this.#total - 2 * this.#half} bytes left out …]\n${tail.toString()}`;
  }

  add(chunk: Buffer): void {
    const room = Math.max(0, this.#half - this.#total);
    this.#total += chunk.length;
    if (room > 0) this.#head.push(chunk.subarray(0, room));
    if (chunk.length <= room) return;
    this.#tail.push(chunk.subarray(room));
    this.#tailBytes += chunk.length - room;
    while (this.#tailBytes - this.#tail[0]!.length >= this.#half) this.#tailBytes -= this.#tail.shift()!.length;
  }
}
