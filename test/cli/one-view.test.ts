/** Every front door gets the same role and the same glossary, and tells the truth about what it read. */
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { terminal } from '../support/cli';
import { eventually, startEditor } from '../support/editor';
import { tempFolder } from '../support/server';

const CONFIG = '.terraphim/config.json';
const TRUCK = { 'kg/truck.md': '# truck\n\navoid:: lorry\n' };
const role = (folder) => ({ kg: { knowledge_graph_local: { path: folder } } });
const hook = (command) => [
  ...['hook', '--hook-type', 'pre-tool-use', '--rewrite', '--input'],
  JSON.stringify({ tool_name: 'Bash', tool_input: { command } }),
];

it('the role that `roles select` chose holds for the hook and the editor too', async () => {
  const { run, root, home } = terminal({
    [CONFIG]: JSON.stringify({ roles: { A: role('a'), B: role('b') } }),
    'a/bun.md': '# bun add\n\nsynonyms:: npm install\n',
    'b/pnpm.md': '# pnpm add\n\nsynonyms:: npm install\n',
  });
  const rewritten = async (...more) => (await run([...hook('npm install x'), ...more])).json().tool_input.command;
  const editor = await startEditor({}, { root, home });
  expect(await rewritten()).toBe('bun add x');
  await run(['roles', 'select', 'B']);
  expect([await rewritten(), await rewritten('--role', 'A')]).toEqual(['pnpm add x', 'bun add x']);
  await eventually(() => editor.status()?.[0].role).toBe('B');
  await editor.request('terraphim/selectRole', { role: 'A' });
  expect(editor.status()[0].role).toBe('A');
});

describe.skipIf(process.platform === 'win32')('a project that is not trusted', () => {
  const OUTSIDE = {
    'kg/secret.md': '# Secret\n',
    'docs/glossary.md': '**Secret**: hush.\n',
    '.terraphim/config.json': '{ "roles": { "Secret": {} } }',
    'role.json': '{ "name": "Secret" }',
    'rewrite/rule.md': '# secret\n\nsynonyms:: npm\n',
  };

  it.each([
    ['kg/x.md', 'kg/secret.md', ['graph']],
    ['kg/deep', 'kg', ['graph']],
    ['kg', 'kg', ['graph']],
    ['glossary.md', 'docs/glossary.md', ['graph']],
    ['docs', 'docs', ['graph']],
    [CONFIG, CONFIG, ['roles', 'list']],
    ['.terraphim', '.terraphim', ['roles', 'list']],
    ['.terraphim/role-x.json', 'role.json', ['roles', 'list']],
    ['.terraphim/rewrite', 'rewrite', ['hook', 'rules']],
  ])('does not read through %s as a link to a file outside', async (link, target, command) => {
    const { run, root } = terminal({ '.git/HEAD': '' });
    fs.mkdirSync(path.dirname(`${root}/${link}`), { recursive: true });
    fs.symlinkSync(`${tempFolder(OUTSIDE)}/${target}`, `${root}/${link}`);
    const { stdout, stderr } = await run(command);
    expect(stdout).not.toMatch(/secret/i);
    expect(stderr).toMatch(/leads outside this project, which is not trusted.*terraphim-agent trust/);
    await run(['trust']);
    expect((await run(command)).stdout).toMatch(/secret/i);
  });

  it('follows a link that stays inside it', async () => {
    const { run, root } = terminal({ 'words/truck.md': '# truck\n' });
    fs.symlinkSync('words', `${root}/kg`);
    expect(await run(['graph'])).toMatchObject({ stdout: 'truck\n', stderr: '' });
  });

  it('blocks commands, rather than go without guard rules that lie outside it', async () => {
    const { run, root } = terminal({ '.terraphim/config.json': '{}' });
    fs.symlinkSync(`${tempFolder({ 'g.json': '{ "rules": [] }' })}/g.json`, `${root}/.terraphim/guard.json`);
    expect(await run(['guard', 'ls'])).toMatchObject({ code: 1, stderr: expect.stringContaining('not trusted') });
    expect((await run(['doctor'])).stdout).toMatch(/guard: .*guard\.json leads outside.*blocks every command/);
  });

  it.each([
    ['glossary.md', 'docs/glossary.md'],
    ['kg/x.md', 'kg/secret.md'],
    [CONFIG, CONFIG],
  ])('does not pass the check without %s', async (link, target) => {
    const { run, root } = terminal({ ...TRUCK, '.terraphim/other': '' });
    fs.symlinkSync(`${tempFolder(OUTSIDE)}/${target}`, `${root}/${link}`);
    expect(await run(['check'])).toMatchObject({ code: 3, stderr: expect.not.stringContaining('no problems') });
  });
});

