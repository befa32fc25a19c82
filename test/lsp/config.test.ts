import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { eventually, SHOP, startEditor } from '../support/editor';
import { AGENT, tempFolder } from '../support/server';

const CONFIG = '.terraphim/config.json';
const USER_CONFIG = '.config/terraphim/embedded_config.json';
const TRUSTED = { initializationOptions: { trusted: true } };
const role = (path, more = {}) => ({
  kg: { knowledge_graph_local: { input_type: 'markdown', path } },
  haystacks: [],
  ...more,
});

async function statusOf(files, options = {}) {
  const editor = await startEditor(files, options);
  await eventually(editor.status).toBeDefined();
  return editor.status()[0];
}

describe('roles', () => {
  it('need no config', async () => {
    expect(await statusOf({ ...SHOP, '.terraphim/kg/a.md': '# A1', 'docs/Glossary.md': '**B1**: b' })).toMatchObject({
      roles: ['Default'],
      concepts: 6,
      problems: [],
    });
    expect(await statusOf({})).toMatchObject({ role: 'Default', concepts: 0, problems: [] });
  });

  it("come from the user's config, then the project's, then role files", async () => {
    const home = tempFolder({
      [USER_CONFIG]: JSON.stringify({ Mine: role('~/kg'), Dev: role('~/kg') }),
      'kg/a.md': '# A1',
    });
    expect(await statusOf({}, { home })).toMatchObject({ role: 'Mine', concepts: 1 });
    expect(await statusOf(SHOP, { home })).toMatchObject({
      role: 'Default',
      roles: ['Default', 'Mine', 'Dev'],
      concepts: 4,
    });
    const project = {
      ...SHOP,
      [CONFIG]: '\uFEFF{ // ours\n "selected_role": "dev", "x": 1, "roles": { "Ops": {}, "Dev": { "kg": null }, }, }',
      '.terraphim/role-d.json': JSON.stringify(role('kg', { name: 'Dev' })),
    };
    expect(await statusOf(project, { home })).toMatchObject({
      role: 'Dev',
      roles: ['Dev', 'Mine', 'Ops'],
      concepts: 4,
      problems: [],
    });
  });

  it('come from --config alone, with variables', async () => {
    const files = {
      ...SHOP,
      'c.json': JSON.stringify({ roles: { X: role('${UNSET:-${SET}}') } }),
      [CONFIG]: '{"roles":{"Y":{}}}',
    };
    expect(await statusOf(files, { args: ['--config', 'c.json'], env: { SET: 'kg' } })).toMatchObject({
      roles: ['X'],
      concepts: 4,
    });
  });

  it('can be switched, and two names always resolve', async () => {
    const editor = await startEditor({
      ...SHOP,
      'other/a.md': '# Widget',
      [CONFIG]: JSON.stringify({ Other: role('other') }),
    });
    expect(await editor.hover('a bi$0ll')).toBeUndefined();
    await editor.request('terraphim/selectRole', { role: 'Terraphim Engineer' });
    expect(await editor.hover('a bi$0ll')).toContain('Invoice');
    await expect(editor.request('terraphim/selectRole', { role: 'Nobody' })).rejects.toThrow('There are: Other');
  });

  it('load a thesaurus from a file or a URL', async () => {
    const thesaurus = JSON.stringify({
      name: 'T',
      data: { k8s: { id: 1, nterm: 'kubernetes', display_value: 'Kubernetes', url: 'https://k.test/' } },
    });
    const server = http
      .createServer((_, response) => setTimeout(() => response.end(thesaurus), 100))
      .listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await new Promise((resolve) => server.once('listening', resolve));
    for (const automata_path of [{ Local: 't.json' }, { Remote: `http://127.0.0.1:${server.address().port}/t.json` }]) {
      const editor = await startEditor(
        { 't.json': thesaurus, [CONFIG]: JSON.stringify({ roles: { T: { kg: { automata_path } } } }) },
        TRUSTED,
      );
      expect(await editor.linkAll('on k8s')).toBe('on [k8s](https://k.test/)');
    }
  });
});

