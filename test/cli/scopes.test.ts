import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { terminal } from '../support/cli';
import { CONFIG, CONTEXTS, listing } from '../support/contexts';

const TRUCK = '# Truck\n\nA vehicle.\n\navoid:: lorry\n';
const TERMS = '# Terms\n\n## Truck\n\nA vehicle.\n\navoid:: lorry\n';

/** Each finding as its file from the root, and the last term that it quotes. */
async function findings({ run }, args = [], cwd = '.') {
  const { findings } = (await run(['check', '--json', ...args], { cwd })).json();
  return findings.map((one) => `${path.posix.join(cwd, one.path)} ${/.*“(.*?)”/.exec(one.message)?.[1]}`);
}

describe('scopes', () => {
  const BILLING = ['billing/notes.md scheme', 'billing/notes.md shipper'];
  const CARGO = ['cargo/notes.md warranty', 'cargo/notes.md client'];

  it('give the same findings from any folder', async () => {
    const shell = terminal(CONTEXTS);
    expect(await findings(shell)).toEqual([...BILLING, ...CARGO]);
    expect(await findings(shell, [], 'billing')).toEqual(BILLING);
    expect(await findings(shell, [], 'cargo')).toEqual(CARGO);
    const { stdout } = await shell.run(['check', '../cargo', '--json'], { cwd: 'billing' });
    expect(JSON.parse(stdout).findings).toHaveLength(CARGO.length);
  });

  it('leave a folder with a glossary that the config does not know, or a config of its own, to itself', async () => {
    const own = { 'demo/kg/truck.md': TRUCK, 'demo/a.md': 'A lorry for the client.' };
    const shell = terminal({ ...CONTEXTS, ...own, [`cargo/${CONFIG}`]: '{}' });
    expect(await findings(shell, [], 'demo')).toEqual(['demo/a.md lorry']);
    expect(await findings(shell, [], 'cargo')).toEqual(['cargo/notes.md warranty']);
  });

  it('hold for --fix and --link', async () => {
    const { run, read } = terminal({ ...CONTEXTS, 'billing/notes.md': 'The scheme has a warranty.\n' });
    await run(['check', '--fix', '--link']);
    expect(read('billing/notes.md')).toBe('The [Policy](glossary.md#policy) has a warranty.\n');
    expect(read('notes.md')).toBe('The scheme has a warranty.\n\nSee the [policy](kg/policy.md).\n');
  });

  it("read a command's text in the working folder", async () => {
    const { run } = terminal(CONTEXTS);
    const replaced = async (cwd) => (await run(['replace', 'the scheme, the warranty'], { cwd })).stdout.trim();
    expect(await replaced('billing')).toMatch(/^the policy, the warranty$/i);
    expect(await replaced('cargo/kg')).toMatch(/^the scheme, the policy$/i);
    expect(await replaced('.')).toBe('the scheme, the warranty');
  });

  it('say why a command found nothing where none holds', async () => {
    const { run } = terminal({ 'a/glossary.md': TERMS, ...listing({ path: 'a/glossary.md', scope: 'a' }) });
    expect((await run(['extract', 'a truck'])).stderr).toContain('The glossaries for “a” do not apply here');
  });

  it('keep meanings apart in the graph and in search', async () => {
    const { run } = terminal(CONTEXTS);
    expect((await run(['graph'])).stdout.match(/^Policy.*/gm).sort()).toEqual([
      'Policy',
      'Policy (billing)',
      'Policy (cargo)',
    ]);
    const { concepts, results } = (await run(['policy', '--json'], { bin: 'terraphim-grep' })).json();
    expect(concepts.map(({ name }) => name).sort()).toEqual(['Policy', 'Policy (billing)', 'Policy (cargo)']);
    expect(results.find((one) => one.path === 'cargo/notes.md').why).toContain('warranty');
    expect(results.find((one) => one.path === 'cargo/notes.md').why).not.toContain('scheme');
  });

  it("hold for the hook's rewrite rules", async () => {
    const rule = '# pnpm add\n\nsynonyms:: npm install\nrewrite:: true\n';
    const { spawn, root } = terminal({ 'web/kg/pnpm-add.md': rule, ...listing({ path: '*/kg', scope: 'web' }) });
    const rewritten = async (cwd) => {
      const input = JSON.stringify({ tool_name: 'Bash', tool_input: { command: 'npm install x' }, cwd });
      return (await spawn(['hook', '--hook-type', 'pre-tool-use', '--rewrite'], { input })).json().tool_input.command;
    };
    expect([await rewritten(`${root}/web`), await rewritten(root)]).toEqual(['pnpm add x', 'npm install x']);
  });

  it.each([
    ['terms/*.md', 3, 'No glossary file matches terms/*.md'],
    ['pictures', 3, 'The folder pictures has no glossary file'],
    ['terms', 3, 'terms does not exist'],
    ['@acme/terms', 3, 'The package @acme/terms is not installed'],
    ['node_modules/terms/kg', 3, 'The package terms is not installed'],
    [{ path: 'kg', scope: 'biling' }, 0, 'The scope “biling” in lens.glossaries matches no file'],
    [{ path: 'kg', scopes: 'a' }, 1, 'Did you mean "scope"?'],
  ])('name what is wrong with %j', async (entry, code, message) => {
    const result = await terminal({ 'kg/truck.md': TRUCK, 'pictures/a.png': '', ...listing(entry) }).run(['check']);
    expect([result.code, result.stdout + result.stderr]).toEqual([code, expect.stringContaining(message)]);
  });
});

