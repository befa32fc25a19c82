/** After an edit, only the blocks near it are read again. Whatever the edit, the result must be that of a fresh reading. */
import assert from 'node:assert';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { documentFormatOf } from '../../server/src/core/documents/formats/index';
import { findingsIn } from '../../server/src/core/features/diagnostics/findings';
import { WORD_LIST } from '../../server/src/core/glossary/formats/word-lists/index';
import { buildGraph } from '../../server/src/core/glossary/graph';
import { parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { Analysis } from '../../server/src/core/match/analysis';
import { Confinement } from '../../server/src/project/confinement';
import { NotedNeighbours } from '../../server/src/project/glossary/neighbours';
import { caseCount } from '../support/case-count';
import { memoryFiles } from '../support/memory-files';

const SEED = Number(process.env.SEED ?? 20261231);
const RUNS = Number(process.env.RUNS ?? caseCount({ sample: 3, inCi: 100 }));

const RULE = 'extends: substitution\nswap:\n  stand by: wait near\n  said about: told of\n';
const files = memoryFiles(new Map([['/w/Terms.yml', RULE]]), {});
const list = WORD_LIST.read(
  RULE,
  '/w/Terms.yml',
  'glossary',
  new NotedNeighbours(files, new Confinement('/w', false, files)),
);
const graphOf = (concepts) =>
  buildGraph([list, ...Object.entries(concepts).map(([stem, text]) => parseGraphFile(`/w/kg/${stem}.md`, text))]);
const GRAPH = graphOf({
  truck: '# Truck\navoid:: lorry\nsynonyms:: rig',
  derrick: '# Derrick\nsynonyms:: rig',
  github: '# GitHub',
  research: '# Research\navoid:: R&D',
});
const CONTEXT = {
  root: '/w',
  linkFormat: 'markdown',
  severities: {},
  checkIdentifiers: true,
  graphFolders: ['/w/kg'],
  fileExists: () => false,
};
const PROSE = 'The lorry and the rig stand by a derrick, as Github shows. Nothing else is said about this truck here.';

/** For each format: whole blocks, with @ for some prose, and marks whose effect reaches far. */
const FORMATS = {
  md: [
    [
      '@',
      '@\n@',
      '# The rig',
      'A rig\n---',
      '- @\n- [x] *@*',
      '> @\n> **@**',
      '| a | b |\n|---|---|\n| rig | @ |',
      '```sh\n@\n```',
      '@ [a lorry][key] ![rig](a.png)',
      '[key]: kg/truck.md "A lorry"',
      '[rig](kg/derrick.md) [a](kg/gone.md) `lorry`',
      '<div title="a lorry">@</div>',
      '@ <!-- terraphim-ignore: lorry -->',
      ':::note\n@\n:::',
      '{term}`rig` [[Truck]]',
      '--8<-- "a.md"',
    ],
    [
      '```',
      '<!--',
      '-->',
      '$$',
      '<code>',
      '</code>',
      '<a href="kg/truck.md">',
      '</a>',
      '{% comment %}',
      '{% endcomment %}',
      ':::',
      ':::code',
      '---',
      '[key]: kg/derrick.md',
      '    ',
      '> ',
      '$ ls',
      '--8<--',
      '['.repeat(120),
    ],
  ],
  rst: [
    [
      '@',
      '@\n@',
      'The rig\n=======',
      'A lorry\n-------',
      '~~~~~\nTruck\n~~~~~',
      '- @\n- *@*',
      '  @ **lorry**',
      '@::\n\n   @',
      '.. code-block:: sh\n\n   @',
      '.. note:: @',
      '.. terraphim-ignore: lorry',
      '.. _key: kg/truck.md',
      '@ key_ `A lorry`_ `rig` ``lorry``',
      '`a rig <kg/derrick.md>`_ :term:`rig`',
      ':field: @',
      'lorry\n   @',
      '+-------+---+\n| lorry | b |\n| rig   | c |\n+-------+---+',
      '.. csv-table::\n\n   lorry, rig',
    ],
    [
      '::',
      '.. ',
      '   ',
      '=======',
      '^^^^^^^',
      '.. default-role:: term',
      '.. _key: kg/derrick.md',
      '`The rig`_',
      '.. DO NOT EDIT, generated',
      '=== ===',
      '- ',
      ':orphan:',
    ],
  ],
  adoc: [
    [
      '@',
      '@\n@',
      '= The rig',
      '== A lorry',
      'A rig\n-----',
      '* @\n* [x] _@_\n+\n@',
      'lorry::\n@',
      '____\n@ *rig*\n____',
      '[source,sh]\n----\n@\n----',
      '|===\n|lorry |rig\n\n|@ |b\n|===',
      '// terraphim-ignore: lorry',
      '.A lorry',
      '@ link:kg/truck.md[a rig] <<id,lorry>> `lorry`',
      'image::a.png[A lorry]',
      ':description: @',
      'ifdef::a[]\n@\nendif::[]',
      'ifdef::a[@]',
      ' @',
      'a{nbsp}lorry',
    ],
    [
      '----',
      '////',
      '====',
      '|===',
      '--',
      '+',
      '[source]',
      '[comment]',
      ':compat-mode:',
      '* ',
      '::',
      '// ',
      'xref:a[b]',
      'ifdef::a[]',
    ],
  ],
  html: [
    [
      '<p>@</p>',
      '<p>@',
      '@',
      '<h2>The rig</h2>',
      '<ul><li>@<li><em>@</em></ul>',
      '<blockquote><p>@</p></blockquote>',
      '<pre><code>@</code></pre>',
      '<table><tr><th>lorry<td>@</table>',
      '<p><a href="kg/truck.md">a rig</a> R&amp;D&nbsp;lorry <img src="a.png" alt="A lorry"></p>',
      '<!-- @ -->',
      '<script>// @\nconst lorry = 1;</script>',
      '<div><p>@</p><my-rig ng-if="a">@</my-rig></div>',
      '<p><input type="checkbox" checked> @ {{ lorry }}</p>',
      '<section>',
      '</section>',
      '<hr>',
    ],
    [
      '<div translate="no">',
      '<div lang="de">',
      '</div>',
      '<html lang="de">',
      '<pre>',
      '</pre>',
      '<!--',
      '-->',
      '<script>',
      '<a href="kg/derrick.md">',
      '</a>',
      '<b>',
      '<table>',
      '<td>',
      '<h3>',
      '<button>',
      '<p a="',
      '{#',
      '#}',
      '{% block a %}',
      '<base href="/">',
      '{',
      '}',
    ],
  ],
  sh: [
    ['# @', 'lorry_count=1 # @', 'echo "@"', 'drive_rig() {\n  park_lorry\n}'],
    ['"', "'", '# ', 'cat <<END', 'END'],
  ],
};
const KEYS = ['', 'x', ' ', 'lorry', ' rig', '-', '\n', '\n\n', '`', '*', '[', ']', '<', '>', '"'];

function reading(analysis) {
  const { structure, mentions, conceptLinks, isPartial } = analysis;
  const findings = findingsIn(analysis).map((finding) => ({
    ...finding,
    fixes: finding.fixes().map(({ title, edits, sure }) => ({
      title,
      sure,
      edits: edits.map(({ start, end, text }) => [start, end, text]),
    })),
  }));
  const scripts = analysis.format.shellScriptsIn?.(analysis).map(({ text, offsetOf }) => [text, offsetOf(0)]);
  const all = {
    ...structure,
    mentions,
    conceptLinks,
    isPartial,
    findings,
    scripts,
    layout: structure.parserState?.layout,
  };
  const shown = (key, value) => {
    if (key === 'parserState' || key === 'nodes') return undefined;
    if (key === 'page') return [value.prefersAngles, value.isCompatMode];
    if (key === 'block') return value?.start;
    if (key === 'concept') return value.id;
    return key === 'concepts' ? value.map(({ id }) => id) : value;
  };
  return JSON.parse(JSON.stringify(all, shown));
}

const analyse = (name, text, previous = undefined, graph = GRAPH) =>
  new Analysis({ text, path: `/w/${name}`, format: documentFormatOf(name) }, graph, CONTEXT, previous);

it.each(Object.keys(FORMATS))('an edited .%s page is read as a fresh one is', { timeout: 600_000 }, (ending) => {
  const [blocks, marks] = FORMATS[ending];
  const block = fc.constantFrom(...blocks).map((text) => text.replaceAll('@', PROSE));
  const mark = fc.constantFrom(...marks);
  const page = fc.array(fc.oneof({ arbitrary: block, weight: 30 }, mark), { minLength: 20, maxLength: 30 });
  const edit = fc.record({
    at: fc.noBias(fc.nat()),
    opensLine: fc.boolean(),
    removed: fc.constantFrom(0, 0, 0, 1, 3, 12, 300),
    typed: fc.oneof(
      fc.constantFrom(...KEYS),
      mark,
      fc.oneof(mark, block).map((text) => `${text}\n\n`),
    ),
    isUndone: fc.boolean(),
  });
  const edits = fc.array(edit, { minLength: 6, maxLength: 6 });
  const name = `a.${ending}`;
  fc.assert(
    fc.property(page, fc.constantFrom('\n', '\n', '\r\n'), edits, (parts, lineEnd, changes) => {
      let analysis;
      const become = (text) => {
        analysis = analyse(name, text, analysis);
        assert.deepStrictEqual(reading(analysis), reading(analyse(name, text)));
      };
      analysis = analyse(name, '');
      reading(analysis);
      become(parts.join('\n\n').replaceAll('\n', lineEnd));
      for (const { at, opensLine, removed, typed, isUndone } of changes) {
        const { text } = analysis;
        const offset = opensLine ? text.lastIndexOf('\n', at % text.length) + 1 : at % text.length;
        become(text.slice(0, offset) + typed.replaceAll('\n', lineEnd) + text.slice(offset + removed));
        if (isUndone) become(text);
      }
    }),
    { seed: SEED, numRuns: RUNS, endOnFailure: true },
  );
});

it.each(['md', 'rst', 'adoc', 'html'])('an edit to a .%s page does not read its far blocks again', (ending) => {
  const linked = FORMATS[ending][0].find((text) => /rig\]?\W+kg\/|kg\/truck.md.{1,4}rig/.test(text));
  const page = ['<p>A</p>', linked, ...Array(20).fill(`<p>${PROSE}</p>`)]
    .join('\n\n')
    .replaceAll('<p>', ending === 'html' ? '<p>' : '');
  let analysis;
  const [, before, after] = ['', 'a', 'ab'].map(
    (typed) => (analysis = analyse(`a.${ending}`, page + typed, analysis)).structure,
  );
  expect(before.links).not.toEqual([]);
  expect(after.links[0]).toBe(before.links[0]);
});

it('keeps no mention once the glossary has changed', () => {
  const page = `${PROSE}\n\n`.repeat(10);
  const earlier = analyse('a.md', page, analyse('a.md', ''));
  expect([earlier.mentions.length, earlier.listedWords.length]).toEqual([50, 20]);
  expect(analyse('a.md', `${page}x`, earlier, graphOf({ van: '# Van' })).mentions).toEqual([]);
});
