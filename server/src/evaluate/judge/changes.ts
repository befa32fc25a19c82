/** Finds what a candidate changed, and which of those changes affect how it is judged. */
import { isDeepStrictEqual } from 'node:util';
import { parse as parseToml } from 'smol-toml';
import { escapeRegExp } from '../../core/text/escapes';
import { globMatcher } from '../../core/text/globs';
import { parseJson, valueAt } from '../../core/text/json';
import { INLINE_TESTS, isTestFile } from '../../core/text/test-files';
import { GitFailure } from '../../host/git';
import type { Scratch } from '../scratch';
import { MANIFEST_PATHS, type Judge } from './judge';
import { ROLES_FOLDER } from './roles';

export interface ChangedFile {
  /** The same as `path`, unless it was renamed. */
  from: string;
  path: string;
  deleted: boolean;
  /** `grown` if its tests only gained lines, `edited` if they lost or changed some. Undefined if no test changed. */
  tests?: 'grown' | 'edited';
}

export interface Changes {
  files: ChangedFile[];
  /** The changed files that decide the verdict, such as the manifest or a linter's config. */
  ofJudge: string[];
  /** The files that gained comments or attributes which switch a check off. */
  silenced: string[];
}

const TOOL_CONFIGS = `
  .eslintrc* eslint.config.* .eslintignore eslint-suppressions.json biome.json* .oxlintrc* .stylelintrc* tsconfig*.json
  jest.config.* vitest.config.* vitest.workspace.* vite.config.* .mocharc* .nycrc* .c8rc* playwright.config.* .npmrc
  clippy.toml .clippy.toml .cargo rust-toolchain* nextest.toml deny.toml tarpaulin.toml
  ruff.toml .ruff.toml .flake8 .pylintrc pylintrc mypy.ini pytest.ini tox.ini setup.cfg conftest.py .coveragerc .bandit
  .golangci.* .semgrep* .vale.ini .gitattributes`;

/** Config files that also hold other things. Only a change to these keys affects the judge. */
const SHARED_FILES: Record<string, string[]> = {
  'package.json': ['eslintConfig', 'eslintIgnore', 'jest', 'mocha', 'ava', 'nyc', 'c8', 'xo'],
  'Cargo.toml': ['lints', 'workspace.lints', 'test', 'lib.test', 'lib.doctest', 'package.autotests'],
  'pyproject.toml': ['ruff', 'pytest', 'coverage', 'mypy', 'pylint', 'bandit'].map((tool) => `tool.${tool}`),
};

