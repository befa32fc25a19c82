import { once } from 'node:events';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { everythingIn } from '../support/scripted-model';

function learner(files = {}) {
  const shell = terminal({ '.terraphim/config.json': '{}', ...files });
  const learn = (...args) => shell.run(['learn', ...args]);
  return {
    ...shell,
    learn,
    list: async (...args) => (await learn('list', '--json', ...args)).json().learnings,
    capture: async (...args) => (await learn('capture', '--json', ...args)).json().id,
    rewritten: async (command) => {
      const input = JSON.stringify({ tool_name: 'Bash', tool_input: { command } });
      return (await shell.run(['hook', '--hook-type', 'pre-tool-use', '--rewrite'], { input })).json().tool_input
        .command;
    },
  };
}

test('a failure is captured, found, corrected, and becomes a rule only when confirmed', async () => {
  const { learn, capture, rewritten, root, read } = learner();
  const id = (await capture('cd web && npm install react', '--error', 'npm: Not Found', '--exit-code', '127')).slice(
    0,
    8,
  );
  expect((await learn('rule', id)).stderr).toContain('no correction yet');
  await learn('correct', id, '--correction', 'cd web && bun add react');
  expect((await learn('query', 'not found')).stdout).toBe(
    `Matching learnings:\n  1. [P] [cmd] cd web && npm install react (exit: 127)  id: ${id}\n     Correction: cd web && bun add react\n`,
  );
  expect((await learn('query', 'not found', '--exact')).stdout).toBe('No learnings found.\n');

  const offered = await learn('rule', id);
  expect(offered.stdout).toContain(
    '+++ .terraphim/rewrite/bun-add.md\n@@ -0,0 +1,3 @@\n+# bun add\n+\n+synonyms:: npm install',
  );
  expect([offered.stderr, fs.existsSync(`${root}/.terraphim/rewrite`)]).toEqual([
    expect.stringContaining('--yes'),
    false,
  ]);
  await learn('rule', id, '--yes');
  expect(await rewritten('npm install vue; npm install')).toBe('bun add vue; npm install');
  await learn('rule', 'yarn add', 'bun add', '--yes');
  expect(read('.terraphim/rewrite/bun-add.md')).toBe('# bun add\n\nsynonyms:: npm install, yarn add\n');
  expect(await learn('rule', 'yarn add', 'pnpm add')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already'),
  });
});

test('a rule keeps the subcommand that it was learnt from', async () => {
  const { learn, capture, rewritten } = learner();
  const id = await capture('npm test');
  await learn('correct', id, '--correction', 'bun run test');
  await learn('rule', id, '--yes');
  await learn('rule', 'yarn build', 'bun run build', '--yes');
  expect(await rewritten('npm test; npm install a; yarn build')).toBe('bun run test; npm install a; bun run build');
});

test('at a terminal, the answer decides, and the file stays as it was saved', async () => {
  const before = '\uFEFF# Invoice\r\n\r\nsynonyms:: bill\r\n';
  const { start, root, read } = learner({
    'kg/invoice.md': before,
    'tty.cjs': 'process.stdin.isTTY = process.stderr.isTTY = true;',
  });
  for (const [answer, after] of [
    ['', before],
    ['y', before.replace('bill', 'bill, tab')],
  ]) {
    const child = start(['learn', 'synonym', 'tab', 'invoice'], { env: { NODE_OPTIONS: `--require ${root}/tty.cjs` } });
    child.stderr.on('data', (text) => text.includes('Write this?') && child.stdin.end(`${answer}\n`));
    await once(child, 'close');
    expect(read('kg/invoice.md')).toBe(after);
  }
});

test("a checklist's miss becomes a term of its item", async () => {
  const { learn, run } = learner({ 'kg/release.md': 'checklist:: changelog, rollback\n' });
  for (const [checklist, item] of [
    ['code_review', 'tests'],
    ['release', 'rollback'],
  ]) {
    const missing = async () =>
      (await run(['validate', '--json', '--checklist', checklist, 'We did the fire drill.'])).json().missing;
    const before = await missing();
    expect(before).toContain(item);
    await learn('synonym', 'fire drill', item, '--checklist', checklist, '--yes');
    expect(await missing()).toEqual(before.filter((other) => other !== item));
  }
});

test('no secret is stored, from the command line or from the hook', async () => {
  const { run, learn, list, root, home } = learner();
  const token = `ghp_${'a1'.repeat(18)}`;
  const env = { DB_PASSWORD: 'correct horse' };
  const hook = (command, exit_code) => {
    const input = {
      tool_name: 'Bash',
      tool_input: { command },
      tool_result: { exit_code, stderr: `bad \u001b[1m${token}` },
    };
    return run(['hook', '--hook-type', 'post-tool-use'], { input: JSON.stringify(input) });
  };
  await run(['learn', 'capture', 'psql postgres://me:hunter2@db/x', '--error', '-'], { env, input: 'correct horse?' });
  await hook('API_KEY=opensesame ./deploy', 1);
  await Promise.all([hook('ls', 0), hook('npm test', 1)]);
  const learnings = await list();
  expect(learnings.map(({ command, output }) => [command, output])).toEqual([
    ['API_KEY=[REDACTED] ./deploy', 'bad [REDACTED]'],
    ['psql postgres://me:[REDACTED]@db/x', '[REDACTED]?'],
  ]);
  await learn('correct', learnings[0].id, '--correction', `./deploy --token ${token}`);
  expect((await learn('rule', 'deploy', `deploy ${token}`, '--yes')).stderr).toContain('contains a secret');
  expect(everythingIn(root) + everythingIn(home)).not.toMatch(/ghp_|hunter2|opensesame|horse/);
});

