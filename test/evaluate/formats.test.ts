import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { FIXED, MANIFEST, metric, packageJson, printing, repository, shopFiles } from './project';

const compare = (format, before, after, more = {}) =>
  repository({ 'tool.txt': before, [MANIFEST]: JSON.stringify({ metrics: [printing('tool', format, more)] }) }).judge({
    'tool.txt': after,
  });

const sarif = (...results) =>
  JSON.stringify({
    runs: [
      {
        tool: { driver: { rules: [{ id: 'sql', properties: { 'security-severity': '8' } }] } },
        results: results.map(([ruleId, startLine]) => ({
          ruleId,
          message: { text: `At line ${startLine}` },
          locations: [{ physicalLocation: { artifactLocation: { uri: 'my%20db.js' }, region: { startLine } } }],
        })),
      },
    ],
  });
const cargo = (...lines) =>
  [
    ...lines.map((line_start) => ({
      reason: 'compiler-message',
      message: {
        level: 'warning',
        message: 'unused',
        code: { code: 'unused' },
        spans: [{ file_name: 'a.rs', line_start, is_primary: true }],
      },
    })),
    { reason: 'build-finished' },
  ]
    .map((line) => JSON.stringify(line))
    .join('\n');
const jest = (status) =>
  JSON.stringify({ testResults: [{ name: 'a.test.js', status, assertionResults: [{ fullName: 'adds', status }] }] });
const junit = (inner) =>
  `\uFEFF<?xml version="1.0"?>\r\n<testsuite name="pytest"><testcase classname="t" name="a &amp; b">${inner}</testcase></testsuite>`;

test.each([
  ['junit', junit('<error/>'), junit(''), 1, 0],
  ['jest', jest('failed'), jest('passed'), 1, 0],
  ['libtest', 'test a ... FAILED\r\ntest b ... ok\r\n', 'test a ... ok\ntest b ... ok\n', 1, 0],
  ['sarif', sarif(['style', 1], ['sql', 2]), sarif(['sql', 9]), 2, 1],
  ['cargo', cargo(1, 1, 2), cargo(1, 1), 2, 1],
  ['lcov', 'SF:a\r\nDA:1,1\r\nDA:2,0\r\n', 'SF:a\nDA:1,1\nDA:2,0\nSF:a\nDA:2,3\n', 50, 100],
])('reads %s', async (format, before, after, value_before, value_after) => {
  const report = await compare(format, before, after);
  expect(metric(report, 'tool')).toMatchObject({ value_before, value_after });
  expect(report.verdict).toBe('Improved');
});

test('a new security alert is Degraded, though there are fewer findings', async () => {
  const report = await compare('sarif', sarif(['style', 1], ['style', 2]), sarif(['sql', 3]));
  expect(report).toMatchObject({
    verdict: 'Degraded',
    critical: ['[tool] has a new security alert: sql in my db.js.'],
  });
});

test('a command that newly fails is Degraded', async () => {
  const manifest = { metrics: [{ id: 'build', command: 'node --check cart.js', format: 'exit-code' }] };
  expect(await repository(shopFiles(manifest)).judge({ 'cart.js': '(' })).toMatchObject({
    critical: ['[build] newly fails.'],
  });
});

test('a change within the tolerance is none', async () => {
  expect((await compare('number', '100', '108', { expected_signal: 'decrease', tolerance_pct: 10 })).score).toBe(0);
});

describe('a manifest', () => {
  test('as people save it runs its set-up first', async () => {
    const manifest = [
      '\uFEFF# Ours',
      `setup: node -e "fs.copyFileSync('size.txt', 'built.txt')"`,
      'metrics:',
      '  - id: built',
      `    command: ${printing('built').command}  `,
      '    format: Number',
      '    expected_signal: DECREASE',
      'exclude:',
    ].join('\r\n');
    expect((await repository({ [MANIFEST]: manifest, 'size.txt': '2' }).judge({ 'size.txt': '1' })).verdict).toBe(
      'Improved',
    );
  });

  test("in Terraphim's TOML names its commits, roles and queries", async () => {
    const project = repository({ 'a.js': '// One race condition.\n' });
    const commits = {
      baseline: project.git('rev-parse', 'HEAD'),
      candidate: project.commit({ 'b.js': '// Race conditions.\n' }),
    };
    const toml = `${Object.entries(commits)
      .map(
        ([state, sha]) => `[[haystacks]]\nid = "${state}"\npath = "/repo"\ncommit_sha = "${sha}"\nstate = "${state}"\n`,
      )
      .join('')}[[roles]]\nrole_id = "reviewer"\n[roles.scoring_weights]\ngraph_density = 0.8
[[queries]]\nquery_text = "race condition"\nrole_id = "reviewer"\nexpected_signal = "decrease"\n`;
    const report = await project.judge({ 'm.toml': toml }, '--manifest', 'm.toml');
    expect(report.queries).toMatchObject([{ role_id: 'reviewer', value_before: 1, value_after: 2 }]);
    expect(report.candidate.commit).toBe(commits.candidate);
  });
});

describe('init', () => {
  test('writes a manifest that judges an npm project, and never overwrites one', async () => {
    const files = {
      ...shopFiles(null),
      'package.json': packageJson({ scripts: { test: 'node --no-warnings --test test/' } }),
    };
    delete files['eslint.config.js'];
    const { run, commit, judge } = repository(files);
    expect((await run(['evaluate', 'init'])).stdout).toContain(MANIFEST);
    expect((await judge()).stderr).toContain('not in the baseline');
    commit();
    expect((await judge(FIXED)).verdict).toBe('Improved');
    expect(await run(['evaluate', 'init'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is there already'),
    });
  });

  test.each([
    [
      {
        'package.json': packageJson({ scripts: {}, devDependencies: { vitest: '4', eslint: '9' } }),
        'pnpm-lock.yaml': '',
      },
      'pnpm install',
      ['junit', 'eslint'],
    ],
    [
      { 'package.json': packageJson({ scripts: { test: 'tsc && ava' }, devDependencies: { ava: '6' } }) },
      'npm install',
      ['exit-code'],
    ],
    [{ 'Cargo.toml': '' }, '', ['libtest', 'cargo']],
    [{ 'pyproject.toml': '[project]\n' }, 'pip install --quiet -e .', ['junit', 'sarif']],
    [
      {
        'package.json': packageJson({
          scripts: { test: 'CI=1 node --experimental-vm-modules node_modules/.bin/jest' },
          devDependencies: { jest: '30' },
        }),
      },
      'npm install',
      ['jest'],
    ],
  ])('fits project %#', async (files, install, formats) => {
    const { run, read } = repository(files);
    await run(['evaluate', 'init']);
    const { setup, metrics } = parse(read(MANIFEST));
    expect(setup.join()).toContain(install);
    expect(metrics.map(({ format }) => format)).toEqual(formats);
  });
});
