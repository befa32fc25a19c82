import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { terminal } from '../support/cli';

const CONFIG = '.terraphim/config.json';
const page = (...names) => `# Glossary\n\n${names.map((name) => `## ${name}\n\nWhat ${name} means.\n`).join('\n')}`;
const TERMS = 'Term,Definition,Avoid\nInvoice,A request for payment.,chit\nLedger,The book of accounts.,\n';
const SPHINX =
  'Glossary\n========\n\n.. glossary::\n\n   Wheel\n      A built package.\n\n   Index\n      Where packages are.\n';
const VALE = {
  '.vale.ini': 'StylesPath = styles\n\n[*.md]\nBasedOnStyles = House\n',
  'styles/House/Words.yml':
    "extends: substitution\nmessage: Use '%s', not '%s'.\nlevel: error\nswap:\n  whitelist: allowlist\n  'foo.*bar': baz\n",
};

/** The entries that `adopt --yes` writes for these files. */
async function adopted(files) {
  const { run, read } = terminal(files);
  expect((await run(['adopt', '--yes'])).code).toBe(0);
  return JSON.parse(read(CONFIG)).lens.glossaries;
}

describe('adopt', () => {
  test('is all that it takes, and changes no other file', async () => {
    const files = {
      ...VALE,
      'docs/glossary.csv': TERMS,
      'docs/glossary.rst': SPHINX,
      'a.md': 'A chit on a whitelist.\n',
    };
    const { run, read, root } = terminal(files);
    expect((await run(['check'])).code).toBe(0);
    const { stdout } = await run(['adopt', '--yes']);
    expect(stdout).toContain('Adopted 3 sources, with 4 concepts and 1 rule.');
    expect(stdout).toMatch(/styles\/House\/Words.yml:6: “foo\.\*bar” is left out/);
    expect((await run(['check'])).stdout).toMatch(/a.md:1:3: .*Invoice[^]*a.md:1:13: .*allowlist/);
    for (const [name, text] of Object.entries(files)) expect(read(name)).toBe(text);
    expect(fs.readdirSync(`${root}/.terraphim`)).toEqual(['config.json']);
  });

  test('with no terminal and no --yes, it only says what it found', async () => {
    const { run, root } = terminal({ 'terms/glossary.csv': TERMS });
    expect((await run(['adopt'])).stdout).toMatch(/^\+ terms\/glossary.csv\n {2}2 concepts[^]*Nothing was changed/);
    expect((await run(['adopt', '--json'])).json()).toMatchObject({
      config: null,
      sources: [{ path: 'terms/glossary.csv', state: 'new', concepts: 2, rules: 0, left_out: [] }],
    });
    expect(fs.existsSync(`${root}/.terraphim`)).toBe(false);
  });

  test('writes nothing where there is nothing, or nothing that needs a config', async () => {
    const { run, root, write } = terminal({ 'data/prices.csv': 'sku,price\na,1\n', 'a.md': '# Notes\n' });
    expect((await run(['adopt', '--yes'])).stdout).toContain('No glossary or word list was found');
    expect((await run(['check'])).stderr).toContain('Note: no glossary is in use here');
    write({ 'glossary.md': page('Invoice', 'Ledger') });
    expect((await run(['adopt', '--yes'])).stdout).toMatch(/Already in use[^]*nothing new/);
    expect(fs.existsSync(`${root}/.terraphim`)).toBe(false);
  });

  test.each([{}, { '.github/pull_request_template.md': '## Testing\n\nHow did you test it?\n' }])(
    'with no glossary to adopt, it says so, and points to the report: %#',
    async (files) => {
      const { run } = terminal({ 'a.md': '# Notes\n', ...files });
      expect((await run(['adopt', '--yes'])).stdout).toMatch(/No glossary or word list was found.*report/);
    },
  );

  test('a second run keeps the team’s edits, and adds only what is new', async () => {
    const { run, read, write } = terminal({
      [CONFIG]: '{\n  // Ours.\n  "lens": { "version": 1, "exclude": ["old"] }\n}\n',
      'billing/glossary.csv': TERMS,
      'cargo/glossary.csv': TERMS,
      'old/glossary.csv': TERMS,
    });
    await run(['adopt', '--yes']);
    const first = read(CONFIG);
    expect(first).toContain('// Ours.');
    expect(first).not.toContain('old/');
    await run(['adopt', '--yes']);
    expect(read(CONFIG)).toBe(first);

    const { lens } = JSON.parse(first.replace('// Ours.', ''));
    const kept = { path: './billing/glossary.csv', scope: ['billing', 'shop'] };
    write({ [CONFIG]: JSON.stringify({ lens: { ...lens, glossaries: [kept] } }), 'fleet/glossary.csv': TERMS });
    expect((await run(['adopt', '--yes'])).stdout).toMatch(/- cargo\/glossary.csv\n.*\n.*offered before/);
    expect(JSON.parse(read(CONFIG)).lens.glossaries).toEqual([kept, { path: 'fleet/glossary.csv', scope: 'fleet/**' }]);
  });

  test('a source that cannot be read is named with the cause, and the rest are adopted', async () => {
    const { run } = terminal({ 'glossary.csv': 'Left,Right\na,b\n', 'docs/glossary.rst': SPHINX });
    const { sources } = (await run(['adopt', '--yes', '--json'])).json();
    expect(sources.map(({ path, state }) => [path, state])).toEqual([
      ['docs/glossary.rst', 'adopted'],
      ['glossary.csv', 'unusable'],
    ]);
    expect(sources[1].left_out[0].message).toMatch(/term/i);
  });

  const valeIn = (folder) =>
    Object.fromEntries(Object.entries(VALE).map(([name, text]) => [`${folder}/${name}`, text]));

  test('a word list that is put away among tools holds for the documents', async () => {
    const { run } = terminal({ ...valeIn('tools/vale'), 'docs/a.md': 'A whitelist.\n' });
    expect((await run(['adopt', '--yes'])).stdout).not.toContain('no document');
    expect((await run(['check'])).stdout).toContain('docs/a.md:1:3');
  });

  test('it says so if a word list holds for no document, and a scope mends that', async () => {
    const { run, write } = terminal({ ...valeIn('house'), 'docs/a.md': 'A whitelist.\n', 'b.md': 'A whitelist.\n' });
    expect((await run(['adopt', '--yes'])).stdout).toContain('house/.vale.ini applies to no document');
    write({ [CONFIG]: JSON.stringify({ lens: { glossaries: [{ path: 'house/.vale.ini', scope: 'docs' }] } }) });
    expect((await run(['check', '--json'])).json().findings).toMatchObject([{ path: 'docs/a.md' }]);
  });

  test('a config that is broken is left as it is', async () => {
    const { run, read } = terminal({ [CONFIG]: '{ "lens": ', 'docs/glossary.rst': SPHINX });
    const { code, stderr } = await run(['adopt', '--yes']);
    expect([code, read(CONFIG)]).toEqual([1, '{ "lens": ']);
    expect(stderr).toContain('config.json is not valid JSON');
  });

  test('doctor says what could be adopted, until it is', async () => {
    const { run } = terminal({ 'docs/glossary.rst': SPHINX });
    expect((await run(['doctor'])).stdout).toContain('would add 2 concepts, from docs/glossary.rst');
    await run(['adopt', '--yes']);
    expect((await run(['doctor'])).stdout).not.toContain('would add');
  });

  test('what is left out is a hint on its line, and fails nothing', async () => {
    const { run } = terminal(VALE);
    await run(['adopt', '--yes']);
    expect((await run(['check'])).code).toBe(0);
    expect((await run(['check', '--hints'])).stdout).toMatch(
      /styles\/House\/Words.yml:6:1: .*left out.*kg-unused-rule/,
    );
  });
});

