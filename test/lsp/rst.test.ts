import { describe, expect, it } from 'vitest';
import { terminal } from '../support/cli';
import { inMemory } from '../support/memory-server';

const DEPOT = {
  'kg/truck.md': '# truck\n\navoid:: lorry\n',
  'kg/forklift.md': '# forklift\n\navoid:: hoist\n',
  'kg/van.md': '# van\n\navoid:: wagon\n',
};

/** What may happen to the avoided word at `¤`. */
const TREATMENTS = {
  linked: [
    'Take the ¤ along.',
    '- One.\n\n  #. Take the ¤ along.',
    '-\tOne.\n\n\tTake the ¤ along.',
    'Term\n   Take the ¤ along.',
    'One.\n\n:Field: Take the\n   ¤ along.',
    '--all, -a FILE  Take the ¤ along.',
    '| One.\n| Take the ¤ along.',
    'One.\n\n   Take the ¤ along.',
    '.. [#a] Take the ¤ along.',
    '.. versionadded:: 2.1 Take the ¤ along.',
    '.. py:function:: go(x)\n\n   :param x: Take the ¤ along.',
    '.. figure:: a.png\n   :width: 9\n\n   Take the ¤ along.',
    '..\n\n   Take the ¤ along.',
    'It is 2 * 3, or "*". Take the ¤ along.',
  ],
  fixed: [
    'Take *the ¤* along.',
    'See `the ¤ <https://x.test/>`__.',
    'See :ref:`the ¤ <there>`.',
    '.. admonition:: Take the ¤ along\n\n   One.',
    '.. image:: a.png\n   :alt: Take the ¤ along',
    '.. toctree::\n\n   Take the ¤ along <page>',
    '.. csv-table::\n\n   "a, b", "Take the ¤ along"',
    'The ¤\n   One.',
  ],
  warned: [
    'See `the ¤`_.',
    'See _`the ¤`.',
    'The ¤\n=========\n\nSee `The\nlorry`_.',
    '.. custom::\n\n   Take the ¤ along.',
    'An *open mark. Take the ¤ along.',
    ':Summary: Take the ¤ along.',
    '+-----+\n| Take the ¤ along. |\n+-----+',
    '.. This file is generated. Do not edit.\n\nTake the ¤ along.',
  ],
  unread: [
    'So::\n\n   the ¤\n\n   more',
    'So::\n\n> the ¤',
    '- So::\n\n    the ¤',
    '>>> the ¤',
    '.. code-block:: text\n   :name: a\n\n   the ¤',
    '.. the ¤',
    '.. a comment\n\n   the ¤',
    '.. _the ¤: https://x.test/',
    '.. toctree::\n\n   the ¤',
    'A ``the ¤``, `the ¤`, :func:`the ¤`, :ref:`the ¤` or |the ¤|.',
    'See https://x.test/¤ and {{ the ¤ }}.',
    'One.\n\n:type x: the ¤',
  ],
};

