import { expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { inMemory } from '../support/memory-server';

test.each([
  ['a.rst', 'A. frame', 'Trestle is here.', '\\A. frame is here.'],
  ['a.rst', 'A. frame', 'See: trestle.', 'See: A. frame.'],
  ['a.adoc', 'A. frame', 'Trestle is here.', '{empty}A. frame is here.'],
  ['a.adoc', '.NET', 'One.\n\nTrestle is here.', 'One.\n\n{empty}.NET is here.'],
  ['a.md', 'A. frame', 'Trestle is here.', 'A. frame is here.'],
])('--fix keeps a paragraph of %s one, with %j in %j', async (name, term, before, after) => {
  const { run, read } = terminal({ 'kg/term.md': `# ${term}\n\navoid:: trestle\n`, [name]: before });
  await run(['check', '--fix']);
  expect(read(name)).toBe(after);
});

test.each([
  ['a.rst', '+ plan', '- Tre$0stle is here.', '- \\+ plan is here.'],
  ['a.md', '+ plan', '> One and\r\n> tre$0stle is here.', '> One and\r\n> \\+ plan is here.'],
  ['a.md', '1984.', 'Tre$0stle is here.', '1984\\. is here.'],
])('so does a quick fix in %s, with %j in %j', async (name, term, before, after) => {
  const editor = await inMemory({ 'kg/term.md': `# ${term}\n\navoid:: trestle\n` });
  expect(await editor.actions(before, name)).toMatchObject({ [`Replace with “${term}”`]: after });
});