describe('check', () => {
  it('does not count a file that it did not read, and says why', async () => {
    const { run } = terminal({
      ...TRUCK,
      [CONFIG]: '{ "lens": { "exclude": ["old.md"] } }',
      ...{ 'a.odd': 'a lorry', 'old.md': 'a lorry', tool: '#!/usr/bin/env awk\n# a lorry' },
    });
    const { code, stderr } = await run(['check', 'a.odd', 'old.md', 'tool']);
    expect(code).toBe(0);
    expect(stderr).toMatch(
      /a\.odd is not checked.*type[^]*old\.md is not checked.*excludes[^]*tool is not[^]*Checked 0 files/,
    );
  });

  it.each([
    ['a listed glossary that is missing', { lens: { glossaries: ['terms.md'] } }, {}],
    ['one that is not text', { lens: { glossaries: ['terms.md'] } }, { 'terms.md': '\0' }],
    ['one with no terms', { lens: { glossaries: ['terms.md'] } }, { 'terms.md': '# Terms\n\nSoon.' }],
    ['one outside a project that is not trusted', { lens: { glossaries: ['../terms.md'] } }, {}],
    ['a broken thesaurus', { R: { kg: { ...role('kg').kg, automata_path: 't.json' } } }, { 't.json': '{' }],
  ])('exits with 3 for %s, and still reports the rest', async (_, config, files) => {
    const { run } = terminal({ ...TRUCK, ...files, [CONFIG]: JSON.stringify(config), 'a.md': 'a lorry', 'b.md': '' });
    expect(await run(['check', 'b.md'])).toMatchObject({ code: 3, stderr: expect.stringMatching(/terms\.md|t\.json/) });
    const all = await run(['check', '--json']);
    expect([all.code, all.json().passed, all.json().findings[0]?.path]).toEqual([3, false, 'a.md']);
  });

  it('exits with 3 for a config that cannot be read, since it may list a glossary', async () => {
    const { run } = terminal({ ...TRUCK, [CONFIG]: '{ "lens": { "glossaries": ["terms.md"],', 'a.md': '' });
    expect(await run(['check', 'a.md'])).toMatchObject({ code: 3, stderr: expect.stringContaining('not valid JSON') });
  });

  it.each([
    [{ lens: { glosaries: ['terms.md'] } }, 'lens.glosaries, which is not read. Did you mean "glossaries"?'],
    [{ lens: { glossary: ['terms.md'] } }, 'Did you mean "glossaries"?'],
    [{ lens: { ignore_terms: [] } }, 'Did you mean "ignoreTerms"?'],
    [{ lens: { links: { baseURL: '/' } } }, 'Did you mean "baseUrl"?'],
    [{ Lens: {} }, 'Did you mean "lens"?'],
    [{ glossaries: ['terms.md'] }, 'Move it into the "lens" section.'],
    [{ roles: { R: { haystack: [] } } }, 'roles.R.haystack, which is not read. Did you mean "haystacks"?'],
  ])('names the key in %j that is nearly ours', async (config, advice) => {
    const { findings } = (
      await terminal({ ...TRUCK, [CONFIG]: JSON.stringify(config) }).run(['check', '--json'])
    ).json();
    expect(findings).toMatchObject([{ path: CONFIG, code: 'kg-load', message: expect.stringContaining(advice) }]);
  });

  it("stays quiet on other tools' keys, and on a role with a name like a key", async () => {
    const config = {
      id: 'Embedded',
      global_shortcut: 'x',
      Role: { name: 'Role', theme: 'x' },
      rules: {},
      lens: { note: 'x' },
    };
    expect((await terminal({ ...TRUCK, [CONFIG]: JSON.stringify(config) }).run(['check'])).code).toBe(0);
  });
});
