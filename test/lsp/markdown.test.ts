/** What the editor does with a term in each construct of a site's Markdown. */
import { describe, expect, it } from 'vitest';
import { rangeText } from '../support/editor';
import { inMemory } from '../support/memory-server';

const FLEET = {
  'kg/truck.md': '# truck\n\navoid:: lorry\n',
  'kg/voucher.md': '# voucher\n\nsynonyms:: coupon\n',
};

/** `¤` stands for the term, once in each case. */
const MARKDOWN = {
  linked: [
    '!!! note\n\n    Park the ¤ outside.',
    '???+ tip "Title"\n    Park the ¤ outside.',
    '- Item\n\n    !!! note\n\n        === "Tab"\n\n            Park the ¤ outside.',
    'Term\n:   One.\n\n    Park the ¤ outside.',
    '[^1]: One.\n\n    Park the ¤ outside.',
    'One.\n\n  [^1]:\n    Park the ¤ outside.',
    'See [a][], the ¤ and (0, 5].',
    '/// note | Title\n    type: tip\n\nPark the ¤ outside.\n///',
    '::: fleet.Depot\n    handler: python\n\nPark the ¤ outside.',
    ':::note\nPark the ¤ outside.\n:::',
    ':::note\n\n:warning: Park the ¤ outside.\n:::',
    '```{note}\n:class: tip\nPark the ¤ outside.\n```',
    '````{tab-set}\n```{tab-item} A\nOne.\n```\n````\nPark the ¤ outside.',
    '(label)=\nPark the ¤ outside.',
    '| % of the ¤ |\n|---|',
    '{{% alert %}}\nPark the ¤ outside.\n{{% /alert %}}',
    '{{< tabpane text=true >}}{{% tab A %}}\n\nPark the ¤ outside.\n\n{{% /tab %}}{{< /tabpane >}}',
    '{{< figure src="a" />}}\nPark the ¤ outside.\n{{< figure >}}a{{< /figure >}}',
    '{% if a %}\nPark the ¤ outside.\n{% endif %}',
    'Write `{% raw %}` before the ¤ and `{% endraw %}` after.',
    '<div markdown>\n\nPark the ¤ outside.\n\n</div>',
    '<details>\n\nPark the ¤ outside.\n\n</details>',
    'import the ¤ from abroad',
    'A lone { before the ¤ is text.',
    'In $[0, 1)$ the ¤ waits.',
    '$$\n\nThe ¤ waits.',
  ],
  replaced: [
    'See [the ¤](x.md).',
    'See [the ¤][ref].\n\n[ref]: x.md',
    'See [the ¤]({{< ref "x" >}}).',
    'See [the [old] ¤](x.md).',
    'See [it](x.md "The ¤ depot").',
    'See [[depot|the ¤]].',
    '![A ¤](x.png)',
    '<div>One ¤</div>',
    '> <div\n> class="a">One ¤</div>',
    '<div>\n\nOne ¤\n\n</div>',
    '<img src="a.png" alt="A ¤ outside">',
    'See <a href="x">the ¤</a>.',
    '!!! note "The ¤ depot"\n    One.',
    ':::tip[The ¤ depot]\nOne.\n:::',
    '```{admonition} The ¤ depot\nOne.\n```',
    '*[HGV]: A heavy ¤',
    '{{< note >}}\nPark the ¤ outside.\n{{< /note >}}',
    '---\ntitle: The ¤ depot\n---\n',
    '---\ndescription: >-\n  One.\n\n  The ¤ waits.\nid: a\n---\n',
    "---\ndescription: 'It''s the ¤ depot' # why\n---\n",
    '+++\ntitle = "The ¤ depot"\n+++\n',
    '+++\ndescription = """\nThe ¤ waits.\n"""\n+++\n',
  ],
  warned: [
    'See [the ¤].\n\n[the ¤2]: x.md',
    'See [the ¤].\n[The ¤2]: {{< ref "x" >}}',
    'See [the ¤][^1].\n\n[the ¤2]: x.md',
    'See [the ¤][].',
    'See [the ¤] here.',
    'See [[the ¤]].',
    'See [¤](https://x.test/acme/¤2).',
    '=== "The ¤"\n    One.',
    ':::{depot}\nPark the ¤ outside.\n:::',
    '{{< endpoint >}}\n\nPark the ¤ outside.\n\n{{< /endpoint >}}',
    '{{< tabpane >}}\n{{% tab A %}}\nputs the ¤\n{{% /tab %}}\n{{< /tabpane >}}',
    '{{< tab codelang="sh" >}}\nputs the ¤\n{{< /tab >}}',
    '{%- raw -%}\nputs the ¤\n{%- endraw-%}',
    '{% capture a %}\nputs the ¤\n{% endcapture %}',
    '{::nomarkdown}\nputs the ¤\n{:/}',
    '<div class="mermaid">\nthe ¤ to b\n</div>',
    'If a <b then the ¤ waits.',
  ],
  unseen: [
    '{% highlight ruby %}\nputs ¤\n\nputs 1\n{% endhighlight %}',
    'One.\n{% highlight md %}\n```\n{% endhighlight %}\n\n```\nthe ¤\n```',
    '$$ a $$ (¤)',
    '{% comment %}\n\nthe ¤\n\n{% endcomment %}',
    '{% include a.html\n\n  kind="the ¤" %}',
    '{{< highlight go >}}\n\nfor the ¤\n\n    {{< /highlight >}}',
    '{{% code-sample %}}\nthe ¤\n{{% /code-sample %}}',
    '{{< figure alt="the ¤" >}}',
    'Text.\n{: title="the ¤" }',
    '## Depot { #a data-kind="the ¤" }',
    '(¤)=\n## Discounts',
    'One.\n% the ¤',
    'See {ref}`the ¤ <a>`.',
    '```{note}\n:name: the ¤\n```',
    '```{note}\n---\nname: the ¤\n---\n```',
    ':::{card}\n\n:link: a\n  the ¤\n:::',
    '````{note}\n```\nthe ¤\n```\n````',
    '```{toctree}\nthe ¤\n```',
    ':::{code-block} ruby\nputs 1\n\nputs the ¤\n:::',
    '!!! note\n\n        puts the ¤',
    '!!! note\n    ```\n    a\n\n    the ¤\n    ```',
    '!!! ¤\n    One.',
    '::: fleet\n    options:\n      members: the ¤',
    '/// tip\n    name: the ¤\n///',
    '--8<-- "the ¤"',
    '--8<--\nthe ¤\n--8<--',
    '*[¤]: A vehicle',
    'One.[^¤]\n\n[^¤2]: Two.',
    'Take rows[¤] here.',
    '\\begin{align}\nP &= ¤ / r\n\\end{align}',
    'So\n\\begin{align*}\na\n\n- the ¤\n\\end{align*}',
    '$$\na\n\n    b\n\nthe ¤\n$$',
    'So $$\nthe ¤\n$$\n\nOne.\n\n$$\na\n$$',
    'So \\(the ¤\\) and $a$.',
    'See [¤](¤2).',
    'See [the/¤](x.md) and [a](x.md).',
    'See [a](<the ¤>) and [b](the b).',
    'See [a](the ¤).',
    'See [a][the ¤].',
    '![[the ¤]]',
    '<pre>\n\nthe ¤\n\n</pre>',
    '<div>\n<!-- a\n\nthe ¤\n\n-->\n</div>',
    '<div>\n<script>\n\nrun(the ¤)\n\n    </script>\n</div>',
    '<img src="the ¤">',
    '<Chart\n  pick={(row) => row.id}\n\n  kind="the ¤"\n/>',
    'A <Chart pick={(row) => row.id} kind="the ¤" /> here.',
    'export function f() {\n  const n = 2\n\n  return the ¤\n}',
    '---\nslug: the ¤\nmenu:\n  title: the ¤2\n---\n',
    '---\ntitle: Depot # the ¤\n---\n',
    '---\ntitle:\n  en: the ¤\n---\n',
    '+++\n[menu]\ntitle = "the ¤"\n+++\n',
    '+++\ncode = """\ntitle = "the ¤"\n"""\n+++\n',
  ],
};

