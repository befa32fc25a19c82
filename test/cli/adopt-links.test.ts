import { describe, expect, test } from 'vitest';
import { terminal } from '../support/cli';

const CONFIG = '.terraphim/config.json';
const GLOSSARY = '# Glossary\n\n## Kubelet\n\nAn agent.\n\n## Service mesh\n\nCarries calls.\n';
const NAMES = ['Kubelet', 'Pod', 'Sidecar', 'Ingress', 'Volume', 'Taint'];

const termPages = (folder) =>
  Object.fromEntries(
    NAMES.map((name) => [`${folder}/${name.toLowerCase()}.md`, `---\ntitle: ${name}\n---\n\nA part.\n`]),
  );

/** The `link` that `adopt --yes` writes for each source. */
async function linksOf(files) {
  const { run } = terminal(files);
  return (await run(['adopt', '--yes', '--json'])).json().sources.map(({ link }) => link);
}

describe('adopt works out the link', () => {
  test.each([
    ['[a](/glossary/pod/), [b](/glossary/taint) and [c](/glossary/volume/)', '[{text}](/glossary/{id}/)'],
    ['[a](/docs/glossary/pod.html)', '[{text}](/docs/glossary/{id}.html)'],
    ['[a]({{< ref "/glossary/pod" >}})', '[{text}]({{< ref "/glossary/{id}" >}})'],
    ['[a]({{ site.baseurl }}/glossary/pod/)', '[{text}]({{ site.baseurl }}/glossary/{id}/)'],
    ['{{< glossary_tooltip text="pods" term_id="pod" >}}', '{{< glossary_tooltip text="{text}" term_id="{id}" >}}'],
    ['{{< gloss "pod" >}}pod{{< /gloss >}}', '{{< gloss "{id}" >}}{text}{{< /gloss >}}'],
    ['{{Glossary("Pod", "pods")}}', '{{Glossary("{id}", "{text}")}}'],
    ['<Term id="pod">pods</Term>', '<Term id="{id}">{text}</Term>'],
    ['[a](glossary/pod.md), [b](glossary/taint.md) and [c](/glossary/pod/)', undefined],
    ['[a](/reference/pod/), [b](https://other.test/glossary/pod/) and `[c](/glossary/pod/)`', undefined],
    ['{{< glossary_definition term_id="pod" length="all" >}}', undefined],
    ['import Term from "./term"\n\n<Term id="pod">pods</Term>', undefined],
  ])('from %j', async (text, link) => {
    expect(await linksOf({ ...termPages('site/glossary'), 'site/guide.md': `${text}\n` })).toEqual([link]);
  });

  test('of a glossary that was read with no config, and not from another glossary’s links', async () => {
    const text =
      '[a](/docs/glossary/#kubelet), [b](/docs/spec/v1/glossary/#kubelet), [c](/docs/spec/v1/glossary/#kubelet)';
    const { run, read } = terminal({ 'docs/glossary.md': GLOSSARY, 'docs/a.md': `${text} and a service mesh.\n` });
    await run(['adopt', '--yes']);
    await run(['check', '--link']);
    expect(read('docs/a.md')).toBe(`${text} and a [service mesh](/docs/glossary/#service-mesh).\n`);
  });

  test('of a translation from those of the others', async () => {
    const languages = ['de', 'en', 'fr'].map((code) => termPages(`content/${code}/glossary`));
    const pages = { 'content/en/a.md': '[a](/glossary/pod/)', 'content/fr/a.md': '[a](/fr/glossary/pod/)' };
    expect(await linksOf(Object.assign(pages, ...languages))).toEqual([
      '[{text}](/de/glossary/{id}/)',
      '[{text}](/glossary/{id}/)',
      '[{text}](/fr/glossary/{id}/)',
    ]);
  });

  test('from the links between other pages, if there is none to the glossary', async () => {
    const pages = Object.fromEntries(
      ['a', 'b', 'c'].map((name) => [`pages/${name}.md`, '[a](/v2/a) [b](/v2/b#x) [c](/v2/c)']),
    );
    expect(await linksOf({ ...pages, 'pages/help/glossary.md': GLOSSARY })).toEqual([
      '[{text}](/v2/help/glossary#{id})',
    ]);
  });

  test('of a Jekyll collection, if it is built', async () => {
    const site = (output) => ({
      '_config.yml': `collections:\n  glossary:\n    output: ${output}\n`,
      ...termPages('_glossary'),
    });
    expect(await linksOf(site(true))).toEqual(['[{text}]({% link _glossary/{id}.md %})']);
    expect(await linksOf(site(false))).toEqual([undefined]);
  });

  test('of a Hugo site that has no links, unless it does not build the pages', async () => {
    const files = { 'hugo.toml': '', ...termPages('content/glossary') };
    expect(await linksOf(files)).toEqual(['[{text}]({{< relref "/glossary/{id}" >}})']);
    const index = '---\ntitle: Glossary\ncascade:\n  build:\n    render: never\n---\n';
    expect(await linksOf({ ...files, 'content/glossary/_index.md': index })).toEqual([undefined]);
  });
});

test.each([
  [
    { glossaries: [{ path: 'terms.md', link: 'see the glossary' }] },
    /link for terms.md that is not a template.*\{text\}/,
  ],
  [{ glossaries: ['terms.md'], language: 'Klingon' }, /“Klingon”.*such as de/],
])('a setting that cannot be used is named, and the glossary is still read (%#)', async (lens, message) => {
  const { run } = terminal({ 'terms.md': GLOSSARY, 'a.md': 'A kubelet.\n', [CONFIG]: JSON.stringify({ lens }) });
  const { stdout, stderr } = await run(['check', 'a.md', '--link', '--diff']);
  expect(stdout + stderr).toMatch(message);
  expect(stdout).toContain('+A [kubelet](terms.md#kubelet).');
});
