/** What authoring reports as made is there when the glossary is next read. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { caseCount } from '../support/case-count';
import { CONFIG, listing } from '../support/contexts';
import { applyEdits } from '../support/editor';
import { inMemory } from '../support/memory-server';

const SEED = Number(process.env.SEED ?? 20261231);
const RUNS = Number(process.env.RUNS ?? caseCount({ sample: 10, inCi: 150 }));

const page = (text) => ({ 'glossary.md': text });
/** Each has the concepts Quote and Seat. */
const LAYOUTS = {
  'concept files': { 'kg/quote.md': '# Quote\n\nAn offer.\n', 'kg/seat.md': '# Seat\n\nA licence.\n' },
  'front matter': {
    'kg/quote.md': '---\naliases: [tender]\n---\n# Quote\n\nAn offer.\n',
    'kg/seat.md': '# Seat\n\nA licence.\n',
  },
  'a listed folder': {
    ...listing({ path: 'terms', scope: '**' }),
    'terms/quote.md': '# Quote\n\nAn offer.\n',
    'terms/seat.md': '# Seat\n\nA licence.\n',
  },
  headings: page('# Glossary\n\n## Quote\n\nAn offer.\n\n## Seat\n\nA licence.\n'),
  'headings before references': page(
    '# Glossary\r\n\r\n## Quote\r\n\r\nAn offer.\r\n\r\n## Seat\r\n\r\nA licence.\r\n\r\n## See also\r\n\r\nMore.',
  ),
  'bold terms': page('- **Quote**: An offer.\n- **Seat**: A licence.'),
  'a definition list': page('Quote\n: An offer.\n\nSeat\n: A licence.\n'),
  'a table': page(
    '| Term | Definition | Synonyms | Avoid |\n|-|-|-|-|\n| Quote | An offer. | | |\n| Seat | A licence. | | chair |\n\nAfter.\n',
  ),
  'a bare table': page('Term | Meaning\r\n-|-\r\nQuote | An offer.\r\nSeat | A licence.'),
  'a table with the term second': page(
    '| Meaning | Term | Owner |\n|-|-|-|\n| An offer. | Quote | Sales |\n| A licence. | Seat | |\n',
  ),
};

const request = (editor, method, params) =>
  editor.request(`terraphim/${method}`, { uri: editor.uri('a.md'), isVerbatim: true, ...params });
const create = (editor, name, aliases = []) => request(editor, 'createConcepts', { concepts: [{ name, aliases }] });
const conceptsOf = async (editor) =>
  Object.fromEntries((await editor.request('terraphim/concepts', {})).map((one) => [one.name, one.description]));
const addSynonym = async (editor, term) => {
  const { id } = (await editor.request('terraphim/concepts', {})).find(({ name }) => name === 'Quote');
  return request(editor, 'addSynonym', { id, term });
};
const OWN = { Quote: 'An offer.', Seat: 'A licence.' };

/** A new server on the files, after the edit and with a description typed at the cursor. */
function described(editor, files, { edit, describeAt }) {
  const [[name, text]] = Object.entries(editor.afterEdit(edit));
  const typed = applyEdits(text, [{ range: { start: describeAt, end: describeAt }, newText: 'Money owed.' }]);
  return inMemory({ ...files, [name]: typed });
}

