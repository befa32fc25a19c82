import { describe, expect, test } from 'vitest';
import { config, highlighted, startSearch, template } from './search-support';

const FILLER = 'Other words follow here. '.repeat(40);
/** Files that have a word of "layout shift" in their names, or both words but not as the term. */
const DECOYS = {
  'src/layout.js': 'export function layout(queue) { return queue.shift(); }',
  'layout.md': '# Layout\n\nChoose a layout. Shift it left.\n\n- layout\n- shift\n\nThe layout\n\nShift, layout, shift',
};

describe.each([
  ['in the glossary', template('frontend')],
  ['with no glossary', {}],
])('a term %s', (_, glossary) => {
  test('ranks above its words, however a file writes it', async () => {
    const holders = {
      'a.md': `${FILLER}It causes layout shift.`,
      'b.md': `${FILLER}Two Layout-Shifts.`,
      'c.md': `\ufeff${FILLER}It causes **layout\r\nshift**.`,
      'd.js': `/* ${FILLER}No layout\n * shift. */`,
      'e.js': `/* ${FILLER} */ let layoutShift;`,
      'test/f.js': `/* ${FILLER} */ let MAX_LAYOUT_SHIFT;`,
    };
    const { found, search, notify } = await startSearch({ ...glossary, ...DECOYS, ...holders });
    const expectHoldersFirst = async (query) =>
      expect.soft((await found(query)).slice(0, 6).sort(), query).toEqual(Object.keys(holders));
    const queries = ['layout shift', 'Layout Shifts ', 'layout-shift', 'layoutShift', 'layout shi'];
    for (const query of [...queries, 'what is a layout shift?']) await expectHoldersFirst(query);
    const scores = (await search('layout shift')).results.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));

    await notify('terraphim/cancelIndex', {});
    await expectHoldersFirst('layout shift');
  });

  test.each([
    ['Interaction to Next Paint', 'next-paint/interaction.js', 'interaction(next, paint)'],
    ['Largest Contentful Paint', 'paint.md', '# First Contentful Paint\n\nThe largest.'],
    ['sign in', 'sign.js', 'export function sign() {}'],
    ['服务网格', 'mesh.md', '# 网格\n\n网格很好，服务也好。'],
    ['서비스 메시', 'service.md', '# 서비스\n\n서비스입니다. 메시입니다.'],
  ])('%s comes before %s', async (term, decoy, text) => {
    const { found } = await startSearch({ ...glossary, [decoy]: text, 'z.md': `${FILLER}${term}.` });
    expect(await found(term)).toEqual(['z.md', decoy]);
  });
});

describe('a term as a person writes it', () => {
  const glossary = { 'kg/form-field.md': '# Form Field\n' };

  test('comes before the same words in code', async () => {
    const prose = { 'a.md': 'Two form fields.', 'b.md': 'A form-field.', 'c.js': '/* A form\n * field. */' };
    const code = ['form.fields', 'formField', 'myForm field', 'form field_name', 'form(field)', '$form field'];
    const { found } = await startSearch({
      ...glossary,
      ...Object.fromEntries(Object.entries(prose).map(([name, text]) => [name, FILLER + text])),
      ...Object.fromEntries(code.map((text, at) => [`form/field${at}.js`, `${text};`.repeat(5)])),
    });
    expect((await found('form field')).slice(0, 3).sort()).toEqual(Object.keys(prose));
  });

  test('letter for letter is first, and a file that is named after it is next', async () => {
    const { found, search } = await startSearch({
      ...glossary,
      'FormField.java': 'class FormField {}',
      'plural.md': 'Form fields, and more form fields.',
      'best.md': `${FILLER}A form field.`,
      'worse.md': `${FILLER}${FILLER}A form field.`,
    });
    expect(await found('form field')).toEqual(['best.md', 'FormField.java', 'plural.md', 'worse.md']);
    expect((await found('form field -best'))[0]).toBe('worse.md');
    const scores = (await search('form field')).results.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  });

  test('in a test is not put before the class of that name', async () => {
    const files = { 'FormField.java': 'class FormField {}', 'test/input.test.js': `// ${FILLER}A form field.` };
    const { found } = await startSearch({ ...glossary, ...files });
    expect(await found('form field')).toEqual(Object.keys(files));
  });

  test('is not put before the page of that title', async () => {
    const { found } = await startSearch({ ...glossary, 'a.md': `${FILLER}A form field.`, 'b.md': '# Form fields' });
    expect(await found('form field')).toEqual(['b.md', 'a.md']);
  });
});

test('a question that holds a term is about that term', async () => {
  const { found } = await startSearch({
    ...template('frontend'),
    'images/layout.md': '# Layout of images\n\nAvoid large images.',
    'notes.md': `${FILLER}It causes layout shift.`,
  });
  expect(await found('avoid layout shift with images')).toEqual(['notes.md', 'images/layout.md']);
});

test('the typed term comes first, then its true synonyms, then shared words and the rest of its topic', async () => {
  const { found, search, nameOf } = await startSearch({
    ...template('frontend'),
    'term.md': `${FILLER}Largest Contentful Paint, a CSS variable, accessibility.`,
    'synonym.md': `${FILLER}\nPaint it.\nThe LCP.\nA CSS custom property, a11y.`,
    'access/paint/variable.js': 'run();',
    'topic.md': '# Lighthouse and TTFB\n\nWCAG, design tokens.',
  });
  for (const query of ['Largest Contentful Paint', 'CSS variable', 'accessibility']) {
    const expected = ['term.md', 'synonym.md', 'access/paint/variable.js'];
    expect.soft((await found(query)).slice(0, 3), query).toEqual(expected);
  }
  expect(await found('LCP')).toEqual(['synonym.md', 'term.md', 'topic.md']);
  const { results } = await search('Largest Contentful Paint');
  expect(highlighted(results.find((result) => nameOf(result) === 'synonym.md').matches[0])).toEqual(['LCP']);
});

test('a page that the words name is not put below a passing run of them', async () => {
  const { found } = await startSearch({
    'hooks.md': '# Hooks\n\n## transport\n\nIt carries a value.',
    'options.md': '# Page options\n\nSet ssr to false.',
    'other.md': `${FILLER}See the transport hooks, and the ssr page option.`,
  });
  expect(await found('transport hooks')).toEqual(['hooks.md', 'other.md']);
  expect(await found('ssr page option')).toEqual(['options.md', 'other.md']);
});

test('bm25f knows runs, but no synonyms', async () => {
  const { found } = await startSearch({
    ...template('frontend'),
    ...config({ Plain: { relevance_function: 'bm25f' } }),
    'css.md': '# CSS',
    'a.md': `${FILLER}A CSS variable.`,
    'b.md': `${FILLER}A CSS custom property.`,
  });
  expect(await found('CSS variable')).toEqual(['a.md', 'css.md', 'b.md']);
});
