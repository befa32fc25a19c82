import { expect, it } from 'vitest';
import { inMemory } from '../support/memory-server';

const ORDER = { 'terms/order.md': '# Order\n\navoid:: basket\n' };
const config = (lens) => ({ '.terraphim/config.json': JSON.stringify({ lens: { glossaries: ['terms'], ...lens } }) });

/** English alone makes the article agree. */
async function isReadAsEnglish(before, name, lens = {}) {
  const editor = await inMemory({ ...ORDER, ...config(lens) });
  const fixes = await editor.actions(`${before} a bas$0ket.\n`, name);
  const [, fixed] = Object.entries(fixes).find(([title]) => title.startsWith('Replace'))!;
  return fixed.includes(' an ');
}

it.each([
  ['Fill', 'a.md', {}],
  ['---\nlang: en\n---\n\nFill', 'de/a.md', { language: 'de' }],
  ['This is the page of our department. Fill', 'it/a.md', {}],
  ['Fill', 'de/a.md', { language: 'en-GB' }],
  ['The motto is „de facto, et al.“, and it says to fill', 'a.md', {}],
  ['Fill', 'how-to-use-it.md', {}],
  ['// Fill', 'src/pt/a.ts', {}],
])('reads %j in %s as English', async (before, name, lens) => {
  expect(await isReadAsEnglish(before, name, lens)).toBe(true);
});

it.each([
  ['---\nlang: pt-BR\n---\n\nFill', 'a.md', {}],
  ['+++\nlang = "pl"\n+++\n\nFill', 'a.md', { language: 'en' }],
  ['Fill', 'a.md', { language: 'Portuguese' }],
  ['Fill', 'a.md', { language: 'en', glossaries: [{ path: 'terms', language: 'pt' }] }],
  ['Fill', 'docs/pt_BR/a.md', {}],
  ['Fill', 'README.pt.md', {}],
  ['---\nlang: German\n---\n\nFill', 'a.md', {}],
  [':lang: pt\n\nFill', 'a.adoc', {}],
  ['Por favor, confirme até amanhã', 'a.md', {}],
  ['Por favor, confirme até amanhã', 'en/a.md', { language: 'en' }],
  ['Det är inte så att vi har', 'a.md', {}],
  ['Подтвердите это до завтра:', 'a.md', {}],
  ['const forThis = this.with(that); // Por favor, confirme até amanhã', 'a.ts', {}],
])('does not read %j in %s as English', async (before, name, lens) => {
  expect(await isReadAsEnglish(before, name, lens)).toBe(false);
});
