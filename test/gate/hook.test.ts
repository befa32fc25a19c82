/** The commands here are strings to classify. None is run. */
import { describe, expect, it } from 'vitest';
import { tempFolder } from '../support/server';
import { entryIn, HOOK_FILES } from './hosts-support';
import { claudeCall, gate, guardFile, plainCall, RULE, RULE_FILE } from './support';

const ARTICLE_FLAGS = ['--rewrite', '--role', 'Terraphim Engineer', '--json'];
const CHECKLIST = `  Passed: false
  Score: 0/5
  Missing items:
    ✗ tests
    ✗ documentation
    ✗ error_handling
    ✗ security
    ✗ performance
`;

describe.each([
  ['.terraphim/rewrite', RULE_FILE, false],
  ['kg', 'kg/bun install.md', false],
  ['kg, after the walkthrough', 'kg/bun install.md', true],
])("the article's examples, with the rule in %s", (_, file, walkedThrough) => {
  it('rewrite the command and score the text', async () => {
    const home = tempFolder();
    const { hook, run, rewritten } = gate({ [file]: RULE }, { home });
    if (walkedThrough)
      expect((await run(['setup', '--template', 'frontend-engineer', '--path', '~/app'], { cwd: home })).code).toBe(0);
    expect((await hook(plainCall('npm install react'), ARTICLE_FLAGS, { spawned: true })).json()).toMatchObject({
      tool_name: 'Bash',
      tool_input: { command: 'bun add react' },
      validations: { findings: [{ matched_term: 'npm install', rule_file: file }] },
    });
    expect(await rewritten('npm install react')).toBe('bun add react');
    expect(await rewritten('npm install')).toBe('npm install');
    const { stdout, code } = await run(['validate', '--checklist', 'code_review'], {
      input: 'no tests, unwrap() everywhere\n',
    });
    expect([stdout, code]).toEqual([`Checklist 'code_review' Validation for role 'Default':\n${CHECKLIST}`, 0]);
  });
});

describe('the hook', () => {
  it('reports, and changes nothing, without --rewrite', async () => {
    const { hook } = gate();
    expect((await hook(plainCall('npm i zod'))).json()).toMatchObject({
      tool_input: { command: 'npm i zod' },
      validations: { has_findings: true },
    });
    expect((await hook(claudeCall('npm i zod'))).json()).toEqual({
      hookSpecificOutput: { hookEventName: 'PreToolUse', additionalContext: expect.stringContaining(RULE_FILE) },
    });
  });

  it("speaks VS Code's and Cursor's protocols, keeping the rest of the input", async () => {
    const { hook } = gate();
    const answer = async (hook_event_name, tool_name, command) =>
      (await hook({ hook_event_name, tool_name, tool_input: { command, goal: 'g' } }, ['--rewrite'])).json();
    const updated = { command: 'bun add zod', goal: 'g' };
    expect((await answer('PreToolUse', 'run_in_terminal', 'npm i zod')).hookSpecificOutput.updatedInput).toEqual(
      updated,
    );
    expect(await answer('preToolUse', 'Shell', 'npm i zod')).toEqual({
      updated_input: updated,
      additional_context: expect.any(String),
      agent_message: expect.any(String),
    });
    expect(await answer('preToolUse', 'Shell', 'git stash drop')).toMatchObject({ permission: 'deny' });
    expect(await answer('preToolUse', 'Read', 'git stash drop')).toEqual({});
  });

  it('lets no other concept change a command', async () => {
    const { rewritten } = gate({ 'kg/tools.md': '# Package Management\n\nsynonyms:: npm install, npm\n' });
    expect(await rewritten('npm install react')).toBe('npm install react');
  });

  it("takes a tool's glossary entry for a rule only between tools of one kind", async () => {
    const { rewritten } = gate({
      'kg/git.md': '# git\n\nsynonyms:: version control, gh\n',
      'kg/pytest.md': '# pytest\n\nsynonyms:: test\n',
      'kg/pnpm.md': '# pnpm\n\nsynonyms:: node, yarn\n',
    });
    expect(await rewritten('gh pr list; test -f a; node a.js; yarn up')).toBe(
      'gh pr list; test -f a; node a.js; pnpm up',
    );
  });

  it.each([
    ['b.md', '# Use bun instead of npm\n'],
    ['bun-add.md', ''],
  ])('warns of %s, whose heading is no command', async (name, heading) => {
    const { hook } = gate({ [`.terraphim/rewrite/${name}`]: `${heading}synonyms:: npm install\n` });
    expect((await hook(plainCall('npm install a'), ['--rewrite'])).json()).toMatchObject({
      tool_input: { command: 'npm install a' },
      warnings: [expect.stringContaining(name)],
    });
  });

  it('warns of a starter set that competes with another', async () => {
    expect((await gate().run(['hook', 'rules', 'pnpm'])).stderr).toContain('rewrite the same command');
  });

  it('takes the rule that keeps the verb, of two that list a command', async () => {
    const { rewritten } = gate({
      'kg/uv.md': '# uv\n\nsynonyms:: pip, pip install\n',
      'kg/uv_add.md': '# uv add\n\nsynonyms:: pip install\n',
    });
    expect(await rewritten('pip install requests')).toBe('uv add requests');
  });

  it('reads a rule as people save it', async () => {
    const { rewritten } = gate({
      '.terraphim/rewrite/é b.MD': '\uFEFF# Bun Add \r\n\r\n- Synonyms:: `npm install`; npm i\r\n',
    });
    expect(await rewritten('npm install react')).toBe('bun add react');
  });

  it('guards the rewritten command too', async () => {
    const { hook } = gate({ [RULE_FILE]: '# git stash drop\n\nsynonyms:: tidy up\nbare:: git stash drop\n' });
    expect((await hook(claudeCall('tidy up'), ['--rewrite'])).json().hookSpecificOutput.permissionDecision).toBe(
      'deny',
    );
  });

  it.each([[['--rewirte']], [['--role', 'Chef']], [['--hook-type', 'before']], [['--input', '{']]])(
    'exits 1, never 2, on %j',
    async (flags) => {
      expect(await gate().hook(claudeCall('ls'), flags, { spawned: true })).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/^Error: .*\n$/),
      });
    },
  );

  it('lists the concepts of a commit', async () => {
    const { hook } = gate({ 'kg/invoice.md': '# Invoice\n' });
    for (const type of ['pre-commit', 'prepare-commit-msg'])
      expect((await hook({ diff: '+    Round each invoice' }, [], { type })).json().concepts).toEqual(['Invoice']);
  });
});

