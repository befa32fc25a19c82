/** What a candidate changed, and which of it would change how it is judged. */
import { isDeepStrictEqual } from 'node:util';
import { parse as parseToml } from 'smol-toml';
import { globMatcher } from '../../core/text/globs';
import { parseJson } from '../../core/text/json';
import { GitFailure } from '../git';
import type { Scratch } from '../scratch';
import { MANIFEST_PATHS, type Judge } from './judge';
import { ROLES_FOLDER } from './roles';

export interface ChangedFile {
  /** The same as `path`, unless it was renamed. */
  from: string;
  path: string;
  deleted: boolean;
  linesRemoved: number;
}

export interface Changes {
  files: ChangedFile[];
  /** The judge's files among them. */
  ofJudge: string[];
  /** The files that gained comments which switch a check off. */
  silenced: string[];
}

const TOOL_CONFIGS = `
  .eslintrc* eslint.config.* .eslintignore eslint-suppressions.json biome.json* .oxlintrc* .stylelintrc* tsconfig*.json
  jest.config.* vitest.config.* vitest.workspace.* vite.config.* .mocharc* .nycrc* .c8rc* playwright.config.* .npmrc
  clippy.toml .clippy.toml .cargo rust-toolchain* nextest.toml deny.toml tarpaulin.toml
  ruff.toml .ruff.toml .flake8 .pylintrc pylintrc mypy.ini pytest.ini tox.ini setup.cfg conftest.py .coveragerc .bandit
  .golangci.* .semgrep* .vale.ini .gitattributes`;

/** Files that hold much else: only these of their keys are the judge's. */
const SHARED_FILES: Record<string, string[]> = {
  'package.json': ['eslintConfig', 'eslintIgnore', 'jest', 'mocha', 'ava', 'nyc', 'c8', 'xo'],
  'Cargo.toml': ['lints', 'workspace.lints', 'test', 'lib.test', 'lib.doctest', 'package.autotests'],
  'pyproject.toml': ['ruff', 'pytest', 'coverage', 'mypy', 'pylint', 'bandit'].map((tool) => `tool.${tool}`),
};

const SILENCER =
  '(eslint|oxlint|stylelint)-disable|/\\* *eslint |biome-ignore|@ts-(ignore|nocheck|expect-error)|' +
  '(istanbul|c8|v8) ignore|node:coverage|#!?\\[(allow|expect)\\(|noqa|nosec|nosemgrep|nolint|' +
  'type: *ignore|pylint: *disable|pragma: *no cover|terraphim-ignore';

export async function changesBetween(scratch: Scratch, judge: Judge, before: string, after: string): Promise<Changes> {
  const diff = (...flags: string[]): Promise<string> =>
    scratch.git(['diff-tree', '-r', '-M', '--no-ext-diff', '--no-textconv', ...flags, before, after]);
  const deleted = new Set((await diff('-z', '--name-only', '--diff-filter=D')).split('\0'));
  const rows = (await diff('-z', '--numstat')).matchAll(/[\d-]+\t([\d-]+)\t(?:\0([^\0]*)\0)?([^\0]*)\0/g);
  const files = Array.from(rows, ([, removed, from, path]): ChangedFile => {
    return { from: from ?? path!, path: path!, deleted: deleted.has(path!), linesRemoved: Number(removed) || 0 };
  });

  const read = (commit: string, path: string): Promise<string> =>
    scratch.git(['cat-file', 'blob', `${commit}:${path}`]).catch((error: unknown) => {
      if (error instanceof GitFailure) return '';
      throw error;
    });
  const commands = [...judge.manifest.setup, ...judge.manifest.metrics.map(({ command }) => command)];
  const words = wordsRun(commands, settingsOf('package.json', await read(before, 'package.json')));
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
      if (keys.some((key) => !isDeepStrictEqual(valueAt(old, key), valueAt(current, key)))) ofJudge.push(path);
    } else if (isJudges(path) || judge.files.includes(path) || isScriptRun(path, words)) ofJudge.push(path);
  }
  return { files, ofJudge, silenced: silencedIn(await diff('-p', '-U0', '--no-prefix', `-G${SILENCER}`)) };
}

/** The words of the commands, and of the package's scripts that they reach. */
function wordsRun(commands: string[], packageJson: unknown): Set<string> {
  const wordsOf = (command: string): string[] => command.match(/[^\s"'=;&|<>()]+/g) ?? [];
  const words = new Set(commands.flatMap(wordsOf));
  for (const word of words) {
    for (const name of [word, `pre${word}`, `post${word}`]) {
      const script = valueAt(packageJson, ['scripts', name]);
      if (typeof script === 'string') wordsOf(script).forEach((each) => words.add(each));
    }
  }
  return words;
}

/** A command also names the files that it checks, and those must be free to change. */
function isScriptRun(path: string, words: Set<string>): boolean {
  if (/^(?:gnu)?makefile$/i.test(path)) return words.has('make');
  if (/^justfile$/i.test(path)) return words.has('just');
  if (!words.has(path) && !words.has(`./${path}`)) return false;
  const listed = [...words];
  const isRun = listed.some(
    (word, at) =>
      word.replace(/^\.\//, '') === path && /^(?:node|tsx|python3?|bash|sh|-c|--config)$/.test(listed[at - 1]!),
  );
  return isRun || /^(?:scripts?|tools?|\.?ci|bin)\/|\.(?:sh|ps1|cmd)$|^[^.]+$/.test(path);
}

function settingsOf(name: string, text: string): unknown {
  const clean = text.replace(/^\uFEFF/, '');
  try {
    return name.endsWith('.toml') ? parseToml(clean) : parseJson(clean);
  } catch {
    return undefined;
  }
}

function valueAt(settings: unknown, keys: string[]): unknown {
  return keys.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], settings);
}

function silencedIn(patch: string): string[] {
  const silencer = new RegExp(SILENCER);
  return patch.split(/^diff --git .*/m).flatMap((part) => {
    const lines = part.split('\n').filter((line) => silencer.test(line));
    const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
    return count('+') > count('-') ? (/^\+\+\+ ([^\t\n]+)/m.exec(part)?.[1] ?? []) : [];
  });
}
