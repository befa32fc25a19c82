import { describe, expect, it } from 'vitest';
import { inMemory } from '../support/memory-server';

const glossaryAt = (path, heading = 'Service mesh') => ({
  [path]: `# Glossary\n\n## ${heading}\n\nCarries calls.\n\n## Kubelet\n\nAn agent.\n`,
  '.terraphim/config.json': JSON.stringify({ lens: { glossaries: [path] } }),
});

describe('a link to a heading', () => {
  it.each([
    [{ 'docs/.vitepress/config.ts': '' }, 'Node.js runtime', 'node-js-runtime'],
    [{ 'docs/.vitepress/config.ts': '' }, '2FA code', '_2fa-code'],
    [{ 'docs/.vitepress/config.ts': '' }, 'Café au lait', 'cafe-au-lait'],
    [{ 'mkdocs.yml': '' }, 'Q & A session', 'q-a-session'],
    [{ 'mkdocs.yml': '' }, 'Café au lait', 'cafe-au-lait'],
    [{ 'mkdocs.yml': 'slugify: unicode' }, 'Café au lait', 'café-au-lait'],
    [{}, 'Node.js runtime', 'nodejs-runtime'],
  ])('with %j, %s has the anchor %s', async (config, heading, anchor) => {
    const editor = await inMemory({ ...config, ...glossaryAt('docs/terms.md', heading) });
    const after = `One [${heading}](terms.md#${anchor}) and no ${heading} more.`;
    expect(await editor.linkAll(`One ${heading} and no ${heading} more.`, 'docs/a.md')).toBe(after);
    expect(await editor.diagnostics(after, undefined, 'docs/a.md')).toEqual([]);
    const broken = await editor.diagnostics('See [a](terms.md#other).', 'broken-link', 'docs/a.md');
    expect(broken).toHaveLength(1);
  });
});

describe('a link to a file', () => {
  const text = '<p>\n\nA service mesh.\n';

  it.each([
    ['docusaurus.config.js', 'docs/terms.md', 'docs/guide/a.md', true],
    ['docusaurus.config.js', 'docs/terms.md', 'README.md', true],
    ['docusaurus.config.js', 'docs/terms.md', 'blog/a.md', false],
    ['_config.yml', 'terms.md', 'guide.md', true],
    ['_config.yml', 'terms.md', '_posts/a.md', false],
    ['_config.yml', 'terms.md', 'index.html', false],
    ['hugo.toml', 'content/terms.md', 'static/a.html', false],
    ['hugo.toml', 'content/terms.md', 'archetypes/default.md', false],
    ['hugo.toml', 'content/terms.md', 'content/a.adoc', false],
  ])('with %s and %s, from %s works: %s', async (config, glossary, page, works) => {
    const editor = await inMemory({ [config]: '', ...glossaryAt(glossary) });
    expect((await editor.linkAll(text, page)) !== text).toBe(works);
  });

  it('is not made to a page that Hugo does not build', async () => {
    const index = '---\ntitle: Terms\ncascade:\n  build:\n    render: never\n---\n';
    const editor = await inMemory({
      'hugo.toml': '',
      'content/g/_index.md': index,
      ...glossaryAt('content/g/terms.md'),
    });
    expect(await editor.linkAll(text, 'content/a.md')).toBe(text);
  });
});
