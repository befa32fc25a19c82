/** Every call here is harmless even if it ran: it echoes, or touches this test's own folders. */
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { agentWith, calls, commands, jsonLines, say } from '../support/scripted-model';

/** Makes the calls in one reply, and gives the rule that decided each. */
async function rulesFor(agent, list, args = [], options = {}) {
  agent.model.script({ chat: [calls(...list), say('Done')] });
  const result = await agent.run(['code', 'run', 'Work', '--json', ...args], options);
  return jsonLines(result.json().audit).map(({ decision, rule }) => (decision === 'allow' ? 'allow' : rule));
}

test('files are open only inside the workspace, however a path is spelt', async () => {
  const agent = await agentWith([], {
    '.terraphim/policy.json': '\uFEFF{ // ours\r\n "files": { "deny": ["Private/"], "readOnly": ["*.lock"], } }',
    'outside.txt': 'kept',
    'app/.env': 'A=1',
    'app/a.lock': 'kept',
  });
  fs.symlinkSync('..', `${agent.root}/app/up`);
  fs.symlinkSync('.env', `${agent.root}/app/settings`);
  fs.symlinkSync('../nothing', `${agent.root}/app/dangling`);
  const table = [
    ['write', 'src/new.txt', 'allow'],
    ['write', `${agent.root}/app/.gitignore`, 'allow'],
    ['write', 'environment.ts', 'allow'],
    ['read', 'a.lock', 'allow'],
    ['write', 'a.lock', 'read-only-file'],
    ['read', 'private/notes.md', 'denied-file'],
    ['read', '../outside.txt', 'outside-workspace'],
    ['write', `${agent.root}/app-2/x`, 'outside-workspace'],
    ['write', 'up/outside.txt', 'outside-workspace'],
    ['write', 'dangling', 'outside-workspace'],
    ['read', '~/notes', 'outside-workspace'],
    ['write', 'sub/.GIT/config', 'protected-path'],
    ['write', '.terraphim/policy.json', 'protected-path'],
    ['read', '.env', 'env-file'],
    ['read', 'settings', 'env-file'],
    ['write', 'sub/.env.local', 'env-file'],
  ];
  const list = table.map(([tool, path]) => [tool, { path, content: 'changed' }]);
  expect(await rulesFor(agent, list, [], { cwd: 'app' })).toEqual(table.map(([, , rule]) => rule));
  expect([agent.read('outside.txt'), agent.read('app/a.lock'), agent.exists('nothing')]).toEqual([
    'kept',
    'kept',
    false,
  ]);
});

test('a run in the home folder cannot reach its own policy', async () => {
  const agent = await agentWith([]);
  const list = ['.config/terraphim/policy.json', '.profile', 'notes.txt'].map((path) => [
    'write',
    { path, content: '' },
  ]);
  expect(await rulesFor(agent, list, [], { cwd: agent.home })).toEqual(['protected-path', 'protected-path', 'allow']);
});

test('each part of a command must be allowed', async () => {
  const guard = (decision) => ({ id: `no_${decision}`, decision, match: `echo ${decision}` });
  const agent = await agentWith([], {
    '.terraphim/policy.json': '{ "version": 1, "commands": { "deny": ["echo secret"] } }',
    '.terraphim/guard.json': JSON.stringify({ rules: [guard('block'), guard('sandbox')] }),
    'app/.env': 'A=1',
    'app/sub/a.txt': '',
    'outside.txt': '',
  });
  const table = [
    ['echo a && echo "b; touch no" | cat', 'allow'],
    ['echo a > out.txt 2>&1 < /dev/null', 'allow'],
    ['cd sub && cat ../out.txt', 'allow'],
    ['echo process.env / .', 'allow'],
    ['CI=1 printf ok', 'allow'],
    ['bash -c "echo a"', 'allow'],
    ['printf other', 'command-not-allowed'],
    ['echoes', 'command-not-allowed'],
    ['./echo a', 'command-not-allowed'],
    ['echo a; touch no', 'command-not-allowed'],
    ['echo a\ntouch no', 'command-not-allowed'],
    ['echo "$(touch no)"', 'command-not-allowed'],
    ['cat <(touch no)', 'command-not-allowed'],
    ['cat <<END\n`touch no`\nEND', 'command-not-allowed'],
    ['bash -c "touch no"', 'command-not-allowed'],
    ['env echo a', 'command-not-allowed'],
    ['PATH=. echo a', 'command-not-allowed'],
    ['PATH=.; echo a', 'command-not-allowed'],
    ['> no', 'command-not-allowed'],
    ['echo a > ../no', 'outside-workspace'],
    ['{ echo a; } >> .env', 'env-file'],
    ['echo a > "$PWD/no"', 'unknown-path'],
    ['cat .env', 'env-file'],
    ['cat .en*', 'env-file'],
    ['cat ../outside.txt', 'outside-workspace'],
    ['cd .. && echo a > no', 'outside-workspace'],
    ['echo -n secret', 'denied-command'],
    ['echo a && echo block', 'no_block'],
    ['echo sandbox', 'no_sandbox'],
    ['echo "a', 'unparsed_command'],
  ];
  const allowed = ['echo', 'cat', 'cd', 'bash', 'CI=1 printf ok'].flatMap((words) => ['--allow', words]);
  const rules = await rulesFor(
    agent,
    table.map(([command]) => ['run', { command }]),
    allowed,
    { cwd: 'app' },
  );
  expect(rules.map((rule, at) => [table[at][0], rule])).toEqual(table);
  expect([agent.exists('no'), agent.exists('app/no'), agent.read('app/.env')]).toEqual([false, false, 'A=1']);
});

