/** `check` on Markdown as sites write it, and on odd Markdown. */
import { expect, test } from 'vitest';
import { terminal } from '../support/cli';

const FLEET = {
  'kg/truck.md': '# truck\n\navoid:: lorry\n',
  'kg/voucher.md': '# voucher\n\nsynonyms:: coupon\n',
};
const LOG = '[INFO] user_id=1 req_id=2\n'.repeat(1700);

const linesOf = ({ stdout }) => stdout.split('\n').filter(Boolean);

test('--fix and --link change the prose of a page, and leave its code, labels and math', async () => {
  const syntax = {
    'jekyll.md': '{% highlight ruby %}\nputs coupon, the lorry\n{% endhighlight %}',
    'module.mdx': 'export function f(coupon) {\n  const n = 2\n\n  return coupon + lorry\n}',
    'prop.mdx': '<Chart\n  pick={(row) => row.id}\n  kind="coupon"\n  of="the lorry"\n/>',
    'label.md': '(coupon)=\n## Discounts\n\n(lorry)=\n## Fleet',
    'math.md': '\\begin{align}\nP &= coupon / lorry\n\\end{align}',
  };
  const pages = (prose) => Object.entries(syntax).map(([name, text]) => [name, `${text}\n\n${prose}\n`]);
  const { run, read } = terminal({ ...FLEET, ...Object.fromEntries(pages('Park the lorry outside. Use a coupon.')) });
  expect((await run(['check', '--fix', '--link'])).code).toBe(0);
  expect(Object.keys(syntax).map((name) => [name, read(name)])).toEqual(
    pages('Park the [truck](kg/truck.md) outside. Use a [coupon](kg/voucher.md).'),
  );
});

test('warns in admonitions, link text, alt text, HTML and a title', async () => {
  const page = [
    '---\ntitle: The lorry depot\n---',
    '!!! note\n\n    Park the lorry outside.',
    '[the lorry](x.md)',
    '![A lorry](x.png)',
    '<div>One lorry</div>',
    '[the lorry]',
  ].join('\n\n');
  const found = linesOf(await terminal({ ...FLEET, 'a.md': page }).run(['check']));
  expect(found.map((line) => /:(\d+:\d+): warning: Use “truck”/.exec(line)?.[1])).toEqual(
    '2:12 7:14 9:6 11:5 13:10 15:6'.split(' '),
  );
});

test.each([
  '{ #lifter }',
  '{#lifter}',
  '{: #lifter .term }',
  '{ .term id2="a b" #lifter }',
  '\\{#lifter}',
  '{/* #lifter */}',
])('a heading’s %s gives its anchor, and is no part of the name', async (attributes) => {
  const glossary = `# Terms\n\n## Pallet jack ${attributes}\n\nIt lifts.\n\n## Loading dock { .term }\n\nA door.\n`;
  const { run, read } = terminal({ 'glossary.md': glossary, 'a.md': 'A pallet jack at the loading dock.' });
  await run(['check', 'a.md', '--link']);
  expect(read('a.md')).toBe('A [pallet jack](glossary.md#lifter) at the [loading dock](glossary.md#loading-dock).');
});

test.each([
  ['a pasted log', 'a.md', LOG, /too many brackets and emphasis marks.*code block/],
  ['deep quotes', 'a.md', `${'> '.repeat(300)}a\n`.repeat(3), /nested too deeply/],
  ['a deep list', 'a.md', `${'- '.repeat(300)}a\n`, /nested too deeply/],
  ...['{', '<a ', '{{< a ', '{% a ', '[a]('].map((mark) => [mark, 'a.md', `a ${mark.repeat(2000)}\n`, /never closed/]),
  ['an open brace', 'a.mdx', '{a.map(\n\n  b\n', /never closed/],
])('%s in %s costs only its own paragraph, which is named', async (_, name, odd, cause) => {
  const page = `Park the lorry.\n\n${odd}\nWash the lorry.\n`;
  const found = linesOf(await terminal({ ...FLEET, [name]: page }).run(['check']));
  expect(found.filter((line) => line.includes('[avoided-term]'))).toHaveLength(2);
  expect(found.filter((line) => cause.test(line))).toEqual([expect.stringMatching(/^a\.mdx?:3:/)]);
});

test.each([' ', '$', '$a ', '`', ':', '\\('])('50,000 of %j in a paragraph are read', async (mark) => {
  const found = linesOf(await terminal({ ...FLEET, 'a.md': `A${mark.repeat(50_000)} the lorry.` }).run(['check']));
  expect(found).toEqual([expect.stringContaining('[avoided-term]')]);
});

