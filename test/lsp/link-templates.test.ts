import { describe, expect, it } from 'vitest';
import { startEditor } from '../support/editor';
import { inMemory } from '../support/memory-server';

const PAGES = {
  'terms/pod.md': '---\ntitle: Pod\n---\n\nA group of containers.\n',
  'terms/service-mesh/index.md': '---\ntitle: Service mesh\n---\n\nCarries calls.\n',
  'terms/kubelet.md': '---\ntitle: Kubelet\nslug: node-agent\n---\n\nRuns on each node.\n',
  'terms/sidecar.md': '---\ntitle: Sidecar\ndraft: true\n---\n\nRuns beside another.\n',
};
const ONE_PAGE = {
  'terms.md': '# Glossary\n\n## Intro {#intro}\n\n## Kubelet\n\nAn agent.\n\n## Service mesh\n\nCalls.\n',
};
const TABLE = '# Glossary\n\n| Term | Definition |\n|---|---|\n| Kubelet | An agent. |\n| Service mesh | Calls. |\n';
const TOOLTIP = '{{< glossary_tooltip text="{text}" term_id="{id}" >}}';

function site(link, files = PAGES, path = 'terms') {
  return { ...files, '.terraphim/config.json': JSON.stringify({ lens: { glossaries: [{ path, link }] } }) };
}

