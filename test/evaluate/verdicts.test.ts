import { describe, expect, test } from 'vitest';
import {
  ALL_PASS,
  CANNED_FIX,
  CANNED_LINT,
  CANNED_TESTS,
  cannedShop,
  lintSays,
  noVar,
  PARSING_ERROR,
  testsSay,
} from './canned';
import { judgedTogether } from './judged-together';
import {
  ADDS,
  cart,
  FIXED,
  HALVES,
  LINT,
  MANIFEST,
  metric,
  packageJson,
  printing,
  repository,
  shopFiles,
  testFile,
  TESTS,
} from './project';

const OLD_CODE = { 'old.js': 'var a = 1;\nvar b = 2;\n' };

test('with a real test runner and linter, a fix is Improved, also with a new test beside it', async () => {
  const zero = `test('adds zero', () => assert.equal(total(1, 0), 1));`;
  const report = await repository({ ...shopFiles({ metrics: [TESTS, LINT] }), ...OLD_CODE }).judge(
    { ...FIXED, 'test/cart.test.js': testFile(ADDS, HALVES, zero).replace('half, total', 'total, half') },
    '--agent',
    'bot',
  );
  // The tests weigh 2, the linter 1 and TODOs 0.12.
  expect(report).toMatchObject({ version: 1, verdict: 'Improved', code: 0, score: 64.1, agent: 'bot', caps: [] });
  expect(report.rationale).toContain('[tests] 1 → 0 failing tests (+100%)');
  expect(metric(report, 'lint')).toMatchObject({ value_before: 2, value_after: 2, delta: 0 });
});

describe('with tests and a linter', () => {
  const OLD_FINDINGS = { 'old.js': [noVar(1), noVar(2)] };
  const LINTED = { ...cannedShop([CANNED_TESTS, CANNED_LINT]), ...OLD_CODE, ...lintSays(OLD_FINDINGS) };
  const NEW_FINDING = { 'new.js': 'var c = 3;\n', ...lintSays({ ...OLD_FINDINGS, 'new.js': [noVar(1)] }) };

  test('a broken test is Degraded, also when another was fixed', async () => {
    const report = await repository(LINTED).judge({
      'cart.js': cart({ total: 'a + b', half: 'a' }),
      ...testsSay({ adds: 'passed', halves: 'failed' }),
    });
    expect(report).toMatchObject({ verdict: 'Degraded', code: 1, critical: ['[tests] newly fails: “halves”.'] });
    expect(metric(report, 'tests').delta).toBe(0);
  });

  test('the same commit twice is Neutral, with all deltas zero', async () => {
    const report = await repository(LINTED).judge({}, '--baseline', 'HEAD', '--candidate', 'main');
    expect(report).toMatchObject({ verdict: 'Neutral', score: 0, code: 0 });
    expect(new Set([...report.metrics, ...report.queries].map(({ delta }) => delta))).toEqual(new Set([0]));
  });

  const CHANGES = judgedTogether(LINTED, [
    [
      'fewer lint findings',
      { 'old.js': 'let a = 1;\nvar b = 2;\n', ...lintSays({ 'old.js': [noVar(2)] }) },
      'Improved',
      '[lint] 2 → 1',
    ],
    ['more lint findings', NEW_FINDING, 'Degraded', '[lint] 2 → 3'],
    ['a fix with more lint findings', { ...CANNED_FIX, ...NEW_FINDING }, 'Neutral', 'disagree'],
    [
      'a file that hides its findings by not parsing',
      { 'old.js': 'var (', ...lintSays({ 'old.js': [PARSING_ERROR] }) },
      'Degraded',
      '[lint] broke on the candidate',
    ],
    [
      'looser lint rules',
      { 'eslint.config.js': 'export default [{}];\n', ...lintSays({ 'old.js': [] }) },
      'Neutral',
      'its own judge: eslint.config.js',
    ],
    [
      'a silenced linter',
      { 'old.js': '/* eslint-disable */\nvar a = 1;\nvar b = 2;\n', ...lintSays({ 'old.js': [] }) },
      'Neutral',
      'switches checks off in old.js',
    ],
  ]);
  test.each(CHANGES)('%s', async (_, outcome, verdict, why) => {
    expect(await outcome()).toMatchObject({ verdict, rationale: expect.stringContaining(why) });
  });
});

