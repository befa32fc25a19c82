/** Our reading of AsciiDoc, and our edits to it, judged by Asciidoctor. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { condaPackage } from '../../scripts/support/programs.mjs';
import { ASCIIDOC } from '../../server/src/core/documents/formats/asciidoc/index';
import { applyEdits, spanAt } from '../../server/src/core/text/span';
import { terminal } from '../support/cli';
import { randomPages } from './asciidoc-pages';

const PAGES = randomPages(Number(process.env.SEED ?? 1), Number(process.env.RUNS ?? 100));
const LETTERS = 'bcdfghjklmnp';
/** Each place in a page has a word of its own, as only a term's first mention is linked. */
const WORDS = [...LETTERS].flatMap((one) => [...LETTERS].map((other) => `zo${one}a${other}`));
const OURS = /<a href="(?:(?:glossary\.html)?#_?zo|https:\/\/lens\.test)[^"]*">([^<]*)<\/a>/g;
const VAN = /(?<![a-z])van(?![a-z])/g;

function filled(page) {
  let count = 0;
  return page.replaceAll('¤', () => WORDS[count++] ?? 'thing');
}

const filesOf = (pages) => Object.fromEntries(pages.map((page, at) => [`page-${at}.adoc`, page]));

/** The HTML of each file, and the warnings without their line numbers. */
function build({ root, read }, names, skip) {
  const prefix = condaPackage('asciidoctor', '2.0.26');
  if (!prefix) {
    const lack = 'This test needs Asciidoctor. Put micromamba on PATH, which installs it from conda-forge.';
    console.error(`NOT RUN: ${lack}`);
    expect(process.env.CI && process.platform === 'linux', lack).toBeFalsy();
    skip(lack);
  }
  const env = { GEM_HOME: `${prefix}/share/rubygems`, LANG: 'C.UTF-8' };
  const flags = ['--verbose', '--embedded', '--attribute=showtitle'];
  const { status, stderr } = spawnSync(`${prefix}/bin/asciidoctor`, [...flags, ...names], { cwd: root, env });
  expect(status, String(stderr)).toBe(0);
  const html = names.map((name) => read(name.replace(/\.\w+$/, '.html')));
  for (const name of names) fs.rmSync(`${root}/${name.replace(/\.\w+$/, '.html')}`);
  return { html, warnings: String(stderr).replace(/line \d+/g, '') };
}

/** Builds, runs `check` with the flag, and builds again. A second run must change nothing. */
async function edited(files, names, flag, skip) {
  const project = terminal(files);
  const texts = () => Object.keys(files).map(project.read);
  const before = build(project, names, skip);
  await project.run(['check', flag]);
  const [after, once] = [build(project, names, skip), texts()];
  await project.run(['check', flag]);
  expect(texts()).toEqual(once);
  expect(after.warnings).toBe(before.warnings);
  return { before: before.html, after: after.html, read: project.read };
}

test('--link adds links to anchors that exist, and changes nothing else', async ({ skip }) => {
  // A third have an id of their own, a third get one from their title, and a third are on the web.
  const entries = WORDS.flatMap(
    (word, at) => [`[[${word}]]\n== ${word}\n\nA thing.`, `== ${word}\n\nA thing.`][at % 3] ?? [],
  );
  const onTheWeb = WORDS.flatMap((word, at) =>
    at % 3 === 2
      ? [[`kg/${word}.md`, `# ${word}\n\nurl:: https://lens.test/${['a', '_a', 'a_', '#a', 'a--b'][at % 5]}/${word}`]]
      : [],
  );
  const pages = PAGES.map((page, at) => filled(page) + (at % 4 === 0 ? '\ninclude::terms.adoc[]\n' : ''));
  const files = {
    ...filesOf(pages),
    ...Object.fromEntries(onTheWeb),
    'glossary.adoc': `= Glossary\n\n${entries.filter((_, at) => at % 4 < 2).join('\n\n')}\n`,
    'terms.adoc': `${entries.filter((_, at) => at % 4 >= 2).join('\n\n')}\n`,
    '.terraphim/config.json': JSON.stringify({ lens: { glossaries: ['glossary.adoc', 'terms.adoc'] } }),
  };
  const names = [...Object.keys(filesOf(pages)), 'glossary.adoc'];
  const { before, after, read } = await edited(files, names, '--link', skip);
  const links = after.flatMap((html, at) => {
    expect(html.replace(OURS, '$1'), read(names[at])).toBe(before[at]);
    for (const [, page, id] of html.matchAll(/href="(glossary\.html)?#(_?zo\w+)"/g))
      expect(page ? after.at(-1) : html).toContain(`id="${id}"`);
    return html.match(OURS) ?? [];
  });
  for (const start of ['#', 'glossary.html#', 'https:'])
    expect(links.filter((link) => link.includes(`"${start}`)).length).toBeGreaterThan(pages.length / 4);
}, 120_000);