const IMPORT = /^\s*(?:import\b|from \S+ import\b|use \w|(?:const|let|var) [^=]+= require\()/;

const SILENCER =
  '(eslint|oxlint|stylelint)-disable|/\\* *eslint |biome-ignore|@ts-(ignore|nocheck|expect-error)|' +
  '(istanbul|c8|v8) ignore|node:coverage|#!?\\[(cfg_attr.*)?(allow|expect)\\(|not\\(clippy|noqa|nosec|nosemgrep|nolint|' +
  'type: *ignore|pylint: *disable|pragma: *no cover|terraphim-ignore';

export async function changesBetween(scratch: Scratch, judge: Judge, before: string, after: string): Promise<Changes> {
  const diff = (...flags: string[]): Promise<string> =>
    scratch.git(['diff-tree', '-r', '-M', '--no-ext-diff', '--no-textconv', ...flags, before, after]);
  const read = (commit: string, path: string): Promise<string> =>
    scratch.git(['cat-file', 'blob', `${commit}:${path}`]).catch((error: unknown) => {
      if (error instanceof GitFailure) return '';
      throw error;
    });
  const files: ChangedFile[] = [];
  const rows = (await diff('-z', '--name-status')).matchAll(/(?:R\d*\0([^\0]*)|([A-Z]))\0([^\0]*)\0/g);
  for (const [, renamed, status, path = ''] of rows) {
    const from = renamed ?? path;
    const mayHoldTests = isTestFile(from) || isTestFile(path) || path.endsWith('.rs');
    const [old, current] = mayHoldTests ? [await read(before, from), await read(after, path)] : ['', ''];
    files.push({
      from,
      path,
      deleted: status === 'D',
      tests: changeOfTests(testLines(from, old), testLines(path, current)),
    });
  }

  const commands = [...judge.manifest.setup, ...judge.manifest.metrics.map(({ command }) => command)];
  const lines = linesRun(commands, settingsOf('package.json', await read(before, 'package.json')));
  const words = new Set(['test', 'lint', ...lines.flatMap(wordsOf)]);
  const isJudges = globMatcher([
    ...[...MANIFEST_PATHS, ROLES_FOLDER].map((path) => `/${path}`),
    ...(commands.length > 0 ? TOOL_CONFIGS.trim().split(/\s+/) : []),
    ...judge.manifest.judge,
  ]);
  const ofJudge: string[] = [];
  for (const path of new Set(files.flatMap(({ from, path }) => [from, path]))) {
    const name = path.replace(/.*\//, '');
    if (Object.hasOwn(SHARED_FILES, name) && commands.length > 0 && !isJudges(path)) {
      const [old, current] = [settingsOf(name, await read(before, path)), settingsOf(name, await read(after, path))];
      const scripts = [...words].flatMap((word) => ['', 'pre', 'post'].map((when) => ['scripts', when + word]));
      const keys = [...SHARED_FILES[name]!.map((key) => key.split('.')), ...scripts];
      if (keys.some((key) => !isDeepStrictEqual(valueAt(old, ...key), valueAt(current, ...key)))) ofJudge.push(path);
    } else if (isJudges(path) || judge.files.includes(path) || isScriptRun(path, lines)) ofJudge.push(path);
  }
  return { files, ofJudge, silenced: silencedIn(await diff('-p', '-U0', '--no-prefix', `-G${SILENCER}`)) };
}

/** The lines of a file's tests, without white space. Imports are left out, since a new test may extend one. */
function testLines(path: string, text: string): string[] {
  const tests = isTestFile(path) ? text : (text.match(INLINE_TESTS)?.join('\n') ?? '');
  return tests.split('\n').flatMap((line) => (IMPORT.test(line) ? [] : line.replace(/\s/g, '') || []));
}

function changeOfTests(before: string[], after: string[]): ChangedFile['tests'] {
  let kept = 0;
  for (const line of after) if (line === before[kept]) kept++;
  return kept < before.length ? 'edited' : after.length > before.length ? 'grown' : undefined;
}

function wordsOf(command: string): string[] {
  return command.match(/[^\s"'=;&|<>()]+/g) ?? [];
}

/** The commands, and the scripts of package.json that they run, directly or not. */
function linesRun(commands: string[], packageJson: unknown): string[] {
  const lines = new Set(commands);
  for (const line of lines) {
    for (const name of wordsOf(line).flatMap((word) => [word, `pre${word}`, `post${word}`])) {
      const script = valueAt(packageJson, 'scripts', name);
      if (typeof script === 'string') lines.add(script);
    }
  }
  return [...lines];
}

/**
 * Whether one of the command lines runs this file or uses it as a config. Being named in a command is not enough, since
 * a command also names the files that it checks.
 */
function isScriptRun(path: string, lines: string[]): boolean {
  const program = /^(?:gnu)?(make|just)file$/i.exec(path)?.[1]!.toLowerCase() ?? path;
  const runner = String.raw`^|[;&|]\s*|(?:\b(?:node|tsx|python3?|bash|sh)|--config)[ =]`;
  const run = new RegExp(String.raw`(?:${runner})["']?(?:\./)?${escapeRegExp(program)}(?![^\s"';&|])`);
  return lines.some((line) => run.test(line));
}

function settingsOf(name: string, text: string): unknown {
  const clean = text.replace(/^\uFEFF/, '');
  try {
    return name.endsWith('.toml') ? parseToml(clean) : parseJson(clean);
  } catch {
    return undefined;
  }
}

function silencedIn(patch: string): string[] {
  const silencer = new RegExp(SILENCER);
  return patch.split(/^diff --git .*/m).flatMap((part) => {
    const lines = part.split('\n').filter((line) => silencer.test(line));
    const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
    return count('+') > count('-') ? (/^\+\+\+ ([^\t\n]+)/m.exec(part)?.[1] ?? []) : [];
  });
}
