/** Stores a failed command as a learning. The hook loads this file, so it must import nothing heavy. */
import { stripVTControlCharacters } from 'node:util';
import { clip } from '../../core/text/clip';
import { redactSecrets, secretsIn } from '../../core/text/secrets';
import { statOf } from '../../host/disk';
import { resolvePath } from '../../host/paths';
import { dataFolder } from '../../host/user-folders';
import { writeFile } from '../../host/write';
import { staysInside } from '../../project/confinement';
import { findProjectRoot } from '../../project/project-root';
import { learningText } from './learning-file';

const MAX_CHARACTERS = 16_000;
const LEADING_CD = /^cd \S+ && /;
const TEST_SUBCOMMAND = /^(?:npm|pnpm|yarn|bun|cargo|go|deno) (?:run )?test\b/;
const TEST_RUNNER = /^(?:npx |bunx |uv run |python3? -m )?(?:pytest|vitest|jest)\b/;

export interface Failure {
  command: string;
  output: string;
  exitCode: number;
  /** The folder in which the command ran. */
  cwd: string;
}

/** Each learning is a new file with a random name, so two processes never write to the same file. */
export function captureFailure(failure: Failure): { id: string; path: string } {
  const cwd = resolvePath(failure.cwd);
  const ofProject = projectLearnings(cwd);
  const folder = ofProject ?? globalLearnings();
  const now = new Date();
  const id = `${crypto.randomUUID().replaceAll('-', '')}-${now.getTime()}`;
  const text = learningText(
    {
      id,
      kind: 'failure',
      command: storable(failure.command),
      exitCode: failure.exitCode,
      output: storable(failure.output),
      capturedAt: now.toISOString(),
      workingDir: cwd,
    },
    ofProject ? 'Project' : 'Global',
  );
  // Output can be private in ways that no pattern finds, so git ignores the folder until the user decides otherwise.
  if (ofProject && !statOf(folder)) writeFile(`${folder}/.gitignore`, '*\n');
  const file = `${folder}/learning-${id}.md`;
  writeFile(file, text, { mode: 0o600 });
  return { id, path: file };
}

/**
 * Never throws, since a hook must not fail. Failing tests and interrupted commands are not mistakes, and are skipped.
 */
export function captureFromHook(failure: Failure): void {
  const command = failure.command.trim();
  if (failure.exitCode === 0 || failure.exitCode === 130 || command === '' || runsTests(command)) return;
  try {
    captureFailure(failure);
  } catch (error) {
    console.error(`The failed command was not kept: ${(error as Error).message}`);
  }
}

/**
 * The project's folder of learnings. Undefined if it has no `.terraphim` folder, or if a symbolic link leads outside.
 */
export function projectLearnings(from: string): string | undefined {
  const root = findProjectRoot(from);
  if (!root || !statOf(`${root}/.terraphim`)?.isDirectory()) return undefined;
  const folder = `${root}/.terraphim/learnings`;
  return staysInside(root, folder) ? folder : undefined;
}

export function globalLearnings(): string {
  return resolvePath(dataFolder(), 'learnings');
}

/**
 * The text without secrets. Colour codes go before redaction and clipping comes after, as either could split a secret.
 */
export function storable(text: string): string {
  const plain = stripVTControlCharacters(text).replaceAll('\0', '').replace(/\r\n?/g, '\n');
  return clip(redactSecrets(plain, secretsIn(process.env)).trim(), MAX_CHARACTERS);
}

function runsTests(line: string): boolean {
  const command = line.replace(LEADING_CD, '');
  return TEST_SUBCOMMAND.test(command) || TEST_RUNNER.test(command);
}
