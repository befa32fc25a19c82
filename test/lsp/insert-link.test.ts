import { expect, it } from 'vitest';
import { inMemory } from '../support/memory-server';

it.each([
  ['a.rst', 'docs/b c.rst', ':doc:`A \\<b> [c] = d <docs/b c>`'],
  ['a.rst', 'https://example.com/a_', '`A \\<b> [c] = d <https://example.com/a%5F>`__'],
  ['a.adoc', 'docs/b.adoc', 'xref:docs/b.adoc[A <b> {startsb}c{endsb} &#61; d]'],
  ['a.adoc', 'https://example.com/__a__', 'link:++https://example.com/__a__++[A <b> {startsb}c{endsb} &#61; d]'],
  ['a.txt', 'docs/b.md', '[A \\<b\\> \\[c\\] = d](docs/b.md)'],
])('Insert Link writes a link in %s to %s', async (name, place, link) => {
  const editor = await inMemory();
  const target = place.startsWith('https:') ? place : editor.uri(place);
  const params = { document: editor.uri(name), target, title: 'A <b> [c] = d' };
  expect(await editor.request('terraphim/formatLink', params)).toBe(link);
});
