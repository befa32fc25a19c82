import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { spawnSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { startStandIn } from '../support/remote-servers';
import { CANNED_FIX, cannedShop, testsSay } from './canned';
import { cart, FIXED, MANIFEST, repository, shopFiles } from './project';

const RISKY = { 'src/my run.js': '\nexport const run = (text) => eval(text);\n' };

function keys() {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  return [privateKey.export({ type: 'pkcs8', format: 'pem' }), publicKey.export({ type: 'spki', format: 'pem' })];
}

test('two runs give the same report but for times, and so do two steps', async () => {
  const { judge, run, read } = repository();
  const timeless = () => [
    read('.eval/verdict-report.json').replace(/"created_at".*/, ''),
    read('.eval/verdict-report.md'),
  ];
  await judge({ ...FIXED, ...RISKY }, '--baseline', 'main');
  const first = timeless();
  await judge({}, '--baseline', 'main');
  expect(timeless()).toEqual(first);
  expect((await run(['evaluate', '--mode', 'baseline', '--output-dir', 'cache'])).code).toBe(0);
  await judge({}, '--baseline', 'main', '--mode', 'candidate', '--baseline-dir', 'cache');
  expect(timeless()).toEqual(first);
});

test('a baseline that another manifest measured is refused', async () => {
  const { run } = repository({ ...cannedShop(), 'other.yaml': 'exclude: cart.js' });
  await run(['evaluate', '--mode', 'baseline', '--manifest', 'other.yaml']);
  expect((await run(['evaluate', '--mode', 'candidate'])).stderr).toContain('another manifest');
});

test('one changed byte, another key or no signature fails verify', async () => {
  const [[secret, key], [, otherKey]] = [keys(), keys()];
  const { run, write, read } = repository({ 'key.pub': key, 'other.pub': otherKey });
  const verify = async (...args) => (await run(['evaluate', 'verify', '--key', 'key.pub', ...args])).code;
  await run(['evaluate'], { env: { TERRAPHIM_EVAL_SIGNING_KEY: secret } });
  expect([await verify(), await verify('.eval/verdict-report.md'), await verify('--key', 'other.pub')]).toEqual([
    0, 0, 1,
  ]);
  write({ '.eval/verdict-report.md': `${read('.eval/verdict-report.md')} ` });
  expect([await verify(), await verify('.eval/verdict-report.json')]).toEqual([1, 0]);
  write({ '.eval/verdict-report.json': read('.eval/verdict-report.json').replace(' ', '\t') });
  expect(await verify('.eval/verdict-report.json')).toBe(1);
  await run(['evaluate']);
  expect((await run(['evaluate', 'verify', '--key', 'key.pub'])).stderr).toContain('.sig does not exist');
});

test('the Markdown links each new finding to its line, on the forge when in CI', async () => {
  const { judge, read, run, commit } = repository(shopFiles(null));
  await judge(RISKY);
  expect(read('.eval/verdict-report.md')).toContain('[src/my run.js:2](../src/my%20run.js#L2)');
  const sha = commit();
  const env = { GITHUB_SERVER_URL: 'https://forge.example', GITHUB_REPOSITORY: 'team/shop' };
  await run(['evaluate', '--baseline', 'HEAD~'], { env });
  expect(read('.eval/verdict-report.md')).toContain(`(https://forge.example/team/shop/blob/${sha}/src/my%20run.js#L2)`);
});

test("users' text stays text in the reports and the terminal", async () => {
  const { run, write, read } = repository(shopFiles(null));
  const name = '<img src=x> [a](command:b) | @team \u001b[2J';
  write({ 'a](b).js': `eval(text); // \`\` ${name}\n` });
  expect((await run(['evaluate', '--agent', name])).stdout).not.toContain('\u001b');
  const html = micromark(read('.eval/verdict-report.md'), {
    allowDangerousHtml: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });
  expect(html.match(/<(?:img|a) [^>]*>/g)).toEqual(['<a href="../a%5D%28b%29.js#L1">']);
  expect(read('.eval/history.html')).not.toMatch(/<img|<script|https?:/);
});

test('secrets reach neither the commands nor the logs', async () => {
  const command = `node -p "[process.env.NPM_TOKEN, process.env.DEPLOY_TOKEN ?? 'unset', 'ghp_' + 'a1'.repeat(18)].join()"`;
  const { judge, read } = repository(
    { [MANIFEST]: JSON.stringify({ env: ['NPM_TOKEN'], metrics: [{ id: 'leak', command, format: 'exit-code' }] }) },
    { NPM_TOKEN: 'correct-horse', DEPLOY_TOKEN: 'battery-staple' },
  );
  await judge();
  expect(read('.eval/logs/candidate.metric-leak.log')).toContain('\n[REDACTED],unset,[REDACTED]\n');
});

test('runs at the same time all reach the history, and a damaged one stops nothing', async () => {
  const { judge, spawn, read, write } = repository(shopFiles(null));
  await Promise.all(
    ['one', 'two', 'three'].map(async (agent) => (await spawn(['evaluate', '--json', '--agent', agent])).json()),
  );
  write({ '.eval/history/0-cut.json': '{ "version": 1' });
  expect((await judge(RISKY, '--agent', 'four')).stderr).toContain('0-cut.json is damaged');
  expect(
    read('.eval/history.html')
      .match(/(?<=by )\w+(?=<\/td>)/g)
      .sort(),
  ).toEqual(['four', 'one', 'three', 'two']);
});

test('the webhook gets the verdict, and its failure changes none', async () => {
  const hook = await startStandIn(({ path: door }) => door, { '/ok': { body: 'ok' } });
  const { judge } = repository(cannedShop());
  const broken = { 'cart.js': cart({ half: 'a' }), ...testsSay({ adds: 'failed', halves: 'failed' }) };
  await judge(broken, '--webhook', `${hook.url}/ok`);
  expect(hook.requests[0].body).toMatchObject({ verdict: 'Degraded', text: expect.stringContaining('“halves”') });
  expect(await judge(CANNED_FIX, '--webhook', `${hook.url}/secret-path`)).toMatchObject({
    code: 0,
    stderr: 'Warning: The webhook was not notified: It answered with status 404.\n',
  });
});

test.skipIf(process.platform === 'win32')("Terraphim's script runs both steps", () => {
  const { root, home, write, read } = repository(cannedShop());
  const script = path.resolve(import.meta.dirname, '../../scripts/evaluate-agent.sh');
  const step = (mode) =>
    spawnSync(script, ['--mode', mode], { cwd: root, env: { PATH: process.env.PATH, HOME: home }, encoding: 'utf8' });
  step('baseline');
  write(CANNED_FIX);
  expect(step('candidate')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Verdict: Improved\nRationale: /),
  });
  expect(JSON.parse(read('.eval/verdict-report.json')).verdict).toBe('Improved');
});

test('the audit script runs in the REPL', async () => {
  const { run } = repository({ 'a.js': 'const password = read(); // TODO\n' });
  const script = path.resolve(import.meta.dirname, '../../templates/evaluate/audit.repl');
  const { stdout, code } = await run(['repl', script]);
  expect(code).toBe(0);
  expect(stdout.match(/^> /gm)).toHaveLength(fs.readFileSync(script, 'utf8').match(/^\//gm).length);
  expect(stdout).toContain('a.js');
});
