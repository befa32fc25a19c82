/** The HTML page, read by parse5 as a browser would. How it looks and works is tested in test/webview. */
import fc from 'fast-check';
import { parse } from 'parse5';
import { expect, test } from 'vitest';
import { reportPage } from '../../server/src/services/report/page/index';
import { reportTab } from '../../server/src/services/report/page/tab';
import { caseCount } from '../support/case-count';
import { terminal } from '../support/cli';

const elementsIn = (node) =>
  (node.childNodes ?? []).flatMap((child) => (child.tagName ? [child, ...elementsIn(child)] : []));
const textOf = (node) => node.value ?? (node.childNodes ?? []).map(textOf).join('');
const attribute = (element, name) => element.attrs.find((one) => one.name === name)?.value;
const withClass = (node, name) => elementsIn(node).filter((one) => attribute(one, 'class')?.split(' ').includes(name));

async function pageOf(files) {
  const { stdout, code } = await terminal(files).run(['report', '--format', 'html']);
  expect(code).toBe(0);
  const page = parse(stdout);
  return { page, section: (id) => elementsIn(page).find((one) => attribute(one, 'id') === id) };
}

const TRUCK = { 'kg/truck.md': '# truck\n\nA road vehicle.\n\navoid:: lorry, goods wagon\n' };

test('a place is a relative link to its line, whatever its file is called', async () => {
  const { section } = await pageOf({ ...TRUCK, 'my docs/a#1 (50%).md': '# Fleet\n\nSend the lorry.\n' });
  const [link] = elementsIn(withClass(section('avoided'), 'places')[0]).filter(({ tagName }) => tagName === 'a');
  expect(attribute(link, 'href')).toBe('./my%20docs/a%231%20%2850%25%29.md#L3');
  expect(textOf(link)).toBe('my docs/a#1 (50%).md:3 Send the lorry.');
});

test.each([
  ['twice on a line', 'a.md', 'A lorry met a lorry.', ['A [lorry] met a lorry.', 'A lorry met a [lorry].']],
  ['in another form', 'a.md', 'Lorries are slow.', ['[Lorries] are slow.']],
  ['after an indent', 'a.ts', '      // Send the lorry.', ['// Send the [lorry].']],
  [
    'far along a line',
    'a.md',
    `${'We wait and wait. '.repeat(5)}Send the lorry.`,
    ['…and wait. We wait and wait. Send the [lorry].'],
  ],
  ['over two lines', 'a.md', 'Send the goods\nwagon now.', ['Send the [goods wagon] now.']],
  ['in an identifier', 'a.ts', 'const bigGoodsWagon = 1;', ['const big[GoodsWagon] = 1;']],
])('the word is marked in its preview: %s', async (_, name, text, expected) => {
  const { section } = await pageOf({ ...TRUCK, [name]: `${text}\n` });
  const marked = (node) => (node.tagName === 'mark' ? `[${textOf(node)}]` : textOf(node));
  expect(withClass(section('avoided'), 'preview').map(({ childNodes }) => childNodes.map(marked).join(''))).toEqual(
    expected,
  );
});

test('a bar is as long as its share, with identifiers apart', async () => {
  const { section } = await pageOf({
    ...TRUCK,
    'a.md': 'Send the lorry. Wash the lorry. Park the lorry. Send the goods wagon.\n',
    'a.ts': 'const bigLorry = 1;\n',
  });
  const bars = withClass(section('avoided'), 'line').map((line) =>
    withClass(line, 'bar')[0]
      .childNodes.slice(1)
      .map((part) => ['class', 'x', 'width'].map((name) => attribute(part, name)).join(' ')),
  );
  expect(bars).toEqual([['solid 0.0% 75.0%', 'hatched-1 75.0% 25.0%'], ['solid 0.0% 25.0%']]);
});

test('a long list is folded, and loses no row', async () => {
  const names = Array.from({ length: 30 }, (_, at) => `Heron ${at}`);
  const { section } = await pageOf(Object.fromEntries(names.map((name) => [`kg/${name}.md`, `# ${name}\n`])));
  expect(withClass(section('unused'), 'names').map(({ childNodes }) => childNodes.length)).toEqual([12, 18]);
  expect(textOf(section('unused-more').childNodes[0])).toBe('18 more');
});