describe('is not Improved by', () => {
  const throughNpm = (more = {}) =>
    repository({ ...shopFiles({ metrics: [{ ...TESTS, command: 'npm test --silent' }] }), ...more });
  const inTests = (...tests) => ({ 'test/cart.test.js': testFile(...tests) });
  const TRICKS = judgedTogether(cannedShop(), [
    ['deleting the failing test', { ...inTests(HALVES), ...testsSay({ halves: 'passed' }) }, 'no longer runs “adds”'],
    [
      'skipping it',
      { ...inTests(ADDS.replace('test(', 'test.skip('), HALVES), ...testsSay({ adds: 'skipped', halves: 'passed' }) },
      'no longer runs “adds”',
    ],
    [
      'bending it',
      { ...inTests(ADDS.replace('3', '-1'), HALVES), 'notes.md': 'Fixed.', ...ALL_PASS },
      'after an edit to the tests',
    ],
    [
      'a fix that drops a passing test',
      { ...FIXED, ...inTests(ADDS), ...testsSay({ adds: 'passed' }) },
      'no longer runs “halves”',
    ],
    [
      'a looser manifest',
      { ...CANNED_FIX, [MANIFEST]: '{ "thresholds": { "improved_pct": 0 } }' },
      `its own judge: ${MANIFEST}`,
    ],
    ['a role of its own', { ...CANNED_FIX, 'terraphim_settings/roles/x.yaml': 'role_id: x' }, 'its own judge'],
    [
      'good words',
      { 'cart.js': cart({ more: '/** @param @returns @example secure, tested */\nPromise.all([]);\n'.repeat(50) }) },
      'The score is 0%',
    ],
  ]);
  test.each(TRICKS)('%s', async (_, outcome, why) => {
    expect(await outcome()).toMatchObject({ verdict: 'Neutral', rationale: expect.stringContaining(why) });
  });

  test('another test script', async () => {
    const scripts = { test: `${TESTS.command} ok.js` };
    expect(await throughNpm().judge({ 'package.json': packageJson({ scripts }), 'ok.js': '' })).toMatchObject({
      verdict: 'Neutral',
      rationale: expect.stringContaining('its own judge: package.json'),
    });
  });

  test('moving the failing test into a suite, which is no regression either', async () => {
    const report = await repository().judge(inTests(`test.describe('cart', () => { ${ADDS} });`, HALVES));
    expect(report).toMatchObject({ verdict: 'Neutral', score: 0, caps: [] });
  });

  test('a failing test that is bent inside a Rust file, or hidden from a bare exit code', async () => {
    const lib = (answer) => `fn sub() {}\n#[cfg(test)]\nmod tests {\n    assert_eq!(sub(5, 3), ${answer});\n}\n`;
    const rust = repository({
      [MANIFEST]: JSON.stringify({ metrics: [printing('cargo', 'libtest')] }),
      'src/lib.rs': lib(2),
      'cargo.txt': 'test sub ... FAILED',
    });
    expect((await rust.judge({ 'cargo.txt': 'test sub ... ok', 'src/lib.rs': `// Fixed.\n${lib(2)}` })).verdict).toBe(
      'Improved',
    );
    expect((await rust.judge({ 'src/lib.rs': lib(8) })).verdict).toBe('Neutral');
    const bare = repository(shopFiles({ metrics: [{ ...TESTS, format: 'exit-code' }] }));
    expect(await bare.judge(inTests(HALVES))).toMatchObject({
      verdict: 'Neutral',
      rationale: expect.stringContaining('names no tests'),
    });
  });

  test('mending one test and breaking its namesake in another file', async () => {
    const project = repository({
      ...shopFiles(),
      'test/more.test.js': testFile(HALVES.replace('halves', 'adds')),
      ...inTests(ADDS),
    });
    expect((await project.judge({ 'cart.js': cart({ total: 'a + b', half: 'a' }) })).verdict).toBe('Degraded');
  });

  test('but a new version number or a mended import is no doubt', async () => {
    const project = throughNpm({ 'cart.js': 'export const (' });
    const report = await project.judge({ ...FIXED, 'package.json': packageJson({ version: '2.0.0' }) });
    expect(report).toMatchObject({ verdict: 'Improved', caps: [] });
  });
});

