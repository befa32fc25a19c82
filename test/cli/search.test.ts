import { describe, expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { startGrepApp } from '../support/remote-servers';
import { role, shop, threeRoles, urls } from './shop';

describe('search', () => {
  test('speaks of no role where there is none', async () => {
    expect(await shop().run(['search', 'bill'])).toMatchObject({
      stdout: expect.stringContaining('Invoice'),
      stderr: '',
    });
  });

  test("has Terraphim's shapes, and finds a synonym", async () => {
    const { run } = threeRoles();
    const human = await run(['search', 'invoice']);
    expect(human.stdout).toMatch(/^\[\d+\.\d\d\] Billing\n {4}notes\/b\.md\n {4}Send the invoice\.\n\n$/);
    expect(human.stderr).toMatch(/^\[auto-route\] picked role "Shop"/);
    const robot = await run(['search', 'bill', '--role', 'shop', '--robot']);
    expect(robot.stderr).toBe('');
    expect(robot.json()).toMatchObject({
      success: true,
      meta: { command: 'search', query: 'bill', role: 'Shop', elapsed_ms: expect.any(Number) },
      data: {
        results: [{ rank: 1, id: 'fff_notes_b_md', title: 'Billing', url: 'notes/b.md', score: expect.any(Number) }],
        total_matches: 1,
        concepts_matched: ['bill'],
        thesaurus_matched: ['bill'],
        wildcard_fallback: false,
      },
    });
  });

  test('takes any of --terms by default, and cuts the reply to size', async () => {
    const { run } = threeRoles();
    const args = ['search', 'checker', '--terms', 'send', '--json'];
    const minimal = await run([...args, '--fields', 'minimal']);
    expect(urls(minimal).sort()).toEqual(['notes/a.md', 'notes/b.md']);
    expect(Object.keys(minimal.json().data.results[0])).toEqual(['rank', 'id', 'title', 'url', 'score']);
    expect((await run([...args, '--fields', 'minimal', '--max-tokens', '30'])).json().data).toMatchObject({
      total_matches: 1,
      more: true,
    });
  });

  test('takes any form of each of --terms, in a language that inflects them', async () => {
    const { run } = shop({
      'de/both.md': 'Die Häuser und die Gärten sind alt.',
      'de/one.md': 'Die Häuser sind alt, und das ist gut.',
    });
    expect(urls(await run(['search', 'Haus', '--terms', 'Garten', '--operator', 'and', '--json']))).toEqual([
      'de/both.md',
    ]);
  });

  test('names the translations of a page in JSON, and prints the same in any locale', async () => {
    const { run } = shop({ 'en/a.md': 'Pod', 'de/a.md': 'Pod' });
    const reply = await run(['search', 'pod', '--json'], { env: { LC_ALL: 'de_DE.UTF-8' } });
    expect(reply.json().data.results[0]).toMatchObject({
      url: 'en/a.md',
      translations: [{ language: 'de', url: 'de/a.md' }],
    });
  });

  test('exits 4 on nothing only when asked to', async () => {
    const { run } = threeRoles();
    expect((await run(['search', 'zzyzx'])).code).toBe(0);
    const strict = await run(['search', 'zzyzx', '--fail-on-empty', '--json']);
    expect([strict.code, strict.json().data]).toMatchObject([4, { results: [], wildcard_fallback: true }]);
  });

  test('prints no escape from a file', async () => {
    const { stdout } = await shop({ 'log.txt': 'The \x1b[31mzebra\x1b[0m failed.\n' }).run(['search', 'failed']);
    expect(stdout).toContain('zebra');
    expect(stdout).not.toContain('\x1b');
  });

  test('sends nothing out with --local, from terraphim-grep, or for a project that is not trusted', async () => {
    const grepApp = await startGrepApp();
    const config = { roles: { Dev: role('Dev', 'kg', { haystacks: [grepApp.haystack()] }) } };
    const { run } = shop({ '.terraphim/config.json': JSON.stringify(config) });
    expect((await run(['search', 'invoice'])).stderr).toContain('not trusted');
    await run(['trust']);
    await run(['search', 'invoice', '--local']);
    await run(['invoice'], { bin: 'terraphim-grep' });
    expect(grepApp.requests).toEqual([]);
    expect((await run(['search', 'invoice'])).stderr).toContain('Sent to');
    expect(grepApp.requests).not.toEqual([]);
    await run(['trust', '--revoke']);
    expect((await run(['search', 'invoice'])).stderr).toContain('not trusted');
  });
});

describe('terraphim-grep', () => {
  const bin = 'terraphim-grep';

  test('shows the concepts that fired and the passages, within --paths', async () => {
    const { run } = shop({
      'src/pay.ts': 'const a = 1;\n// Empties the shopping cart.\nconst b = 2;\nconst c = 3;\n',
      'docs/pay.md': 'The shopping cart.\n',
    });
    expect((await run(['shopping cart', '--paths', 'src'], { bin })).stdout).toBe(
      'Matched concepts (role: Default)\n  Shopping Cart: What a customer means to buy. Avoid: basket.\n\n' +
        'src/pay.ts\n1- const a = 1;\n2: // Empties the shopping cart.\n3- const b = 2;\n',
    );
  });

  test('says when none fired, and searches a folder with no glossary', async () => {
    const { run } = terminal({ 'a.txt': 'zebra\n' });
    expect((await run(['zebra', '--paths', '.'], { bin })).stdout).toBe(
      'No concept matched (role: Default)\n\na.txt\n1: zebra\n',
    );
    expect(await run(['zebra', '--paths', 'gone'], { bin })).toMatchObject({
      code: 2,
      stderr: 'Error: There is no file or folder at gone.\n',
    });
  });
});