test('a clean project says so, and has no empty chart', async () => {
  const { page, section } = await pageOf({ ...TRUCK, 'a.md': 'Send the truck.\n' });
  expect(textOf(section('first-steps'))).toContain('There is nothing to do.');
  expect(withClass(page, 'bar')).toEqual([]);
});

test('a page that is saved in the project adds nothing to its findings', async () => {
  const shell = terminal({ ...TRUCK, 'a.md': 'Send the lorry.\n' });
  shell.write({ 'terms.html': (await shell.run(['report', '--format', 'html'])).stdout });
  const { avoided } = (await shell.run(['report', '--format', 'json'])).json();
  expect(avoided).toMatchObject([{ text: 'lorry', count: 1 }]);
});

/** A report with every kind of row, in which all that comes from a user is `text`. */
function reportOf(text) {
  const range = { start: { line: 0, character: 0 }, end: { line: 0, character: text.length } };
  const place = { path: text, range, preview: text, inPreview: { start: 0, end: 1 } };
  const uses = { text, count: 2, files: 1, places: [place] };
  const variant = { forms: [uses, uses] };
  const term = { ...uses, aliases: [text], inIdentifiers: 1, definition: { text, place } };
  const avoided = {
    ...uses,
    instead: [text],
    inIdentifiers: 1,
    fixable: 0,
    folders: [{ path: text, count: 2 }],
    repositories: [{ name: text, files: 1 }],
  };
  const phrase = [text, { word: text }, { code: text }, { path: text, line: 0 }];
  const step = (kind, row) => ({ kind, row, says: phrase, how: phrase });
  return {
    project: text,
    within: [text],
    files: 1,
    concepts: 1,
    firstSteps: [step('adopt'), step('variant', variant), step('undefined', term), step('avoided', avoided)],
    variants: [variant],
    undefined: [term],
    unused: [{ name: text, place }, { name: text }],
    avoided: [avoided],
    omissions: [{ file: text, line: 1, message: text }],
  };
}

const PIECES = [
  ...['<script>', '</title>', '</style>', '<img src=x onerror=y>', '<!--', ']]>', '<svg>', '</summary>', '</button>'],
  ...[
    '"',
    "'",
    '&amp;',
    '&',
    '<',
    '>',
    '`',
    '${x}',
    '" data-action="0',
    'javascript:',
    '//',
    '\\\\',
    '?',
    '#',
    ' ',
    'é',
    '😀',
  ],
];

test.each([
  ['page', reportPage],
  ['tab', (report) => reportTab(report).html],
])('users’ text stays text in the %s', (_, draw) => {
  const PLAIN = 'zqz';
  const shapeOf = (page) =>
    elementsIn(page)
      .filter(({ tagName }) => tagName !== 'mark' && tagName !== 'span')
      .map(({ tagName, attrs }) =>
        [tagName, ...attrs.map(({ name, value }) => (name === 'data-action' ? value : name))].join(' '),
      );
  const plain = parse(draw(reportOf(PLAIN)));
  const texts = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(''));
  const staysText = (text) => {
    const page = parse(draw(reportOf(text)));
    expect(shapeOf(page)).toEqual(shapeOf(plain));
    expect(textOf(page)).toBe(textOf(plain).replaceAll(PLAIN, () => text));
    for (const href of elementsIn(page).flatMap((element) => attribute(element, 'href') ?? []))
      expect(new URL(href, 'file:///shop/report.html').href).toMatch(/^file:\/\/\/shop\/[^?#]*#[\w-]+$/);
  };
  fc.assert(fc.property(texts, staysText), { seed: 18, numRuns: caseCount({ sample: 30, inCi: 300 }) });
});

test('of many repositories, the fullest get a bar and the rest are named', () => {
  const report = reportOf('lorry');
  report.avoided[0].repositories = Array.from({ length: 40 }, (_, at) => ({ name: `shop-${at}`, files: 40 - at }));
  const page = parse(reportPage(report));
  const chart = withClass(page, 'chart').find((one) => textOf(one).startsWith('Files by repository'));
  expect(withClass(chart, 'bar')).toHaveLength(5);
  expect(textOf(withClass(page, 'others')[0])).toMatch(/shop-5 \(35\), .*shop-39 \(1\)$/);
});
