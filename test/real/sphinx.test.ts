/** Random pages before and after our edits, judged by what Sphinx makes of them. All are built at once. */
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { condaPackage } from '../../scripts/support/programs.mjs';
import { RESTRUCTURED_TEXT } from '../../server/src/core/documents/formats/rst/index';
import { terminal } from '../support/cli';
import { inMemory } from '../support/memory-server';
import { randomPages, RENAMED, TERMS } from './rst-pages';

const SEED = Number(process.env.SEED ?? 20261230);
const RUNS = Number(process.env.RUNS ?? 30);
const AVOIDED = new RegExp(Object.keys(RENAMED).join('|'), 'g');

const PROJECT = {
  '.terraphim/config.json': JSON.stringify({ lens: { glossaries: ['docs/index.rst'] } }),
  'docs/conf.py': 'extensions = ["myst_parser"]\nsuppress_warnings = ["toc"]\n',
  'docs/index.rst': `Terms\n=====\n\n.. glossary::\n${TERMS.map((term) => `\n   ${term.toUpperCase()}\n      A thing.\n`).join('')}`,
  ...Object.fromEntries(
    Object.entries(RENAMED).map(([old, name]) => [`kg/${name}.md`, `# ${name}\n\navoid:: ${old}\nlink:: never\n`]),
  ),
};

const MYST_PAGE = `# Depot

The zorba, **zorcas** and "zorda" are at the quib
tul.

> A quic
> tul, and 倉b庫です.

| One |
| --- |
| A zorfa |

\`\`\`{note}
A zorga.
\`\`\`
`;

/** The elements and words of a page, without links, comments and messages. */
function shown(xml) {
  return xml
    .replace(/<(comment|system_message)\b[^]*?<\/\1>|<\/?(?:reference|inline)\b[^>]*>/g, '')
    .replace(/<(\/?\w+)[^>]*>/g, ' <$1> ')
    .replace(/\s+/g, ' ');
}

const withNewNames = (text) => text.replace(AVOIDED, (old) => RENAMED[old]);
const ownWordsIn = (text) => (text.match(/\bw\d+\b/g) ?? []).sort();

/** Takes the quick fix of that name at every other avoided word, from the last to the first. */
async function withQuickFixes(editor, page, title) {
  for (const { index } of [...page.matchAll(AVOIDED)].filter((_, at) => at % 2 === 0).reverse()) {
    const actions = await editor.actions(`${page.slice(0, index + 1)}$0${page.slice(index + 1)}`, 'docs/a.rst');
    page = Object.entries(actions).find(([name]) => name.startsWith(title))?.[1] ?? page;
  }
  return page;
}

test('Sphinx shows the same text, and has no new warning, after links, fixes and comments', async ({ skip }) => {
  const sphinx = condaPackage('myst-parser', '5.0.0');
  if (!sphinx) {
    const lack = 'This test needs Sphinx. Put micromamba on PATH, which installs it from conda-forge.';
    console.error(`NOT RUN: ${lack}`);
    expect(process.env.CI && process.platform === 'linux', lack).toBeFalsy();
    skip(lack);
  }
  const pages = randomPages(SEED, RUNS);
  const editor = await inMemory(PROJECT);
  const files = { ...PROJECT, 'docs/before/myst.md': MYST_PAGE, 'docs/linked/myst.md': MYST_PAGE };
  for (const [at, page] of pages.entries()) {
    for (const folder of ['before', 'linked', 'fixed']) files[`docs/${folder}/${at}.rst`] = page;
    files[`docs/picked/${at}.rst`] = await withQuickFixes(editor, page, at % 2 ? 'Replace' : 'Ignore here');
  }
  const { root, run, read } = terminal(files);
  const edit = async () => {
    await run(['check', 'docs/linked', '--link']);
    await run(['check', 'docs/fixed', '--fix']);
    return Object.keys(files).map((name) => read(name));
  };
  const edited = await edit();
  expect(await edit()).toEqual(edited);

  const build = spawnSync(`${sphinx}/bin/sphinx-build`, ['-q', '-N', '-b', 'xml', 'docs', 'site'], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(build.status, build.stderr).toBe(0);
  const warningsOf = (name) =>
    build.stderr
      .split('\n')
      .flatMap((line) => (line.includes(`docs/${name}.`) ? line.replace(/^.*?(?=[A-Z]{5})/, '') : []));
  for (const name of [...pages.keys(), 'myst']) {
    const before = read(`site/before/${name}.xml`);
    for (const folder of name === 'myst' ? ['linked'] : ['linked', 'fixed', 'picked']) {
      const source = read(`docs/${folder}/${name}.${name === 'myst' ? 'md' : 'rst'}`);
      const after = read(`site/${folder}/${name}.xml`);
      const normal = folder === 'linked' ? shown : (xml) => withNewNames(shown(xml));
      expect(normal(after), source).toBe(normal(before));
      expect(warningsOf(`${folder}/${name}`), source).toEqual(warningsOf(`before/${name}`));
      expect(after.split('#term-').length, source).toBe(source.split(/:term:`|\{term\}`/).length);
    }
  }
  const countIn = (folder, pattern) =>
    pages
      .map((_, at) => read(`docs/${folder}/${at}.rst`))
      .join()
      .match(pattern).length;
  expect(countIn('linked', /:term:/g)).toBeGreaterThan(2 * RUNS);
  expect(countIn('fixed', /forklift|van/g)).toBeGreaterThan(RUNS);
  expect(countIn('picked', /terraphim-ignore: /g)).toBeGreaterThan(RUNS / 4);
  expect(read('docs/linked/myst.md').match(/\{term\}/g).length).toBeGreaterThan(5);

  for (const [at, page] of pages.entries()) {
    const runs = RESTRUCTURED_TEXT.read(page).blocks.flatMap((block) => block.runs);
    const prose = shown(read(`site/before/${at}.xml`)).replace(
      /<(literal|literal_block|doctest_block|title_reference)>.*?<\/\1>/g,
      '',
    );
    expect(ownWordsIn(runs.map(({ start, end }) => page.slice(start, end)).join(' ')), page).toEqual(ownWordsIn(prose));
  }
});