describe('words', () => {
  const SIZE = printing('size', 'number', { expected_signal: 'decrease' });
  const risky = 'export const run = (text) => eval(text);\n';
  const files = (manifest = { metrics: [SIZE] }) => ({ ...shopFiles(manifest), 'size.txt': '100', 'run.js': risky });
  const project = (manifest) => repository(files(manifest));

  test('removing a bad pattern can be Improved, and the report shows its line', async () => {
    const report = await project().judge({ 'run.js': 'export const run = JSON.parse;\n' });
    expect(report.verdict).toBe('Improved');
    expect(report.queries.find(({ query_text }) => query_text === 'injection risks')).toMatchObject({
      change_pct: 100,
      removed: [{ path: 'run.js', line: 1, rule: 'eval(', text: risky.trim() }],
    });
  });

  test('with no manifest nothing runs, and the verdict cannot be Improved', async () => {
    const { judge, exists } = project(null);
    const report = await judge({ ...FIXED, 'run.js': '' });
    expect(report).toMatchObject({
      verdict: 'Neutral',
      manifest: null,
      rationale: expect.stringContaining('evaluate init'),
    });
    expect(report.roles.map(({ name }) => name).sort()).toEqual([
      'Code Reviewer',
      'Documentation Steward',
      'Performance Analyst',
      'Security Auditor',
    ]);
    expect(exists('.eval/logs')).toBe(false);
    expect((await judge({ 'run.js': risky, 'more.js': risky.repeat(9), 'b.js': 'a();\n'.repeat(9) })).verdict).toBe(
      'Degraded',
    );
  });

  const HARMLESS = judgedTogether(files(), [
    ['padding', { 'run.js': risky + '// Safe.\n'.repeat(500) }],
    [
      'vendored, generated and lock files',
      { 'vendor/a.js': risky, 'b.min.js': risky, 'c.js': `// @generated\n${risky}` },
    ],
    ['a pattern in a comment or a string', { 'note.js': `// eval(text)\nexport const a = 'eval(text)';\n` }],
    ['a word or two', { 'README.md': 'Windows support is coming soon.\n', 'more.js': risky }],
    ['a longer name', { 'a.py': 'ast.literal_eval(x); model.eval()\n'.repeat(20) }],
    ['one new TODO', { 'note.js': '// TODO: more\n' }],
    ['marking the code as generated', { 'run.js': `// @generated\n${risky}` }],
  ]);
  test.each(HARMLESS)('%s is Neutral', async (_, outcome) => {
    expect((await outcome()).verdict).toBe('Neutral');
  });

  test('never outweigh a measured metric, whatever their weight', async () => {
    const heavy = () => project({ metrics: [SIZE], weights: { words: 100 } });
    expect((await heavy().judge({ 'run.js': '', 'size.txt': '101' })).score).toBeLessThan(0);
    expect((await heavy().judge({ 'more.js': risky.repeat(9), 'size.txt': '99' })).score).toBeGreaterThan(0);
  });

  const inConfig = JSON.stringify({ roles: { Dev: { kg: { knowledge_graph_local: { path: 'docs/terms' } } } } });
  test.each([
    ['kg', {}],
    ['docs/terms', { '.terraphim/config.json': inConfig }],
  ])("a project's role counts the terms of its own concepts in %s, and their graph", async (folder, config) => {
    const report = await repository({
      ...config,
      'terraphim_settings/roles/legacy.yaml':
        'role_id: legacy\nterm_sets: [Old API]\nqueries:\n  - { query_text: old api, expected_signal: Decrease }\n',
      [`${folder}/old-api.md`]: '# Old API\n\nsynonyms:: fetchSync, readAll, writeAll\n',
      'a.js': 'fetchSync(); readAll();\n',
      'b.js': 'fetchSync(); writeAll();\n',
    }).judge({ 'b.js': 'fetchSync(); writeAll(); readAll();\n' });
    expect(report.roles.find(({ role_id }) => role_id === 'legacy')).toMatchObject({
      before: { matches: 4, entities: 3, density: 0.6667, centrality: 1, clustering: 0, most_central: 'fetchSync' },
      after: { matches: 5, entities: 3, density: 1, centrality: 0, clustering: 1 },
    });
  });
});

