import { describe, expect, it } from 'vitest';
import { eventually, rangeText, SHOP, startEditor } from '../support/editor';
import { inMemory } from '../support/memory-server';

/** The graph as `id: Name = terms`, with no problem reported. */
async function graphOf(files) {
  const editor = await inMemory(files);
  const lines = [];
  for (const { id, name } of await editor.request('terraphim/concepts', {})) {
    const { terms, avoided } = await editor.request('terraphim/conceptDetails', { id });
    lines.push([`${id}: ${name}`, ...terms, ...avoided.map((term) => `!${term}`)].join(' = '));
  }
  expect(editor.status()[0].problems).toEqual([]);
  for (const [name, text] of Object.entries(files)) {
    expect((await editor.diagnostics(text, undefined, name)).filter(({ severity }) => severity < 4)).toEqual([]);
  }
  return lines;
}

describe('reading concept files', () => {
  it.each([
    '# Sales Tax\n\nsynonyms:: levy, duty',
    '\uFEFF# Sales Tax\r\n\r\nSYNONYMS :: levy; duty;\r\n',
    'Sales Tax\n=====\n\n- Synonyms:: levy，duty',
    '# **Sales** Tax #\n\n[synonyms::] levy、 duty',
    '# Sales Tax\n\n**aliases::** `levy`, "duty"',
    '# Sales Tax\n\nsynonyms:: *levy* (old, formal), duty.',
    'Draft.\n\n# 1. Sales Tax:\n\nsynonyms:: levy, duty',
    '# Sales Tax\nalias:: [[levy]], [[duty]]',
    '# Sales Tax\n\nsynonyms::\n- levy\n- duty\n\nText.',
    '# Sales Tax\n\nsynonyms:: levy,\n  duty',
    '---\ntitle: @not: [yaml\nsynonyms:: levy\naliases: [duty]\n---\n# Sales Tax',
    '---\naliases:\n  - levy\n  - "duty"\ntags: [x]\n---\n\n# Sales Tax',
    '# Sales Tax\n\n```\n# Other\nsynonyms:: no\n```\n<!--\nsynonyms:: no\n-->\nsynonyms:: levy, , duty',
  ])('%j', async (text) => {
    const [line] = await graphOf({ 'kg/sub/Tax.md': text, 'kg/README.md': '# Read me' });
    expect(line.split(' = ').sort()).toEqual(['duty', 'levy', 'tax: Sales Tax']);
  });

  it('finds terms at the right place with a BOM and CRLF', async () => {
    const editor = await inMemory({ 'kg/tax.md': '\uFEFF# Sales Tax\r\n\r\nsynonyms:: levy\r\n' });
    expect(rangeText((await editor.ask('textDocument/hover', 'Intro\r\nthe le$0vy\r\n')).range)).toBe('1:4-8');
    expect(rangeText((await editor.ask('textDocument/definition', 'the le$0vy'))[0].range)).toBe('0:2-11');
  });

  it('takes sections with their own synonyms as concepts, and merges concepts of one name', async () => {
    const ops =
      '# Ops\n\n## CI/CD\n\n[synonyms::] pipeline\n\n### Examples\n\nSome.\n\n## Secrets\n\n[synonyms::] vault\n\n## See also\n';
    expect(
      await graphOf({
        'kg/ops.md': ops,
        'kg/secret store.md': '# secrets\n\nsynonyms:: keys',
        'kg/prose.md': 'No heading.',
      }),
    ).toEqual(['ops#cicd: CI/CD = pipeline', 'prose: prose', 'ops#secrets: Secrets = vault = keys']);
  });

  it('tells apart files of one stem in two folders', async () => {
    expect(await graphOf({ 'kg/a/config.md': '# App Settings', 'kg/b/config.md': '# Build Settings' })).toEqual([
      'config: App Settings',
      'b/config: Build Settings',
    ]);
  });

  it.each([
    [
      'glossary.md',
      '# Glossary\n\nOur words.\n\n## A\n\n### Annual Revenue (ARR)\n\nMoney.\n\n**Note**: gross.\n\n## C–D\n\n### Churn\n\nLoss.\n\navoid:: attrition\n',
    ],
    [
      'docs/GLOSSARY.md',
      'Our words\r\n\r\n| Term | Also | Definition | Avoid |\r\n|---|---|---|---|\r\n| **Annual Revenue** | ARR | Money. | – |\r\n| | | | |\r\n| Churn | | Loss. | attrition |\r\n',
    ],
    [
      'Glossary.md',
      '# Terms\n\n## Money\n\n- **Annual Revenue** (ARR): Money.\n\n## C\n\n**Churn:** Loss.\navoid:: attrition\n',
    ],
  ])('reads the glossary %s', async (name, text) => {
    const lines = await graphOf({ [name]: text });
    expect(lines.map((line) => line.replace(/^glossary#[\w-]+: /, ''))).toEqual([
      'Annual Revenue = ARR',
      'Churn = !attrition',
    ]);
    expect(await (await inMemory({ [name]: text })).hover('our chu$0rn')).toContain('Loss.');
  });

  it('names a note by its file when its first heading only starts a section', async () => {
    const notes = { 'kg/Scrum.md': 'A method.\n\n# History\n\nOld.', 'kg/Kanban.md': '# Overview\n\nA board.' };
    expect(await graphOf(notes)).toEqual(['kanban: Kanban', 'scrum: Scrum']);
  });

  it.each([
    ['## SLA (Service Level Agreement)\n\nA promise.', 'SLA = Service Level Agreement'],
    ['## Pull Request / PR\n\nA change.', 'Pull Request = PR'],
    ['## CI / CD\n\nA pipeline.', 'CI / CD'],
    ['## Ledger (deprecated)\n\nA book.', 'Ledger (deprecated) = Ledger'],
    ['## 🚀 Launch:\n\nA start.', 'Launch'],
    ['| Term | Synonyms |\n|-|-|\n| Lead | prospect<br>opportunity |', 'Lead = prospect = opportunity'],
    ['## Churn\n\nLoss.\n\n- **Voluntary**: x\n- **Formula**: y\n\n## Seat\n\nA licence.', 'Churn', 'Seat'],
    ['## Plan\n\nA tier.\n\n| Name | Price |\n|-|-|\n| Free | 0 |\n| Pro | 9 |\n\n## Seat\n\nOne.', 'Plan', 'Seat'],
    ['## Money\n\nOur words for it.\n\n- **Fee**: x\n- **Tax**: y', 'Fee', 'Tax'],
  ])('reads the glossary %j', async (text, ...concepts) => {
    const lines = await graphOf({ 'glossary.md': `# Glossary\n\n${text}` });
    expect(lines.map((line) => line.replace(/^\S+: /, ''))).toEqual(concepts);
  });

  it('says so when a glossary has no term in a layout that it reads', async () => {
    const editor = await inMemory({ 'glossary.md': '# Glossary\n\n- Churn: Customers who leave.' });
    await eventually(() => editor.status()?.[0].problems).toMatchObject([
      { message: expect.stringContaining('glossary.md has no terms') },
    ]);
  });

  it('offers the second colon of a list, and leaves a sentence alone', async () => {
    const editor = await startEditor({ 'kg/tax.md': '# Tax' });
    const text = '# Tax\n\n**Synon$0yms:** duty, levy\n\nAvoid: paying it twice in a year.';
    expect(await editor.diagnostics(text.replace('$0', ''), undefined, 'kg/tax.md')).toHaveLength(1);
    expect(Object.values(await editor.actions(text, 'kg/tax.md'))[0]).toContain('\n\nsynonyms:: duty, levy\n');
  });

  it('reads decomposed accents and no-break spaces as the plain ones', async () => {
    const glossary = '##\u00A0Rec\u0327u\u00A0Final\u00A0(RF)\n\nA paper.';
    expect(await graphOf({ 'glossary.md': glossary })).toEqual(['glossary#reçu-final-rf: Reçu Final = RF']);
  });

  it('reads a folder of Obsidian notes', async () => {
    const notes = {
      'kg/Credit Note.md': '---\naliases:\n- CN\n- refund slip\n---\nReverses an [[Invoice]].',
      'kg/Invoice.md': '---\naliases: bill\n---\n',
      'kg/.obsidian/x.md': '# No',
    };
    expect(await graphOf(notes)).toEqual(['credit note: Credit Note = CN = refund slip', 'invoice: Invoice = bill']);
  });

  it('reports each bad file once, by name, and loads the rest', async () => {
    const editor = await startEditor({
      ...SHOP,
      'kg/blank.md': '',
      'kg/draft.md': '# Draft\n\nsynonyms:: , ,',
      'kg/binary.md': Buffer.from([0, 1, 2]),
      'kg/huge.md': 'x'.repeat(10 * 2 ** 20 + 1),
    });
    expect(await editor.hover('a bi$0ll')).toContain('Invoice');
    expect((await editor.request('terraphim/conceptDetails', { id: 'draft' })).terms).toEqual([]);
    expect(
      editor
        .status()[0]
        .problems.map(({ message }) => message)
        .sort(),
    ).toEqual([
      expect.stringMatching(/^kg\/binary\.md is not UTF-8/),
      expect.stringMatching(/^kg\/blank\.md is empty/),
      expect.stringMatching(/^kg\/huge\.md is larger than 10 MiB/),
    ]);
    await eventually(() => editor.published('kg/blank.md')).toMatchObject([{ code: 'kg-load' }]);
    editor.write({ 'kg/blank.md': '# Blank' });
    await eventually(() => editor.published('kg/blank.md')).toEqual([]);
  });
});

describe('editing a concept file', () => {
  const NAME = 'kg/tax.md';
  async function check(marked, code, severity, more = {}) {
    const text = marked.replace('$0', '');
    const editor = await inMemory({ ...SHOP, ...more, [NAME]: text });
    expect(await editor.diagnostics(text, undefined, NAME)).toMatchObject([{ code, severity }]);
    return editor.actions(marked, NAME);
  }

  it('warns of a misspelt directive, and not of the directives of other tools', async () => {
    const fixes = await check(
      '# Tax\n\nsyno$0nims:: levy\ncost:: low\ncontext:: x\ntype::: kg_entry\nstd::vec',
      'kg-misspelt-directive',
      2,
    );
    expect(fixes['Change to “synonyms::”']).toContain('\nsynonyms:: levy');
  });

  it('warns of a term both preferred and avoided', async () => {
    const fixes = await check('# Tax\nsynonyms:: levy, duty\navoid:: le$0vy, TAX\n', 'kg-conflicting-term', 2);
    expect(fixes['Remove “levy” from synonyms']).toBe('# Tax\nsynonyms:: duty\navoid:: levy, TAX\n');
    expect((await check('# Tax\r\navoid:: bi$0ll\r\nText', 'kg-conflicting-term', 2))['Stop avoiding “bill”']).toBe(
      '# Tax\r\nText',
    );
  });

  it('hints at two files for one name, and at an unknown related name', async () => {
    expect(Object.keys(await check('# Inv$0oice', 'kg-duplicate-name', 4))[0]).toMatch(/^Name this one/);
    const fixes = await check('# Tax\nrelated:: bill, Credit No$0ot', 'kg-unknown-related', 4);
    expect(fixes).toMatchObject({
      'Change to “Credit Note”': '# Tax\nrelated:: bill, Credit Note',
      'Remove “Credit Noot”': '# Tax\nrelated:: bill',
    });
  });

  it('says whether a synonym is faint or shared, and makes it an alias', async () => {
    const text = '# Tax\r\n\r\n- synonyms:: bill, du$0ty, a1, a2, a3, a4, a5, a6, a7, tax code\r\n';
    const editor = await inMemory({ ...SHOP, [NAME]: text.replace('$0', '') });
    expect(await editor.hover(text, NAME)).toMatch(/Faint/);
    expect(await editor.hover(text.replace('$0', '').replace('bill', 'bi$0ll'), NAME)).toMatch(/Shared with Invoice/);
    const after = (await editor.actions(text, NAME))['Make “duty” an alias'];
    expect(after).toBe('# Tax\r\n\r\n- synonyms:: bill, a1, a2, a3, a4, a5, a6, a7, tax code\r\n- aliases:: duty\r\n');
    await editor.open(NAME, after);
    await editor.open('notes/a.md', 'a duty');
    await eventually(() => editor.published('notes/a.md')).toMatchObject([{ code: 'unlinked-term' }]);
  });
});
