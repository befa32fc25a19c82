import { describe, expect, it } from 'vitest';
import { documentFormatOf } from '../../server/src/core/documents/formats/index';
import { SHOP } from '../support/editor';
import { inMemory } from '../support/memory-server';

const GLOSSARY = {
  ...SHOP,
  'kg/truck.md': '# truck\n\navoid:: lorry\n',
  'kg/order.md': '# order\n\navoid:: requisition\n',
  'kg/github.md': '# GitHub\n',
  'kg/rd.md': '# R&D Budget\n\navoid:: lab fund\nurl:: https://example.com/terms?a=1&b=2\n',
};
const PAGE = 'notes/a.html';
const BILL = '<a href="../kg/invoice.md">bill</a>';

const warnings = async (editor, text, name = PAGE) =>
  (await editor.diagnostics(text, 'avoided-term', name)).map((found) => found.text);
/** The text after the fix of the first "lorry". */
const fixed = async (editor, text) =>
  (await editor.actions(text.replace('lorry', 'lo$0rry'), PAGE))['Replace with “truck”'];

describe('an HTML page', () => {
  it('has all that a reader sees checked and fixed', async () => {
    const editor = await inMemory(GLOSSARY);
    for (const text of [
      '<p>The lorry is late.</p>',
      '\uFEFF<!DOCTYPE html>\r\n<P>\tThe lorry\r\nis late.',
      '<title>The lorry</title>',
      '<h2>The lorry</h2>',
      '<meta name="description" content="The lorry is late.">',
      "<img src=a.png alt='The lorry'>",
      '<div title="The lorry"></div>',
      '<p><a href="a.html">The lorry</a></p>',
      '<button>Send the lorry</button>',
      '<p>The&nbsp;lorry&nbsp;is late.</p>',
      '<p>The lorry&rsquo;s load, the end&hellip;</p>',
      '<p>{% if late %}The lorry is {{ "late" }}.{% endif %}</p>',
      '<p>@if (a<b) { The lorry is late. } @else { No. }</p>',
      '<html lang="en-GB"><p lang="en">The lorry is late.</p>',
      '---\ntitle: The lorry\n---\n<p>Late.</p>',
      '<!-- The lorry is late. -->',
      '<script>\n// The lorry is late.\n</script>',
      '<style>/* The lorry is red. */</style>',
    ]) {
      expect(await warnings(editor, text), text).toEqual(['lorry']);
      expect(await fixed(editor, text), text).toBe(text.replace('lorry', 'truck'));
    }
  });

  it('gets a warning and no fix where the words may be a key, or are not in its language', async () => {
    const editor = await inMemory(GLOSSARY);
    for (const text of [
      '<input placeholder="The lorry">',
      '<nav aria-label="The lorry"></nav>',
      '<input type="submit" value="Send the lorry">',
      '<img alt="The lorry" i18n-alt>',
      '<p>{% blocktrans %}The lorry is late.{% endblocktrans %}</p>',
      '{% blocktranslate %}<!-- The lorry is late. -->{% endblocktranslate %}',
      '<p>{{#t}}The lorry is late.{{/t}}</p>',
      '<p i18n>The lorry is late.</p>',
      '<p translate>The lorry is late.</p>',
      '<p data-i18n="late">The lorry is late.</p>',
      '<p th:text="#{late}">The lorry is late.</p>',
      '<p>{n, plural, =1 {One <b>lorry</b> is late} other {Some are}}</p>',
      '<p>The lorry{{ n|pluralize }} left.</p>',
      '<p>The <b>lorry</b>load left.</p>',
      '<p>A {{ b, and the lorry is late.</p>',
      '{% block body_class %}lorry{% endblock %}',
      '<fleet-badge>lorry</fleet-badge>',
      '<html lang="en"><p lang="fr">Le lorry est là.</p>',
      '<p><code>a</p><p>The lorry is late.</p>',
    ]) {
      expect(await warnings(editor, text), text).toEqual(['lorry']);
      expect(await fixed(editor, text), text).toBeUndefined();
    }
  });

  it('is not read in code, drawings, addresses and what must not be translated', async () => {
    const editor = await inMemory(GLOSSARY);
    const hidden = ['pre', 'code', 'kbd', 'samp', 'textarea', 'svg', 'math'].map(
      (name) => `<${name}>a lorry</${name}>`,
    );
    for (const text of [
      ...hidden,
      '<script>f("the lorry")</script><style>a { content: "the lorry" }</style>',
      '<div translate="no"><p title="The lorry">The <b>lorry</b></p></div>',
      '<svg><title>The lorry</title><path d="a"/></svg>',
      '<a href="lorry" class="lorry" data-a="the lorry">https://example.com/a?lorry</a>',
      '<i class="material-icons">lorry</i>',
      '<p>{% trans "The lorry" %} {{ "the lorry" | translate }} <%= t("the lorry") %> {# the lorry #} {lorry}</p>',
      '{% comment %}<p>The lorry</p>{% endcomment %}{{/* The lorry */}}{{!-- The lorry }} --}}',
      '<p>A lorry&shy;load, a lorry&eacute;</p>',
    ])
      expect(await warnings(editor, text), text).toEqual([]);
  });

  it('still has its names checked, as a program has', async () => {
    const editor = await inMemory(GLOSSARY);
    const text = '<lorry-list data-lorry-id="1">{{ oldLorry }}</lorry-list><script>let lorryId; // github</script>';
    expect(await warnings(editor, text)).toEqual(['lorry', 'lorry', 'Lorry', 'lorry']);
    expect(await editor.complete('<script>let invo$0</script>', PAGE)).toEqual(['<script>let invoice</script>']);
    const slips = await editor.diagnostics('<p>It is on Github now.</p><!-- It is on Github. -->', 'term-case', PAGE);
    expect(slips.map(({ at }) => at)).toEqual(['0:12-18']);
  });

  it('keeps the sentence right across tags and entities, and escapes what it writes', async () => {
    const editor = await inMemory(GLOSSARY);
    const fixOf = async (marked) => Object.values(await editor.actions(marked, PAGE))[0];
    expect(await fixOf('<p>Send a <b>requi$0sition</b>.</p>')).toBe('<p>Send an <b>order</b>.</p>');
    expect(await fixOf('<p>Send a&nbsp;requi$0sition.</p>')).toBe('<p>Send an&nbsp;order.</p>');
    expect(await fixOf('<p>The lab&nbsp;fu$0nd is low.</p>')).toBe('<p>The R&amp;D Budget is low.</p>');
    expect(await editor.complete('<p>The budg$0</p>', PAGE)).toEqual(['<p>The R&amp;D Budget</p>']);
  });

  it('reads a word that is spelt with entities', async () => {
    const editor = await inMemory({
      'kg/rd.md': '# R&D budget',
      'kg/recu.md': '# reçu',
      'kg/faq.md': '# help page\navoid:: Q&A page',
    });
    expect(await editor.linkAll('<p>A re&ccedil;u, d&eacute;re&#231;u, the R&amp;D budget</p>', PAGE)).toBe(
      '<p>A <a href="../kg/recu.md">re&ccedil;u</a>, d&eacute;re&#231;u, the <a href="../kg/rd.md">R&amp;D budget</a></p>',
    );
    expect(Object.values(await editor.actions('<p>Read the Q&amp;A pa$0ges now.</p>', PAGE))[0]).toBe(
      '<p>Read the help pages now.</p>',
    );
  });

  it('completes and explains a term', async () => {
    const editor = await inMemory(GLOSSARY);
    expect(await editor.complete('<p>A refund s$0</p>', PAGE)).toEqual(['<p>A refund slip</p>']);
    expect(await editor.complete('<img alt="A refund s$0">', PAGE)).toEqual(['<img alt="A refund slip">']);
    expect(await editor.complete('<p class="refund s$0"><code>refu</code></p>', PAGE)).toEqual([]);
    expect(await editor.hover('<p>An inv$0oice</p>', PAGE)).toContain('A request for payment.');
  });

  it('is passed over if a program wrote it', async () => {
    const editor = await inMemory(GLOSSARY);
    const body = '<p>The lorry has a bill.</p>';
    for (const text of [
      `<meta content="Hugo 0.140" name="generator">${body}`,
      `<!-- Generated by javadoc (21) -->${body}`,
      `<title>Code coverage report for a.js</title>${body}`,
      `${body}<footer>Documentation generated by <a href="a">JSDoc</a></footer>`,
      body.repeat(100),
    ])
      expect(await editor.diagnostics(text, undefined, PAGE), text).toEqual([]);
    for (const generator of ['Hugo {{ hugo.Version }}', 'HTML Tidy'])
      expect(await warnings(editor, `<meta name="generator" content="${generator}">${body}`)).toEqual(['lorry']);
  });

  it('is known by its ending or its language, and a component stays code', async () => {
    const editor = await inMemory(GLOSSARY);
    for (const name of ['notes/a.htm', 'notes/A.HTML', 'notes/a.xhtml'])
      expect(await editor.linkAll('<p>A bill</p>', name)).toBe(`<p>A ${BILL}</p>`);
    expect(await editor.linkAll('<script src="a"/><p>A bill</p>', 'notes/a.xhtml')).toContain(BILL);
    expect(await editor.diagnostics('<p>A bill</p>', 'unlinked-term', 'notes/a.tpl', 'html')).toHaveLength(1);
    expect(await editor.linkAll('<p>A bill</p>', 'test/fixtures/a.html')).toBe('<p>A bill</p>');
    for (const name of ['a.svelte', 'a.vue', 'a.astro'])
      expect(await editor.diagnostics('<p>A bill</p>', 'unlinked-term', name, 'html')).toEqual([]);
  });

  it('states its language and its title', () => {
    const { statedLanguage, outline } = documentFormatOf('a.html');
    expect(statedLanguage('<!-- <html lang="de"> --><HTML class="a" LANG=pt-BR>')).toBe('pt-BR');
    expect(statedLanguage('<html lang="{{ lang }}"><p lang="fr">')).toBeUndefined();
    const page =
      '<svg><title>Logo</title></svg><!-- <h1>Old</h1> --><h1>Tax &amp; <b>duty</b></h1><h2>Rates {{ y }}</h2>';
    expect(outline(page)).toEqual({ title: 'Tax & duty', headings: ['Rates'] });
    expect(outline(`<title>Shop</title>${page}`).title).toBe('Shop');
  });
});