describe('where each glossary holds', () => {
  const at = (...paths) => Object.fromEntries(paths.map((path) => [path, page('Policy', 'Claim')]));

  test.each([
    ['an only glossary is everybody’s', ['site/docs/about/glossary.md'], ['site/docs/about/glossary.md']],
    [
      'each context keeps to its own folder',
      ['billing/glossary.md', 'services/cargo/docs/glossary.md', 'docs/about/glossary.md'],
      [
        { path: 'billing/glossary.md', scope: 'billing/**' },
        'docs/about/glossary.md',
        { path: 'services/cargo/docs/glossary.md', scope: 'services/cargo/**' },
      ],
    ],
    [
      'so does each part of one site',
      ['docs/billing/glossary.md', 'docs/cargo/glossary.md'],
      [
        { path: 'docs/billing/glossary.md', scope: 'docs/billing/**' },
        { path: 'docs/cargo/glossary.md', scope: 'docs/cargo/**' },
      ],
    ],
    [
      'departments are no languages',
      ['hr/glossary.md', 'it/glossary.md'],
      [
        { path: 'hr/glossary.md', scope: 'hr/**' },
        { path: 'it/glossary.md', scope: 'it/**' },
      ],
    ],
    [
      'a translation holds for its pages, and the original for all that is not translated',
      ['content/en/glossary.md', 'content/pt-br/glossary.md', 'content/uk/index.md'],
      [
        { path: 'content/en/glossary.md', scope: ['**', '!content/pt-br/**', '!content/uk/**'], language: 'en' },
        { path: 'content/pt-br/glossary.md', scope: 'content/pt-br/**', language: 'pt-BR' },
      ],
    ],
    [
      'a site may have several trees of translated pages',
      ['pages/en/glossary.md', 'pages/de/glossary.md', 'docs/en/a.md', 'docs/de/a.md'],
      [
        { path: 'pages/de/glossary.md', scope: ['docs/de/**', 'pages/de/**'], language: 'de' },
        { path: 'pages/en/glossary.md', scope: ['**', '!docs/de/**', '!pages/de/**'], language: 'en' },
      ],
    ],
    [
      'the original may have no folder of its own',
      ['docs/glossary.md', 'i18n/fr/docs/current/glossary.md'],
      [
        { path: 'docs/glossary.md', scope: ['**', '!i18n/fr/**'] },
        { path: 'i18n/fr/docs/current/glossary.md', scope: 'i18n/fr/**', language: 'fr' },
      ],
    ],
    [
      'a file’s name may give its language',
      ['site/glossary.md', 'site/glossary.de.md', 'site/index.de.md'],
      [
        { path: 'site/glossary.de.md', scope: '*.de.md', language: 'de' },
        { path: 'site/glossary.md', scope: ['**', '!*.de.md'] },
      ],
    ],
    [
      'and a translation with no pages is passed over',
      ['GLOSSARY.md', 'i18n/GLOSSARY_de.md', 'i18n/RULES_de.md', 'i18n/GLOSSARY_fr.md'],
      [
        { path: 'GLOSSARY.md', scope: ['**', '!*_de.md'] },
        { path: 'i18n/GLOSSARY_de.md', scope: '*_de.md', language: 'de' },
      ],
    ],
    ['a sample is passed over', ['site/glossary.md', 'test/fixtures/glossary.md'], ['site/glossary.md']],
  ])('%s', async (_, paths, entries) => {
    expect(await adopted(at(...paths))).toEqual(entries);
  });

  test('a list of the whole project tells an original from its translations in a word', async () => {
    const { run } = terminal(at('content/en/glossary.md', 'content/fr/glossary.md', 'content/ja/glossary.md'));
    await run(['adopt', '--yes']);
    expect((await run(['graph'])).stdout.match(/Policy \(.*?\)/g).sort()).toEqual([
      'Policy (content/fr)',
      'Policy (content/ja)',
      'Policy (elsewhere)',
    ]);
  });

  test('a folder’s name is never taken for a pattern', async () => {
    const avoiding = '## Invoice\n\nA bill.\n\navoid:: chit\n\n## Ledger\n\nA book.\n';
    const { run } = terminal({
      '[shop] (old)/glossary.md': avoiding,
      '[shop] (old)/a.md': 'A chit.\n',
      'cargo/glossary.md': page('Policy', 'Claim'),
      'cargo/a.md': 'A chit.\n',
    });
    await run(['adopt', '--yes']);
    const { findings } = (await run(['check', '--json'])).json();
    expect(findings.map(({ path }) => path)).toEqual(['[shop] (old)/a.md']);
  });
});