describe('a link template', () => {
  it.each([
    ['[{text}](/fr/{id}/)', '[service meshes](/fr/service-mesh/)'],
    ['/glossary/{id}.html', '[service meshes](/glossary/service-mesh.html)'],
    ['<a href="/g/{id}">{text}</a>', '<a href="/g/service-mesh">service meshes</a>'],
    ['[{text}](/g/{id} "Glossary")', '[service meshes](/g/service-mesh "Glossary")'],
    ['[{text}](/glossary/)', '[service meshes](/glossary/)'],
    [TOOLTIP, '{{< glossary_tooltip text="service meshes" term_id="service-mesh" >}}'],
    ['{{% gloss "{id}" %}}{text}{{% /gloss %}}', '{{% gloss "service-mesh" %}}service meshes{{% /gloss %}}'],
    ['{{Glossary("{id}", "{text}")}}', '{{Glossary("service-mesh", "service meshes")}}'],
    ['[{text}]({{< relref "/terms/{id}" >}})', '[service meshes]({{< relref "/terms/service-mesh" >}})'],
    ['[{text}]({{ site.baseurl }}/terms/{id}/)', '[service meshes]({{ site.baseurl }}/terms/service-mesh/)'],
    ['<Term id="{id}">{text}</Term>', '<Term id="service-mesh">service meshes</Term>'],
  ])('%s is written once, and read back', async (template, link) => {
    const editor = await inMemory(site(template));
    const after = `Two ${link} make no service mesh.\n`;
    expect(await editor.linkAll('Two service meshes make no service mesh.\n')).toBe(after);
    expect(await editor.linkAll(after)).toBe(after);
    expect(await editor.hover(after.replace('meshes', 'me$0shes'))).toContain('Carries calls.');
  });

  it.each([
    ['[{text}](/fr/{id}/)', '[it](/fr/Service-Mesh)'],
    ['[{text}](/fr/{id}/)', '[it](/fr/service-mesh/#why)'],
    ['[{text}](/fr/{id}/)', '[it][1]\n\n[1]: /fr/service-mesh/\n\n'],
    [TOOLTIP, '{{<glossary_tooltip term_id="service-mesh">}}'],
    [TOOLTIP, '{{< glossary_tooltip\n  term_id=service-mesh text="it" >}}'],
    ['{{Glossary("{id}", "{text}")}}', "{{ glossary('Service mesh') }}"],
  ])('%s reads %j too', async (template, link) => {
    const editor = await inMemory(site(template));
    expect(await editor.diagnostics(`See ${link} for a service mesh.\n`)).toEqual([]);
  });

  it.each([
    ['[{text}](/g/{id}/)', 'a.rst', 'A `pod </g/pod/>`__ runs.'],
    ['<a class="term" href="/g/{id}">{text}</a>', 'a.rst', 'A `pod </g/pod>`__ runs.'],
    ['[{text}](/g/{id}/)', 'a.adoc', 'A link:/g/pod/[pod] runs.'],
    ['[{text}](/g/{id}/)', 'a.html', 'A <a href="/g/pod/">pod</a> runs.'],
    ['xref:terms.adoc#{id}[{text}]', 'a.adoc', 'A xref:terms.adoc#pod[pod] runs.'],
    ['xref:terms.adoc#{id}[{text}]', 'a.md', 'A pod runs.'],
    [':ref:`{text} <{id}>`', 'a.rst', 'A :ref:`pod <pod>` runs.'],
    [':ref:`{text} <{id}>`', 'a.md', 'A pod runs.'],
    [TOOLTIP, 'a.rst', 'A pod runs.'],
    [TOOLTIP, 'a.adoc', 'A pod runs.'],
  ])('%s in %s keeps to that format', async (template, name, after) => {
    const editor = await inMemory(site(template));
    const page = (text) => (name.endsWith('.html') ? `<p>${text} Each pod ends.</p>` : `${text} Each pod ends.`);
    expect(await editor.linkAll(page('A pod runs.'), name)).toBe(page(after));
    expect(await editor.linkAll(page(after), name)).toBe(page(after));
  });

  it('takes no example for a link', async () => {
    const editor = await inMemory(site('<Term id="{id}">{text}</Term>'));
    const text = 'Write `<Term id="kubelet">it</Term>` for the kubelet.\n';
    expect(await editor.diagnostics(text)).toMatchObject([{ code: 'unlinked-term' }]);
  });

  it('passes over words that would end its argument', async () => {
    const editor = await inMemory(site(TOOLTIP));
    expect(await editor.linkAll('A service\nmesh is a service mesh.')).toBe(
      'A service\nmesh is a {{< glossary_tooltip text="service mesh" term_id="service-mesh" >}}.',
    );
  });

  it('with no words of its own, is written only for the name itself', async () => {
    const editor = await inMemory(site('{{< term "{id}" >}}'));
    expect(await editor.linkAll('Two kubelets. Kubelet is one.')).toBe('Two kubelets. {{< term "kubelet" >}} is one.');
  });

  it('follows the slug of a page', async () => {
    const editor = await inMemory(site('[{text}](/g/{id}/)'));
    expect(await editor.linkAll('The kubelet.')).toBe('The [kubelet](/g/node-agent/).');
  });

  it('gives the address that Hugo does', async () => {
    const files = {
      'hugo.toml': '',
      'content/g/Data Plane.md': '---\ntitle: Data plane\n---\n\nCarries calls.\n',
      'content/g/kubelet.md': '---\ntitle: Kubelet\nurl: /parts/agent/\n---\n\nAn agent.\n',
    };
    const editor = await inMemory(site('[{text}](/g/{id}/)', files, 'content/g'));
    const after = 'A [kubelet](/parts/agent/), a kubelet and a [data plane](/g/data-plane/).';
    expect(await editor.linkAll('A kubelet, a kubelet and a data plane.', 'content/a.md')).toBe(after);
    expect(await editor.linkAll(after, 'content/a.md')).toBe(after);
  });

  it('gives a table of terms its links', async () => {
    const files = { 'terms.csv': 'Term,Definition\nService mesh,Calls.\n' };
    const editor = await inMemory(site('https://wiki.test/terms#{id}', files, 'terms.csv'));
    expect(await editor.linkAll('A service mesh.')).toBe('A [service mesh](https://wiki.test/terms#service-mesh).');
  });

  it('holds only in the pages that the site builds', async () => {
    const files = { 'hugo.toml': '', 'content/terms/kubelet.md': PAGES['terms/kubelet.md'] };
    const editor = await inMemory(site(TOOLTIP, files, 'content/terms'));
    expect(await editor.linkAll('The kubelet.', 'content/a.md')).toContain('glossary_tooltip');
    expect(await editor.linkAll('The kubelet.', 'README.md')).toBe('The [kubelet](content/terms/kubelet.md).');
  });

  it('completes an id, and mends one that names nothing', async () => {
    const editor = await inMemory(site(TOOLTIP));
    const tooltip = (id) => `A {{< glossary_tooltip text="kubelet" term_id="${id}" >}}.`;
    expect(await editor.complete(tooltip('serv$0'))).toEqual([tooltip('service-mesh')]);
    expect(await editor.diagnostics(tooltip('kublet'))).toMatchObject([{ code: 'broken-link', text: 'kublet' }]);
    expect(await editor.actions(tooltip('kub$0let'))).toMatchObject({
      'Link to Kubelet': tooltip('kubelet'),
      'Remove the link': 'A kubelet.',
    });
    expect(await editor.diagnostics(tooltip('sidecar'), 'broken-link')).toEqual([]);
  });

  it('reports an anchor that the page lacks', async () => {
    const editor = await inMemory(site('[{text}](/terms/#{id})', ONE_PAGE, 'terms.md'));
    const text = 'See [a](/terms/#kublet), [b](/terms/#intro) and [c](/other/#kublet).';
    expect(await editor.diagnostics(text, 'broken-link')).toMatchObject([{ text: '/terms/#kublet' }]);
  });

  it.each([
    ['[{text}](/terms/#{id})', '[it](/terms/#¤)'],
    [TOOLTIP, '{{< glossary_tooltip term_id="¤" text="it" >}}'],
  ])('%s follows a rename', async (template, link) => {
    const files = { ...ONE_PAGE, 'a.md': link.replace('¤', 'kubelet') };
    const editor = await startEditor(site(template, files, 'terms.md'));
    const marked = ONE_PAGE['terms.md'].replace('Kubelet', 'Kube$0let');
    const edit = await editor.ask('textDocument/rename', marked, 'terms.md', { newName: 'Node agent' });
    expect(editor.afterEdit(edit)['a.md']).toBe(link.replace('¤', 'node-agent'));
  });
});

describe('an entry with no anchor', () => {
  it.each([
    [{ 'glossary.md': TABLE }, '../glossary.md'],
    [{ 'glossary.md': TABLE.replace('| Term', '## Parts\n\n| Term') }, '../glossary.md#parts'],
    [site('[{text}](/terms/#{id})', { 'terms.md': TABLE }, 'terms.md'), '/terms/'],
  ])('is linked by its page or section, once (%#)', async (files, address) => {
    const editor = await inMemory(files);
    const after = `A [kubelet](${address}), a kubelet and a [service mesh](${address}).`;
    expect(await editor.linkAll('A kubelet, a kubelet and a service mesh.')).toBe(after);
    expect(await editor.linkAll(after)).toBe(after);
  });

  it('is still met by a link that names it', async () => {
    const editor = await inMemory({ 'glossary.md': TABLE });
    expect(await editor.diagnostics('See [it](../glossary.md#kubelet) for a kubelet.')).toEqual([]);
  });
});
