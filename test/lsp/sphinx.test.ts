import { describe, expect, it } from 'vitest';
import { eventually, SHOP } from '../support/editor';
import { inMemory } from '../support/memory-server';

const GLOSSARY = `Glossary
========

.. glossary::

   Pallet
   skid
      A platform for a loading dock.

   Loading Dock (LD)
      Where a pallet leaves. A loading dock is raised.

   請求書
      A bill.
`;

const PAGE = 'docs/guide/page.rst';

const site = (more = {}, glossaries = ['docs/glossary.rst']) =>
  inMemory({
    '.terraphim/config.json': JSON.stringify({ lens: { glossaries } }),
    'docs/conf.py': 'project = "Depot"\n',
    'docs/glossary.rst': GLOSSARY,
    ...more,
  });

const WITH_MYST = { 'docs/conf.py': 'extensions = [\n  "myst_parser",  # Markdown\n]\n' };

describe(':term: is written', () => {
  it.each([
    ['Take a pallet.', 'Take a :term:`pallet`.'],
    ['Take two skids.', 'Take two :term:`skids <skid>`.'],
    ['At the loading\r\ndock.', 'At the :term:`loading\r\ndock <Loading Dock (LD)>`.'],
    ['これは請求書です。', 'これは\\ :term:`請求書`\\ です。'],
    ['「請求書」、', '「:term:`請求書`」、'],
    ['\uFEFFPallets wait.', '\uFEFF:term:`Pallets <Pallet>` wait.'],
    ['A *pallet*, a ``pallet``, a pallet_ and a pallet.', 'A *pallet*, a ``pallet``, a pallet_ and a :term:`pallet`.'],
    ['.. note:: Take a pallet::\n\n      x', '.. note:: Take a :term:`pallet`::\n\n      x'],
    ['.. list-table::\n\n   * - A pallet', '.. list-table::\n\n   * - A :term:`pallet`'],
  ])('once in %j', async (before, after) => {
    const editor = await site();
    expect(await editor.linkAll(before, PAGE)).toBe(after);
    expect(await editor.linkAll(after, PAGE)).toBe(after);
  });

  it('nowhere that it would break the page, or repeat a link', async () => {
    const editor = await site();
    for (const text of [
      'A pallet\n========',
      'A pallet\n   Its definition.',
      '+----------------------------+\n| a pallet                   |\n+----------------------------+',
      '.. csv-table::\n\n   one, a pallet',
      'See `a pallet <https://x.test/>`_ and :ref:`a pallet <there>`.',
      'An open ` mark and `tick, then a pallet.',
      'A :std:term:`SKID`, then a pallet.',
      'A :term:`thing\n<pallet>`, then a pallet.',
    ])
      expect(await editor.linkAll(text, PAGE), text).toBe(text);
  });

  it('in the other entries of the glossary, but not in its own', async () => {
    const linked = GLOSSARY.replace('a loading dock.', 'a :term:`loading dock <Loading Dock (LD)>`.');
    expect(await (await site()).linkAll(GLOSSARY, 'docs/glossary.rst')).toBe(
      linked.replace('a pallet', 'a :term:`pallet`'),
    );
  });

  it('only in pages that the same project builds', async () => {
    const editor = await site({
      'docs/conf.py': 'exclude_patterns = ["_build"]\nexclude_patterns += ["old/**"]',
      'docs/api/conf.py': '',
    });
    for (const name of ['README.rst', 'docs/old/a.rst', 'docs/api/a.rst', 'docs/a.rest'])
      expect(await editor.linkAll('Take a pallet.', name), name).toBe('Take a pallet.');
    expect(await editor.linkAll('Take a pallet.', 'docs/a.md')).not.toContain('{term}');
  });

  it('beside a glossary whose project has no conf.py', async () => {
    const editor = await inMemory({
      '.terraphim/config.json': JSON.stringify({ lens: { glossaries: ['docs/ref/glossary.rst'] } }),
      'docs/index.rst': '',
      'docs/ref/glossary.rst': GLOSSARY,
    });
    expect(await editor.linkAll('Take a pallet.', PAGE)).toBe('Take a :term:`pallet`.');
    expect(await editor.linkAll('Take a pallet.', 'README.rst')).toBe('Take a pallet.');
  });

  it('in the definitions of a MyST glossary', async () => {
    const page =
      '```{glossary}\npallet\n    At a dock.\n\n        dock\ndock\n  For a pallet. A dock.\n```\n\n    pallet\n';
    const editor = await site({ 'docs/terms.md': page }, ['docs/terms.md']);
    expect(await editor.linkAll(page, 'docs/terms.md')).toBe(page.replace(/(?<= a )\w+/g, '{term}`$&`'));
  });

  it('as {term} where the project has MyST', async () => {
    const editor = await site(WITH_MYST);
    const linked = 'Take **{term}`pallets <Pallet>`** to the {term}`LD <Loading Dock (LD)>`.';
    expect(await editor.linkAll('Take **pallets** to the LD.', 'docs/a.md')).toBe(linked);
    expect(await editor.linkAll(`${linked} A pallet.`, 'docs/a.md')).toBe(`${linked} A pallet.`);
  });
});

