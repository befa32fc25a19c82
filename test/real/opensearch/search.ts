import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { highlighted, startWith } from '../../lsp/remote-support';
import { assistant } from '../../mcp/support';
import { terminal } from '../../support/cli';

const numbered = (count, textOf) => Array.from({ length: count }, (_, at) => textOf(at));
const names = ({ results }) => results.map(({ excerpt }) => `${excerpt.repository}:${excerpt.path}`);
const paths = ({ results }) => results.map(({ excerpt }) => excerpt.path);

export function searchSuite(node) {
  function ask(method, path, body) {
    const headers = { 'content-type': 'application/json' };
    return fetch(`${node.url}/${path}`, { method, headers, body: body && JSON.stringify(body) });
  }

  function newIndex() {
    const index = `search-${randomUUID()}`;
    onTestFinished(() => ask('DELETE', index));
    return { index, haystack: { service: 'OpenSearch', location: node.url, extra_parameters: { index } } };
  }

  /** Pushes the repositories, and then starts a server in a project that has only these other files. */
  async function pushed(repos, files = {}) {
    const { index, haystack } = newIndex();
    for (const [repo, held] of Object.entries(repos)) {
      const push = await terminal(held).run(['index', 'push', '--url', node.url, '--index', index, '--repo', repo]);
      expect(push.code, push.stderr).toBe(0);
    }
    return { haystack, ...(await startWith([haystack], { files })) };
  }

  describe('the OpenSearch source', () => {
    test('finds a file by a synonym that the glossary gains after the push', async () => {
      const { server, search } = await pushed(
        { shop: { 'a.md': 'The trolleys are full.', 'b.md': 'An empty page.' } },
        { 'kg/cart.md': '# Shopping Cart\n' },
      );
      expect(await search('shopping cart')).toMatchObject({ results: [], notices: [] });
      await server.open('kg/cart.md', '# Shopping Cart\n\nsynonyms:: trolley\n');
      await expect.poll(async () => (await search('shopping cart')).results.map(highlighted)).toEqual([['trolleys']]);
    });

    test('ranks the term first, then a synonym, then files that only share its words', async () => {
      const filler = 'Other words stand here. '.repeat(200);
      const { search } = await pushed(
        {
          site: {
            'layout.md': '# Layout\n\nShift it, and the layout. Layout, shift. Layout and shift.',
            'synonym.md': `${filler}The jank is bad.`,
            'term.test.ts': `// ${filler}\nconst layoutShifts = 1;`,
          },
        },
        { 'kg/layout-shift.md': '# Layout Shift\n\nsynonyms:: jank\n' },
      );
      expect(paths(await search('layout shift'))).toEqual(['term.test.ts', 'synonym.md', 'layout.md']);
    });

    test('a page that the query names stands beside a file that has its very words', async () => {
      const { search } = await pushed({
        site: { 'a.md': '# Rules for orders\n\nAn order has rules.', 'b.md': '# Index\n\nSee the order rules.' },
      });
      expect(paths(await search('order rules'))).toEqual(['a.md', 'b.md']);
    });

    test('filters on the server', async () => {
      const { search } = await pushed({
        'acme/web': { 'docs/a.md': 'Refund a paid order.', 'src/b.test.ts': '// refund: order paid' },
        'acme/web-old': { 'docs/a.md': 'Refund by cheques.' },
        'labs/ai': { 'C (x)/d.MD': 'Refunded.' },
      });
      const [a, b, old, d] = [
        'acme/web:docs/a.md',
        'acme/web:src/b.test.ts',
        'acme/web-old:docs/a.md',
        'labs/ai:C (x)/d.MD',
      ];
      const cases = {
        '': [a, b, old, d],
        'repo:acme/web': [a, b],
        'repo:WEB repo:ai': [a, b, d],
        '-repo:acme': [d],
        'path:ocs/a': [a, old],
        'path:"c (x)"': [d],
        'path:b': [b],
        'path:docs/*.md': [a, old],
        '-path:*.test.ts -path:docs': [d],
        'ext:md': [a, old, d],
        '-ext:md': [b],
        '"paid order"': [a],
        '"refund"': [a, b, old],
        '"docs"': [],
        '-cheque -"order paid"': [a, d],
        'path:?': [],
      };
      for (const [filter, expected] of Object.entries(cases)) {
        const response = await search(`refund ${filter}`);
        // There is a total only if nothing had to be dropped on arrival.
        expect([filter, names(response).sort(), response.total]).toEqual([filter, expected.sort(), expected.length]);
      }
      expect((await search('refund repo:*')).notices).toMatchObject([{ message: expect.stringContaining('no repos') }]);
      expect((await search('refund /pa+id/')).notices).toMatchObject([{ message: expect.stringContaining('regular') }]);
    });

    test('gives true lines and a short excerpt, however a file is saved and however long it is', async () => {
      const lines = numbered(9000, (at) => (at === 8500 ? '  The zebra crossings.' : `A zebra on line ${at + 1}.`));
      const { search } = await pushed({
        zoo: {
          'crlf.md': `\ufeff${lines.join('\r\n')}`,
          'short.md': '# Short\r\n\r\n\r\n  The zebra crossings.\r\n',
          'wide.md': `Top\n${'some 😀 words '.repeat(5000)}zebra crossing ${'and more '.repeat(500)}\nEnd`,
        },
      });
      const { results } = await search('zebra crossing');
      const of = (path) => results.find(({ excerpt }) => excerpt.path === path);
      expect(of('crlf.md').matches[0].range.start).toEqual({ line: 8500, character: 6 });
      expect(of('crlf.md').excerpt.lines.length).toBeLessThan(40);
      for (const { line, text } of of('crlf.md').excerpt.lines) expect(text).toBe(lines[line]);
      expect(of('short.md').matches[0].range.start).toEqual({ line: 3, character: 6 });
      expect([of('wide.md').matches[0].range.start.line, highlighted(of('wide.md'))]).toEqual([1, ['zebra crossing']]);
    });

    test('reads words as local search does', async () => {
      const { search } = await pushed({
        mixed: {
          'a.ts': 'const fromAction = $state(C++);',
          'b.md': 'The state of the SvelteKit app.',
          'de.md': '---\nlang: de\n---\nDie Rechnungen der Müller sind offen.',
          'ja.md': 'これは請求書の説明です。',
        },
      });
      const cases = {
        actions: 'a.ts',
        $state: 'a.ts',
        'c++': 'a.ts',
        '"sveltekit app"': 'b.md',
        Rechnung: 'de.md',
        mueller: 'de.md',
        請求書: 'ja.md',
      };
      for (const [query, path] of Object.entries(cases))
        expect([query, paths(await search(query))[0]]).toEqual([query, path]);
    });

    test("a page's translations are one result, in the reader's language unless the query is in another", async () => {
      const site = {
        'content/de/mesh.md': '# Service Mesh\n\nDas Service Mesh ist ein Netz, und es ist für die Dienste da.',
        'content/en/mesh.md': '# Service Mesh\n\nIt is the network that all of the programs have between them.',
        'content/it/mesh.md': '# Service Mesh\n\nService mesh.',
        'notes.md': 'We have no service mesh.',
      };
      const { search } = await pushed({ site, copy: { 'notes.md': site['notes.md'] } });
      const response = await search('service mesh', { limit: 4 });
      expect([paths(response), response.more]).toEqual([['content/en/mesh.md', 'notes.md', 'notes.md'], false]);
      expect(paths(await search('Mesh für Dienste'))[0]).toBe('content/de/mesh.md');
      expect(paths(await search('mesh path:content/it'))).toEqual(['content/it/mesh.md']);
    });

    test('pages hold each file once', async () => {
      const files = Object.fromEntries(numbered(25, (at) => [`${at}.md`, 'Invoice']));
      const { search } = await pushed({ shop: files });
      const pages = [await search('invoice', { limit: 15 }), await search('invoice', { limit: 15, page: 2 })];
      expect(pages).toMatchObject([{ more: true, total: 25 }, { more: false }]);
      expect(pages.flatMap(paths).sort()).toEqual(Object.keys(files).sort());
    });

    test('takes any query: the longest, one with hundreds of synonyms, and punctuation', async () => {
      const aliases = (textOf) => `aliases:: ${numbered(600, textOf).join(', ')}\n`;
      const { search } = await pushed(
        {
          shop: { 'a.md': `${'An invoice. '.repeat(2000)}Or bill250.`, 'de.md': '---\nlang: de\n---\nEine Rechnung.' },
        },
        {
          'kg/fee.md': `# Fee\n\n${aliases((at) => `bill${at}`)}`,
          'kg/toll.md': `# Toll\n\n${aliases((at) => `roadCharge number n${at}`)}`,
        },
      );
      expect((await search('fee')).results.map(highlighted)).toEqual([['bill250']]);
      const expectTaken = async (query) => {
        const { notices } = await search(query.slice(0, 1000));
        expect([query, notices.filter(({ kind }) => kind !== 'info')]).toEqual([query, []]);
      };
      const makers = [
        (n) => `ü${n}`,
        (n) => `-aB${n}`,
        (n) => `"ü ü${n}"`,
        (n) => `path:*a*${n}*`,
        (n) => `ext:${n},a`,
      ];
      for (const maker of makers) await expectTaken(`toll fee ${numbered(300, maker).join(' ')}`);
      await expectTaken(`toll fee ${numbered(40, (n) => makers.map((maker) => maker(n)).join(' ')).join(' ')}`);
      const piece = fc.constantFrom(...'*?\\"/{[(:|~_^ü語😀 ', ' -', ' repo:', ' path:', ' -path:', ' ext:', 'invoice');
      const query = fc.array(piece, { minLength: 1, maxLength: 12 }).map((pieces) => pieces.join(''));
      await fc.assert(fc.asyncProperty(query, expectTaken), { seed: 1, numRuns: 150 });
    });

    test('works on the command line and over MCP', async () => {
      const { haystack } = await pushed({
        shop: { 'a.md': '# Basket\r\n\r\nA trolley.' },
        labs: { 'b.md': 'A trolley.' },
      });
      const files = {
        '.terraphim/config.json': JSON.stringify({ roles: { Dev: { name: 'Dev', haystacks: [haystack] } } }),
        'kg/cart.md': '# Cart\n\nsynonyms:: trolley\n',
      };
      const { run, root, home } = terminal(files);
      await run(['trust']);
      const { results } = (await run(['search', 'cart repo:shop', '--json'])).json().data;
      expect(results.filter(({ source }) => source === 'OpenSearch')).toMatchObject([{ title: 'Basket', line: 3 }]);

      const { data } = await (await assistant({}, { root, home })).call('search', { query: 'cart repo:shop' });
      expect(data.results.filter((one) => one.haystack === 'OpenSearch')).toMatchObject([
        { title: 'Basket', passages: [{ line: 3, text: 'A trolley.' }] },
      ]);
    });

    test('names the fix for an index that is missing, is not ours, or is of a later release', async () => {
      const { index, haystack } = newIndex();
      const { search } = await startWith([haystack]);
      const notice = async () => (await search('invoice')).notices[0].message;
      expect(await notice()).toContain('fill it with');
      await ask('PUT', index, {});
      expect(await notice()).toContain('was not made by');
      await ask('PUT', `${index}/_mapping`, { _meta: { lens: { version: 99 } } });
      expect(await notice()).toContain('Update this one');
    });
  });
}