describe.each(Object.entries(LAYOUTS))('in %s', (_, files) => {
  it.each([[[]], [['levy']]])('what is typed at the cursor is the description, with aliases %j', async (aliases) => {
    const editor = await inMemory(files);
    const created = await create(editor, 'Tax', aliases);
    const after = await described(editor, files, created);
    expect(await conceptsOf(after)).toEqual({ ...OWN, Tax: 'Money owed.' });
    for (const alias of aliases) expect(await after.hover(`a $0${alias}`)).toContain('Money owed.');
  });

  it('keeps signs in a name as text', async () => {
    const editor = await inMemory(files);
    for (const name of ['.NET', 'C++', 'Node.js', 'in|out', 'List[T]', 'Terms, conditions', 'CI/CD', '$state'])
      expect(await conceptsOf(await described(editor, files, await create(editor, name)))).toEqual({
        ...OWN,
        [name]: 'Money owed.',
      });
  });

  const words = ['tax', 'Source', 'R', 'it', 'Example', 'Index', 'Terms', 'Also:', 'A-C', 'größe', '請求', '7', 'or'];
  const signs = [' ', ' ', ' ', ...'|,;:*_`#[]()<>{}"\'\\/.-+&!~=$', '::', '**', '<!--', '{#', '---'];
  const term = fc
    .array(fc.oneof(fc.constantFrom(...words), fc.constantFrom(...signs)), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join('').replace(/ +/g, ' ').trim())
    .filter((text) => !/`.+`/.test(text));
  const unlessRefused = (answer) =>
    answer.catch(
      (error) => void expect(error).toMatchObject({ code: -32803, message: expect.stringMatching(/\w+ \w+.*\.$/) }),
    );

  it('a random name or synonym is refused with a cause, or read back exactly', { timeout: 300_000 }, async () => {
    const editor = await inMemory(files);
    const property = fc.asyncProperty(term, async (text) => {
      const created = await unlessRefused(create(editor, text));
      if (created) {
        // A bracket may give an alias.
        const [name] = created.names;
        if (!/[([]/.test(text)) expect(name).toBe(text);
        expect(await conceptsOf(await described(editor, files, created))).toEqual({ ...OWN, [name]: 'Money owed.' });
      }
      const edit = await unlessRefused(addSynonym(editor, text));
      if (!edit) return;
      const after = await inMemory({ ...files, ...editor.afterEdit(edit) });
      expect(await conceptsOf(after)).toEqual(OWN);
      await expect(addSynonym(after, text)).rejects.toThrow(`already has the term “${text}”`);
    });
    await fc.assert(property, { seed: SEED, numRuns: RUNS });
  });
});

describe('what would not be read', () => {
  it.each([
    ['headings', 'Source', 'as a label'],
    ['headings', 'R', 'as a label, a letter'],
    ['bold terms', 'Example', 'as a label'],
    ['a table', 'R', 'as a label, a letter'],
    ['headings', 'repository, repo', 'as “repository”'],
    ['concept files', '1. Tax', 'as “Tax”'],
    ['concept files', 'it', 'function word'],
  ])('is refused in %s: %s', async (layout, name, cause) => {
    await expect(create(await inMemory(LAYOUTS[layout]), name)).rejects.toThrow(cause);
  });

  it.each([
    ['headings', 'Source (concept)', 'glossary.md'],
    ['headings', 'R (concept)', 'glossary.md'],
    ['concept files', 'Source', 'kg/source.md'],
    ['concept files', 'R', 'kg/r.md'],
    ['concept files', 'IT', 'kg/it.md'],
    ['concept files', '.NET', 'kg/dotnet.md'],
    ['concept files', '$state', 'kg/state-term.md'],
    ['a listed folder', 'Index', 'terms/index-term.md'],
    ['a listed folder', 'Style Guide', 'terms/style-guide-term.md'],
  ])('has a way that works in %s: %s', async (layout, name, file) => {
    const editor = await inMemory(LAYOUTS[layout]);
    expect((await create(editor, name)).files).toEqual([editor.uri(file)]);
  });

  it('is refused as a synonym', async () => {
    const editor = await inMemory({ ...LAYOUTS['a table'], [CONFIG]: '{"lens":{"ignoreTerms":["bid"]}}' });
    await expect(addSynonym(editor, 'it')).rejects.toThrow('function word');
    await expect(addSynonym(editor, 'bid')).rejects.toThrow('lens.ignoreTerms');
    await expect(addSynonym(editor, 'n/a')).rejects.toThrow('would not read “n/a”');
  });

  it('is refused after a code fence that was never closed', async () => {
    const editor = await inMemory(page('## Quote\n\nAn offer.\n\n```js\nquote();\n'));
    await expect(create(editor, 'Tax')).rejects.toMatchObject({ data: { place: { uri: editor.uri('glossary.md') } } });
  });

  it('is refused if it would change a concept', async () => {
    const editor = await inMemory(page('| Meaning | Term |\n|-|-|\n| An offer. | Quote |\n'));
    await expect(addSynonym(editor, 'tender')).rejects.toThrow('would change how Quote is read');
  });
});

describe('a selection', () => {
  it.each([
    ['credit memo.', 'credit memo'],
    ['“credit memo,”', 'credit memo'],
    ['(**credit memo**).', 'credit memo'],
    ['_credit memo_', 'credit memo'],
    ['**credit memo', 'credit memo'],
    ['[credit memo](a.md),', 'credit memo'],
    ['broker’s', 'broker'],
    ["brokers'", 'brokers'],
    ['credit\r\n> memo?', 'credit memo'],
    ['server-\n  side', 'server-side'],
    ['## Credit memo\n', 'Credit memo'],
    ['「請求書」。', '請求書'],
    ['".NET",', '.NET'],
    ['...memo', 'memo'],
    ['(C++)', 'C++'],
    ['C#.', 'C#'],
    ['Node.js.', 'Node.js'],
    ['`printf()`;', 'printf()'],
    ['Value Added Tax (VAT).', 'Value Added Tax (VAT)'],
    ['the U.S.', 'the U.S.'],
    ['"cold" start', '"cold" start'],
    ['--force', '--force'],
    ['A*', 'A*'],
    ['__init__,', '__init__', 'a.py'],
    ['credit\n// memo.', 'credit memo', 'a.ts'],
  ])('%j gives %j', async (selection, term, name = 'a.md') => {
    const editor = await inMemory({});
    expect(await editor.request('terraphim/selectedTerm', { uri: editor.uri(name), selection })).toBe(term);
  });

  it('is what a request takes a term for, unless it is verbatim', async () => {
    const editor = await inMemory({});
    const concepts = [{ name: 'Yahoo!' }];
    expect((await request(editor, 'createConcepts', { concepts, isVerbatim: false })).names).toEqual(['Yahoo']);
    expect((await request(editor, 'createConcepts', { concepts })).names).toEqual(['Yahoo!']);
  });
});