describe('hook install', () => {
  it.each(Object.entries(HOOK_FILES))('gives %s the hook once, and keeps its other settings', async (host, file) => {
    const mine = { model: 'mine', hooks: { Stop: [{ command: 'say done' }] } };
    const { run, read } = gate({ [file]: JSON.stringify(mine) });
    await run(['hook', 'install', host]);
    await run(['hook', 'install', host, '--rewrite']);
    expect(JSON.parse(read(file))).toMatchObject(mine);
    expect(entryIn(read(file)).command).toContain('--rewrite');
    expect((await run(['hook', 'install', host, '--rewrite', '--json'])).json().changed).toBe(false);
    await run(['hook', 'install', host, '--remove']);
    expect(read(file)).not.toContain('terraphim-agent');
    expect(JSON.parse(read(file))).toMatchObject(mine);
  });
});

describe("a project's guard rules", () => {
  const RULES = guardFile(
    { id: 'no_destroy', decision: 'block', match: 'terraform destroy', reason: 'Only CI may.' },
    { id: 'clean', decision: 'allow', match: 'rm -r', only: ['dist'] },
  );

  it('block at once, and allow only once it is trusted', async () => {
    const { verdict, run } = gate({ '.terraphim/guard.json': RULES });
    expect(await verdict('cd infra && terraform destroy -auto-approve')).toMatchObject({
      decision: 'block',
      rule: 'no_destroy',
    });
    expect((await verdict('rm -r dist')).decision).toBe('block');
    await run(['trust']);
    expect([(await verdict('rm -r dist')).decision, (await verdict('rm -r dist src')).decision]).toEqual([
      'allow',
      'block',
    ]);
    expect(await run(['guard', 'terraform destroy'])).toMatchObject({
      code: 1,
      stderr: 'BLOCKED: Only CI may. (rule no_destroy in .terraphim/guard.json)\n',
    });
  });

  it.each([
    './scripts/release.sh',
    'bash scripts/release.sh',
    'bunx prisma@6 migrate reset',
    'pnpm exec prisma migrate reset',
  ])('see %j', async (command) => {
    const rule = { id: 'no', decision: 'block', match: ['./scripts/release.sh', 'prisma migrate reset'] };
    expect((await gate({ '.terraphim/guard.json': guardFile(rule) }).verdict(command)).rule).toBe('no');
  });

  it('deny everything when they are broken, naming the file', async () => {
    const { hook } = gate({ '.terraphim/guard.json': RULES.slice(0, -9) });
    expect((await hook(claudeCall('ls'))).json().hookSpecificOutput).toMatchObject({
      permissionDecision: 'deny',
      permissionDecisionReason: expect.stringContaining('.terraphim/guard.json'),
    });
  });
});
