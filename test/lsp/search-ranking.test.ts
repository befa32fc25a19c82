import { describe, expect, test } from 'vitest';
import { config, GLOSSARY, highlighted, local, startSearch, template } from './search-support';

const RANKERS = ['terraphim-graph', 'terraphim-graph-classic', 'bm25', 'bm25plus', 'bm25f', 'title-scorer'];
const everyRanker = config(Object.fromEntries(RANKERS.map((name) => [name, { relevance_function: name }])));

test('the verb that frames a question does not count', async () => {
  const { found } = await startSearch({ 'make.md': '# Make\n\nRun make.', 'fields.md': 'A field can be required.' });
  expect(await found('how do I make a field required')).toEqual(['fields.md']);
  expect(await found('how to use make')).toEqual(['make.md']);
});

test('a section of a long reference page comes before a page that only uses the word', async () => {
  const sections = Array.from({ length: 200 }, (_, at) => `## option${at}\n`).join('\n');
  const { found } = await startSearch({
    ...Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`${at}.md`, '# Notes\n\n## Plans\n\nNone.\n'])),
    'options.md': `# Options\n\n${sections}\n## timeout\n`,
    'story.md': `# Story\n\nOnce a timeout, ${'and so on '.repeat(5)}then another timeout.\n`,
  });
  expect(await found('timeout')).toEqual(['options.md', 'story.md']);
});

test('tests come after what they test, unless the query asks for them', async () => {
  const { found, search } = await startSearch({
    'test/refund/page.js': 'run();',
    'spec/money.md': '# Money\n\n## Refund\n\nA refund takes a day. No test.',
    'src/latest.js': 'export function refund() {} // Makes a refund.',
  });
  expect((await found('refund')).at(-1)).toBe('test/refund/page.js');
  const reasons = (await search('refund')).results.map(({ why }) => why.includes('ranked lower as a test'));
  expect(reasons).toEqual([false, false, true]);
  expect((await found('refund test'))[0]).toBe('test/refund/page.js');
});

test('an import is shown only after the lines that show as much', async () => {
  const { search } = await startSearch({ 'A.java': 'package cargo;\nimport shop.Cargo;\n\nCargo load() {}\n' });
  const [{ matches }] = (await search('cargo')).results;
  expect(matches.map(({ preview }) => preview)).toEqual(['Cargo load() {}', 'package cargo;', 'import shop.Cargo;']);
});

test('a snippet does not begin by repeating the title of the front matter', async () => {
  const { search } = await startSearch({ 'a.md': '---\ntitle: Sampling\n---\n\nSampling keeps some traces.\n' });
  expect((await search('sampling')).results[0].matches[0].preview).toBe('Sampling keeps some traces.');
});

test.each(["\n  'Keeping some\n  traces'", ' >-\r\n  Keeping some\r\n  traces', ' Keeping some\n  traces'])(
  'a title that is wrapped as %j is read whole',
  async (title) => {
    const { search } = await startSearch({ 'a.md': `---\ntitle:${title}\ndate: 2026\n---\n\n## Sampling\n` });
    expect((await search('sampling')).results[0].title).toBe('Keeping some traces');
  },
);

test('a drawing comes after a page with the same words', async () => {
  const { found } = await startSearch({ 'flow.svg': '<text>flow</text>', 'notes.md': 'The flow of an order.' });
  expect(await found('flow')).toEqual(['notes.md', 'flow.svg']);
});