describe('a concept from another kind of glossary', () => {
  const others = {
    'docs/kg/crate.md': '# Crate',
    'docs/kg/tote.md': '# Tote\n\nurl:: https://x.test/tote_',
    'kg/drum.md': '# Drum',
  };
  const text = 'Take a crate, a tote and a drum.';
  const tote = '`tote <https://x.test/tote%5F>`__';

  it('is linked in a way that works on the built site, or not at all', async () => {
    const editor = await site({ ...others, ...WITH_MYST }, ['docs/kg']);
    const linked = `Take a :doc:\`crate <../kg/crate>\`, a ${tote} and a drum.`;
    expect(await editor.linkAll(text, PAGE)).toBe(linked);
    expect(await editor.linkAll(`${linked} ${text}`, PAGE)).toBe(`${linked} ${text}`);
    expect(await editor.linkAll(text, 'README.rst')).toBe(
      `Take a \`crate <docs/kg/crate.md>\`__, a ${tote} and a \`drum <kg/drum.md>\`__.`,
    );
  });

  it('keeps its links when it is renamed', async () => {
    const editor = await inMemory({
      ...SHOP,
      'conf.py': 'extensions = ["myst_parser"]',
      'a.rst': ':doc:`x </kg/credit>`, :doc:`kg/credit`, `y <kg/credit.md>`__ and z_.\n\n.. _z: kg/credit.md\n',
    });
    const edit = await editor.ask('textDocument/rename', 'A cre$0dit.', 'b.rst', { newName: 'Balance' });
    expect(editor.afterEdit(edit)['a.rst']).toBe(editor.read('a.rst').replaceAll('credit', 'balance'));
  });
});

describe('a Markdown link in a MyST page', () => {
  const TERMS = '# Glossary\n\n## Crate\n\nA box.\n\n## Tote\n\nA bag.\n\n## Bin\n\nA tub.\n';
  const FILES = { 'docs/terms.md': TERMS, 'docs/kg/cask.md': '# Cask', 'kg/drum.md': '# Drum' };
  const text = 'Take a crate, a cask and a drum.';

  it.each([
    ['', 'crate'],
    ['myst_heading_anchors = 1', 'crate'],
    ['myst_heading_anchors = 2\nmyst_heading_slug_func = own', 'crate'],
    ['myst_heading_anchors = 2  # 0', '[crate](terms.md#crate)'],
  ])('leads only to a page and an anchor that Sphinx has, with %j', async (setting, crate) => {
    const conf = { 'docs/conf.py': `extensions = ["myst_parser"]\n${setting}` };
    const editor = await site({ ...FILES, ...conf }, ['docs/terms.md', 'docs/kg']);
    expect(await editor.linkAll(text, 'docs/a.md')).toBe(`Take a ${crate}, a [cask](kg/cask.md) and a drum.`);
    expect(await editor.linkAll(text, 'README.md')).toBe(
      'Take a [crate](docs/terms.md#crate), a [cask](docs/kg/cask.md) and a [drum](kg/drum.md).',
    );
  });

  it('is no role where another parser reads Markdown', async () => {
    const conf = 'extensions = [\n  # "myst_parser",\n  "recommonmark"]\nsource_suffix = [".rst", ".md"]';
    expect(await (await site({ 'docs/conf.py': conf })).linkAll('Take a pallet.', 'docs/a.md')).toBe('Take a pallet.');
  });
});

