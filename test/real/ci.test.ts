/** The GitHub Action and the pre-commit hook, from a clean clone of the last commit. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { condaPackage, ROOT } from '../../scripts/support/programs.mjs';
import { gitIn } from '../evaluate/project';
import { tempFolder, writeFiles } from '../support/server';

const INSTALL_MS = 480_000;
const PROJECT = { 'kg/truck.md': '# truck\n\navoid:: lorry\n', 'old notes/a.md': 'The lorry is late.\n' };

const textOf = (name) => fs.readFileSync(`${ROOT}/${name}`, 'utf8');

function program(name, version) {
  const prefix = condaPackage(name, version);
  if (!prefix) throw new Error(`This test needs micromamba, to install ${name}.`);
  return `${prefix}/bin/${name}`;
}

function run(command, args, cwd, env = {}) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

function repository(files) {
  const root = tempFolder(files);
  const git = gitIn(root);
  git('init', '--quiet', '--initial-branch=main');
  git('add', '--all');
  git('commit', '--quiet', '-m', 'Start');
  return { root, git };
}

test('the example workflow, the README’s and the action pass actionlint', () => {
  const workflow = textOf('examples/.github/workflows/glossary.yml');
  expect(textOf('docs/guides/enforce-it-in-ci.md')).toContain(workflow);
  // actionlint reads an action's metadata only when a workflow uses it from the same repository.
  const local = workflow.replace('OWNER/terraphim-lens@REF', './');
  const { root } = repository({
    'action.yml': textOf('action.yml'),
    '.github/workflows/example.yml': workflow,
    '.github/workflows/local.yml': local,
    '.github/workflows/readme.yml': /^```yaml\n([^]*?)^```/m.exec(textOf('README.md'))[1],
  });
  const actionlint = program('actionlint', '1.7.12');
  expect(run(actionlint, [], root)).toEqual({ status: 0, output: '' });

  writeFiles(root, { '.github/workflows/local.yml': local.replace('since:', 'after:') });
  expect(run(actionlint, [], root).output).toContain('input "after" is not defined');
});

test('the steps of the action build it, and annotate a new line', { timeout: INSTALL_MS }, () => {
  const action = tempFolder();
  gitIn(action)('clone', '--quiet', ROOT, '.');
  const { root } = repository(PROJECT);
  writeFiles(root, { 'old notes/a.md': 'The lorry is late.\n\nA lorry came.\n' });

  const { inputs, runs } = parse(fs.readFileSync(`${action}/action.yml`, 'utf8'));
  const given = { since: 'main', paths: 'old notes' };
  const evaluated = (text) =>
    text.replace(/\$\{\{ (\w+)\.(\S+) \}\}/g, (_, context, name) =>
      context === 'inputs' ? (given[name] ?? inputs[name].default) : { action_path: action }[name],
    );
  const [built, checked] = runs.steps.map((step) => {
    const env = Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, evaluated(value)]));
    const folder = evaluated(step['working-directory']).replace(/^\.$/, root);
    return run('bash', ['-eo', 'pipefail', '-c', step.run], folder, { ...env, GITHUB_ACTION_PATH: action });
  });
  expect(built.status, built.output).toBe(0);
  expect(checked.status).toBe(1);
  expect(checked.output.match(/^::.*/gm)).toEqual([expect.stringContaining('file=old notes/a.md,line=3,')]);
});

test(
  'pre-commit installs the hook, which stops a new finding and lets an old one pass',
  { timeout: INSTALL_MS },
  () => {
    const { root, git } = repository(PROJECT);
    const rev = String(gitIn(ROOT)('rev-parse', 'HEAD')).trim();
    const configure = (hook) => {
      const repos = [{ repo: ROOT, rev, hooks: [{ id: 'terraphim-check', ...hook }] }];
      writeFiles(root, { '.pre-commit-config.yaml': JSON.stringify({ repos }) });
      git('add', '--all');
    };
    const env = { PRE_COMMIT_HOME: tempFolder() };
    const preCommit = () => run(program('pre-commit', '4.7.0'), ['run'], root, env);

    writeFiles(root, { 'old notes/a.md': 'The lorry is late.\n\nAll is well.\n', '-b.md': 'A truck came.\n' });
    configure({});
    expect(preCommit()).toEqual({ status: 1, output: expect.stringContaining('old notes/a.md:1:5: warning') });

    configure({ args: ['--since', 'HEAD', '--'] });
    expect(preCommit()).toEqual({ status: 0, output: expect.stringContaining('Passed') });

    writeFiles(root, { '-b.md': 'A lorry came.\n' });
    git('add', '--all');
    expect(preCommit()).toEqual({ status: 1, output: expect.stringContaining('-b.md:1:3: warning') });
  },
);
