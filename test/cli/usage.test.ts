import fs from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../server/src/cli/commands';
import { shop } from './shop';

test('every --help has an example', async () => {
  const { run } = shop();
  const replies = await Promise.all([
    run([]),
    run(['--help'], { bin: 'terraphim-grep' }),
    run(['help', 'roles', 'select']),
    ...COMMANDS.map(({ name }) => run([name, '--help'])),
  ]);
  for (const { code, stdout } of replies) {
    expect(stdout).toMatch(/\nExamples?:\n {2}.*terraphim-/);
    expect(code).toBe(0);
  }
});

test("--help lists a writer's commands first and those for agents last, and says where the manual is", async () => {
  const { stdout } = await shop().run(['--help']);
  const under = (heading) => stdout.split(`\n${heading}:\n`)[1].split('\n\n')[0];
  expect(stdout.match(/^\w.*(?=:$)/gm).slice(1, 5)).toEqual([
    'Check your writing',
    'Search and explore',
    'Set up',
    'Work with coding agents',
  ]);
  expect(
    under('Work with coding agents')
      .match(/(?<=^ {2})\w+/gm)
      .join(' '),
  ).toBe('mcp hook guard learn code evaluate');
  expect(
    under('Examples')
      .match(/(?<=terraphim-agent )\w+/g)
      .slice(0, 3),
  ).toEqual(['adopt', 'report', 'check']);
  expect(fs.readdirSync(/The manual is in (.*)/.exec(stdout)[1])).toContain('cli.md');
});

test('the value of --format says whose it is, before or after the command', async () => {
  const { run } = shop();
  for (const args of [
    ['--format', 'json', 'replace', 'Postgres', '--format', 'wiki'],
    ['--format', 'wiki', 'replace', 'Postgres', '--format=json-compact'],
    ['--server', '--json', 'replace', '--format', 'wiki', 'Postgres'],
  ])
    expect((await run(args)).json().result).toBe('[[PostgreSQL]]');
});

test.each([
  [['serach', 'x'], 2, 'Did you mean search?'],
  [['search', ' '], 2, 'The query is empty'],
  [['search', 'x', '--limit', '0'], 2, 'whole number'],
  [['search', 'x', '--format', 'wiki'], 2, "not 'wiki'"],
  [['search', 'x'.repeat(1001)], 1, '1,000'],
  [['suggest', 'x', '--role', 'Chef'], 1, 'There are: Default'],
  [['--config', 'gone.json', 'roles'], 1, 'gone.json does not exist'],
  [['validate', 'x', '--checklist', 'chef'], 1, 'There are: code_review, security'],
  [['validate', 'x', '--strict', '--connectivity', '--checklist', 'security'], 2, 'in two runs'],
  [['search', 'cart', '-draft'], 2, 'Put -- before'],
  [['replace', '- a bill'], 2, 'Put -- before'],
  [['mcp', 'install', 'cursor', '--config', 'gone.json'], 1, 'gone.json does not exist'],
  [['check', 'gone'], 2, 'no file or folder at gone'],
  [['config', 'set', 'theme', 'dark'], 2, 'unsupported key: theme'],
  [['repl', 'gone.repl'], 1, 'gone.repl does not exist'],
  [['replace'], 1, 'not UTF-8', Buffer.from('caf\xe9', 'latin1')],
  [['extract'], 1, '10 MiB', 'x'.repeat(11 * 2 ** 20)],
])('bad input %# gets one line, its exit code and a JSON error', async (args, code, cause, input = '') => {
  const reply = await shop().run([...args, '--robot'], { input });
  expect(reply.stderr).toMatch(/^Error: .*\n$/);
  expect(reply.code).toBe(code);
  expect(reply.json()).toMatchObject({
    success: false,
    errors: [{ code: `E00${code}`, message: expect.stringContaining(cause) }],
  });
});
