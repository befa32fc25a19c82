import { describe, expect, it } from 'vitest';
import { terminal } from '../support/cli';
import { inMemory } from '../support/memory-server';

const NAMES = [
  'GitHub',
  'YAML',
  'macOS',
  'REST',
  'GraphQL',
  'TypeScript',
  'API Gateway',
  'Shopping Cart',
  'KUBERNETES',
];
const GLOSSARY = {
  'glossary.md': [...NAMES, 'Service Level Objective (SLO)'].map((name) => `## ${name}\n\nA thing.\n`).join('\n'),
  'kg/npm.md': '# NuGet\n\nsynonyms:: nuget\n',
  'kg/mysql.md': '# MySQL\n\navoid:: Mysql\nrelated:: github\n',
};
const RAISED = { '.terraphim/config.json': '{ "lens": { "severity": { "term-case": "warning" } } }' };

describe('term-case', () => {
  it('reports other spellings as hints, with a quick fix', async () => {
    const editor = await inMemory(GLOSSARY);
    expect(await editor.diagnostics('We use Github.', 'term-case')).toMatchObject([
      { severity: 4, text: 'Github', message: 'Write “GitHub” instead of “Github”.' },
    ]);
    for (const [before, after] of [
      ['It is on git$0hub now.', 'It is on GitHub now.'],
      ["Git$0hub's runners", "GitHub's runners"],
      ['Edit the ya$0ml file on Windows.', 'Edit the YAML file on Windows.'],
      ['It runs on Mac$0OS.', 'It runs on macOS.'],
      ['We write Type$0script.', 'We write TypeScript.'],
      ['> Both ap$0i\n> gateways failed.', '> Both API\n> gateways failed.'],
      ['We met the sl$0o.', 'We met the SLO.'],
      ['# Using Git$0hub', '# Using GitHub'],
      ['We use Nu$0get.', 'We use NuGet.'],
    ])
      expect(Object.values(await editor.actions(before))[0], before).toBe(after);
  });

  it('is quiet where something else explains the spelling', async () => {
    const editor = await inMemory(GLOSSARY);
    for (const text of [
      'The rest can wait. Rest is good, and so is the Rest of it.',
      'Fill the shopping cart, and ask the API gateway about Kubernetes.',
      'See github.com, config.yaml, .github/workflows, @github, GITHUB_TOKEN and github-cli.',
      'See https://github.com/a, `github` and [the docs](github).',
      'Then npm install graphql, or pass -o yaml to it.',
      'Run graphql now, or try graphql init --force.',
      'Set it to "yaml", or call parse(text, yaml) from the yaml module.',
      '| Format |\n| - |\n| yaml |',
      '# INSTALL ON MACOS',
      'NEVER PUSH TO GITHUB, they said.',
      'MacOS works. Nuget does too, and so does nuget.',
      'We use Mysql.',
      'We use Github. <!-- terraphim-ignore: GitHub -->',
    ])
      expect(await editor.diagnostics(text, 'term-case'), text).toEqual([]);
    expect(await editor.diagnostics(GLOSSARY['kg/mysql.md'], 'term-case', 'kg/mysql.md')).toEqual([]);
    expect(await editor.diagnostics('// Parse the yaml.\nlet github;', 'term-case', 'a.ts', 'typescript')).toEqual([]);
  });

  it('offers one way to ignore a word that is also not linked', async () => {
    const editor = await inMemory(GLOSSARY);
    const titles = Object.keys(await editor.actions('We use Git$0hub.'));
    expect(titles).toEqual(['Change to “GitHub”', 'Link to GitHub', 'Ignore here', 'Never match this word']);
  });

  it('neither fails check nor is fixed while it is a hint', async () => {
    const { run } = terminal({ ...GLOSSARY, 'a.md': 'We use Github.\n' });
    expect((await run(['check', '--fix', '--json'])).json()).toMatchObject({ passed: true, changed: [], findings: [] });
  });

  it.each([
    ['the config', RAISED],
    ['severity::', { 'kg/github.md': '# GitHub\n\nseverity:: error\n' }],
  ])('is fixed where that is sure, once %s raises it', async (_, files) => {
    const doubtful = 'It is also called Github.\n\nHe said "we use Github".\n\nThen github sync starts.\n';
    const { run, read } = terminal({
      ...GLOSSARY,
      ...files,
      'a.md': `We use Github.\n\nIt is on github.\n\n${doubtful}`,
    });
    const { findings } = (await run(['check', '--fix', '--json', 'a.md'])).json();
    expect(read('a.md')).toBe(`We use GitHub.\n\nIt is on GitHub.\n\n${doubtful}`);
    expect(findings).toHaveLength(3);
  });
});