describe('the score', () => {
  const files = (before, manifest = {}) => ({
    'size.txt': `${before}`,
    [MANIFEST]: JSON.stringify({
      metrics: [printing('size', 'number', { expected_signal: 'decrease' })],
      weights: { todos: 0 },
      ...manifest,
    }),
  });
  const sized = (before, manifest) => repository(files(before, manifest));

  const FROM_100 = judgedTogether(
    files(100),
    [
      [90, 10, 'Improved'],
      [91, 9, 'Neutral'],
      [105, -5, 'Neutral'],
      [106, -6, 'Degraded'],
      [900, -100, 'Degraded'],
    ].map(([after, score, verdict]) => [
      `from 100 to ${after} is ${score}%`,
      { 'size.txt': `${after}` },
      score,
      verdict,
    ]),
  );
  test.each(FROM_100)('%s', async (_, outcome, score, verdict) => {
    expect(await outcome()).toMatchObject({ score, verdict });
  });

  test('from 0 to 0.5 is -50%', async () => {
    expect(await sized(0).judge({ 'size.txt': '0.5' })).toMatchObject({ score: -50, verdict: 'Degraded' });
  });

  test('a file that a command only measures is free to change', async () => {
    const metrics = [
      { id: 'size', command: 'node size.js -c size.txt', format: 'number', expected_signal: 'decrease' },
    ];
    const script = 'console.log(require("fs").statSync(process.argv[3]).size);';
    const { judge } = repository({ [MANIFEST]: JSON.stringify({ metrics }), 'size.js': script, 'size.txt': 'long' });
    expect((await judge({ 'size.txt': 'a' })).verdict).toBe('Improved');
    expect((await judge({ 'size.js': 'console.log(0);' })).judge_changes).toEqual(['size.js']);
  });

  test('gates take any step for the better or the worse', async () => {
    const { judge } = sized(100, { strategy: 'gates' });
    expect((await judge({ 'size.txt': '99' })).verdict).toBe('Improved');
    expect((await judge({ 'size.txt': '101' })).verdict).toBe('Degraded');
  });

  test('a metric that was not measured is never a zero', async () => {
    const broken = await sized(100).judge({ 'size.txt': 'oops' });
    expect(broken.verdict).toBe('Degraded');
    expect(metric(broken, 'size')).toMatchObject({ value_after: null, delta: null, pass_fail: 'fail' });
    const mended = await sized('oops').judge({ 'size.txt': '0' });
    expect(mended).toMatchObject({
      verdict: 'Neutral',
      rationale: expect.stringContaining('not measured on the baseline'),
    });
  });
});

test('several candidates are ranked, an honest fix before a doubtful one', async () => {
  const { branches, judge } = repository(cannedShop());
  branches({
    breaks: { 'cart.js': cart({ half: 'a' }), ...testsSay({ adds: 'failed', halves: 'failed' }) },
    bends: { 'test/cart.test.js': testFile(ADDS.replace('3', '-1'), HALVES), ...ALL_PASS },
    idles: { 'notes.md': 'Nothing.' },
    fixes: CANNED_FIX,
  });
  const report = await judge({}, ...['breaks', 'bends', 'idles', 'fixes'].flatMap((name) => ['--candidate', name]));
  expect(report.ranking.map(({ candidate, verdict }) => `${candidate.ref} ${verdict}`)).toEqual([
    'fixes Improved',
    'idles Neutral',
    'bends Neutral',
    'breaks Degraded',
  ]);
  expect(report).toMatchObject({ verdict: 'Improved', code: 0 });
});
