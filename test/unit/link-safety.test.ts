/** Link-all against two Markdown renderers that the product does not use. */
import * as commonmark from 'commonmark';
import spec from 'commonmark-spec';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Analysis } from '../../server/src/core/match/analysis';
import { MARKDOWN, MDX } from '../../server/src/core/documents/formats/markdown/index';
import { buildGraph } from '../../server/src/core/glossary/graph';
import { parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { linkAll, linksAt } from '../../server/src/core/features/links/link-terms';
import { mentionAt } from '../../server/src/core/match/mention-at';
import { applyEdits } from '../../server/src/core/text/span';
import { caseCount } from '../support/case-count';
import { renderGfm } from './gfm-renderer';

const SEED = Number(process.env.SEED ?? 20261225);
const RUNS = Number(process.env.RUNS ?? caseCount({ sample: 60, inCi: 600 }));

const graph = buildGraph(
  Object.entries({
    foo: '# foo\nsynonyms:: shared',
    bar: '# bar\nsynonyms:: shared, 請求書',
    baz: '# baz\nsynonyms:: $state, C++',
    'two-words': '# two words\nsynonyms:: shared',
  }).map(([stem, text]) => parseGraphFile(`/w/kg/${stem}.md`, text)),
);

const analyse = (text, linkFormat = 'markdown', previous = undefined, format = MARKDOWN) =>
  new Analysis(
    { text, path: '/w/a.md', format },
    graph,
    { root: '/w', linkFormat, severities: {}, graphFolders: [], fileExists: () => true },
    previous,
  );

const renderCommonMark = (text) => new commonmark.HtmlRenderer().render(new commonmark.Parser().parse(text));

/** Checks link-all and every single quick fix, and returns how many links link-all made. */
function checkHarmless(text, render, format = 'markdown') {
  const analysis = analyse(text, format);
  const html = render(text);
  // Link-all often makes no link, or the same one as a quick fix, and rendering is the slow part.
  const rendered = new Map([[text, html]]);
  const renderOnce = (source) => rendered.get(source) ?? rendered.set(source, render(source)).get(source);
  /** Returns how many links show: a footnote that nothing refers to is not rendered. */
  const expectSame = (edits) => {
    let made = 0;
    const after = renderOnce(applyEdits(text, edits)).replace(
      /<a href="kg\/[\w-]+\.md">([^]*?)<\/a>/g,
      (_, label) => (made++, label),
    );
    expect(after, JSON.stringify(text)).toBe(html);
    return made;
  };
  const edits = linkAll(analysis);
  const links = expectSame(edits);
  expect(linkAll(analyse(applyEdits(text, edits), format)), JSON.stringify(text)).toEqual([]);
  for (const { start } of [...analysis.mentions, ...analysis.structure.codeSpans]) {
    const mention = mentionAt(analysis, start);
    if (mention) expectSame(linksAt(analysis, mention).slice(0, 1));
  }
  return links;
}

const TERMS = ['foo', 'bar', 'baz', 'Foos', 'shared', 'two words', 'two\nwords', '請求書', '$state', 'C++', '`foo`'];
const MARKUP = [
  '*',
  '**',
  '_',
  '~~',
  '`',
  '[',
  ']',
  '(',
  ')',
  '](x)',
  '[r]',
  '!',
  '\\',
  '<',
  '>',
  '<b>',
  '</b>',
  '&amp;',
  '|',
  ':',
  '.',
  ',',
  '"',
  '#',
  'x',
  'の',
  'https://x.test/',
  'www.x.test',
  'a@x.test',
  '<!-- c -->',
  '[^1]',
];
const inline = fc
  .array(
    fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...TERMS) },
      { weight: 5, arbitrary: fc.constant(' ') },
      { weight: 4, arbitrary: fc.constantFrom(...MARKUP) },
    ),
    { minLength: 1, maxLength: 12 },
  )
  .map((parts) => parts.join(''));
