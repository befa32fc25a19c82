import { expect, test } from 'vitest';
import { loadCandidate } from '../../server/src/project/glossary/candidate';
import { memoryFiles } from '../support/memory-files';

const files = memoryFiles(
  new Map([
    ['/w/kg/van.md', '# Van\n'],
    ['/w/fr/camion.md', '# Camion\n'],
  ]),
);
const load = (entry) => loadCandidate(entry, { root: '/w', trusted: false }, files);

test('an entry that no config lists is read on its own', () => {
  expect(load({ path: 'fr/*.md', scope: 'fr' })).toMatchObject({
    files: [{ path: '/w/fr/camion.md', concepts: [{ name: 'Camion', holdsIn: { name: 'fr' } }] }],
    problems: [],
  });
});

test.each([
  ['de/*.md', 'No glossary file matches de/*.md'],
  ['../terms.md', 'not trusted'],
])('%s gives its problem', (entry, message) => {
  expect(load(entry)).toMatchObject({ files: [], problems: [{ message: expect.stringContaining(message) }] });
});
