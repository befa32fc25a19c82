/** Whatever a project's words and file names hold, a renderer of GitHub's Markdown shows them as text. */
import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { parseFragment } from 'parse5';
import { expect, test } from 'vitest';
import { linkerFor } from '../../server/src/services/report/links';
import { markdownOf } from '../../server/src/services/report/markdown';
import { caseCount } from '../support/case-count';
import { tempFolder } from '../support/server';

const render = (text) =>
  micromark(text, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

const PIECES = [
  ...'a|\\`*_~[]()<>#!&$:- é請',
  ...['``', '```', '\\|', '<b>', '<!--', '&amp;', '](x)', '[^1]', '@octocat', '#123', ':smile:', 'www.example.com'],
  ...['https://example.com', 'a@example.com', 'javascript:x', '\n', '\r\n', '\t', '\n# ', '\u2028'],
];
const HIDDEN = ['\0', '\u001b', '\u0085', '\u202e', '\u2066', '\u200f'];
const words = fc
  .array(fc.constantFrom(...PIECES, ...HIDDEN), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(''))
  // A deeper path is shown by its end alone, which has a test of its own.
  .filter((text) => text.split('/').length <= 4);

/** It has the text wherever a user's words can stand. */
function reportWith(text, rows = 1) {
  const start = { line: 2, character: 0 };
  const place = { path: `${text}.md`, range: { start, end: start }, preview: text };
  const uses = { text, count: 2, files: 1, places: [place] };
  const phrase = ['Do ', { word: text }, ' and ', { code: text }, ' in ', { path: text }, '.'];
  const [folders, repositories] = [[{ path: text, count: 2 }], [{ name: text, files: 1 }]];
  const many = (row) => Array(rows).fill(row);
  return {
    project: text,
    within: [text],
    files: 1,
    concepts: 1,
    firstSteps: Array(5).fill({ kind: 'adopt', says: phrase, how: phrase }),
    variants: many({ forms: [uses, uses] }),
    undefined: many({ ...uses, aliases: [text] }),
    unused: many({ name: text, place }),
    avoided: many({ ...uses, instead: [text], inIdentifiers: 0, folders, repositories }),
    omissions: [],
  };
}

function read(html) {
  const seen = { tags: [], links: [], all: '', outsideCode: '' };
  const visit = (node, inCode) => {
    if (node.nodeName === '#text') {
      seen.all += node.value;
      if (!inCode) seen.outsideCode += node.value;
    } else if (node.nodeName !== 'code') seen.tags.push(node.nodeName);
    if (node.nodeName === 'a') seen.links.push(node.attrs.find(({ name }) => name === 'href').value);
    for (const child of node.childNodes ?? []) visit(child, inCode || node.nodeName === 'code');
  };
  visit(parseFragment(html), false);
  return seen;
}

const squeezed = (text) => text.replace(/\s/g, '');

test("users' text stays text", async () => {
  const link = await linkerFor(tempFolder());
  const plain = read(render(markdownOf(reportWith('WORD'), link)));
  const holds = (text) => {
    const seen = read(render(markdownOf(reportWith(text), link)));
    const shown = HIDDEN.reduce((rest, hidden) => rest.replaceAll(hidden, '\uFFFD'), text);
    expect(seen.tags).toEqual(plain.tags);
    expect(squeezed(seen.all)).toBe(squeezed(plain.all.split('WORD').join(shown)));
    // GitHub looks for mentions, issue numbers and emoji everywhere but in code.
    expect(squeezed(seen.outsideCode).replaceAll('|', '')).toBe(squeezed(plain.outsideCode));
    for (const href of seen.links) {
      expect(href).toMatch(/^[^:#?]*#L3$/);
      expect(decodeURIComponent(href)).toBe(`${text}.md#L3`);
    }
  };
  fc.assert(fc.property(words, holds), { seed: 18, numRuns: caseCount({ sample: 30, inCi: 500 }) });
});

test('a deep path is shown by its end, and linked whole', async () => {
  const markdown = markdownOf(reportWith('a/b/c/d/e'), await linkerFor(tempFolder()));
  expect(markdown).toContain('[`…/c/d/e.md:3`](a/b/c/d/e.md#L3)');
});

test("the longest words still fit in one of GitHub's comments", async () => {
  const markdown = markdownOf(reportWith('`|'.repeat(120), 100), await linkerFor(tempFolder()));
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toMatch(/### Unused concepts \(100\)[^]*\| Concept \|[^]*… and 9\d more/);
});