describe('the glossary in a search', () => {
  test('a11y finds a page that only says accessibility, below one that says a11y', async () => {
    const { search, found, nameOf } = await startSearch({
      ...template('frontend'),
      'audit.md': '# Accessibility audit\n\nWe check accessibility each quarter.',
      'lint.md': '# Lint\n\nTurn on the a11y rules.',
      'login.md': '# Access\n\nUsers access their account.',
    });
    expect(await found('a11y')).toEqual(['lint.md', 'audit.md']);
    const { concepts, results } = await search('a11y');
    expect(concepts).toEqual(['Accessibility']);
    const audit = results.find((result) => nameOf(result) === 'audit.md');
    expect(audit).toMatchObject({ title: 'Accessibility audit', concepts: ['Accessibility'], haystack: 'Ripgrep' });
    expect(audit.why).toBe('Names the concept Accessibility.');
    expect(audit.matches.flatMap(highlighted)).toEqual(['Accessibility', 'accessibility']);
    expect(results.map(({ score }) => score)).toEqual(results.map(({ score }) => score).sort((a, b) => b - a));
  });

  test('"svelte component" finds more than bm25plus, and keeps the literal hits on top', async () => {
    const { found } = await startSearch({
      ...template('frontend'),
      ...everyRanker,
      'card.md': '# Card\n\nA Svelte component that shows a product.',
      'list.md': '# List\n\nThis component is written in Svelte.',
      'routes.md': '# Routes\n\nFetch in the load function of +page.ts.',
      'counter.js': 'let count = $state(0);',
      'stones.md': '# Stones\n\nA rune from the year 900.',
    });
    const plain = await found('svelte component', { role: 'bm25plus' });
    const withGraph = await found('svelte component', { role: 'terraphim-graph' });
    expect(plain.toSorted()).toEqual(['card.md', 'list.md']);
    expect(withGraph.slice(0, 2)).toEqual(['card.md', 'list.md']);
    expect(withGraph.slice(2).sort()).toEqual(['counter.js', 'routes.md']);
  });

  test('a file that matches by its name alone shows its first words, not its front matter', async () => {
    const { request } = await startSearch({ 'refunds.md': '---\ntitle: Money\n---\n\nWe pay back.' });
    expect((await request('terraphim/search', { query: 'refunds' })).results[0].matches).toMatchObject([
      { preview: 'We pay back.' },
    ]);
  });

  test('a synonym stands in for a missing word', async () => {
    const { found } = await startSearch({
      ...GLOSSARY,
      ...everyRanker,
      'a.md': 'An overdue library book.',
      'b.md': 'An overdue supplier invoice.',
    });
    expect(await found('overdue bill', { role: 'bm25f' })).toEqual(['a.md', 'b.md']);
    expect(await found('overdue bill', { role: 'terraphim-graph' })).toEqual(['b.md', 'a.md']);
  });

  test('a file in which the concepts of the query meet comes first', async () => {
    const topic = (name) => `# ${name}\n\nsynonyms:: ${[...'123456789'].map((n) => `${name}q${n}`).join(', ')}\n`;
    const { found } = await startSearch({
      'kg/alpha.md': topic('Alpha'),
      'kg/beta.md': topic('Beta'),
      'a.md': 'alpha and then otherq1',
      'b.md': 'alpha and then betaq1',
    });
    expect(await found('alpha beta ')).toEqual(['b.md', 'a.md']);
  });

  test("the glossary's own files come after real hits", async () => {
    const { search, nameOf } = await startSearch({ ...GLOSSARY, 'a.md': 'Send the invoice.', 'b.md': 'Pay the bill.' });
    const { results } = await search('invoice');
    expect(nameOf(results[0])).toBe('a.md');
    expect(results.find((result) => nameOf(result) === 'kg/invoice.md').why).toContain('file of the glossary');
  });

  test('a trigger is the fallback when the query has no term', async () => {
    const { search, found } = await startSearch({
      ...GLOSSARY,
      'kg/dunning.md': '# Dunning\n\ntrigger:: chasing customers who pay late\n',
      'a.md': 'Dunning starts on day 30.',
    });
    expect((await search('late customers')).concepts).toEqual(['Dunning']);
    expect(await found('late customers')).toEqual(['a.md']);
    expect((await search('late customers bill')).concepts).toEqual(['Invoice']);
    expect((await search('early birds')).concepts).toEqual([]);
  });

  test('a pinned concept joins every query', async () => {
    const { search, found } = await startSearch({
      'kg/gdpr.md': '# GDPR\n\npinned:: true\n',
      'a.md': 'Export it as CSV.',
      'b.md': 'Export it under GDPR.',
      'c.md': 'GDPR rules.',
    });
    expect((await search('export')).concepts).toEqual(['GDPR']);
    expect(await found('export')).toEqual(['b.md', 'a.md', 'c.md']);
  });

  test('concepts narrow the results', async () => {
    const { search, found } = await startSearch({
      ...GLOSSARY,
      'a.md': 'Send the bill.',
      'b.md': 'Send the bill and a refund slip.',
      'c.md': 'Send flowers.',
    });
    const { results } = await search('flowers send');
    expect(results.map(({ concepts }) => concepts.join())).toEqual(['', 'Invoice', 'Invoice,Credit Note']);
    expect(await found('send', { filters: { concepts: ['Invoice'] } })).toEqual(['a.md', 'b.md']);
    expect(await found('send', { filters: { concepts: ['Invoice', 'Credit Note'] } })).toEqual(['b.md']);
    expect(await found('send', { filters: { concepts: ['Unknown'] } })).toEqual([]);
  });

  test('with terraphim_it, terms in a snippet point to their concepts', async () => {
    const { search, uri } = await startSearch({
      ...GLOSSARY,
      ...config({ Linked: { terraphim_it: true }, Plain: { terraphim_it: false } }),
      'a.md': '   Send two bills today.',
    });
    const first = async (role) => (await search('today', { role })).results[0].matches[0];
    expect((await first('Linked')).terms).toMatchObject([
      { start: 9, end: 14, concept: 'Invoice', location: { uri: uri('kg/invoice.md') } },
    ]);
    expect((await first('Plain')).terms).toBeUndefined();
  });
});