describe('reStructuredText', () => {
  it.each(Object.entries(TREATMENTS))('has prose that is %s', async (wanted, pieces) => {
    const editor = await inMemory(DEPOT);
    for (const piece of pieces.flatMap((one) => [one, `\uFEFF${one.replaceAll('\n', '\r\n')}`])) {
      const marked = piece.replace('¤', 'lo$0rry').replaceAll('¤', 'lorry');
      const titles = Object.keys(await editor.actions(marked, 'a.rst')).join();
      const found = [/Link to/, /Replace with/, /Ignore here/, /^$/].findIndex((title) => title.test(titles));
      expect(Object.keys(TREATMENTS)[found], piece).toBe(wanted);
    }
  });

  it('is known by its language too, and completes a term', async () => {
    const editor = await inMemory(DEPOT);
    expect(await editor.diagnostics('A lorry::\n\n  lorry', 'avoided-term', 'a.txt', 'restructuredtext')).toHaveLength(
      1,
    );
    expect(await editor.complete('.. note:: A fork$0', 'a.rest')).toEqual(['.. note:: A forklift']);
  });

  it.each([
    ['The ho$0ist\n=========\n', 'The forklift\n============\n'],
    ['The wa$0gon\n---------\n', 'The van\n-------\n'],
    ['The ho$0ist\n====================\n', 'The forklift\n====================\n'],
    ['===========\n The ho$0ist\n===========\n', '==============\n The forklift\n==============\n'],
    ['倉庫 ho$0ist\n==========\n', '倉庫 forklift\n=============\n'],
    [
      '+--------------+---+\n| 倉 ho$0ist     | b |\n+--------------+---+',
      '+--------------+---+\n| 倉 forklift  | b |\n+--------------+---+',
    ],
    ['+---------+---+\n| a wa$0gon | b |\n+---------+---+', '+---------+---+\n| a van   | b |\n+---------+---+'],
    ['+---------+---+\n| a ho$0ist | b |\n+---------+---+', undefined],
    ['=======  =\na ho$0ist\nb        c\n=======  =', undefined],
    ['=  =======\nb  a ho$0ist\n=  =======', '=  =======\nb  a forklift\n=  ======='],
  ])('keeps the layout of %j whole, or offers no fix', async (marked, wanted) => {
    const actions = await (await inMemory(DEPOT)).actions(marked, 'a.rst');
    expect(actions).toHaveProperty('Ignore here');
    expect(Object.entries(actions).find(([title]) => title.startsWith('Replace'))?.[1]).toBe(wanted);
  });

  it('has all the fixes of one cell applied in one run, and none that a name may depend on', async () => {
    const table = (words) => `${'='.repeat(50)}  =\n${words.padEnd(50)}  b\n${'='.repeat(50)}  =\n`;
    const named = '\nThe wagon\n=========\n\nThe wagon\n   See `the wagon <https://x.test/>`_.\n';
    const { run, read } = terminal({
      ...DEPOT,
      'a.rst': table('The hoist is by the wagon. The hoist is new.') + named,
    });
    await run(['check', '--fix']);
    expect(read('a.rst')).toBe(table('The forklift is by the van. The forklift is new.') + named);
  });

  it.each([
    ['One.\n\n^A lo$0rry.'],
    ['^.. _label:\n\nThe lo$0rry\n=========\n\nOne.'],
    ['^- One.\n- A lo$0rry.'],
    ['- One.\n\n  ^A lo$0rry.', '  '],
    ['One.\n\n   ^A lo$0rry.', '   '],
    ['^.. figure:: a.png\n\n   A lo$0rry.'],
    ['^=  =======\nb  c\nd  a lo$0rry\n=  ======='],
  ])('takes "Ignore here" above %j', async (piece, indent = '') => {
    const editor = await inMemory(DEPOT);
    const text = `${piece}\n\nAnother lorry.\n`;
    const { 'Ignore here': ignored } = await editor.actions(text.replace('^', ''), 'a.rst');
    expect(ignored).toBe(text.replace('$0', '').replace('^', `.. terraphim-ignore: lorry\n\n${indent}`));
    const left = await editor.diagnostics(ignored, 'avoided-term', 'a.rst');
    expect(left.map(({ range }) => range.start.line)).toEqual([ignored.split('\n').length - 2]);
  });

  it("adds a checklist's section in the style of the page", async () => {
    const editor = await inMemory({
      'kg/checklists/trip.md': '# Trip\n\nchecklist:: fuel\n',
    });
    const page = '.. check$0list: trip\n\n####\nPlan\n####\n\nRoute\n^^^^^\n\nNorth.\n';
    const { 'Add a section for Fuel': added } = await editor.actions(page, 'a.rst');
    expect(added).toBe(`${page.replace('$0', '')}\nFuel\n^^^^\n`);
    expect(await editor.diagnostics(`${added}\nWe fill up in York.\n`, 'checklist-missing', 'a.rst')).toEqual([]);
  });

  it('reads a sentence on across the marks of a link', async () => {
    const { run, read } = terminal({
      ...DEPOT,
      'a.rst': 'It is a `lorry <https://x.test/>`__. We met the wagon :term:`driver`.\n',
    });
    await run(['check', '--fix']);
    expect(read('a.rst')).toBe('It is a `truck <https://x.test/>`__. We met the wagon :term:`driver`.\n');
  });

  it('has its shell blocks checked', async () => {
    const editor = await inMemory({ 'kg/bun.md': '# bun install\n\nsynonyms:: npm install\nrewrite:: true\n' });
    const page =
      '.. code-block:: console\n\n   $ npm install\n   npm install\n\n.. code-block:: text\n\n   npm install\n';
    expect(await editor.diagnostics(page, 'avoided-command', 'a.rst')).toMatchObject([
      { range: { start: { line: 2 } } },
    ]);
  });

  it('gives search its title', async () => {
    const { run } = terminal({ ...DEPOT, 'a.rst': '.. _top:\n\n=========\nThe *yard*\n=========\n\nGravel.\n' });
    expect((await run(['search', 'gravel'])).stdout).toContain('The yard');
  });

  it('names what is nested too deeply, and reads the rest', async () => {
    const { run } = terminal({ ...DEPOT, 'a.rst': `${'- '.repeat(5000)}x\n\nA lorry.\n` });
    const { stdout, stderr } = await run(['check']);
    expect(stdout).toContain('a.rst:3:3');
    expect(stdout + stderr).toContain('nested too deeply');
  });
});
