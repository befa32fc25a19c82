import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { terminal } from '../support/cli';
import { adopting, CHURN_IN_EACH_FORM } from '../support/glossary-pages';

it.each(['Sphinx', 'MyST', 'an AsciiDoc list'])('--link writes no Markdown link to %s', async (form) => {
  const [source, files] = CHURN_IN_EACH_FORM[form];
  const shell = terminal({ ...adopting(files, source), 'kg/plan.md': '# Plan', 'a.md': 'The churn rate of a plan.\n' });
  await shell.run(['check', '--link', 'a.md']);
  expect(fs.readFileSync(path.join(shell.root, 'a.md'), 'utf8')).toBe('The churn rate of a [plan](kg/plan.md).\n');
});

const sections = (...titles) => titles.map((title) => `## ${title}\n\nA meaning.\n\n`).join('');
const TEMPLATE = '# Glossary\n\n{% for t in site.data.terms %}\n## {{ t.term }}\n\n{{ t.text }}\n{% endfor %}\n';
const surveyed = async (files) => (await terminal(files).run(['adopt', '--json'])).json().sources;

it('adopt finds abbreviations and a glossary that gives nothing, and no page about either', async () => {
  const sources = await surveyed({
    'includes/abbreviations.md': '*[HTML]: Hyper Text Markup Language\n',
    'style/abbreviations.md': `# Abbreviations\n\n${sections('Plurals', 'Periods')}`,
    'docs/glossary-howto.md': sections('Opening', 'Saving'),
    'docs/glossary-edits.md': sections('Step one', 'Step two'),
    'docs/our-glossary.md': `# How to edit the glossary\n\n${sections('Opening', 'Saving')}`,
    'a/glossary.md': '# Glossary\n\nA pod is a group.\n',
    'b/GLOSSARY.rst': 'Glossary\n========\n\nA pod is a group.\n',
  });
  const unusable = (path, layout) => ({
    path,
    state: 'unusable',
    left_out: [{ message: expect.stringContaining(layout) }],
  });
  expect(sources).toMatchObject([
    unusable('a/glossary.md', 'a definition list'),
    unusable('b/GLOSSARY.rst', '.. glossary::'),
    { path: 'includes/abbreviations.md', concepts: 1 },
  ]);
});

it('adopt names each heading that gave no term, with its line', async () => {
  const sources = await surveyed({
    'a/glossary.md': `# Glossary\n\n${sections('Pod', 'Node', 'References')}## Z\n`,
    'b/glossary.md': TEMPLATE,
  });
  expect(sources).toMatchObject([
    { concepts: 2, left_out: [{ line: 11, message: expect.stringMatching(/References.*label/) }] },
    { concepts: 0, left_out: [{ line: 4, message: expect.stringMatching(/t\.term.*build/) }] },
  ]);
});

const rows = (...terms) => `| Term | Meaning |\n|--|--|\n${terms.map((term) => `| ${term} | One. |\n`).join('')}\n`;

it.each([
  ['a template', TEMPLATE, 'Words.'],
  ['a term that was not read', sections('Pod', 'Synonyms', 'Node'), 'Some synonyms.'],
  ['a name that was not split', rows('control-flow graph, CFG', 'Pod'), 'A CFG.'],
  [
    'an avoided term that was not read',
    `${sections('Pod', 'Node')}| Term | Meaning | Avoid |\n|--|--|--|\n| Taint | One. | blemish |\n`,
    'A blemish.',
  ],
  [
    'a heading that was a concept',
    `## Basics\n\nOurs.\n\n${rows('Pod', 'Node')}## Others\n\nMore.\n\n${rows('Taint', 'Seat')}${sections('Mapping')}`,
    'See [this](kg:mapping).',
  ],
])('a glossary.md that passed check in 1.0 still does, with %s', async (_, glossary, prose) => {
  const config = JSON.stringify({ lens: { severity: { 'unlinked-term': 'error' } } });
  const { run } = terminal({ 'glossary.md': glossary, '.terraphim/config.json': config, 'a.md': `${prose}\n` });
  expect((await run(['check'])).code).toBe(0);
});
