import { expect, it } from 'vitest';
import { FORMATS } from '../../server/src/core/glossary/formats/index';
import { NO_NEIGHBOURS, parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { CHURN_IN_EACH_FORM } from '../support/glossary-pages';

function sourcesIn(files) {
  const paths = ['README.md', ...Object.keys(files)].map((name) => `/glossary/${name}`);
  const neighbours = { ...NO_NEIGHBOURS, text: (path) => files[path.slice('/glossary/'.length)] ?? '' };
  return FORMATS.flatMap((format) => format.find?.(paths, neighbours) ?? []).map(({ path }) => path.slice(10));
}

it.each(Object.entries(CHURN_IN_EACH_FORM))('finds %s', (_, [source, files]) => {
  expect(sourcesIn(files)).toEqual([source]);
});

it('finds each translation, and a Sphinx glossary of any name, and no other page', () => {
  const sections = '# Guide\n\n## One\n\nWords.\n\n## Two\n\nWords.\n';
  expect(
    sourcesIn({
      ...CHURN_IN_EACH_FORM['pages with YAML'][1],
      'content/fr/churn.md': '',
      'content/blog/_index.md': '---\ntitle: Blog\n---\n',
      'content/blog/one.md': sections,
      'content/blog/setting-up-a-glossary.md': sections,
      'legal/terms/use.md': sections,
      'legal/terms/sale.md': sections,
      'docs/conf.py': '',
      'docs/words.rst': '.. glossary::\n\n   egg\n      Old.\n',
      'docs/howto.rst': 'Write::\n\n   .. glossary::\n\n      egg\n         Old.\n',
    }).sort(),
  ).toEqual(['content/en', 'content/fr', 'docs/words.rst']);
});

it.each([
  ['/g.rst', '.. glossary::\n\n  Größe (or "size")\n    A.\n\n  請求書\n    B.\n', 'term-Grosze-or-size', 'term-0'],
  ['/g.adoc', '[#one]\n== Fee\n\nA.\n\n== Sales Tax 2.0\n\nB.\n\n== Levy\n[[two]]\nC.', 'one', '_sales_tax_2_0', 'two'],
])('keeps the anchors that the site gives the entries of %s', (path, text, ...anchors) => {
  expect(parseGraphFile(path, text, 'glossary').concepts.map(({ sources }) => sources[0].anchor)).toEqual(anchors);
});

it('gives the reason for a page that it leaves out', () => {
  expect(parseGraphFile('/g/old.md', '---\ntitle: Old\ndeprecated: true\n---\n', 'in-glossary').unused).toEqual([
    { entry: 'Old', reason: 'it is deprecated', line: 0 },
  ]);
});
