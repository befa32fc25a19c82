/** `check --link` and `--fix` on small sites, judged by what the sites' own compilers make of them. */
import { compile } from '@mdx-js/mdx';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { condaPackage } from '../../scripts/support/programs.mjs';
import { terminal } from '../support/cli';

/**
 * Each piece is a page of its own, since only a page's first mention is linked. `¤` stands for the term, which is
 * `linked` in prose, `fixed` where only its words may change, and else `kept`.
 */
const MDX = {
  linked: [
    '<Tabs>\n    <Tab label="a">\n        Take the ¤ along.\n    </Tab>\n</Tabs>',
    "export const A = () => <p>Don't (</p>\n\n<A /> Take the ¤ along.",
  ],
  fixed: ['<Link to="/a">Take the ¤ along.</Link>', 'See [the ¤](/a).'],
  kept: [
    'export function f(¤) {\n  const n = 2\n\n  return ¤ + n\n}',
    '<Chart\n  pick={(row) => row.id}\n\n  kind="the ¤"\n/>',
    '{rows.map((row) => {\n\n  return ¤\n\n})}',
    '<Tab>\n    One.\n    ```js\n    a\n\n    the ¤\n    ```\n</Tab>',
  ],
};

const MKDOCS = {
  linked: [
    '!!! note\n\n    Take the ¤ along.',
    '-   One.\n\n    ??? tip "Two"\n\n        === "Three"\n\n            Take the ¤ along.',
    '/// note | One\n    attrs: {id: a}\n\nTake the ¤ along.\n///',
    'Term\n:   One.\n\n    Take the ¤ along.',
    'One.[^1]\n\n[^1]: Two.\n\n    Take the ¤ along.',
  ],
  fixed: ['!!! note "Take the ¤ along"\n\n    One.', '<div>\n\nTake the ¤ along.\n\n</div>'],
  kept: [
    '!!! note\n\n        puts the ¤',
    '=== "The ¤"\n\n    One.',
    '## One { data-kind="the ¤" }',
    'See [the ¤].\n[the ¤]: https://x.test/',
    '\\begin{align}\nP &= the ¤ / r\n\\end{align}',
  ],
};

const HUGO = {
  linked: ['{{% aside %}}\nTake the ¤ along.\n{{% /aside %}}', '{{< param "title" >}} Take the ¤ along.'],
  fixed: ['{{< note >}}\nTake the ¤ along.\n{{< /note >}}', 'See [the ¤]({{< ref "/" >}}).'],
  kept: [
    '{{< highlight text >}}\nputs 1\n\nputs the ¤\n{{< /highlight >}}',
    '{{< listing >}}\n\nputs the ¤\n\n{{< /listing >}}',
    '{{< figure src="a.png"\n\n  class="the ¤" >}}',
  ],
};

/** `build` gives the rendered form of each page. */
const SITES = {
  MDX: {
    pieces: MDX,
    ending: 'mdx',
    build: (root, names) => Promise.all(names.map((name) => compileMdx(read(root, `docs/${name}.mdx`)))),
  },
  MkDocs: {
    pieces: MKDOCS,
    packages: { mkdocs: '1.6.1', 'pymdown-extensions': '10.21' },
    files: {
      'theme/main.html': '{{ page.content }}',
      'mkdocs.yml': JSON.stringify({
        site_name: 'Depot',
        theme: { name: null, custom_dir: 'theme' },
        plugins: [],
        markdown_extensions: [
          ...['admonition', 'attr_list', 'def_list', 'footnotes'],
          ...['arithmatex', 'details', 'superfences', 'blocks.admonition'].map((name) => `pymdownx.${name}`),
          { 'pymdownx.tabbed': { alternate_style: true } },
        ],
      }),
    },
    build: (root, names, [mkdocs, extensions]) => {
      // The extensions are pure Python, and are installed apart.
      const [library] = fs.readdirSync(`${extensions}/lib`).filter((name) => /^python3\.\d\d$/.test(name));
      const env = { PYTHONPATH: `${extensions}/lib/${library}/site-packages` };
      execFileSync(`${mkdocs}/bin/mkdocs`, ['build', '--quiet'], { cwd: root, env });
      return names.map((name) => read(root, `site/${name}/index.html`));
    },
  },
  Hugo: {
    pieces: HUGO,
    packages: { hugo: '0.162.1' },
    files: {
      'hugo.toml': 'contentDir = "docs"\n',
      'layouts/all.html': '{{ .Content }}',
      'layouts/_shortcodes/aside.html': '{{ .Inner }}',
      'layouts/_shortcodes/note.html': '<aside>{{ .Inner }}</aside>',
      'layouts/_shortcodes/listing.html': '<pre>{{ .Inner }}</pre>',
    },
    head: '---\ntitle: Depot\n---\n\n',
    build: (root, names, [hugo]) => {
      execFileSync(`${hugo}/bin/hugo`, ['--quiet'], { cwd: root });
      return names.map((name) => read(root, `public/${name}/index.html`));
    },
  },
};

const LINK = /<a href="https:\/\/lens\.test\/">(\w+)<\/a>/g;

const read = (root, name) => fs.readFileSync(path.join(root, name), 'utf8');

/** The page as JSX, with its words and links as HTML has them, and without the list of the elements that it uses. */
async function compileMdx(source) {
  return String(await compile(source, { jsx: true }))
    .replace(/const _components = \{[^]*?\}/, '')
    .replace(/_components\.|\{"|"\}/g, '');
}

/** The rendered pages, before and after `check` has run with the flag. */
async function render(site, term, concept, flag, skip) {
  const { pieces, packages = {}, files, head = '', ending = 'md' } = site;
  const prefixes = Object.entries(packages).map(([name, version]) => condaPackage(name, version));
  if (prefixes.includes(undefined)) {
    const lack = 'This test needs a site generator. Put micromamba on PATH, which installs it from conda-forge.';
    console.error(`NOT RUN: ${lack}`);
    expect(process.env.CI && process.platform === 'linux', lack).toBeFalsy();
    skip(lack);
  }
  const pages = Object.entries(pieces).flatMap(([kind, all]) => all.map((piece) => ({ kind, piece })));
  const names = pages.map((_, index) => `page-${index}`);
  const sources = pages.map(({ piece }, at) => [
    `docs/${names[at]}.${ending}`,
    `${head}${piece.replaceAll('¤', term)}\n`,
  ]);
  const { root, run } = terminal({ ...files, ...Object.fromEntries(sources), 'kg/concept.md': concept });
  const before = await site.build(root, names, prefixes);
  await run(['check', 'docs', flag]);
  const after = await site.build(root, names, prefixes);
  return pages.map((page, at) => ({ ...page, before: before[at], after: after[at] }));
}

describe.each(Object.entries(SITES))('%s renders', (_, site) => {
  test('the same after --link, but for the links', async ({ skip }) => {
    const pages = await render(site, 'coupon', '# coupon\n\nurl:: https://lens.test/\n', '--link', skip);
    for (const { kind, piece, before, after } of pages) {
      expect(before, piece).toContain('coupon');
      expect(after.match(LINK) ?? [], piece).toHaveLength(kind === 'linked' ? 1 : 0);
      expect(after.replace(LINK, '$1'), piece).toBe(before);
    }
  });

  test('the same after --fix, but for the words', async ({ skip }) => {
    const pages = await render(site, 'lorry', '# truck\n\navoid:: lorry\n', '--fix', skip);
    for (const { kind, piece, before, after } of pages)
      expect(after, piece).toBe(kind === 'kept' ? before : before.replaceAll('lorry', 'truck'));
  });
});