describe('a file that a page takes in', () => {
  it('gets no link if it is shown as a listing', async () => {
    const editor = await site({
      ...WITH_MYST,
      'kg/tote.md': '# Tote\n\nurl:: https://x.test/tote',
      'docs/guide/one.rst': '\uFEFF.. literalinclude:: /a.rst\r\n\r\n.. include:: ../b.rst\r\n   :literal:\r\n',
      'docs/two.md': '```{literalinclude} c.md\n```\n',
    });
    for (const name of ['docs/a.rst', 'docs/b.rst', 'docs/c.md'])
      expect(await editor.linkAll('Take a pallet and a tote.', name), name).toBe('Take a pallet and a tote.');
  });

  it('has its roles checked, and gets no path that starts at its own folder', async () => {
    const editor = await site(
      {
        ...WITH_MYST,
        'docs/kg/crate.md': '# Crate',
        'docs/index.rst': '.. include:: ../CHANGES.rst\n.. include:: parts/a.rst\n',
        'CHANGES.rst': '.. include:: ../OLD.rst',
      },
      ['docs/glossary.rst', 'docs/kg'],
    );
    for (const name of ['OLD.rst', 'CHANGES.rst'])
      expect(await editor.diagnostics(':term:`palet`', 'broken-link', name), name).toHaveLength(1);
    expect(await editor.linkAll('A pallet, a crate.', 'CHANGES.rst')).toBe('A pallet, a crate.');
    expect(await editor.linkAll('A crate.', 'docs/parts/a.rst')).toBe('A :doc:`crate </kg/crate>`.');
  });
});

describe('text in single backticks', () => {
  it.each([
    ['', '', false, 0],
    ['', '.. default-role:: term\n\n', true, 1],
    ['', '.. default-role:: any\n\n', true, 0],
    ['default_role = "term"', '', true, 1],
    ['default_role = "any"', '', true, 0],
    ['default_role = "term"', '.. default-role:: code\n\n', false, 0],
  ])('with %j and %j is a link: %s', async (conf, head, isLink, broken) => {
    const editor = await site({ 'docs/conf.py': conf });
    const text = `${head}A \`skid\`, a \`palet\` and a pallet.`;
    expect((await editor.linkAll(text, PAGE)) === text).toBe(isLink);
    expect(await editor.diagnostics(text, 'broken-link', PAGE)).toHaveLength(broken);
  });
});

describe(':term: is read', () => {
  it.each([
    [PAGE, 'A :term:`fl$0at thing <SKID>`.'],
    [PAGE, 'A `sk$0id`:term:.'],
    ['docs/a.md', 'A {term}`fl$0at thing <skid>`.'],
    ['CHANGES.rst', 'A :te$0rm:`pallet`.'],
  ])('in %s: %s', async (name, marked) => {
    const editor = await site(WITH_MYST);
    expect(await editor.hover(marked, name)).toContain('A platform');
    expect(await editor.ask('textDocument/definition', marked, name)).toMatchObject([
      { range: { start: { line: 5 } } },
    ]);
  });

  it('as a reference', async () => {
    const editor = await site({ 'docs/b.rst': 'A :term:`thing <skid>`, and a ``pallet``.' });
    const found = await editor.ask('textDocument/references', 'A pal$0let.', PAGE, { context: {} });
    expect(found.filter(({ uri }) => uri.endsWith('b.rst'))).toMatchObject([{ range: { start: { character: 2 } } }]);
  });

  it('with its label open to a fix, unless that is its key', async () => {
    const editor = await site({ ...WITH_MYST, 'kg/a.md': '# tray\n\navoid:: skid' });
    expect(await editor.actions('A :term:`sk$0id <Pallet>`.', PAGE)).toMatchObject({
      'Replace with “tray”': 'A :term:`tray <Pallet>`.',
    });
    expect(await editor.actions('A :term:`sk$0id`.', PAGE)).not.toHaveProperty('Replace with “tray”');
    expect(await editor.actions('A {term}`sk$0id`.', 'docs/a.md')).not.toHaveProperty('Replace with “tray”');
  });
});