describe('relevance functions', () => {
  test('an exact title beats repeated words', async () => {
    const { found } = await startSearch({
      ...GLOSSARY,
      'x.md': '# Credit Note\n\nHow to raise one.',
      'y.md': 'credit to a note on '.repeat(30),
    });
    expect(await found('credit note')).toEqual(['x.md', 'y.md']);
  });

  test('a lock file does not crowd out a real hit', async () => {
    const { found } = await startSearch({
      'package-lock.json': '"vite": 1,\n'.repeat(50),
      'a.md': 'We build with Vite.',
    });
    expect(await found('vite')).toEqual(['a.md', 'package-lock.json']);
  });

  test('each weighs what its name says', async () => {
    const { found, search } = await startSearch({
      ...everyRanker,
      'titled.md': `# Walrus\n\n${'Other words follow. '.repeat(20)}`,
      'often.md': '# Seals\n\nwalrus walrus walrus',
      'walrus/named.md': '# Tusks\n\nIvory.',
    });
    expect(await found('walrus', { role: 'bm25' })).toEqual(['often.md', 'titled.md']);
    expect(await found('walrus', { role: 'bm25plus' })).toEqual(['often.md', 'titled.md']);
    expect(await found('walrus', { role: 'bm25f' })).toEqual(['titled.md', 'walrus/named.md', 'often.md']);
    expect(await found('walrus', { role: 'title-scorer' })).toEqual(['titled.md', 'walrus/named.md', 'often.md']);
    expect((await search('walrus', { role: 'bm25f' })).results[0].why).toBe('“walrus” in the title and text.');
  });

  test('bm25 and bm25plus give the textbook scores', async () => {
    const role = (name) => ({ relevance_function: name, haystacks: [local('docs')] });
    const { search } = await startSearch({
      ...config({ bm25: role('bm25'), plus: role('bm25plus') }),
      'docs/a.txt': 'fig fig plum',
      'docs/b.txt': 'plum',
    });
    const saturation = (2 * 2.2) / (2 + 1.2 * (0.25 + (0.75 * 3) / 2));
    expect((await search('fig', { role: 'bm25' })).results[0].score).toBeCloseTo(Math.LN2 * saturation, 10);
    expect((await search('fig', { role: 'plus' })).results[0].score).toBeCloseTo(Math.LN2 * (saturation + 1), 10);
  });

  test('equal scores go by path, and pages neither repeat nor skip', async () => {
    const { found, search } = await startSearch({ 'c.txt': 'fig', 'a.txt': 'fig', 'd.txt': 'fig', 'b.txt': 'fig' });
    expect(await found('fig', { limit: 3 })).toEqual(['a.txt', 'b.txt', 'c.txt']);
    expect(await found('fig', { limit: 3, page: 2 })).toEqual(['d.txt']);
    expect(await search('fig', { limit: 3 })).toMatchObject({ more: true, total: 4 });
    expect(await search('fig', { limit: 4 })).toMatchObject({ more: false, total: 4 });
  });
});

describe('terraphim-graph-classic', () => {
  async function scores(documents, query) {
    const concepts = ['alpha', 'beta', 'gamma', 'delta', 'epsilon'].map((name) => [`kg/${name}.md`, `# ${name}\n`]);
    const { search } = await startSearch({
      ...Object.fromEntries(concepts),
      ...Object.fromEntries(documents.map((text, at) => [`docs/d${at + 1}.md`, text])),
      ...config({ Classic: { relevance_function: 'terraphim-graph-classic', haystacks: [local('docs')] } }),
    });
    return (await search(query)).results.map(({ title, score }) => `${title} ${score}`);
  }

  test.each([
    ['the worked example', ['alpha beta alpha', 'alpha beta'], 'alpha', ['d1.md 10', 'd2.md 5']],
    ["Terraphim's toy case", ['alpha beta', 'gamma alpha beta delta epsilon'], 'alpha', ['d2.md 10', 'd1.md 5']],
    ['a pair of one concept counts twice for its node', ['alpha alpha alpha'], 'alpha', ['d1.md 7']],
    ['a file with one match has no edge', ['alpha beta', 'alpha'], 'alpha', ['d1.md 3']],
    ['the query is one needle', ['alpha beta', 'beta alpha'], 'Alpha Beta', ['d1.md 6']],
    // Punctuation stays on a word, so only the first has "alpha": 9 + 1 + 4, and floor(0.3 × 5 × ln 2) = 1.
    ['TF-IDF adds 30%', ['alpha '.repeat(5), 'alpha, beta'], 'alpha', ['d1.md 15', 'd2.md 11']],
    ['with no edges, TF-IDF times ten', ['figs', 'fig fig'], 'fig', ['d2.md 13', 'd1.md 0']],
  ])('%s', async (_, documents, query, expected) => {
    expect(await scores(documents, query)).toEqual(expected);
  });
});
