import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { tempFolder } from '../support/server';
import { role, threeRoles } from './shop';

const CONFIG = '.config/terraphim/embedded_config.json';

function atHome(files = {}) {
  const home = tempFolder();
  return terminal({ 'notes/a.md': '', ...files }, { root: home, home });
}

describe('setup', () => {
  test('every template gives a role that loads', async () => {
    const { run, spawn } = atHome();
    const templates = (await run(['setup', '--list-templates', '--json'])).json();
    expect(templates).toHaveLength(10);
    // All at once, as two terminals might.
    const replies = await Promise.all(
      templates.map(({ id }) => spawn(['setup', '--template', id, '--path', 'notes', '--add-role', '--json'])),
    );
    const { checks } = (await run(['doctor', '--json'])).json();
    expect(checks.filter(({ name, status }) => name !== 'role' && status !== 'ok')).toEqual([]);
    for (const { role, glossary } of replies.map((reply) => reply.json())) {
      const check = checks.find(({ message }) => message.replace(' (selected)', '').startsWith(`${role}:`));
      expect(check?.status, role).toBe(glossary ? 'ok' : 'warning');
    }
  });

  test('keeps other roles, comments and edited concepts', async () => {
    const mine = `{\n  // Mine.\n  "Mine": ${JSON.stringify(role('Mine'))},\n}\n`;
    const { run, read } = atHome({ [CONFIG]: mine, 'notes/docs/frontend/accessibility.md': '# Access\n' });
    await run(['setup', '--template', 'frontend-engineer', '--path', 'notes']);
    const added = await run(['setup', '--template', 'local-notes', '--path', 'notes', '--add-role']);
    expect(added.stdout).toContain("Role 'Local Notes' added to configuration.");
    expect((await run(['roles', 'list'])).stdout).toBe(
      '* FrontEnd Engineer (frontend)\n  Mine\n  Local Notes (notes)\n',
    );
    expect(read(CONFIG)).toContain('// Mine.');
    expect(read('notes/docs/frontend/accessibility.md')).toBe('# Access\n');
  });

  test("leaves a project's own glossary in use, and says when it makes a folder", async () => {
    const { run } = terminal({ 'kg/cart.md': '# Cart\n\navoid:: basket\n', 'a.md': 'A basket.' });
    const { stdout } = await run(['setup', '--template', 'python-engineer', '--path', '~/typo']);
    expect(stdout).toMatch(/Created .*typo[^]*keeps its own role/);
    expect((await run(['check'])).stdout).toContain('a.md:1:3');
    expect((await run(['setup', '--template', 'terraphim-engineer'])).stdout).toMatch(
      /There is no .*Documents to search/,
    );
  });

  test('replaces a role only with --force, and a broken config never', async () => {
    const mine = JSON.stringify({ 'Local Notes': role('Local Notes') });
    const { run, read, write } = atHome({ [CONFIG]: mine });
    const args = ['setup', '--template', 'local-notes', '--path', '.'];
    expect(await run(args)).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
    expect(read(CONFIG)).toBe(mine);
    expect((await run([...args, '--force'])).code).toBe(0);
    expect(JSON.parse(read(CONFIG))['Local Notes'].shortname).toBe('notes');
    write({ [CONFIG]: mine.slice(0, -9) });
    expect((await run([...args, '--force'])).code).toBe(1);
    expect(read(CONFIG)).toBe(mine.slice(0, -9));
  });

  test.each([
    [[], 'needs a terminal'],
    [['--template', 'chef'], 'There are: frontend-engineer'],
    [['--template', 'local-notes'], 'needs --path'],
    [['--template', 'local-notes', '--path', 'gone'], 'There is no folder'],
  ])('%j is refused, and writes nothing', async (args, cause) => {
    const { run, home } = atHome();
    expect(await run(['setup', ...args])).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
    expect(fs.existsSync(path.join(home, '.config'))).toBe(false);
  });
});

describe('config and doctor', () => {
  test("selecting a role leaves the project's files alone", async () => {
    const { run, read } = threeRoles();
    const before = read('.terraphim/config.json');
    expect((await run(['config', 'set', 'selected_role', 'rust'])).stdout).toBe(
      'updated selected_role to Rust Engineer\n',
    );
    expect((await run(['config', 'show'])).json().selected_role).toBe('Rust Engineer');
    expect(read('.terraphim/config.json')).toBe(before);
  });

  test('show hides a secret', async () => {
    const haystacks = [
      { service: 'Quickwit', location: 'http://127.0.0.1:1', extra_parameters: { auth_token: 'sesame' } },
    ];
    const { run } = atHome({ [CONFIG]: JSON.stringify({ Logs: role('Logs', undefined, { haystacks }) }) });
    const { stdout } = await run(['config', 'show']);
    expect(stdout).toContain('auth_token');
    expect(stdout).not.toContain('sesame');
  });

  test('both exit 1 on what does not load, and name it', async () => {
    const { run, write } = threeRoles();
    expect((await run(['config', 'validate'])).stdout).toBe('The config is valid: 3 roles.\n');
    write({ '.terraphim/role-bad.json': '{"name": ' });
    for (const args of [['config', 'validate'], ['doctor']])
      expect(await run(args)).toMatchObject({ code: 1, stdout: expect.stringContaining('role-bad.json') });
  });
});