describe('links in an HTML page', () => {
  it('go around the first mention that can take one', async () => {
    const editor = await inMemory(GLOSSARY);
    const without = ['a href="x"', 'button', 'label', 'option', 'title', 'summary', 'h3', 'div role="button"']
      .map((tag) => `<${tag}><b>A bill</b></${tag.split(' ')[0]}>`)
      .join('\n');
    const linked = `${without}<p>A ${BILL}, a bill, a <a href="../kg/credit-note.md">refund&nbsp;slip</a></p>`;
    expect(await editor.linkAll(`${without}<p>A bill, a bill, a refund&nbsp;slip</p>`, PAGE)).toBe(linked);
    expect(await editor.linkAll(linked, PAGE)).toBe(linked);
    for (const text of ['<p><a href="x">A<p>A bill', '<div><a href="x">A</div>A bill'])
      expect(await editor.linkAll(text, PAGE)).toBe(text);
  });

  it('are never relative in a layout or a partial', async () => {
    const editor = await inMemory({ ...SHOP, 'kg/tax.md': '# Tax\n\nurl:: https://example.com/?a=1&b=2\n' });
    const words = '<p>A bill has a tax.</p>';
    const linked = '<p>A bill has a <a href="https://example.com/?a=1&amp;b=2">tax</a>.</p>';
    for (const [name, around] of [
      ['app/templates/a.html', '§'],
      ['_includes/a.html', '§'],
      ['src/a.component.html', '§'],
      [PAGE, '{% extends "base.html" %}{% block main %}§{% endblock %}'],
      [PAGE, '<html><body>§{{ content }}</body></html>'],
      [PAGE, '<html><body>§<%= yield %></body></html>'],
      [PAGE, '<div *ngIf="a">§</div>'],
      [PAGE, '<html><base href="/shop/">§'],
    ]) {
      expect(await editor.linkAll(around.replace('§', words), name), around).toBe(around.replace('§', linked));
      expect(await editor.linkAll(around.replace('§', linked), name), around).toBe(around.replace('§', linked));
    }
    const helper = `<%= link_to a do %><% if b %>${words}<% end %>${words}<% end %>`;
    expect(await editor.linkAll(helper + words, PAGE)).toBe(helper + linked);
    expect(await editor.linkAll('<html><p>{{ a }}: a bill</p><pre>{% extends "a" %}</pre>', PAGE)).toContain(BILL);
  });

  it('are completed, followed and mended', async () => {
    const editor = await inMemory(GLOSSARY);
    expect(await editor.complete('<p><a class="a" href="invo$0">a</a>', PAGE)).toEqual([
      '<p><a class="a" href="../kg/invoice.md">a</a>',
    ]);
    expect(await editor.complete("<a href='budg$0", PAGE)).toEqual(["<a href='https://example.com/terms?a=1&amp;b=2'"]);
    expect(await editor.hover('<a href="../kg/invoice.md">th$0is</a>', PAGE)).toContain('A request for payment.');
    expect(await editor.actions('<p><a href="../kg/bi$0ll.md">a <b>slip</b></a></p>', PAGE)).toMatchObject({
      'Link to Invoice': '<p><a href="../kg/invoice.md">a <b>slip</b></a></p>',
      'Remove the link': '<p>a <b>slip</b></p>',
    });
  });

  it('are written for a search result', async () => {
    const editor = await inMemory();
    const link = (name, target) =>
      editor.request('terraphim/formatLink', { document: editor.uri(name), target, title: 'A <b> & c' });
    expect(await link(PAGE, editor.uri('docs/a b.md'))).toBe('<a href="../docs/a%20b.md">A &lt;b&gt; &amp; c</a>');
    await editor.at('<p></p>', 'templates/a.html');
    expect(await link('templates/a.html', 'https://example.com/?a&b')).toContain('href="https://example.com/?a&amp;b"');
    await expect(link('templates/a.html', editor.uri('a.md'))).rejects.toThrow('a relative link would break');
  });

  it('are found as references, and follow a rename', async () => {
    const editor = await inMemory({ ...SHOP, [PAGE]: `<p>A ${BILL}.</p>\n<p>An invoice.</p>\n` });
    const references = await editor.ask('textDocument/references', 'An inv$0oice', 'b.md', { context: {} });
    expect(references.filter(({ uri }) => uri.endsWith('.html'))).toHaveLength(2);
    const edit = await editor.ask('textDocument/rename', '<p>An inv$0oice</p>', 'b.html', { newName: 'Statement' });
    expect(editor.afterEdit(edit)[PAGE]).toContain('<a href="../kg/statement.md">bill</a>');
  });
});

