import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { terminal } from '../../support/cli';

export function reportSuite(node) {
  /** Pushes the repositories, and gives for each avoided term of `files` the repositories that have it. */
  async function reported(repos, files, { alsoOwn = false } = {}) {
    const index = `report-${randomUUID()}`;
    onTestFinished(() => fetch(`${node.url}/${index}`, { method: 'DELETE' }));
    const haystacks = [
      { service: 'Ripgrep', location: '.' },
      { service: 'OpenSearch', location: node.url, extra_parameters: { index } },
    ];
    const { lens, ...own } = files;
    const project = terminal({
      ...own,
      '.terraphim/config.json': JSON.stringify({ roles: { Team: { haystacks } }, lens }),
    });
    await project.run(['trust']);
    const pushes = Object.entries(repos).map(([repo, held]) => [repo, terminal(held)]);
    for (const [repo, { run }] of alsoOwn ? [...pushes, ['own', project]] : pushes) {
      const push = await run(['index', 'push', '--url', node.url, '--index', index, '--repo', repo]);
      expect(push.code, push.stderr).toBe(0);
    }
    const { stderr, json } = await project.run(['report', '--shared', '--json']);
    expect(stderr).toBe('');
    const named = ({ repositories }) => repositories.map(({ name, files }) => `${name} ${files}`);
    return Object.fromEntries(json().avoided.map((row) => [row.text, named(row)]));
  }

  describe('report --shared', () => {
    test.each([
      [
        'Allowlist',
        'whitelist',
        ['Whitelists.', 'It is whitelisted.', 'getWhitelist()', 'WHITE_LIST'],
        ['A white list.'],
      ],
      ['Permission', 'access', ['Ask for access.'], ['Accessibility, accessible.']],
      [
        'frontend',
        'front-end',
        ['The front-end.', 'Two front ends.', 'frontEnd'],
        ['The frontend.', 'In front. End it.'],
      ],
      [
        'front-end',
        'frontend',
        ['The frontend.', 'front_end and frontend'],
        ['The front-end.', 'front_end', 'FrontEnds'],
      ],
      ['Credit Note', 'note', ['A credit note, and a note.'], ['Credit notes.', 'creditNote']],
      ['SvelteKit App', 'kit', ['A kit.'], ['A SvelteKit app.', 'useSvelteKitApp']],
      ['HTTP/2', 'SPDY', ['Use SPDY.'], ['Use HTTP/2.']],
      ['TLS', 'FTP', ['Use FTP.'], ['Use FTPS.']],
      ['Query', 'a"b" OR c*d', ['a b or c d'], ['a b', 'cd']],
      ['サーバー', 'サーバ', ['サーバを見る。'], ['サーバーを見る。']],
      ['Anwender', 'Nutzer', ['Mit den Nutzern.', 'Des Nutzers.'], ['Wir nutzen die Nutzung.'], 'de'],
      ['клиент', 'заказчик', ['С заказчиками.'], ['Это заказ.'], 'ru'],
    ])('for %s, counts %s and no other words', async (name, term, uses, others, language = 'en') => {
      const filesOf = (texts) => Object.fromEntries(texts.map((text, at) => [`${at}.txt`, text]));
      const repos = {
        uses: filesOf(uses),
        others: { ...filesOf(others), [`${term.replace(/\W/g, '-')}.txt`]: 'Text.' },
      };
      const files = { 'kg/a.md': `# ${name}\n\navoid:: ${term}\n`, lens: { language } };
      expect(await reported(repos, files)).toEqual({ [term]: [`uses ${uses.length}`] });
    });

    test('counts files, and no glossary or lock file', async () => {
      const listing = '# Allowlist\n\navoid:: whitelist\n';
      const repos = {
        web: { 'a.md': 'whitelist whitelist', 'src/b.ts': 'whitelist', 'glossary.ts': 'whitelist' },
        shop: { 'a.md': 'whitelist', 'kg/a.md': listing, 'docs/GLOSSARY.md': listing, 'yarn.lock': 'whitelist' },
      };
      const files = {
        'words.csv': 'Term,Definition,Avoid\nAllowlist,A list.,whitelist\n',
        lens: { glossaries: ['words.csv'] },
      };
      expect(await reported(repos, files, { alsoOwn: true })).toEqual({ whitelist: ['web 3', 'shop 1'] });
    });

    test('takes thousands of terms', async () => {
      const terms = Array.from({ length: 2000 }, (_, at) => `old${at} thing`);
      const files = { 'kg/a.md': `# Item\n\navoid:: ${terms.join(', ')}\n` };
      expect(await reported({ web: { 'a.md': 'Some old1999 things.' } }, files)).toEqual({
        'old1999 thing': ['web 1'],
      });
    });
  });
}
