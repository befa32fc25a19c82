import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { terminal } from '../support/cli';
import { tempFolder } from '../support/server';

export const MANIFEST = 'terraphim_settings/evaluate.yaml';
const ESLINT = path.resolve(import.meta.dirname, '../../node_modules/eslint/bin/eslint.js');

const RUN_TESTS = 'node --test --test-reporter=junit';

export const TESTS = { id: 'tests', command: RUN_TESTS, format: 'junit' };
export const LINT = { id: 'lint', command: `node "${ESLINT}" . --format json`, format: 'eslint' };

export const cart = ({ total = 'a - b', half = 'a / 2', more = '' } = {}) =>
  `export const total = (a, b) => ${total};\nexport const half = (a) => ${half};\n${more}`;
export const FIXED = { 'cart.js': cart({ total: 'a + b' }) };

export const testFile = (...tests) =>
  `import assert from 'node:assert';\nimport test from 'node:test';\nimport { half, total } from '../cart.js';\n${tests.join('\n')}\n`;
export const ADDS = `test('adds', () => assert.equal(total(1, 2), 3));`;
export const HALVES = `test('halves', () => assert.equal(half(4), 2));`;

export const packageJson = (more = {}) => JSON.stringify({ type: 'module', scripts: { test: RUN_TESTS }, ...more });

/** One of its two tests fails. */
export const shopFiles = (manifest = { metrics: [TESTS] }) => ({
  'package.json': packageJson(),
  'eslint.config.js': `export default [{ rules: { 'no-var': 'error' } }];\n`,
  'cart.js': cart(),
  'test/cart.test.js': testFile(ADDS, HALVES),
  ...(manifest && { [MANIFEST]: JSON.stringify(manifest) }),
});

export function gitIn(root) {
  const settings = [
    'user.name=Test',
    'user.email=test@example.com',
    'commit.gpgsign=false',
    'core.autocrlf=false',
    'maintenance.auto=false',
  ];
  return (...args) =>
    execFileSync('git', [...settings.flatMap((each) => ['-c', each]), ...args], {
      cwd: root,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
}

/** In the language of `git fast-import`, which makes any number of commits in one call. */
function importedCommit([branch, files]) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  return [
    `commit refs/heads/${branch}\ncommitter Test <test@example.com> 1700000000 +0000\n`,
    data('A change'),
    'from refs/heads/main\n',
    ...Object.entries(files).map(([name, text]) => `M 100644 inline ${name}\n${data(text)}`),
  ].join('');
}

/** A repository with `files` committed to main, and a temporary folder of its own. */
export function repository(files = shopFiles(), env = {}) {
  const temporary = tempFolder();
  const shell = terminal(files, { env: { TMPDIR: temporary, TEMP: temporary, ...env } });
  const git = gitIn(shell.root);
  const commitAll = () => {
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '-m', 'A change');
  };
  git('init', '--quiet', '--template=', '--initial-branch=main');
  commitAll();
  return {
    ...shell,
    git,
    commit(more = {}) {
      shell.write(more);
      commitAll();
      return git('rev-parse', 'HEAD');
    },
    exists: (name) => fs.existsSync(path.resolve(shell.root, name)),
    leftBehind: () => fs.readdirSync(temporary).filter((name) => name.startsWith('terraphim')),
    /** Makes a branch off main for each change, by its name. */
    branches(changes) {
      const input = Object.entries(changes).map(importedCommit).join('');
      execFileSync('git', ['fast-import', '--quiet'], { cwd: shell.root, input });
    },
    /** The report on the working tree, once `more` is written to it. */
    async judge(more = {}, ...flags) {
      shell.write(more);
      const { json, code, stderr } = await shell.run(['evaluate', '--json', ...flags]);
      return { ...json(), code, stderr };
    },
  };
}

export const metric = (report, id) => report.metrics.find(({ metric_id }) => metric_id === id);

/** Prints the file `name` of the checkout, and so stands for any tool that reports in `format`. */
export const printing = (name, format, more = {}) => ({
  id: name,
  command: `${process.platform === 'win32' ? 'type' : 'cat'} ${name}.txt`,
  format,
  ...more,
});
