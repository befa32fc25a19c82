/** `adopt` and `check --link` on a site of random pages, judged by what Hugo makes of them. */
import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { condaPackage } from '../../scripts/support/programs.mjs';
import { terminal } from '../support/cli';

const SEED = Number(process.env.SEED ?? 20261230);
const PAGES = Number(process.env.RUNS ?? 60);
const TERMS = { kubelet: 'Kubelet', 'service-mesh': 'Service mesh', sidecar: 'Sidecar' };

/** Each section of the site has a glossary, and its authors have linked it once in their own way, or never. */
const STYLES = {
  address: '[one](/address/glossary/kubelet/)',
  macro: '{{< term text="one" id="kubelet" >}}',
  unlinked: 'one',
};

const term = fc.constantFrom('kubelet', 'Kubelets', 'service mesh', 'service\nmesh', 'sidecar');
const marked = fc
  .tuple(
    term,
    fc.constantFrom('¤', '¤', '*¤*', '**¤**', '`¤`', '"¤"', "¤'s", '(¤)', '[¤](/)', '<b>¤</b>', '~~¤~~', '¤,'),
  )
  .map(([words, around]) => around.replace('¤', words));
const sentence = fc
  .array(fc.oneof(marked, fc.constantFrom('the', 'a', 'runs', 'beside')), { minLength: 2, maxLength: 6 })
  .map((words) => `So ${words.join(' ')}.`);
const LAYOUTS = [
  ...['¤', '¤', '## ¤', '¤\n===', '- ¤\n- two', '> ¤', '```\n¤\n```', '    ¤', 'Term\n: ¤'],
  ...['| A | ¤ |\n|---|---|\n| ¤ | b |', '{{% aside %}}\n¤\n{{% /aside %}}', '{{< note >}}\n¤\n{{< /note >}}'],
];
const block = fc
  .tuple(fc.constantFrom(...LAYOUTS), sentence)
  .map(([layout, words]) => layout.replaceAll('¤', layout === '¤' ? words : words.replaceAll('\n', ' ')));
const page = fc.array(block, { minLength: 1, maxLength: 5 }).map((blocks) => blocks.join('\n\n'));

const titled = (title, body) => `---\ntitle: ${title}\n---\n\n${body}\n`;

test('links in a site’s own style change no text, lead to pages, and are made once', async ({ skip }) => {
  const hugo = condaPackage('hugo', '0.162.1');
  if (!hugo) {
    expect(process.env.CI && process.platform === 'linux', 'This test needs Hugo, from conda-forge.').toBeFalsy();
    skip('This test needs Hugo. Put micromamba on PATH, which installs it from conda-forge.');
  }
  const bodies = fc.sample(page, { seed: SEED, numRuns: PAGES });
  const files = {
    'hugo.toml': 'markup.goldmark.renderer.unsafe = true\n',
    'layouts/all.html': '{{ .Content }}',
    'layouts/_shortcodes/aside.html': '{{ .Inner }}',
    'layouts/_shortcodes/note.html': '<aside>{{ .Inner }}</aside>',
    'layouts/_shortcodes/term.html': '<a href="/macro/glossary/{{ .Get "id" }}/">{{ .Get "text" }}</a>',
  };
  for (const [style, link] of Object.entries(STYLES)) {
    for (const id of [...Object.keys(TERMS), 'taint', 'volume'])
      files[`content/${style}/glossary/${id}.md`] = titled(TERMS[id] ?? id, 'A part.');
    files[`content/${style}/first.md`] = titled('First', `See ${link}.`);
    bodies.forEach((body, at) => (files[`content/${style}/${at}.md`] = titled('A kubelet', body)));
  }
  const { root, run, read } = terminal(files);
  const build = () => {
    execFileSync(`${hugo}/bin/hugo`, ['--quiet', '--panicOnWarning'], { cwd: root });
    return Object.keys(STYLES).flatMap((style) => bodies.map((_, at) => read(`public/${style}/${at}/index.html`)));
  };
  const before = build();
  await run(['adopt', '--yes']);
  // These terms are on most pages, so `adopt` finds them not worth a link. Here every link is wanted.
  const { lens } = JSON.parse(read('.terraphim/config.json'));
  expect(lens.links.never).not.toEqual([]);
  lens.links.never = [];
  fs.writeFileSync(`${root}/.terraphim/config.json`, JSON.stringify({ lens }));
  await run(['check', '--link']);
  const after = build();

  const LINK = /<a href="(\/\w+\/glossary\/[^"]*)">([^<]*)<\/a>/g;
  after.forEach((html, at) => expect(html.replace(LINK, '$2'), bodies[at % PAGES]).toBe(before[at]));
  const addresses = after.flatMap((html) => Array.from(html.matchAll(LINK), ([, address]) => address));
  for (const address of new Set(addresses)) expect(fs.existsSync(`${root}/public${address}index.html`)).toBe(true);
  for (const style of Object.keys(STYLES))
    expect(addresses.filter((address) => address.startsWith(`/${style}/`)).length).toBeGreaterThan(PAGES / 3);
  expect((await run(['check', '--link', '--diff'])).stdout).toBe('');
});
