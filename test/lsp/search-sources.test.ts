import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { REPLIES, startGrepApp } from '../support/remote-servers';
import { tempFolder } from '../support/server';
import { config, GLOSSARY, highlighted, local, PATIENTLY, place, startSearch, template } from './search-support';

describe('which files are searched', () => {
  test('ignore rules hold outside git, even beside lines that are not valid', async () => {
    const { search, nameOf } = await startSearch({
      '.gitignore': '# build output\n\ndist/\n[z-a]\n{a,b\n***/x\n',
      'a.md': 'fig',
      '.github/b.yml': 'fig',
      'dist/c.md': 'fig',
      'node_modules/d/e.md': 'fig',
      'f.png': 'fig\0',
    });
    const { results, notices } = await search('fig');
    expect(results.map(nameOf).sort()).toEqual(['.github/b.yml', 'a.md']);
    expect(notices).toEqual([]);
  });

  test('an ignore file above the repository does not reach into it', async () => {
    const files = { '.gitignore': '*\n', 'repo/.git/HEAD': 'fig', 'repo/a.md': 'fig' };
    expect(await (await startSearch(files, { folders: ['repo'] })).found('fig')).toEqual(['repo/a.md']);
  });

  test('each workspace folder is searched by itself', async () => {
    const files = { 'one/.gitignore': '# build output\n\ndist/\n', 'one/a.md': 'a bill', 'two/b.md': 'a bill' };
    const { found, uri } = await startSearch(files, { folders: ['one', 'two'] });
    expect(await found('bill')).toEqual(['one/a.md']);
    expect(await found('bill', { folder: uri('two') })).toEqual(['two/b.md']);
  });

  test('haystacks merge into one order, each file once, with their extensions and lens.exclude', async () => {
    const haystacks = [local('docs'), local('docs/deep'), local('link'), local('src', { extensions: 'ts, svelte' })];
    const root = tempFolder({
      ...config({ Dev: { haystacks } }, { lens: { exclude: ['docs/old/**'] } }),
      'docs/a.md': 'one fig',
      'docs/deep/b.md': 'fig fig fig',
      'docs/old/c.md': 'fig',
      'src/d.ts': 'fig fig',
      'src/e.js': 'fig',
      'f.md': 'fig',
    });
    fs.symlinkSync(`${root}/docs/deep`, `${root}/link`, 'junction');
    expect(await (await startSearch({}, { root })).found('fig')).toEqual(['docs/deep/b.md', 'src/d.ts', 'docs/a.md']);
  });

  test('an outside folder is searched on request', async () => {
    const outside = tempFolder({ 'far.md': '# Far\n\nfig' });
    const { search } = await startSearch({
      ...config({ Dev: { haystacks: [local(outside)] } }),
      'a.md': '# Near\n\nfig',
    });
    const titles = async (filters) => (await search('fig', { filters })).results.map(({ title }) => title).sort();
    expect(await titles()).toEqual(['Near']);
    expect((await search('fig')).outsideFolders).toHaveLength(1);
    expect(await titles({ outside: true })).toEqual(['Far', 'Near']);
  });

  test('a missing folder and an oversized file are named, and the rest is searched', async () => {
    const { search, found, write } = await startSearch({
      ...config({ Dev: { haystacks: [local('docs'), local('gone')] } }),
      'docs/a.md': 'fig',
      'docs/big.log': 'fig '.repeat(3_000_000),
      'docs/film.mp4': Buffer.alloc(11 * 2 ** 20),
    });
    expect(await found('fig')).toEqual(['docs/a.md']);
    expect((await search('fig')).notices.map(({ message }) => message)).toEqual([
      expect.stringMatching(/no folder at .*gone/),
      'Not searched, being over 10 MiB: docs/big.log.',
    ]);
    write({ 'gone/b.md': 'fig' });
    await expect.poll(() => found('fig'), PATIENTLY).toContain('gone/b.md');
  });

  test('a missing ripgrep is a notice that says what to do', async () => {
    const options = { initializationOptions: { trusted: true, ripgrepPath: 'no-such-ripgrep' } };
    const { notices } = await (await startSearch({ 'a.md': 'fig' }, options)).search('fig');
    expect(notices).toMatchObject([{ kind: 'failed', message: expect.stringContaining('Install ripgrep') }]);
  });
});