describe('a bad config', () => {
  it('is reported once, by name and line, while the last good one stays in use', async () => {
    const editor = await startEditor({
      'terms/a.md': '# Widget',
      [CONFIG]: JSON.stringify({ roles: { W: role('terms') } }),
    });
    expect(await editor.hover('a wid$0get')).toBeDefined();
    editor.write({ [CONFIG]: '{\n"roles": {\n"W" 1' });
    await eventually(() => editor.published(CONFIG)).toMatchObject([
      {
        message: expect.stringMatching(/^\.terraphim\/config\.json is not valid JSON.*line 3/),
        range: { start: { line: 2 } },
      },
    ]);
    editor.write({ [CONFIG]: '{\n"lens": {\n"version": 1,\n"exclude": 3 } }' });
    await eventually(() => editor.published(CONFIG)).toMatchObject([
      { message: expect.stringContaining('lens.exclude: expected array'), range: { start: { line: 3 } } },
    ]);
    expect(await editor.hover('a wid$0get')).toBeDefined();
    expect(editor.all('window/showMessage')).toEqual([]);
  });

  it('loses only the part that is wrong', async () => {
    const config = {
      roles: { Bad: { relevance_function: 'magic' }, Good: role('kg', { haystacks: [{ service: 'ClickUp' }] }) },
    };
    expect(await statusOf({ ...SHOP, [CONFIG]: JSON.stringify(config) })).toMatchObject({
      roles: ['Good'],
      concepts: 4,
      problems: [{ message: expect.stringMatching(/roles\.Bad\.relevance_function.*bm25/) }],
    });
  });

  it('keeps the other settings when one is wrong', async () => {
    const lens = { exclude: ['docs/*.md', '!docs/keep.md'], severity: { 'unlinked-terms': 'off' } };
    const editor = await startEditor({ ...SHOP, [CONFIG]: JSON.stringify({ lens }) });
    expect(await editor.diagnostics('a basket', undefined, 'docs/a.md')).toEqual([]);
    expect(await editor.diagnostics('a basket', undefined, 'docs/keep.md')).toHaveLength(1);
  });

  it.each([
    [{ roles: { A: { kg: { path: 'kg' } } } }, 'move it into knowledge_graph_local'],
    [{ selected_role: 'Nope' }, 'selects the role “Nope”'],
    [{ lens: { links: { baseUrl: 'shop.test/a' } } }, 'start it with https://'],
  ])('names the mistake in %j', async (config, words) => {
    const { problems } = await statusOf({ [CONFIG]: JSON.stringify(config) });
    expect(problems).toMatchObject([{ message: expect.stringContaining(words) }]);
  });

  it('names a missing folder', async () => {
    const { problems } = await statusOf({ [CONFIG]: JSON.stringify({ X: role('docs/terms') }) });
    expect(problems).toEqual([{ message: expect.stringContaining('docs/terms does not exist') }]);
  });

  it('has a JSON Schema made from what validates it', () => {
    const { properties } = JSON.parse(fs.readFileSync(AGENT.replace(/[\w-]+\.m?js$/, 'config.schema.json'), 'utf8'));
    expect(JSON.stringify(properties.lens)).toMatch(/ignoreTerms.*avoided-term.*"wiki"/);
    expect(JSON.stringify(properties.roles)).toContain('terraphim-graph-classic');
  });
});

describe('trust', () => {
  const reaching = (outside) => ({
    [CONFIG]: JSON.stringify({
      lens: { ignoreTerms: ['credit'] },
      roles: {
        R: role(`${outside}/kg`, {
          haystacks: [
            { service: 'GrepApp', location: 'http://127.0.0.1:9' },
            { service: 'Ripgrep', location: '${PLACE:-.}' },
          ],
        }),
      },
    }),
  });

  it('is needed for a host, an outside path and a variable', async () => {
    const files = reaching(tempFolder(SHOP));
    expect(await statusOf(files)).toMatchObject({
      concepts: 0,
      remotes: [],
      problems: [
        { message: expect.stringMatching(/not trusted.*the path .*kg, the GrepApp source, the variable PLACE/) },
      ],
    });
    expect(await statusOf(files, TRUSTED)).toMatchObject({
      concepts: 4,
      remotes: [{ haystack: 'GrepApp' }],
      problems: [],
    });
  });

  it('is not got round by a symbolic link', async () => {
    const root = tempFolder({ [CONFIG]: JSON.stringify({ R: role('link/kg') }) });
    fs.symlinkSync(tempFolder(SHOP), `${root}/link`, 'junction');
    expect(await statusOf({}, { root })).toMatchObject({
      concepts: 0,
      problems: [{ message: expect.stringContaining('not trusted') }],
    });
  });

  it('is given and taken back by `terraphim-agent trust`, while the server runs', async () => {
    const editor = await startEditor({ ...reaching(tempFolder(SHOP)), 'src/a.ts': '' });
    const env = { ...process.env, HOME: editor.home, USERPROFILE: editor.home, XDG_CONFIG_HOME: '' };
    const trust = (...args) =>
      execFileSync(process.execPath, [AGENT, 'trust', ...args], {
        cwd: `${editor.root}/src`,
        env,
        encoding: 'utf8',
        stdio: 'pipe',
      });
    expect(trust()).toMatch(/^Trusted: /);
    await eventually(() => editor.status()?.[0].concepts).toBe(4);
    trust('--revoke');
    await eventually(() => editor.status()[0].concepts).toBe(0);
    expect(() => trust('nowhere')).toThrow('There is no folder');
  });

  it('never takes the home folder for a project', async () => {
    const home = tempFolder({ [CONFIG]: '{"roles":{"Data":{}}}', '.terraphim/kg/a.md': '# A1' });
    expect(await statusOf({}, { root: home, home })).toMatchObject({ roles: ['Default'], concepts: 0 });
  });
});
