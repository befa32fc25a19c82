/** Finds the changed files that decide a verdict: the manifest, the tools' configs and the scripts that commands run. */
import { isDeepStrictEqual } from 'node:util';
import { parse as parseToml } from 'smol-toml';
import { either } from '../../core/text/either';
import { escapeRegExp } from '../../core/text/escapes';
import { globMatcher } from '../../core/text/globs';
import { parseJson, valueAt } from '../../core/text/json';
import { MANIFEST_PATHS, type Judge } from './judge';
import { ROLES_FOLDER } from './roles';

/** Reads a file of one commit. A missing file reads as empty. */
export type ReadFile = (path: string) => Promise<string>;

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

/** What comes before a file that a command line runs or takes its settings from. */
const BEFORE_SCRIPT = either([/^/, /[;&|]\s*/, /\b(?:node|tsx|python3?|bash|sh)[ =]/, /--config[ =]/]);

export async function judgeFilesAmong(
  paths: Set<string>,
  judge: Judge,
  before: ReadFile,
  after: ReadFile,
): Promise<string[]> {
  const commands = [...judge.manifest.setup, ...judge.manifest.metrics.map(({ command }) => command)];
  const lines = linesRun(commands, settingsOf('package.json', await before('package.json')));
  const words = new Set(['test', 'lint', ...lines.flatMap(wordsOf)]);
  const isJudges = globMatcher([
    ...[...MANIFEST_PATHS, ROLES_FOLDER].map((path) => `/${path}`),
    ...(commands.length > 0 ? TOOL_CONFIGS.trim().split(/\s+/) : []),
    ...judge.manifest.judge,
  ]);
  const ofJudge: string[] = [];
  for (const path of paths) {
    const name = path.replace(/.*\//, '');
    if (Object.hasOwn(SHARED_FILES, name) && commands.length > 0 && !isJudges(path)) {
      const [old, current] = [settingsOf(name, await before(path)), settingsOf(name, await after(path))];
      const scripts = [...words].flatMap((word) => ['', 'pre', 'post'].map((when) => ['scripts', when + word]));
      const keys = [...SHARED_FILES[name]!.map((key) => key.split('.')), ...scripts];
      if (keys.some((key) => !isDeepStrictEqual(valueAt(old, ...key), valueAt(current, ...key)))) ofJudge.push(path);
    } else if (isJudges(path) || judge.files.includes(path) || isScriptRun(path, lines)) ofJudge.push(path);
  }
  return ofJudge;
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
  const run = new RegExp(String.raw`(?:${BEFORE_SCRIPT.source})["']?(?:\./)?${escapeRegExp(program)}(?![^\s"';&|])`);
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