describe('completion inside the role', () => {
  it.each([
    [PAGE, 'A :term:`sk$0', ['A :term:`skid`']],
    [PAGE, 'A :term:`dock$0`.', ['A :term:`Loading Dock (LD)`.']],
    [PAGE, 'A :std:term:`bay <loa$0`.', ['A :std:term:`bay <Loading Dock (LD)>`.']],
    [
      PAGE,
      'A :term:`$0`, ``x``',
      ['Pallet', 'skid', 'Loading Dock (LD)', '請求書'].map((term) => `A :term:\`${term}\`, \`\`x\`\``),
    ],
    [PAGE, 'A :term:`sk$0 and ``x``, `y`_', ['A :term:`skid` and ``x``, `y`_']],
    [PAGE, 'So::\n\n   :term:`sk$0', []],
    [PAGE, 'A :term:`lo$0ading bay` here.', ['A :term:`Loading Dock (LD)` here.']],
    [PAGE, 'A :term:`bay\r\n<sk$0', ['A :term:`bay\r\n<skid>`']],
    [PAGE, '- A :term:`big\n  bay <sk$0od>`.', ['- A :term:`big\n  bay <skid>`.']],
    [PAGE, 'A :term:`sk$0id <Pallet>`.', []],
    ['docs/a.md', 'A {term}`sk$0od`.', ['A {term}`skid`.']],
    ['docs/a.md', 'A {term}`sk$0', ['A {term}`skid`']],
    ['docs/a.md', 'A {term}`thing <sk$0>`', ['A {term}`thing <skid>`']],
  ])('in %s: %j', async (name, marked, wanted) => {
    expect(await (await site(WITH_MYST)).complete(marked, name)).toEqual(wanted);
  });
});

describe('a :term: that names nothing', () => {
  const broken = async (editor, text, name = PAGE) =>
    (await editor.diagnostics(text, 'broken-link', name)).map(({ text, severity }) => [text, severity]);

  it('is a broken link, with fixes', async () => {
    const editor = await site(WITH_MYST);
    expect(await broken(editor, ':term:`palet` :term:`x <LD>` :term:`PALLET` :term:`!y`')).toEqual([
      ['palet', 2],
      ['LD', 2],
    ]);
    expect(await broken(editor, 'A {term}`palet`.', 'docs/a.md')).toEqual([['palet', 2]]);
    expect(await editor.actions('A :term:`pal$0et`.', PAGE)).toMatchObject({
      'Link to Pallet': 'A :term:`Pallet`.',
      'Remove the link': 'A palet.',
    });
    expect(await editor.actions('Two :term:`pal$0lets`.', PAGE)).toMatchObject({
      'Link to Pallet': 'Two :term:`pallets <Pallet>`.',
    });
  });

  it('is read with its escapes', async () => {
    const editor = await site({ 'docs/glossary.rst': `${GLOSSARY}\n   List<T> wrapper\n      A list.\n` });
    const text =
      ':term:`x <List\\<T\\> wrapper>` :term:`x <List<T> wrapper>` :term:`List\\<T> wrapper` :term:`x <Set\\<T\\>>`';
    expect(await broken(editor, text)).toEqual([['Set\\<T\\>', 2]]);
  });

  it('gets the bare term where a cell has no room for its words', async () => {
    const table = (cell) => `+-----------------+\n| ${cell} |\n+-----------------+`;
    expect(await (await site()).actions(table(':term:`pal$0lets`'), PAGE)).toMatchObject({
      'Link to Pallet': table(':term:`Pallet` '),
    });
  });

  it('is not judged where it may resolve elsewhere', async () => {
    const editor = await site({
      'docs/conf.py': 'intersphinx_mapping = {"python": ("https://x.test/", None)}',
      'docs/more/words.rst': '.. glossary::\n\n   pallets\n      Many.',
    });
    const text =
      ':term:`python:list` :external:term:`a` :external+python:std:term:`b` :term:`pallets` :term:`iterable` :term:`palet`';
    expect(await broken(editor, text)).toEqual([
      ['iterable', 4],
      ['palet', 2],
    ]);
    expect(await broken(editor, ':term:`palet`', 'other/a.rst')).toEqual([]);
  });

  it('follows a change of conf.py', async () => {
    const editor = await site();
    const shown = () => eventually(() => editor.published(PAGE)?.filter(({ code }) => code === 'broken-link'));
    await editor.open(PAGE, ':term:`python:list`');
    await shown().toHaveLength(1);
    editor.write({ 'docs/conf.py': 'intersphinx_mapping = {}' });
    await shown().toEqual([]);
  });
});