describe('a package', () => {
  const packageAt = (folder) => ({
    [`${folder}/kg/truck.md`]: `${TRUCK}\nA lorry. See [this](gone.md).\n`,
    [`${folder}/CHANGELOG.md`]: '# Changes\n\navoid:: road\n',
  });
  const project = (entry) => ({ 'web/a.md': 'A lorry on the road.', [`web/${CONFIG}`]: listing(entry)[CONFIG] });

  it.each([
    ['node_modules/@acme/terms/kg', 'web/node_modules/@acme/terms'],
    ['./node_modules/@acme/terms/kg/*.md', 'node_modules/@acme/terms'],
    ['@acme/terms', 'node_modules/@acme/terms'],
    ['node_modules/@acme/*/kg', 'web/node_modules/@acme/terms'],
    ['acme-terms/kg', 'node_modules/acme-terms'],
  ])('listed as %s is found in %s, and is not checked itself', async (entry, folder) => {
    const shell = terminal({ ...project(entry), ...packageAt(folder) });
    expect(await findings(shell, [], 'web')).toEqual(['web/a.md lorry']);
    await shell.run(['check', '--fix', '--link'], { cwd: 'web' });
    expect(shell.read(`${folder}/kg/truck.md`)).toBe(packageAt(folder)[`${folder}/kg/truck.md`]);
    expect(shell.read('web/a.md')).toBe('A Truck on the road.');
  });

  it.each([
    ['node_modules/.pnpm/terms@1.0.0/node_modules/terms', 1],
    ['elsewhere', 3],
  ])('that links to %s ends the check with %i until the project is trusted', async (folder, code) => {
    const { run, root } = terminal({ ...project('terms'), ...packageAt(folder), 'web/node_modules/.keep': '' });
    fs.symlinkSync(`${root}/${folder}`, `${root}/web/node_modules/terms`, 'junction');
    expect((await run(['check'], { cwd: 'web' })).code).toBe(code);
    await run(['trust'], { cwd: 'web' });
    expect((await run(['check'], { cwd: 'web' })).code).toBe(1);
  });
});

describe('a URL', () => {
  async function served(name = 'terms.md?token=secret') {
    const site = { requests: [], reply: (response) => response.setHeader('etag', '"1"').end(`\uFEFF${TERMS}`) };
    const server = http.createServer(
      (request, response) => (site.requests.push(request.headers), site.reply(response)),
    );
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close().closeAllConnections());
    const shell = terminal({ 'a.md': 'A lorry.', ...listing(`http://127.0.0.1:${server.address().port}/${name}`) });
    await shell.run(['trust']);
    return { site, shell, check: () => shell.run(['check']) };
  }

  it('is fetched, then asked for only if it changed', async () => {
    const { site, shell, check } = await served();
    expect(await findings(shell)).toEqual(['a.md lorry']);
    site.reply = (response) => response.writeHead(304).end();
    expect(await check()).toMatchObject({ code: 1, stderr: expect.not.stringContaining('Warning') });
    expect(site.requests.map((headers) => headers['if-none-match'])).toEqual([undefined, '"1"']);
    site.reply = (response) => response.end(TERMS.replace('lorry', 'wagon'));
    expect((await check()).code).toBe(0);
  });

  it('is not fetched for a project that is not trusted', async () => {
    const { site, shell, check } = await served();
    await shell.run(['trust', '--revoke']);
    expect(await check()).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('may not use the glossary at 127.'),
    });
    expect(site.requests).toEqual([]);
  });

  const FAILURES = [
    ['cannot be reached', (response) => response.destroy()],
    ['gave the reply 500', (response) => response.writeHead(500).end()],
    ['sent a web page', (response) => response.end('<!DOCTYPE html><title>Sign in</title>')],
    ['more than the limit', (response) => response.end(Buffer.alloc(11 * 2 ** 20))],
  ];

  it.each(FAILURES)('that %s fails the check, unless a copy is kept', async (cause, failure) => {
    const { site, check } = await served();
    const { reply } = site;
    site.reply = failure;
    const without = await check();
    expect([without.code, without.stderr]).toEqual([3, expect.stringMatching(`no copy of it is kept.*${cause}`)]);
    site.reply = reply;
    await check();
    site.reply = failure;
    const kept = await check();
    expect([kept.code, kept.stderr]).toEqual([1, expect.stringMatching(`the copy kept on .* is used.*${cause}`)]);
    expect(without.stderr + kept.stderr).not.toContain('secret');
  });

  it('is fetched whole again if the kept copy was changed', async () => {
    const { site, shell, check } = await served();
    await check();
    const kept = fs.readdirSync(shell.home, { recursive: true }).find((name) => name.endsWith('glossary.md'));
    fs.writeFileSync(path.join(shell.home, kept), '');
    expect([(await check()).code, site.requests[1]['if-none-match']]).toEqual([1, undefined]);
  });

  it('is never fetched by a hook, which reads the kept copy', async () => {
    const { site, shell, check } = await served();
    const concepts = async () =>
      (await shell.run(['hook', '--hook-type', 'pre-commit'], { input: '{ "message": "Fix the truck" }' })).json()
        .concepts;
    expect([await concepts(), site.requests.length]).toEqual([[], 0]);
    await check();
    expect([await concepts(), site.requests.length]).toEqual([['Truck'], 1]);
  });
});
