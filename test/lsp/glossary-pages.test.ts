import { describe, expect, it } from 'vitest';
import { textAt } from '../support/editor';
import { inMemory } from '../support/memory-server';
import { adopting, CHURN_IN_EACH_FORM } from '../support/glossary-pages';

/** The graph as `Name = term = !avoided`, in order of name. */
async function termsIn(editor) {
  const lines = [];
  for (const { id, name } of await editor.request('terraphim/concepts', {})) {
    const { terms, avoided } = await editor.request('terraphim/conceptDetails', { id });
    lines.push([name, ...terms, ...avoided.map((term) => `!${term}`)].join(' = '));
  }
  return lines.sort();
}

const problemsIn = (editor) => editor.status()[0].problems.map(({ message }) => message);

async function termsOf(files, source = undefined) {
  const editor = await inMemory(adopting(files, source));
  const terms = await termsIn(editor);
  expect(problemsIn(editor)).toEqual([]);
  return terms;
}

const descriptionsOf = async (files, source = undefined) =>
  (await (await inMemory(adopting(files, source))).request('terraphim/concepts', {})).map((one) => one.description);

describe.each(Object.entries(CHURN_IN_EACH_FORM))('a glossary kept as %s', (_, [source, files]) => {
  const saved = (change) => Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]));

  it.each([
    ['clean', files],
    ['with a BOM and CRLF', saved((text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['with spaces at its line ends', saved((text) => text.replaceAll('\n', ' \n'))],
  ])('gives hover, completion, definition and the tree, saved %s', async (_, texts) => {
    const editor = await inMemory(adopting(texts, source));
    expect(await termsIn(editor)).toEqual(['Churn Rate = CR', 'Seat']);
    expect(await editor.hover('Our C$0R fell.')).toContain('\n\nThe share of customers who leave.\n\n');
    expect(await editor.complete('Our churn r$0')).toEqual([expect.stringMatching(/^Our churn rate$/i)]);
    const [{ uri, range }, ...others] = await editor.ask('textDocument/definition', 'Our chu$0rn rate fell.');
    const name = Object.keys(texts).find((one) => editor.uri(one) === uri);
    expect([textAt(texts[name], range), others]).toEqual([expect.stringMatching(/^Churn Rate/), []]);
  });
});

describe('a page for each term', () => {
  const page = (fields, body = 'Some words.') => `---\n${fields}\n---\n${body}\n`;

  it('leaves out what is no term', async () => {
    const files = {
      'g/pod.md': page('Title: Pod\naliases: [/old/pod/, ../pod, capsule, CI/CD]\naka:\n- pod unit'),
      'g/template.md': page('title: template'),
      'g/plain.md': '# Plain\n\nsynonyms:: bare',
      'g/_index.md': page('title: Glossary'),
      'g/index.md': page('title: All terms'),
      'g/_TEMPLATE.md': page('title: Definition'),
      'g/old.md': page('title: Old\nstatus: Deprecated'),
      'g/new.md': '+++\ntitle = "New"\ndraft = true\n+++\nSoon.',
      'g/hidden.md': page('title: Hidden\npublished: false'),
      'g/search.md': page('title: Search Results\nlayout: search'),
      'g/team.md': page('title: Team\nmenu:\n  main:\n    weight: 1'),
      'g/contribute/steps.md': page('title: Steps'),
    };
    expect(await termsOf(files, 'g')).toEqual(['Plain = bare', 'Pod = capsule = CI/CD = pod unit', 'template']);
  });

  it('takes its id, summary and link from front matter', async () => {
    const fields =
      'title: Volume\nid: vol\nfull_link: /docs/volumes/\nshort_description: >\n  A folder,\n  shared.\n\naka:';
    const files = { 'g/volume.md': page(fields), 'g/a/index.md': page('title: Origin\nslug: Glossary/Same_origin') };
    const editor = await inMemory(adopting(files, 'g'));
    expect(await editor.request('terraphim/concepts', {})).toMatchObject([
      { id: 'same_origin', name: 'Origin' },
      { id: 'vol', description: 'A folder, shared.' },
    ]);
    expect(await editor.linkAll('Mount a volume in the index.')).toBe('Mount a [volume](/docs/volumes/) in the index.');
  });

  it('may also be a part of a glossary, with several terms', async () => {
    const files = {
      'g/a.md': '# A\n\n## Account\n\nOne.\n\n## Audit\n\nTwo.',
      'g/billing/terms.md': 'Fee\n: One.',
      'g/cargo/glossary.md': page('title: Words\nmenu: main', '## Hold\n\nOne.'),
      'g/c.md': page('title: C', 'A language.\n\n## History\n\nOld.'),
    };
    expect(await termsOf(files, 'g')).toEqual(['Account', 'Audit', 'C', 'Fee', 'Hold']);
  });

  it('does not link a page to itself', async () => {
    const text = page('title: Sidecar', 'A sidecar runs in a pod.');
    const editor = await inMemory(adopting({ 'g/sidecar.md': text, 'g/pod.md': page('title: Pod') }, 'g'));
    expect(await editor.linkAll(text, 'g/sidecar.md')).toContain('A sidecar runs in a [pod](pod.md).');
  });

  it("sees the original's name in the bracket of a translation", async () => {
    const files = { 'g/cluster.md': page('title: Küme (Cluster)'), 'g/ledger.md': page('title: Ledger (paper)') };
    expect(await termsOf(files, 'g')).toEqual(['Küme = Cluster', 'Ledger (paper) = Ledger']);
  });

  it('names a concept file by its title only if it has no heading, and renames it safely', async () => {
    const editor = await inMemory({
      'kg/arr.md': page('title: Annual Revenue\naliases: [/arr/]'),
      'kg/tax.md': page('title: About tax', '# Sales Tax'),
      'kg/note.md': page('title: "{{title}}"'),
    });
    expect(await termsIn(editor)).toEqual(['Annual Revenue', 'Sales Tax', 'note']);
    const edit = await editor.ask('textDocument/rename', 'The annual rev$0enue.', undefined, { newName: 'arr' });
    expect(editor.afterEdit(edit)['kg/arr.md']).toContain('---\ntitle: arr\n');
  });
});

describe('a definition list', () => {
  it.each([
    ['Fee\nCharge\n: One.\n: Two.\n\nSource\n\n:   Three\n    more.\n\n    **Formula**: x', 'Fee = Charge', 'Source'],
    ['## Money\n\nOur words.\n\nFee\n: One\ncarried on.\nTax\n: Two.', 'Fee', 'Tax'],
    ['{:auto_ids}\nFee\n: One.\n\n[Sales Tax]{#tax}\n:   Two.', 'Fee', 'Sales Tax'],
    ['## Commands\n\nSome.\n\n## Glossary\n\nFee\n: One.\n\nTax\n: Two.', 'Fee', 'Tax'],
    ['- Fee\n  - : One.\n- Tax\n  - : Two.', 'Fee', 'Tax'],
    ['<dl><dt>Fee</dt><dt>Charge</dt><dd>One.</dd><dt>R&amp;D</dt><dd>Two.</dd></dl>', 'Fee = Charge', 'R&D'],
    ['## Fee\n\nOne.\n\nExample\n: Ten.\n\n## Tax\n\n| a |\n|-|\n| 1 |\n\n: A caption', 'Fee', 'Tax'],
  ])('%j', async (text, ...terms) => {
    expect(await termsOf({ 'terms.md': `# Glossary\n\n${text}\n` })).toEqual(terms);
  });

  it('is linked at the id of its <dt>', async () => {
    const editor = await inMemory({ 'glossary.md': '<dl>\n<dt id="t1">Invoice</dt>\n<dd>A bill.</dd>\n</dl>' });
    expect(await editor.linkAll('An invoice.')).toBe('An [invoice](../glossary.md#t1).');
  });
});

describe('Sphinx and MyST', () => {
  it('reads every directive, with its includes, and no example or comment', async () => {
    const text = `Terms
=====

Write this::

   .. glossary::

      example
         No.

.. code-block:: rst

   .. glossary::

      sample
         No.

.. glossary::
   :sorted:

   wheel : W
   built package
      An archive.

   .. dropped
      No.

   .. include:: more.inc

.. only:: html

   .. glossary::

      \`\`setup.py\`\`
         A script.

.. include:: /parts/rest.rst
`;
    const files = {
      'docs/ref/terms.rst': text,
      'docs/conf.py': '',
      'docs/ref/more.inc': 'egg\n   Old.\n',
      'docs/parts/rest.rst': '.. glossary::\n\n\tsdist\n\t\tSource.\n',
    };
    expect(await termsOf(files)).toEqual(['egg', 'sdist', 'setup.py', 'wheel = built package']);
  });

  it('names an include that is missing or circular, and reads the rest', async () => {
    const text = '.. include:: gone.rst\n.. include:: g.rst\n\n.. glossary::\n\n   egg\n      Old.\n';
    const editor = await inMemory(adopting({ 'g.rst': text }));
    expect(await termsIn(editor)).toEqual(['egg']);
    expect(problemsIn(editor)).toEqual([
      expect.stringMatching(/^g\.rst includes gone\.rst, which /),
      expect.stringMatching(/^g\.rst includes g\.rst, which includes it in turn/),
    ]);
  });

  it("reads MyST's directive in another, beside headings, and not in an example", async () => {
    const text = [
      '# Glossary\n\n## Packaging\n\nOur words.',
      '````md\n```{glossary}\nsample\n  No.\n```\n````',
      '````{note}\n```{glossary}\n:sorted: true\n\n% dropped\n[wheel](https://example.com)\n: An archive.\n```\n````',
      '```{eval-rst}\n.. glossary::\n\n   egg\n      Old.\n```',
      '## Seat\n\nA licence.',
    ].join('\n\n');
    expect(await termsIn(await inMemory({ 'glossary.md': text }))).toEqual(['Seat', 'egg', 'wheel']);
  });

  it.each(['g.rst', 'g.adoc'])('says how to write terms when %s has none', async (name) => {
    const editor = await inMemory(adopting({ [name]: 'Nothing here.\n' }));
    await termsIn(editor);
    expect(problemsIn(editor)).toEqual([expect.stringContaining(`${name} has no terms that can be read; `)]);
  });
});

describe('AsciiDoc', () => {
  it("reads a book's glossary chapter, with attributes and includes", async () => {
    const files = {
      'modules/ROOT/pages/book.adoc': `= Book
:tool: Lathe

== Options

verbose:: No.

[glossary]
== Words

{tool} bed::
{product} base:: The frame.
  width::: No.

////
dropped:: No.
////

----
sample:: No.
----

ifndef::tool[]
unset:: No.
endif::[]
{unknown} part:: No.

include::partial$more.adoc[tag=shown]
`,
      'antora.yml': 'asciidoc:\n  attributes:\n    product: Acme@\n',
      'modules/ROOT/partials/more.adoc': 'hidden:: No.\n\n// tag::shown[]\n*chuck*:: A clamp.\n// end::shown[]\n',
    };
    expect(await termsOf(files)).toEqual(['Lathe bed = Acme base', 'chuck']);
  });

  it('warns only of the incorrect forms that can mean nothing else', async () => {
    const entry = (name, incorrect, use = 'yes', description = 'Words.') =>
      `==== image:images/yes.png[${use}] ${name} (noun)\n*Description*: ${description}\n\n*Use it*: ${use}\n\n` +
      `[.vale-ignore]\n*Incorrect forms*: ${incorrect}\n\n*See also*: xref:shebang[shebang]\n\n`;
    const files = {
      'g/a.adoc':
        entry('rule engine', 'engine, Rule Engine, rule motor, or any other form') +
        entry('packet', 'package, frame') +
        entry('rollout', 'roll out, roll-out'),
      'g/s.adoc':
        entry('shebang', 'hashbang', 'with caution', 'It starts each script of a package.') +
        entry('hashbang', '', 'no') +
        entry('basically', 'basicly', 'no') +
        entry('frame', ''),
    };
    const editor = await inMemory(adopting(files, 'g'));
    const text = 'The engine, a Rule Engine, a rule motor, a package, a frame and a hashbang roll out in the roll-out.';
    expect((await editor.diagnostics(text, 'avoided-term')).map((found) => found.text)).toEqual([
      'rule motor',
      'hashbang',
      'roll-out',
    ]);
    expect(await editor.hover('A pac$0ket.')).toMatch(/Incorrect:\W+package, frame\s+\W+Related:\W+shebang/);
    expect(await editor.hover('It is basi$0cally done.')).toContain('Use it: no. Words.');
    expect(await editor.complete('It is basica$0')).toEqual([]);
  });
});

describe('a name', () => {
  it.each([
    ['請求書（invoice） {#invoice}', '請求書 = invoice'],
    ['传输层安全性协议（TLS)', '传输层安全性协议 = TLS'],
    ['집계(Aggregation)', '집계 = Aggregation'],
    ['属性（アトリビュート）', '属性 = アトリビュート'],
    ['効果/作用（effect）', '効果/作用 = 効果 = 作用 = effect'],
    ['Función como Servicio (FaaS)', 'Función como Servicio = FaaS'],
    ['Mutual TLS (mTLS)', 'Mutual TLS = mTLS'],
    ['Livraison (Continuous Delivery; CD)', 'Livraison = Continuous Delivery = CD'],
    ['Source Distribution (or "sdist")', 'Source Distribution = sdist'],
    ['口座（銀行）', '口座（銀行） = 口座'],
    ['台帳（deprecated）', '台帳（deprecated） = 台帳'],
    ['printf(3)', 'printf(3)'],
    ['Slots <Badge text="new" />', 'Slots'],
    ['請求書（invoice）\n\navoid:: invoice', '請求書 = !invoice'],
  ])('%j is %s', async (heading, terms) => {
    expect(await termsOf({ 'g.md': `# Glossary\n\n## ${heading}\n\nWords.` })).toEqual([terms]);
  });

  it('that is a plural is met as a singular noun', async () => {
    const names = ['Containers', 'Policies', 'Webhooks', 'CRDs', 'Releases', 'Goods', 'Windows', 'Kubernetes'];
    const editor = await inMemory({ 'glossary.md': names.map((name) => `**${name}**: Words.\n`).join('\n') });
    const text = 'We can release a container, a policy, a webhook, a CRD, a good, a window and a kubernete.';
    const found = await editor.diagnostics(text, 'unlinked-term');
    expect(found.map((one) => one.text)).toEqual(['container', 'policy', 'webhook', 'CRD']);
  });

  it('gives only a hint in the singular, and is ignored in both numbers', async () => {
    const lens = { severity: { 'unlinked-term': 'error' }, ignoreTerms: ['Nodes'] };
    const editor = await inMemory({
      'glossary.md': '**Containers**: Words.\n\n**Nodes**: Words.',
      '.terraphim/config.json': JSON.stringify({ lens }),
    });
    expect(await editor.diagnostics('A container on a node.')).toMatchObject([{ text: 'container', severity: 4 }]);
    expect(await editor.diagnostics('A container, or two containers.')).toMatchObject([{ severity: 1 }]);
  });
});

describe('a description', () => {
  it.each([
    ['Runs {{< glossary_tooltip text="pods" term_id="pod" >}} on a {{< glossary_tooltip term_id="node" >}}.'],
    ['{{< note >}}\nRuns {{< gloss "pod" >}}pods{{< /gloss >}} on a [node]({{< ref "node.md" >}}).\n{{< /note >}}'],
    ['{% include toc.html %}\n\nRuns {% glossary pod, display: pods %} on a {{ site.node }}.'],
    ['{{GlossarySidebar}}\n\n<p>Runs {{Glossary("pod", "pods")}} on a {{Glossary("node")}}.</p>'],
    ['Runs {term}`pods <Pod>` on a {ref}`node`.[^1]'],
    ['import Term from "./term";\n\nRuns <Term id="pod">pods</Term> on&nbsp;a <sup>node</sup>.'],
    ['Runs [pods][pod] on a [node].\n\n[node]: /node'],
    ['Runs [`pods`](/pod_(unit)) on a **`node`**.'],
  ])('shows %j as its words', async (body) => {
    expect(await descriptionsOf({ 'g/x.md': `---\ntitle: X\n---\n${body}\n` }, 'g')).toEqual(['Runs pods on a node.']);
  });

  it.each([
    [
      'g.rst',
      '.. |os| replace:: Linux\n.. glossary::\n\n  X\n    .. index:: x\n\n    A :term:`wheel\n    <Wheel>` of :pep:`8`, ' +
        ':func:`~a.b`, ``*args*``, `docs <https://x>`_, Python_ on |os| [#]_ **now**::\n\n      code',
      'A wheel of PEP 8, b, *args*, docs, Python on Linux now:',
    ],
    [
      'g.adoc',
      ':os: Linux\n\n[[y]]X:: _Red{nbsp}Hat_ {os}(R), xref:a.adoc#b[the *guide*], <<y>>, https://x[docs^], ' +
        '`+a_b_+`, kbd:[Ctrl] and {cpp}.footnote:[No.]',
      'Red Hat Linux®, the guide, X, docs, a_b_, Ctrl and C++.',
    ],
    ['g.md', '**X**: A `{{ name }}` of List<T> at a[0].', 'A {{ name }} of List<T> at a[0].'],
  ])('in %s has no markup', async (name, text, words) => {
    expect(await descriptionsOf({ [name]: text })).toEqual([words]);
  });
});

describe('the entries of a page', () => {
  const page = (...titles) => `# Glossary\n\n${titles.map((title) => `### ${title}\n\nA meaning.\n`).join('\n')}`;
  const table = (header, ...terms) =>
    `| ${header} | Description\n|--|--\n${terms.map((term) => `| ${term} | One.\n`).join('')}\n`;

  it('are the rows of its tables, where the headings are chapters', async () => {
    const text = `# Words\n\n## Chain\n\nBasics.\n\n${table('Term', 'Artifact', 'Source')}### Roles\n\nWho.\n\n${table('Role', 'Producer')}### Model\n\nHow.\n\n${table('Primary Term', 'Tenant', 'Admin')}### Mapping\n\nBelow.\n`;
    expect(await termsOf({ 'a.md': text })).toEqual(['Admin', 'Artifact', 'Producer', 'Source', 'Tenant']);
  });

  it('include the rows of a table headed Term under a term, but not its fields or its folded examples', async () => {
    const text = `${page('Pod', 'Node')}\n${table('Name', 'size')}${table('Term', 'Taint')}<details><summary>More</summary>Words.</details>\n`;
    expect(await termsOf({ 'a.md': text })).toEqual(['Node', 'Pod', 'Taint']);
  });

  it('have clean names', async () => {
    const titles = [
      '[LLVM]',
      'Make or buy',
      'Port or portal',
      'Terms, conditions',
      'node-id or `NodeId`',
      'subst 👎',
      'trait reference, trait ref',
    ];
    expect(await termsOf({ 'a.md': `${page(...titles)}\n[LLVM]: https://example.com/\n` })).toEqual([
      'LLVM',
      'Make or buy',
      'Port or portal',
      'Terms, conditions',
      'node-id = NodeId',
      'subst',
      'trait reference = trait ref',
    ]);
  });

  it('may look like a label or a letter', async () => {
    const text = page('Overview', 'Stop words', 'Synonyms', 'k/k', 'See also', 'Task');
    expect(await termsOf({ 'a.md': text })).toEqual(['Stop words', 'Synonyms', 'Task', 'k/k']);
  });

  it('take aliases from a first line or a subheading', async () => {
    const files = {
      'a.md':
        '## Host\n\nOr __Box__ or __Rig__\n\nA machine.\n\n#### _Other terms:_ server, iron (old)\n\n## Seat\n\nAlso a licence.\n\nMore.\n',
    };
    expect(await termsOf(files)).toEqual(['Host = server = Box = Rig', 'Seat']);
    expect(await descriptionsOf(files)).toEqual(['A machine.', 'Also a licence.']);
  });

  it('are described by a "see also" box, if that is all they have', async () => {
    const text = '.. glossary::\n\n   Serial\n      .. seealso::\n\n         :term:`Rolling Update`\n';
    expect(await descriptionsOf({ 'a.rst': text })).toEqual(['See also: Rolling Update']);
  });
});
