/** Links and fixes in generated pages, against parse5, which builds the tree that a browser would. */
import fc from 'fast-check';
import { parse, serialize } from 'parse5';
import { expect, it } from 'vitest';
import { HTML } from '../../server/src/core/documents/formats/html/index';
import { replacementsAt } from '../../server/src/core/features/diagnostics/avoided-term';
import { linkAll, linksAt } from '../../server/src/core/features/links/link-terms';
import { buildGraph } from '../../server/src/core/glossary/graph';
import { parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { Analysis } from '../../server/src/core/match/analysis';
import { applyEdits } from '../../server/src/core/text/span';
import { caseCount } from '../support/case-count';

const DRAW = {
  seed: Number(process.env.SEED ?? 15),
  numRuns: Number(process.env.RUNS ?? caseCount({ sample: 75, inCi: 400 })),
};

const graph = buildGraph(
  Object.entries({
    foo: '# foo\nsynonyms:: 請求書',
    rd: '# R&D',
    two: '# two words',
    truck: '# truck\navoid:: lorry',
  }).map(([stem, text]) => parseGraphFile(`/w/kg/${stem}.md`, text)),
);
const CONTEXT = { root: '/w', linkFormat: 'markdown', severities: {}, graphFolders: [], fileExists: () => true };
const analyse = (text) => new Analysis({ text, path: '/w/a.html', format: HTML }, graph, CONTEXT);

const NEVER_EDITED = new Set('pre code kbd samp script style textarea svg math xmp iframe'.split(' '));
const NEVER_LINKED = new Set('a button label option select title summary h1 h2'.split(' '));
const NAMES = [...NEVER_EDITED, ...NEVER_LINKED, ...'p div span b em li ul table tr td dd'.split(' ')];
const TEMPLATES = ['{{ foo }}', '{{ f("</p> lorry") }}', '{% if foo > lorry %}', '<%= foo("a>b") %>', '{# foo #}'];

const words = fc.constantFrom(
  ...['foo', 'the lorry', 'two words', 'two&nbsp;words', 'two\r\nwords', 'R&amp;D', 'R&D', '請求書', 'so'].map(
    (one) => ` ${one} `,
  ),
  ...['foo', '&amp;', '&', '&copy', '&#10', '< ', '>', '"', '\n', '<br>', '<!-- a -->', '<![CDATA[ foo ]]>', '</>'],
  '<img alt="the lorry" src=foo>',
);
const attributes = fc.constantFrom('', '', '', ' href=x', ' translate="no"', ' title="the lorry > foo"', " id='a'/");
const element = (content) =>
  fc
    .tuple(fc.constantFrom(...NAMES), attributes, content)
    .map(([name, more, inner]) => `<${name}${more}>${inner}</${name}>`);
const looseTag = fc.oneof(
  fc.tuple(fc.constantFrom(...NAMES), attributes).map(([name, more]) => `<${name}${more}>`),
  fc.constantFrom(...NAMES).map((name) => `</${name}>`),
);
const pages = (extra) =>
  fc.letrec((tie) => ({
    content: fc.array(tie('piece'), { minLength: 1, maxLength: 7 }).map((pieces) => pieces.join('')),
    piece: fc.oneof({ maxDepth: 3 }, words, words, words, extra, element(tie('content'))),
  })).content;

/** Each text that holds the mark, with the elements around it. */
function placesOf(mark, node, around = []) {
  if (node.nodeName === '#text') return node.value.includes(mark) ? [around] : [];
  return (node.childNodes ?? []).flatMap((child) => placesOf(mark, child, [...around, node]));
}

const isOffLimits = ({ nodeName, attrs = [] }) =>
  NEVER_EDITED.has(nodeName) || attrs.some(({ name, value }) => name === 'translate' && value === 'no');

function expectHarmless(text, edits) {
  const after = serialize(parse(applyEdits(text, edits)));
  expect(after.replace(/<a href="kg\/\w+\.md">([^<]*)<\/a>/g, '$1')).toBe(serialize(parse(text)));
  const places = placesOf(
    '¤',
    parse(
      applyEdits(
        text,
        edits.map((edit) => ({ ...edit, text: '¤' })),
      ),
    ),
  );
  expect(places.flat().filter((node) => isOffLimits(node) || NEVER_LINKED.has(node.nodeName))).toEqual([]);
}

it.each([
  ['whole elements', words],
  ['missing and crossing tags', looseTag],
])('leaves the tree as it was, but for the links, with %s', (_name, extra) => {
  let [links, fixes] = [0, 0];
  const holds = (text) => {
    const analysis = analyse(text);
    const edits = linkAll(analysis);
    links += edits.length;
    expectHarmless(text, edits);
    expect(linkAll(analyse(applyEdits(text, edits)))).toEqual([]);
    for (const mention of analysis.mentions) {
      for (const link of linksAt(analysis, mention)) expectHarmless(text, [link]);
      for (const fix of replacementsAt(analysis, mention)) {
        fixes++;
        const tree = parse(applyEdits(text, fix.edits));
        expect(serialize(tree).replaceAll('truck', 'lorry')).toBe(serialize(parse(text)));
        expect(placesOf('truck', tree).flat().filter(isOffLimits)).toEqual([]);
      }
    }
  };
  fc.assert(fc.property(pages(extra), holds), DRAW);
  expect(Math.min(links, fixes)).toBeGreaterThan(DRAW.numRuns / 10);
});

it('leaves every tag of a template whole', () => {
  let made = 0;
  const tagsOf = (text) => TEMPLATES.map((tag) => text.split(tag).length);
  const holds = (body) => {
    const text = `<html><body>${body}`;
    const analysis = analyse(text);
    for (const mention of analysis.mentions) {
      const ways = [
        ...linksAt(analysis, mention).map((link) => [link]),
        ...replacementsAt(analysis, mention).map(({ edits }) => edits),
      ];
      for (const edits of ways) expect(tagsOf(applyEdits(text, edits))).toEqual(tagsOf(text));
      made += ways.length;
    }
  };
  fc.assert(fc.property(pages(fc.constantFrom(...TEMPLATES)), holds), DRAW);
  expect(made).toBeGreaterThan(DRAW.numRuns / 2);
});

it('reads deep, long and unclosed markup to its end', () => {
  for (const odd of ['<div>', '<b></i>', '{{ ', '{%', '[[', '{', '&a', '@if (', '<a href=x></a>'])
    expect(analyse(`${`${odd}\n`.repeat(10_000)}<p>the lorry</p>`).mentions, odd).toHaveLength(1);
});