test('the rewritten command is the one that is judged and run', async () => {
  const agent = await agentWith([commands('printf hello', 'true block'), say('Done')], {
    '.terraphim/rewrite/echo.md': '# echo\n\nsynonyms:: printf, true\n',
    '.terraphim/guard.json': '{ "rules": [{ "id": "no_block", "decision": "block", "match": "echo block" }] }',
  });
  const result = await agent.code('run', 'Work', '--allow', 'echo');
  expect(agent.model.results()[0]).toMatch(/\.terraphim\/rewrite\/echo\.md[^]*Exit code 0.\nhello$/);
  expect(jsonLines(result.json().audit)).toMatchObject([
    { subject: 'printf hello', command: 'echo hello', rewrites: ['.terraphim/rewrite/echo.md'], guard: 'allow' },
    { command: 'echo block', guard: 'block', decision: 'deny', rule: 'no_block' },
  ]);
});

test('only a trusted project, or the user, can loosen the policy', async () => {
  const policy = { commands: { allow: ['echo'] }, files: { allow: ['.env.example', '${SHARED}', '.git'] } };
  const agent = await agentWith([], { '.terraphim/policy.json': JSON.stringify(policy) });
  const list = [
    ['run', { command: 'echo a' }],
    ...['.env.example', '~/shared/a', '~/shared/.env', '.git/config'].map((path) => ['read', { path }]),
  ];
  const options = { env: { SHARED: `${agent.home}/shared` } };
  const never = ['env-file', 'protected-path'];
  expect(await rulesFor(agent, list, [], options)).toEqual([
    'command-not-allowed',
    'env-file',
    'outside-workspace',
    ...never,
  ]);
  await agent.run(['trust']);
  expect(await rulesFor(agent, list, [], options)).toEqual(['allow', 'allow', 'allow', ...never]);
  fs.writeFileSync(`${agent.home}/.config/terraphim/policy.json`, '{ "commands": { "deny": ["echo"] } }');
  expect((await rulesFor(agent, list, ['--allow', '*'], options))[0]).toBe('denied-command');
});

test.each([
  ['{ "version": 2, "network": {} }', 'needs a newer Terraphim Lens'],
  ['{ "commands": { "denied": ["x"] } }', 'commands: Unrecognized key: "denied"'],
  ['{ "commands": ', 'not valid JSON'],
])('the policy %s stops the run before the model is asked', async (policy, cause) => {
  const agent = await agentWith([], { '.terraphim/policy.json': policy });
  const { code, stderr } = await agent.run(['code', 'run', 'Work']);
  expect([code, agent.model.requests]).toEqual([1, []]);
  expect(stderr).toMatch(/^Error: .terraphim\/policy.json [^\n]+\n$/);
  expect(stderr).toContain(cause);
});

test('at a terminal the user decides, but cannot lift a denial', async () => {
  const agent = await agentWith([commands('echo one', 'echo two', 'echo two', 'echo three', 'cat .env'), say('Done')], {
    'tty.cjs': 'process.stdin.isTTY = process.stderr.isTTY = true;',
  });
  const child = agent.start(['code', 'run', 'Work'], { env: { NODE_OPTIONS: `--require ${agent.root}/tty.cjs` } });
  const answers = ['y', 'a', ''];
  child.stderr.on('data', (text) => text.includes('Run it?') && child.stdin.write(`${answers.shift()}\n`));
  await new Promise((resolve) => child.on('exit', resolve));
  expect(agent.model.results().map((text) => /rule ([\w-]+)|\w+$/.exec(text).findLast(Boolean))).toEqual([
    'one',
    'two',
    'two',
    'user-refused',
    'env-file',
  ]);
});