test('--fix changes words in prose, and nothing else', async ({ skip }) => {
  const pages = filesOf(PAGES.map((page) => page.replaceAll('¤', 'lorry')));
  const names = Object.keys(pages);
  const { before, after, read } = await edited(
    { ...pages, 'kg/van.md': '# van\n\navoid:: lorry\n' },
    names,
    '--fix',
    skip,
  );
  for (const [at, html] of after.entries()) {
    expect(html.replace(VAN, 'lorry'), read(names[at])).toBe(before[at]);
    expect(html.match(VAN)?.length ?? 0).toBe(proseOf(html).match(VAN)?.length ?? 0);
  }
  expect(after.join().match(VAN).length).toBeGreaterThan(names.length * 2);
}, 120_000);

test('what we take for prose is what Asciidoctor shows as prose, and our comments change nothing', ({ skip }) => {
  const pages = PAGES.map(filled);
  const commented = pages.map((text) =>
    applyEdits(
      text,
      ASCIIDOC.read(text).blocks.flatMap((block) => ASCIIDOC.markup.commentOnBlock(text, block, 'a') ?? []),
    ),
  );
  const files = filesOf([...pages, ...commented]);
  const { html } = build(terminal(files), Object.keys(files), skip);
  let [shown, read] = [0, 0];
  for (const [at, text] of pages.entries()) {
    expect(html[pages.length + at], commented[at]).toBe(html[at]);
    const [runs, prose] = [ASCIIDOC.read(text).blocks.flatMap((block) => block.runs), proseOf(html[at])];
    for (const { 0: word, index } of text.matchAll(/zo[a-z]{3}/g)) {
      const run = spanAt(runs, index + 1);
      if (run && run.limit !== 'read-only') expect(prose, `${word} in\n${text}`).toContain(word);
      // Passthroughs and addresses are shown too, but are nobody's sentences.
      if (!prose.includes(word) || /(?:\+the |stem:\[the |[/:])$/.test(text.slice(index - 12, index))) continue;
      shown++;
      if (run) read++;
      else if (process.env.SHOW) console.log(word, JSON.stringify(text.slice(index - 70, index + 40)));
    }
  }
  // Half a macro can swallow words that are then shown as its text.
  expect(read / shown).toBeGreaterThan(0.97);
}, 120_000);

test('a section with no id of its own is linked by the id that it gets in its book', async ({ skip }) => {
  const titles = [
    'Sales Tax 2.0',
    "Driver's Log",
    'Größe',
    '`zone` Rate',
    'Depot(R) Pass',
    'Pick & Pack',
    'Summary Sheet',
  ];
  const mentions = titles.map((title) => `Take the ${title.replace(/`|\(R\)/g, '')} along.`).join('\n\n');
  const styles = [
    '',
    ':idprefix:\n:idseparator: -\n',
    ':idprefix: id-\n:idseparator:\n',
    ':idprefix:\n:idseparator: .\n',
  ];
  const books = styles.flatMap((style, at) => [
    [`${at}/book.adoc`, `= Book\n${style}\ninclude::part/one.adoc[]\n\ninclude::../glossary.adoc[leveloffset=+1]\n`],
    [`${at}/part/one.adoc`, `== Summary Sheet\n\n${mentions}\n`],
  ]);
  const files = {
    ...Object.fromEntries(books),
    'glossary.adoc': `= Glossary\n\n${titles.map((title) => `== ${title}\n\nA thing.\n`).join('\n')}`,
    '.terraphim/config.json': JSON.stringify({ lens: { glossaries: ['glossary.adoc'] } }),
  };
  const { after } = await edited(
    files,
    styles.map((_, at) => `${at}/book.adoc`),
    '--link',
    skip,
  );
  for (const html of after) {
    const ids = Array.from(html.matchAll(/<h3 id="([^"]+)"/g), ([, id]) => id);
    expect(Array.from(html.matchAll(/href="#([^"]+)"/g), ([, id]) => id)).toEqual(ids);
  }
}, 120_000);

/** Without its code and its tags, but with the text of its pictures. */
function proseOf(html) {
  return html
    .replace(/<!--[^]*?-->|<pre(?! class="content")[^]*?<\/pre>|<(code|kbd)\b[^]*?<\/\1>|\\\$[^]*?\\\$/g, ' ')
    .replace(/<img [^>]*alt="([^"]* [^"]*)"[^>]*>/g, ' $1 ')
    .replace(/<[^>]*>/g, ' ');
}