test('outside a project a learning is global, and any text comes back as it was', async () => {
  const { run, root } = terminal();
  const [command, output] = ['cat <<END\n---\nversion: 2\n## Command\nEND', '```\n## Suggested Correction\n```\né'];
  await run(['learn', 'capture', command, '--error', output]);
  const { learnings } = (await run(['learn', 'list', '--global', '--json'])).json();
  expect(learnings).toMatchObject([{ source: 'global', command, output }]);
  expect([learnings[0].correction, fs.readdirSync(root)]).toEqual([undefined, []]);
});

test('processes that write at once lose nothing', async () => {
  const { spawn, list, read } = learner({ 'kg/invoice.md': '# Invoice\n\nsynonyms:: bill\n' });
  const learn = (...args) => spawn(['learn', ...args]);
  const names = ['alpha', 'beta', 'gamma'];
  const [id] = await Promise.all(names.map(async (name) => (await learn('capture', '--json', name)).json().id));
  await Promise.all(
    names.flatMap((name) => [
      learn('correct', id, '--correction', `use ${name}`),
      learn('synonym', name, 'Invoice', '--yes'),
    ]),
  );
  const learnings = await list();
  expect(learnings.map(({ command }) => command).sort()).toEqual(names);
  expect(
    read(learnings.find((one) => one.id === id).path)
      .match(/(?<=^use )\w+/gm)
      .sort(),
  ).toEqual(names);
  expect(/synonyms:: bill, (.*)/.exec(read('kg/invoice.md'))[1].split(', ').sort()).toEqual(names);
});

describe("Terraphim AI's files", () => {
  const idOf = (digit) => `${digit.repeat(32)}-178000000000${digit}`;
  const failure = (digit, command, output, chain = '') =>
    `---\nid: ${idOf(digit)}\ncommand: ${command}\nexit_code: 2\nsource: Project\n` +
    `captured_at: 2026-05-0${digit}T10:00:00.123456789+00:00\nworking_dir: /srv/shop\ntags:\n  - learning\n  - exit-2\n` +
    `importance_total: 0.3200\n---\n\n## Command\n\n\`${command}\`\n\n${chain}## Error Output\n\n\`\`\`\n${output}\n\n\`\`\`\n\n`;
  const SCRIPT = 'cat > a.md <<END\n---\nversion: 3\ncorrection: none\n---\n## Notes\n```\nEND';
  const OUTPUT = 'a.md:\n```\n## Usage\nmore';
  const FILES = Object.fromEntries(
    Object.entries({
      [`learning-${idOf('1')}`]:
        `\uFEFF${failure('1', 'git commit -m "fix: a: b" --password hunter2', 'no')}`.replaceAll('\n', '\r\n'),
      [`learning-${idOf('2')}`]: failure('2', SCRIPT, OUTPUT),
      [`learning-${idOf('3')}`]: failure('3', 'make', 'no rule', '### Full Chain\n\n`cd x && make`\n\n'),
      [`correction-${idOf('4')}`]:
        `---\nid: ${idOf('4')}\ntype: correction\ncorrection_type: naming\nsource: Project\ncaptured_at: 2026-05-04T10:00:00+00:00\n` +
        'working_dir: /srv/shop\n---\n\n## Original\n\n`basket`\n\n## Corrected\n\n`Cart`\n\n## Context\n\nOne name.\n',
      'learning-empty': '',
      'learning-newer': '---\nversion: 2\nid: 9\n---\n',
    }).map(([name, text]) => [`.terraphim/learnings/${name}.md`, text]),
  );

  test('open, and a bad one stops no other', async () => {
    const result = await learner(FILES).learn('list', '--json');
    expect(result.json().learnings).toMatchObject([
      { kind: 'correction', command: 'basket', correction: 'Cart', output: 'One name.' },
      { command: 'cd x && make', output: 'no rule' },
      { command: SCRIPT, output: OUTPUT, exit_code: 2, working_dir: '/srv/shop' },
      { command: 'git commit -m "fix: a: b" --password [REDACTED]', captured_at: '2026-05-01T10:00:00.123Z' },
    ]);
    expect(result.stderr).toMatch(
      /learning-empty.md is not a learning.*\n.*learning-newer.md needs a newer Terraphim Lens/,
    );
  });

  test('take a correction with nothing else changed, and teach a synonym', async () => {
    const { learn, list, read, run } = learner({ ...FILES, 'kg/cart.md': '# Cart\n' });
    await learn('correct', '22', '--correction', 'touch a.md');
    const corrected = (await list())[2];
    expect(corrected).toMatchObject({ command: SCRIPT, output: OUTPUT, correction: 'touch a.md' });
    expect(read(corrected.path)).toContain(
      failure('2', SCRIPT, OUTPUT).replace('0.3200', '$&\ncorrection: touch a.md').trim(),
    );
    await learn('synonym', '44', '--yes');
    expect((await run(['replace', 'the basket'])).stdout.trim()).toBe('the Cart');
  });
});
