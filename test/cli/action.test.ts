/** The script of the GitHub Action. `test/real` builds the action from a clone, and runs its steps. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { gitIn } from '../evaluate/project';
import { terminal } from '../support/cli';

const ROOT = path.resolve(import.meta.dirname, '../..');

function action(files) {
  const shell = terminal({ 'kg/truck.md': '# truck\n\navoid:: lorry\n', ...files });
  const git = gitIn(shell.root);
  git('init', '--quiet', '--initial-branch=main');
  git('add', '--all');
  git('commit', '--quiet', '-m', 'Start');
  const step = (inputs = {}) =>
    spawnSync('bash', [`${ROOT}/scripts/action.sh`], {
      cwd: shell.root,
      env: { PATH: process.env.PATH, HOME: shell.home, ...inputs },
      encoding: 'utf8',
    });
  return { ...shell, step };
}

test('no step of the action has an input in its script', () => {
  const { runs } = parse(fs.readFileSync(`${ROOT}/action.yml`, 'utf8'));
  expect(runs.steps.filter((step) => step.run.includes('${{'))).toEqual([]);
});

describe.skipIf(process.platform === 'win32')("the action's script", () => {
  test('takes each line of the paths as it is', () => {
    const { step } = action({ '-a $HOME *.md': 'A lorry.\n', 'my docs/b.md': 'A lorry.\n', 'c.md': 'A lorry.\n' });
    const { status, stdout } = step({ LENS_PATHS: '-a $HOME *.md\r\n\n  my docs\n' });
    expect(stdout.match(/(?<=file=)[^,]+/g)).toEqual(['-a $HOME *.md', 'my docs/b.md']);
    expect(status).toBe(1);
  });

  test("holds a pull request's description to a template, and never runs or prints it", () => {
    const { step, root, home } = action({
      '.github/pull_request_template.md': '## Summary\n\n## Testing\n',
      '.terraphim/config.json': '{ "lens": { "glossaries": [".github/pull_request_template.md"] } }',
    });
    const on = (event, LENS_CHECKLIST = 'pull_request_template') => {
      fs.writeFileSync(`${home}/event.json`, JSON.stringify(event));
      return step({ LENS_CHECKLIST, GITHUB_EVENT_PATH: `${home}/event.json` });
    };
    const summary = '## Summary\r\n\r\n"; $(touch ran) `touch ran`\r\n::warning::mine\r\n';
    const failed = on({ pull_request: { body: `${summary}## Testing\r\nTBD` } });
    expect(failed.stdout.match(/^::.*/gm)).toEqual([
      '::error title=checklist::The description does not cover “testing”: section empty.',
    ]);
    expect([failed.status, fs.existsSync(`${root}/ran`)]).toEqual([1, false]);
    expect(on({ pull_request: { body: `${summary}## Testing\r\nBy hand.` } }).status).toBe(0);
    expect(on({ pull_request: { body: null } }).stdout.match(/^::error/gm)).toHaveLength(2);
    expect(on({ ref: 'main' })).toMatchObject({ status: 0, stdout: expect.stringContaining('::notice') });
    expect(on({ pull_request: {} }, '--nil')).toMatchObject({ status: 1, stdout: expect.stringContaining('“--nil”') });
  });

  test('passes when no changed line has a finding, and names a bad input', () => {
    const { step } = action({ 'a.md': 'A lorry.\n' });
    expect(step().status).toBe(1);
    expect(step({ LENS_SINCE: 'main', LENS_TRUST: 'true' }).status).toBe(0);
    expect(step({ LENS_SINCE: '--fix' })).toMatchObject({ status: 2, stderr: expect.stringContaining('“--fix”') });
    expect(step({ LENS_TRUST: 'yes' })).toMatchObject({ status: 2, stdout: expect.stringContaining('true or false') });
  });
});