describe('comments in an HTML page', () => {
  it('silence a block, or a line of a script', async () => {
    const editor = await inMemory(GLOSSARY);
    const next = '<p>The Lorry.</p>';
    const ignored = (await editor.actions(`<p>The lo$0rry\nis late.</p>${next}`, PAGE))['Ignore here'];
    expect(ignored).toBe(`<p>The lorry\nis late.<!-- terraphim-ignore: lorry --></p>${next}`);
    for (const text of [
      ignored,
      `<!-- terraphim-ignore -->\n<p>It is\nthe lorry.</p>\n${next}`,
      `<p>The lorry.</p> <!-- terraphim-ignore -->\n${next}`,
      `<script>\n// terraphim-ignore\nlet lorry;\n</script>\n${next}`,
    ])
      expect(await warnings(editor, text), text).toEqual(['Lorry']);
    for (const marked of ['<title>The lo$0rry</title>', '<script>let lo$0rry;</script>']) {
      const [, after] = Object.entries(await editor.actions(marked, PAGE)).find(([title]) => /^Ignore/.test(title));
      expect(after).toBe(`${marked.replace('$0', '')}\n\n<!-- terraphim-ignore-file: lorry -->\n`);
    }
  });

  it('ask for a checklist, whose missing section goes into the body', async () => {
    const editor = await inMemory({
      ...SHOP,
      'kg/release.md': '# Release\n\nchecklist:: rollback, monitoring\n\n### rollback\n\nHow to go back.\n',
    });
    const table = '<table><tr>\n<td>Monitoring</td>\n<td>We watch the error rate.</td>\n</tr></table>';
    const text = `<body>\n<!-- checklist: release -->\n${table}\n</body>\n`;
    const added = (await editor.actions(text.replace('checklist', 'check$0list'), PAGE))['Add a section for Rollback'];
    expect(added).toBe(text.replace('</body>', '\n<h2>Rollback</h2>\n<!-- How to go back. -->\n</body>'));
    const missing = async (page) =>
      (await editor.diagnostics(page, 'checklist-missing', PAGE)).map((one) => one.message);
    expect(await missing(added)).toEqual(['Rollback is not covered: section empty (release checklist).']);
    expect(await missing(added.replace('</body>', '<p>Deploy the last tag again.</p></body>'))).toEqual([]);
  });
});