describe('roles', () => {
  const graphs = { ...template('frontend', 'kg-web'), ...template('rust', 'kg-rust') };

  test('a query goes to the role whose glossary knows it, and says why', async () => {
    const { search, found } = await startSearch({
      ...graphs,
      ...config({ Web: { graph: 'kg-web' }, Rust: { graph: 'kg-rust' } }),
      'a.md': 'The borrow checker complains.',
    });
    expect(await search('ownership borrowing lifetime')).toMatchObject({
      role: 'Rust',
      route: 'Its glossary has “ownership”, “borrowing”, “lifetime”.',
      concepts: ['Ownership', 'Borrowing', 'Lifetime'],
    });
    expect(await found('ownership borrowing lifetime')).toEqual(['a.md']);
    expect((await search('ownership a11y')).role).toBe('Web');
    expect((await search('walrus')).role).toBe('Web');
    const named = await search('ownership', { role: 'web' });
    expect([named.role, named.route]).toEqual(['Web', undefined]);
  });

  test("a routed query searches the routed role's folders", async () => {
    const outside = tempFolder({ 'far.md': 'ownership' });
    const { search, found } = await startSearch({
      ...graphs,
      ...config({
        Web: { graph: 'kg-web', haystacks: [local('web')] },
        Rust: { graph: 'kg-rust', haystacks: [local('crates'), local(outside)] },
      }),
      'web/a.md': 'ownership of the walrus',
      'crates/b.md': 'ownership of the walrus',
    });
    expect(await found('ownership')).toEqual(['crates/b.md']);
    expect((await search('ownership')).outsideFolders).toHaveLength(1);
    expect(await found('walrus')).toEqual(['web/a.md']);
    expect(await found('ownership', { role: 'Web' })).toEqual(['web/a.md']);
  });

  test('with one role there is no route to explain', async () => {
    expect((await (await startSearch(GLOSSARY)).search('bill')).route).toBeUndefined();
  });

  test('a query cannot route itself to a role that would send it out', async () => {
    const grepApp = await startGrepApp([{ repo: 'a/b', path: 'c.rs', text: 'ownership' }]);
    const roles = { Web: { graph: 'kg-web' }, Rust: { graph: 'kg-rust', haystacks: [grepApp.haystack()] } };
    const { search, request } = await startSearch({ ...graphs, ...config(roles) });
    expect(await search('ownership', { scope: 'remote' })).toMatchObject({ role: 'Web', results: [], sent: [] });
    await request('terraphim/selectRole', { role: 'Rust' });
    await search('ownership');
    expect(grepApp.requests).toEqual([]);
    expect((await search('ownership', { scope: 'remote' })).results).toHaveLength(1);
  });
});

describe('remote sources', () => {
  const withRemotes = (...haystacks) => ({ ...template('frontend'), ...config({ Dev: { haystacks } }), 'a.md': 'fig' });

  test('the most specific terms are sent', async () => {
    const { search } = await startSearch(withRemotes((await startGrepApp()).haystack()));
    const cases = {
      'how to createEventDispatcher in a form': '"createEventDispatcher", "form"',
      'test with a screen reader': '"screen reader", "test"',
      'change the debounce way ext:ts': '"debounce", "change"',
      'simple "let x = $state(" example': '"let x = $state("',
      '/use\\w+/ hooks': '/use\\w+/',
      'what is $state?': '"$state"',
    };
    for (const [query, sent] of Object.entries(cases)) {
      expect.soft((await search(query, { scope: 'remote' })).sent).toEqual([{ haystack: 'GrepApp', query: sent }]);
    }
  });

  test('the replies of all haystacks are ranked together against the whole query', async () => {
    const one = await startGrepApp([{ repo: 'a/one', path: 'x.ts', text: 'debounce(save)' }]);
    const two = await startGrepApp([
      { repo: 'a/two', path: 'y.js', text: 'debounce(load)' },
      { repo: 'a/two', path: 'z.ts', text: '\n\n\n\n  debounce(the, throttle, input)' },
    ]);
    const { search } = await startSearch(withRemotes(one.haystack(), two.haystack()));
    const paths = async (query) =>
      (await search(query, { scope: 'remote' })).results.map(({ excerpt }) => excerpt.path);
    expect(await paths('debounce throttle input')).toEqual(['z.ts', 'x.ts', 'y.js']);
    expect(await paths('load input debounce throttle')).toEqual(['z.ts', 'y.js', 'x.ts']);
    expect(await paths('debounce ext:js')).toEqual(['y.js']);
    const [best] = (await search('debounce throttle input', { scope: 'remote' })).results;
    expect(best).toMatchObject({ haystack: 'GrepApp', excerpt: { repository: 'a/two', licence: 'MIT' } });
    expect(place(best.matches[0])).toMatch(/^4:/);
    expect(highlighted(best.matches[0])).toEqual(['debounce', 'throttle', 'input']);
  });

  test('local results do not wait for a service that hangs', async () => {
    const grepApp = await startGrepApp();
    grepApp.script({ mcp: REPLIES.hang, rest: REPLIES.hang });
    const { ask, found } = await startSearch(withRemotes(local('.'), grepApp.haystack()));
    await found('walrus');
    let answered = false;
    void ask('walrus', { scope: 'remote' }).then(() => (answered = true));
    await expect.poll(() => grepApp.requests.length, PATIENTLY).toBe(1);
    expect(await found('fig')).toEqual(['a.md']);
    expect(answered).toBe(false);
  });

  test('grep.app can be added to the selected role, in a trusted project only', async () => {
    const trusted = await startSearch(GLOSSARY);
    expect(await trusted.request('terraphim/addGrepApp', {})).toEqual({ uri: trusted.uri('.terraphim/config.json') });
    await expect.poll(() => trusted.status()?.[0].remotes, PATIENTLY).toMatchObject([{ haystack: 'GrepApp' }]);
    const untrusted = await startSearch(GLOSSARY, { initializationOptions: {} });
    await expect(untrusted.request('terraphim/addGrepApp', {})).rejects.toThrow(/trust/i);
  });
});
