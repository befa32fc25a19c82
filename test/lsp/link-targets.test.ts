import { describe, expect, it } from 'vitest';
import { eventually, SHOP } from '../support/editor';
import { inMemory } from '../support/memory-server';

describe('a link into the glossary', () => {
  it.each(['kg/README.md', 'kg/deep/README.md', 'kg/tax.md'])(
    'to %s is broken only while that is missing',
    async (name) => {
      const editor = await inMemory(SHOP);
      const broken = () =>
        eventually(() => editor.published('notes/a.md')?.filter(({ code }) => code === 'broken-link'));
      await editor.open('notes/a.md', `[x](../${name})`);
      await broken().toHaveLength(1);
      editor.write({ [name]: '# Tax' });
      await broken().toEqual([]);
      editor.write({ [name]: null });
      await broken().toHaveLength(1);
    },
  );

  it.each([
    ['Docs/glossary.md', {}, '../Docs/glossary.md'],
    ['KG/quote.md', {}, '../KG/quote.md'],
    ['Guide/Terms.md', { glossaries: ['guide/terms.md'] }, '../Guide/Terms.md'],
  ])('spells %s as a disk that ignores case has it', async (name, lens, link) => {
    const text = name.startsWith('KG') ? '# Quote' : '**Quote**: An offer.';
    const files = { [name]: text, '.terraphim/config.json': JSON.stringify({ lens }) };
    expect(await (await inMemory(files, { ignoresCase: true })).linkAll('a quote')).toBe(`a [quote](${link})`);
  });
});