test('a glossary of 1,260 lines in one paragraph is read whole', async () => {
  const lines = Array.from({ length: 1260 }, (_, index) => `**Part ${index}x**: A part.\n`);
  const glossary = `${lines.join('')}**Pallet jack**: It loads the lorry.\n`;
  const { run, read } = terminal({ ...FLEET, 'glossary.md': glossary, 'a.md': 'A pallet jack.' });
  expect(linesOf(await run(['check']))).toEqual([expect.stringMatching(/^glossary\.md:1261:.*\[avoided-term\]$/)]);
  await run(['check', 'a.md', '--link']);
  expect(read('a.md')).toMatch(/^A \[pallet jack\]\(glossary\.md/);
});

test('replace writes no link in a link, and changes only an avoided term there', async () => {
  const text = '[a coupon](x.md), [the lorry](y.md), [[the lorry]] and a coupon';
  const { stdout } = await terminal(FLEET).run(['replace', text, '--format', 'markdown']);
  expect(stdout.trim()).toBe('[a coupon](x.md), [the truck](y.md), [[the lorry]] and a [voucher](kg:voucher)');
});

test('replace applies no rewrite rule to the key of a link', async () => {
  const { run } = terminal({ ...FLEET, '.terraphim/rewrite/bun.md': '# bun add\nsynonyms:: npm install' });
  const { stdout } = await run(['replace', 'See [npm install x][], or run npm install x']);
  expect(stdout.trim()).toBe('See [npm install x][], or run bun add x');
});

test('replace applies a rewrite rule after a prompt', async () => {
  const { run } = terminal({ ...FLEET, '.terraphim/rewrite/bun.md': '# bun add\nsynonyms:: npm install' });
  expect((await run(['replace', '$ npm install lorry'])).stdout.trim()).toBe('$ bun add lorry');
});

test('--fix leaves the quote that closes a title or an attribute', async () => {
  const page =
    "---\ndescription: 'Type in the address'\n---\n<img alt='Type in the address' src=a>\n\nType in the address.";
  const { run, read } = terminal({ 'kg/location.md': '# location\n\navoid:: address\n', 'a.md': page });
  await run(['check', '--fix']);
  expect(read('a.md')).toMatch(/location\.$/);
  expect(read('a.md').replaceAll('location', 'address')).toBe(page);
});

/** The warnings of a page, and what `--fix --link` makes of it. Its last paragraph shows that the edits go on. */
async function checked(name, page) {
  const { run, read } = terminal({ ...FLEET, [name]: `${page}\n\nWash the lorry. Use a coupon.\n` });
  const warnings = linesOf(await run(['check', name])).filter((line) => line.includes('[avoided-term]')).length - 1;
  await run(['check', name, '--fix', '--link']);
  const [edited, last] = read(name).split(/\n\n(?=Wash)/);
  expect(last).toMatch(/^Wash the \[?truck.*coupon/);
  return { warnings, edited };
}

test.each([
  ['Title: x\nTags: coupon\nSlug: lorry', 0],
  ['\uFEFFTitle: The lorry\r\nTags: a,\r\n    coupon\r\nHero: the lorry', 2],
  ['Slug: lorry\n# Fleet', 0],
  ['Base Header Level: 2\nKind: the lorry', 1],
  ['Kind: coupon', 0],
  ['title: x\ntags:\n- coupon\n- the lorry\n---', 0],
  [';;;\n"title": "The lorry",\n"tags": ["coupon", "the lorry"]\n;;;', 1],
  ['"slug": "the lorry",\n"tags": ["coupon"]\n;;;', 0],
  ['{\n  "a": "}",\n\n  "menu": { "description": "the lorry" },\n\n  "tags": ["coupon"]\n}', 0],
  ['$ npm install lorry coupon', 1],
  ['Run:\n$ ls\nthe lorry coupon', 1],
  ['- me@host:~$ cat the lorry coupon', 1],
  ['<h2>The lorry coupon</h2>', 1],
  ['<Heading as="h2">The lorry coupon</Heading>', 1],
  ['<Text as="h2">\n\nThe lorry coupon\n\n</Text>', 1],
  ['See [the lorry] now.', 1],
  ['See [the lorry] now.\n\n[the truck]: x.md', 1],
  ['See ![the lorry], [the lorry][^1] and [the lorry](or not).', 3],
  ['+------------+\n| a coupon b |\n+============+\n| the lorry  |\n+------------+', 1],
  ['A coupon   B\n---------  ---\nthe lorry  c', 1],
  ['@startuml\nA -> B: a coupon\n\nB -> A: the lorry\n@enduml', 1],
  ['::: tabs\n== the lorry\nOne.\n== a coupon\nTwo.\n:::', 1],
  ['== `a` the lorry', 1],
  ['Up 50\n% of the lorry is late.', 1],
  ['It costs US$5; the lorry costs 6$ more.', 1],
  ['<input placeholder="The lorry" aria-label="The lorry" name="the lorry" />', 2],
  ['<Tab label="The lorry" value="the lorry" />', 1],
])('%j is not edited, and has %i warnings', async (page, warnings) => {
  for (const name of ['a.md', 'a.mdx']) expect(await checked(name, page), name).toEqual({ warnings, edited: page });
});

test.each([
  'Note: the lorry is late.',
  'Status: the lorry is late.',
  'One.\n\nTitle: x\nKind: the lorry is late.',
  '```\n$ ls\n@startuml\n```\nPark the lorry.',
  '::: tabs\n== One\nPark the lorry.\n:::',
  '<h2>Fleet</h2>\nPark the lorry.',
  '[a]: x "The lorry is late"',
  '---\nsummary: The lorry is late.\n---',
  '{\n  "description": "The \\"old\\" van and the lorry are late."\n}',
  '{% hint style="info" %}\nPark the lorry. Use a coupon.\n{% endhint %}',
  '{% callout %}\nPark the lorry. Use a coupon.\n{% /callout %}',
])('%j is fixed', async (page) => {
  const { warnings, edited } = await checked('a.md', page);
  expect([warnings, edited.replace('[truck](kg/truck.md)', 'truck')]).toEqual([1, page.replace('lorry', 'truck')]);
});