const cell = inline.map((text) => text.replace(/[\n|]/g, ' '));
const block = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .tuple(fc.constantFrom('', '', '', '> ', '- ', '1. ', '- [x] ', '# ', '    ', '> - '), inline)
      .map((parts) => parts.join('')),
  },
  {
    weight: 2,
    arbitrary: fc
      .tuple(cell, cell, cell, cell, fc.constantFrom('', ' '))
      .map(([a, b, c, d, end]) => `\n| ${a} | ${b} |${end}\n|---|:-:|${end}\n| ${c} | ${d} |\n`),
  },
  fc.constantFrom('```', '***', '===', '[r]: /url', '<div>', '</div>', '\nsee[^n]\n\n[^n]: a foo note\n'),
);
const document = fc
  .tuple(
    fc.array(fc.tuple(block, fc.constantFrom('\n', '\n\n', '\n\n', '  \n')), { minLength: 1, maxLength: 5 }),
    fc.boolean(),
  )
  .map(([blocks, crlf]) =>
    blocks
      .flat()
      .join('')
      .replaceAll('\n', crlf ? '\r\n' : '\n'),
  );

describe('linking changes nothing but the links', () => {
  it.each(['markdown', 'html'])('in every example of the CommonMark specification, as %s', (format) => {
    let links = 0;
    for (const { markdown } of spec.tests)
      links += checkHarmless(markdown.replaceAll('→', '\t'), renderCommonMark, format);
    expect(spec.tests.length).toBeGreaterThan(600);
    expect(links).toBeGreaterThan(150);
  });

  it('in random GFM documents', { timeout: 600_000 }, () => {
    let links = 0;
    fc.assert(
      fc.property(document, (text) => void (links += checkHarmless(text, renderGfm))),
      { seed: SEED, numRuns: RUNS },
    );
    expect(links).toBeGreaterThan(RUNS * 0.3);
  });
});

const SITE_LINES = [
  ...['!!! note "foo"', '=== "bar"', '[^1]: foo', ':   bar', '*[foo]: bar', '--8<--', '/// note | foo', '///'],
  ...['```{note} foo', '````{tip}', '```', '````', ':::{tip}', ':::note', '::: a.b', ':::', ':class: foo', '---'],
  ...['(foo)=', '% foo', '$$', '$$ foo', '\\begin{align}', '\\end{align}', '{{< note >}}', '{{< /note >}}'],
  ...['{% highlight a %}', '{% endhighlight %}'],
  ...['{% raw %}', '{% endraw %}', 'export const foo = {', "import foo from 'a'", '}', '{', '{/*', '*/}', '`'],
  ...['<Tabs', 'a={[', ']}', '>', '/>', '<Tab a="foo">', '</Tab>', '<div>', '<!--', '-->', '- foo', 'foo', 'bar baz'],
];
const siteLine = fc
  .tuple(
    fc.constantFrom('', '', '', '    ', '    ', '        ', '  ', '> '),
    fc.constantFrom(...SITE_LINES),
    fc.constantFrom('\n', '\n\n'),
  )
  .map((parts) => parts.join(''));
const sitePage = fc.array(siteLine, { minLength: 8, maxLength: 30 }).map((lines) => lines.join(''));
const longPage = fc.array(document, { minLength: 12, maxLength: 12 }).map((parts) => parts.join('\n'));

it.each([
  ['GFM', MARKDOWN, longPage, RUNS / 4],
  ["sites' syntax", MARKDOWN, sitePage, RUNS * 2],
  ['MDX', MDX, sitePage, RUNS * 2],
])('a document in %s that was edited is read as a fresh one is', { timeout: 600_000 }, (_, format, page, runs) => {
  const reading = ({ structure }) => ({ ...structure, parserState: undefined });
  const read = (text, previous = undefined) => analyse(text, 'markdown', previous, format);
  const typed = fc.oneof(inline, siteLine, fc.constantFrom('\n', '```\n', '\n---\n', '\n\n- ', '    ', ''));
  // Lezer uses again no part of a tree that is shorter than 128 characters.
  const filler = 'More words.\n\n'.repeat(12);
  fc.assert(
    fc.property(page, fc.array(fc.tuple(fc.nat(), fc.nat(6), typed), { maxLength: 5 }), (start, changes) => {
      let analysis = read(filler + start + filler);
      for (const [at, removed, text] of changes) {
        reading(analysis);
        const offset = filler.length + (at % start.length);
        analysis = read(analysis.text.slice(0, offset) + text + analysis.text.slice(offset + removed), analysis);
        expect(reading(analysis), JSON.stringify(analysis.text)).toEqual(reading(read(analysis.text)));
      }
    }),
    { seed: SEED, numRuns: Math.ceil(runs) },
  );
});