const MDX = {
  linked: [
    '<Tabs>\n    <Tab label="a">\n        Park the ¤ outside.\n    </Tab>\n</Tabs>',
    '<Note>Park the ¤ outside.</Note>',
    '<div>\nPark the ¤ outside.\n</div>',
    '    ```js\n    a\n    ```\n\n    Park the ¤ outside.',
    "export const A = () => <p>Don't :) {'}'}</p>\n\nPark the ¤ outside.",
    'export const a = /[({"]/ // it\'s {\n\nPark the ¤ outside.',
    '<Chart pick={\n\nPark the ¤ outside.',
    '- export the ¤ today',
  ],
  replaced: ['<Link to="/a">the ¤</Link>', '<Card href="/a">\n\nPark the ¤ outside.\n\n</Card>', '<img alt="A ¤" />'],
  warned: ['<Card title="The ¤ depot" />', 'One {a and the ¤ waits.'],
  unseen: [
    'export function f() {\n  const n = 2\n\n  return the ¤\n}',
    'export const a = `\n\nthe ¤ ${`}`}\n\n`',
    'export const a =\n\n  the ¤',
    'export const a = {\n\n  the ¤',
    'import {\n  a,\n\n  ¤\n} from "a"',
    '<Chart\n  pick={(row) => row.id}\n  kind="the ¤"\n/>',
    'One.\n<Chart data={[\n\n  "the ¤"\n\n]} />',
    '> <Chart\n>   a={1 > 0}\n>   kind="the ¤" />',
    '{items.map((item) => {\n\n  return the ¤\n\n})}',
    'One {"}" + the ¤} two.',
    '{/*\n\nthe ¤\n\n*/}',
    '<!--\n\nthe ¤\n\n-->',
    '<CodeBlock>\n\nthe ¤\n\n</CodeBlock>',
    '<Tab>\n    One.\n    ```js\n    a\n\n    the ¤\n    ```\n</Tab>',
  ],
};

