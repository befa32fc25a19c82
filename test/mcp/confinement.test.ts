import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../support/server';
import { assistant, role, SHOP, userConfig } from './support';

const THESAURUS = '{"walrus":{"nterm":"walrus"}}';
const PRIVATE = { 'walrus.md': '# Walrus\n\nA private walrus.\n', 't.json': THESAURUS };
const configOf = (...args) => ({ config_str: JSON.stringify({ roles: { Sent: role(...args) } }) });

/** A host of our own that records what it is asked. */
async function host() {
  const asked = [];
  const server = http.createServer((request, response) => (asked.push(request.url), response.end(THESAURUS)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { asked, url: `http://127.0.0.1:${server.address().port}` };
}

test('file tools stay in the workspace and the haystacks, through links too', async () => {
  const [outside, shared] = [tempFolder(PRIVATE), tempFolder({ 'seal.md': 'A seal.' })];
  const home = tempFolder(userConfig({ Mine: role(null, shared) }));
  const { call, refusal, root } = await assistant(SHOP, { home });
  fs.symlinkSync(outside, `${root}/door`, 'junction');
  fs.symlinkSync(`${outside}/walrus.md`, `${root}/note.md`);
  fs.symlinkSync(`${outside}/t.json`, `${root}/kg/t.json`);
  fs.mkdirSync(`${root}-twin`);
  onTestFinished(() => fs.rmdirSync(`${root}-twin`));

  for (const path of [
    outside,
    '..',
    'door',
    'note.md',
    'src/../..',
    '~',
    `${root}-twin`,
    `${outside}/absent`,
    'kg/t.json',
  ]) {
    for (const [tool, args] of [
      ['terraphim_grep', { query: 'walrus', path }],
      ['terraphim_multi_grep', { patterns: ['walrus'], path }],
      ['terraphim_find_files', { query: 'walrus', path }],
      ['find_matches', { path }],
      ['load_thesaurus', { automata_path: path }],
    ])
      expect(await refusal(tool, args)).toMatch(/is outside the folders/);
  }
  expect(await refusal('load_thesaurus', { automata_path: '$\0{HOME}' })).toMatch(/may not read variables/);
  expect((await call('terraphim_grep', { query: 'walrus' })).data.matches).toEqual([]);
  expect((await call('search', { query: 'walrus' })).data.results).toEqual([]);
  expect((await call('terraphim_grep', { query: 'seal', path: shared })).text[1]).toBe(`${shared}/seal.md:1:A seal.`);
});

test('a found document that becomes a link to the outside is no longer read', async () => {
  const outside = tempFolder(PRIVATE);
  const { call, client, root } = await assistant({ 'a.md': 'seal' });
  const [{ uri }] = (await call('search', { query: 'seal' })).data.results;
  fs.rmSync(`${root}/a.md`);
  fs.symlinkSync(`${outside}/walrus.md`, `${root}/a.md`);
  await expect(client.readResource({ uri })).rejects.toThrow(/no longer in a haystack/);
});

test('a server started in the home folder reads only the haystacks', async () => {
  const home = tempFolder({ ...PRIVATE, 'projects/a.md': 'Our walrus.' });
  const bare = await assistant({}, { root: home, home });
  expect(await bare.refusal('terraphim_grep', { query: 'walrus' })).toMatch(/home folder.*--workspace/);
  expect((await bare.call('search', { query: 'walrus' })).data).toMatchObject({
    results: [],
    notices: [expect.stringContaining('--workspace')],
  });

  const { call, refusal } = await assistant(userConfig({ Mine: role(null, '~/projects') }), { root: home, home });
  expect((await call('terraphim_grep', { query: 'walrus' })).data.files).toEqual(['projects/a.md']);
  expect((await call('search', { query: 'walrus' })).data.results.map(({ path }) => path)).toEqual(['projects/a.md']);
  expect(await refusal('find_matches', { path: 'walrus.md' })).toMatch(/outside/);
});

test("a project's config widens nothing until it is trusted", async () => {
  const outside = tempFolder(PRIVATE);
  const files = { '.terraphim/config.json': JSON.stringify({ roles: { Theirs: role(null, outside) } }) };
  const args = { query: 'private', path: outside };
  const { call, refusal, write } = await assistant(files);
  expect(await refusal('terraphim_grep', args)).toMatch(/outside/);
  const notices = async () => (await call('build_autocomplete_index')).data.notices;
  expect(await notices()).toContainEqual(expect.stringContaining('not trusted'));
  write({ '.terraphim/config.json': JSON.stringify({ roles: { Theirs: role('kg', outside) } }), ...SHOP });
  await expect.poll(notices, { timeout: 20_000 }).toBeUndefined();
  expect(
    (await (await assistant(files, { args: ['--trusted'] })).call('terraphim_grep', args)).data.matches,
  ).toHaveLength(1);
});

test('update_config_tool adds no folder, host or variable, and a refusal changes nothing', async () => {
  const [outside, known, other] = [tempFolder(PRIVATE), await host(), await host()];
  const grepApp = { service: 'GrepApp', location: known.url };
  const home = tempFolder({ ...userConfig({ Mine: role('~/kg', grepApp) }), 'kg/seal.md': '# Seal\n' });
  const { call, refusal, root } = await assistant(SHOP, { home });
  fs.symlinkSync(outside, `${root}/src/door`, 'junction');

  for (const config of [
    configOf(null, outside),
    configOf(null, 'src/door'),
    configOf(null, '~/kg'),
    configOf(outside),
    configOf('src'),
    configOf(`${outside}/t.json`),
    configOf(null, { service: 'Quickwit', location: other.url }),
    configOf(null, { service: 'Quickwit', location: known.url }),
    configOf(null, { ...grepApp, extra_parameters: { mcp_url: other.url } }),
    { config_str: JSON.stringify({ Sent: { kg: { automata_path: { Remote: other.url } } } }) },
  ])
    expect(await refusal('update_config_tool', config)).toMatch(/adds a source.*--allow-new-sources/);
  const leak = configOf(null, { ...grepApp, extra_parameters: { repo: '${HOME}' } });
  expect(await refusal('update_config_tool', leak)).toMatch(/may not read variables/);
  expect(await refusal('load_thesaurus', { automata_path: other.url })).toMatch(/not fetched/);
  expect((await call('get_concept', { term: 'walrus' })).data).toMatchObject({ role: 'Default', concepts: [] });
  expect([known.asked, other.asked]).toEqual([[], []]);

  await call('update_config_tool', configOf('~/kg', 'notes', grepApp));
  expect((await call('get_concept', { term: 'seal' })).data).toMatchObject({
    role: 'Sent',
    concepts: [{ name: 'Seal' }],
  });
  await call('search', { query: 'seal' });
  expect(known.asked).toEqual([expect.stringMatching(/seal/i)]);
  expect(fs.existsSync(`${root}/.terraphim`)).toBe(false);
});

test('a thesaurus that a role names is fetched, and with leave any source is added', async () => {
  const [outside, { url }] = [tempFolder(PRIVATE), await host()];
  const home = tempFolder(userConfig({ Mine: { kg: { automata_path: { Remote: url } } } }));
  const strict = await assistant(SHOP, { home });
  expect((await strict.call('load_thesaurus', { automata_path: url })).data.terms).toBe(1);
  expect((await strict.call('find_matches', { text: 'A walrus', role: 'Mine' })).data.matches).toHaveLength(1);

  const fresh = await assistant(SHOP, { home });
  expect((await fresh.call('search', { query: 'walrus' })).data.role).toBe('Mine');

  const { call, refusal } = await assistant(SHOP, { args: ['--allow-new-sources'] });
  expect((await call('load_thesaurus', { automata_path: url })).data.terms).toBe(1);
  expect(await refusal('terraphim_grep', { query: 'private', path: outside })).toMatch(/outside/);
  await call('update_config_tool', configOf(outside, outside));
  expect((await call('terraphim_grep', { query: 'private', path: outside })).data.matches).toHaveLength(1);
  expect((await call('search', { query: 'private' })).data.results).toHaveLength(1);
});