/** The most that the editor does with the term. `¤2` is the same word where it is only a key. */
async function treatmentOf(editor, template, name) {
  const withTerm = (term) => template.replace('¤', term).replaceAll('¤2', term.replace('$0', ''));
  const warnings = await editor.diagnostics(withTerm('lorry'), 'avoided-term', name);
  const fixed = (await editor.actions(withTerm('lo$0rry'), name))['Replace with “truck”'];
  const linked = await editor.linkAll(withTerm('coupon'), name);
  expect(warnings.map(({ text }) => text)).toEqual(warnings.length > 0 || fixed ? ['lorry'] : []);
  if (fixed) expect(fixed).toBe(withTerm('truck'));
  if (linked === withTerm('coupon')) return fixed ? 'replaced' : warnings.length > 0 ? 'warned' : 'unseen';
  expect([linked, fixed]).toEqual([withTerm('[coupon](../kg/voucher.md)'), withTerm('truck')]);
  return 'linked';
}

describe.each([
  ['notes/a.md', MARKDOWN],
  ['notes/a.mdx', MDX],
])('in %s', (name, cases) => {
  const rows = Object.entries(cases).flatMap(([treatment, all]) => all.map((template) => [treatment, template]));

  it.each(rows)('a term is %s: %j', async (treatment, template) => {
    const editor = await inMemory(FLEET);
    expect(await treatmentOf(editor, template, name)).toBe(treatment);
    expect(await treatmentOf(editor, `\uFEFF${template.replaceAll('\n', '\r\n')}`, name)).toBe(treatment);
  });
});

it.each(['See [the docs] coupon here.', 'The coupon{.red} here.', 'One ("coupon") here.'])(
  'writes no link that a site would join to its neighbour: %j',
  async (text) => expect(await (await inMemory(FLEET)).linkAll(text)).toBe(text),
);

describe('prose in links and front matter', () => {
  it('counts a link to a concept once, and a mention in another link as a use', async () => {
    const text = 'A [cou$0pon](../kg/voucher.md), and [the coupon](x.md).';
    const editor = await inMemory({ ...FLEET, 'notes/a.md': text.replace('$0', '') });
    const references = await editor.ask('textDocument/references', text, undefined, { context: {} });
    expect(references.map(({ range }) => rangeText(range))).toEqual(['0:2-28', '0:39-45']);
  });

  it('shows the concept that a link leads to, whatever its text', async () => {
    expect(await (await inMemory(FLEET)).hover('[the tru$0ck](../kg/voucher.md)')).toMatch(/^\*\*\[voucher/);
  });

  it('links the first mention that can take a link', async () => {
    const page = (last) => `---\ntitle: The coupon\n---\nSee [the coupon](x.md) and the ${last}.`;
    expect(await (await inMemory(FLEET)).linkAll(page('coupon'))).toBe(page('[coupon](../kg/voucher.md)'));
  });

  it('lets a concept’s own front matter say what it was called', async () => {
    const [editor, text] = [await inMemory(FLEET), `---\ntitle: Once the lorry\n---\n${FLEET['kg/truck.md']}`];
    expect(await editor.diagnostics(text, 'avoided-term', 'kg/truck.md')).toEqual([]);
    expect(await editor.diagnostics(text, 'avoided-term')).toHaveLength(1);
  });

  it.each([
    '---\ntitle: The lo$0rry\n---\n',
    '!!! note "The lo$0rry"\n',
    '<div>The lo$0rry</div>\n',
    'A lo$0rry.\n{: .a }\n',
    'Title: The lo$0rry\nSlug: a\n',
    '[a]: x "The lo$0rry"\n',
  ])('ignores a term without a comment inside its title or tag: %j', async (marked) => {
    const editor = await inMemory(FLEET);
    const ignored = Object.entries(await editor.actions(marked)).find(([title]) => title.startsWith('Ignore here'))[1];
    expect(ignored).toContain(marked.replace('$0', '').replace(/>\n$/, '>'));
    expect(await editor.diagnostics(ignored, 'avoided-term')).toEqual([]);
  });

  it('takes no title, placeholder or badge for the answer to a checklist', async () => {
    const editor = await inMemory({ 'kg/release.md': 'checklist:: rollback' });
    const missing = (body) =>
      editor.diagnostics(`---\nchecklist: release\ntitle: A rollback is easy\n---\n${body}`, 'checklist-missing');
    for (const body of ['One.', '## Rollback\n\n[Revert the commit here]', '![The rollback works](a.svg)'])
      expect(await missing(body), body).toHaveLength(1);
    expect(await missing('## Rollback\n\n!!! note\n\n    Revert the commit.')).toEqual([]);
  });
});
