import { expect, test } from 'vitest';
import { storedIn, storedProject } from './stored';
import { storedInEditor } from './stored-in-editor';

const termsByName = (concepts) => Object.fromEntries(concepts.map(({ name, terms }) => [name, terms]));

/** What the REPL prints for each line. One start serves them all. */
async function answersTo(...lines) {
  const { stdout } = await (await storedProject()).run(['repl', '--json'], { input: lines.join('\n') });
  return stdout.match(/.+/g).map((line) => JSON.parse(line));
}

test('concept files, glossaries and a thesaurus give their terms', async () => {
  const [shop, docs] = await answersTo('/thesaurus', '/thesaurus --role Docs');
  expect(termsByName(shop)).toEqual({
    Invoice: ['sales invoice', 'payment request', 'bill'],
    'Credit Note': ['refund slip'],
    'shopping cart': ['wheeled cart', 'trolley', 'shopping bag'],
    'ship add': ['boat install'],
    'Annual Recurring Revenue': ['ARR'],
    Dunning: [],
    Lead: ['prospect'],
  });
  expect(termsByName(docs)).toMatchObject({ 'house style': ['style guide'] });
});

test.each([
  ['python', 'home/python/docs/python', /(?<=^# ).*/gm],
  ['ai', 'home/dot-config/terraphim/kg/ai', /(?<=^## ).*/gm],
  ['enforce', 'home/dot-config/terraphim/kg/enforce', /(?<=^# ).*/gm],
])('the template that setup copied for %s gives all its concepts and terms', async (role, folder, heading) => {
  const files = Object.entries(storedIn(folder)).filter(([name]) => !name.startsWith('checklists/'));
  const text = files.map(([, content]) => content).join('\n');
  const listed = text.match(/(?<=^(?:synonyms|aliases):: ).*/gm).flatMap((list) => list.split(', '));
  const [concepts] = await answersTo(`/thesaurus --role ${role}`);
  expect(concepts.map(({ name }) => name)).toEqual(expect.arrayContaining(text.match(heading)));
  expect(concepts.flatMap(({ terms }) => terms)).toEqual(expect.arrayContaining(listed));
});

test('url, pinned, trigger and checklists mean what they did', async () => {
  const [linked, pinned, triggered, taught, copied] = await answersTo(
    '/replace a trolley --format markdown',
    '/graph --pinned',
    '/search things picked before paying --local',
    '/validate It is covered by specs. --checklist code_review',
    '/validate Added logging. --checklist security --role python',
  );
  expect(linked.result).toBe('a [shopping cart](https://example.com/cart)');
  expect(pinned.concepts).toMatchObject([{ id: 'shopping-cart' }]);
  expect(triggered.data.concepts).toEqual(['shopping cart']);
  expect(taught.items).toContainEqual(expect.objectContaining({ name: 'tests', evidence: 'It is covered by specs.' }));
  expect(copied).toMatchObject({ total_items: 5, satisfied: ['logging'] });
});

test('avoid, related and applies-to mean what they did', async () => {
  const { request, diagnostics } = await storedInEditor();
  const details = await request('terraphim/conceptDetails', { id: 'shopping-cart' });
  expect(details).toMatchObject({ avoided: ['basket'], related: [{ id: 'invoice' }] });
  const missing = await diagnostics('We can revert.\n', 'checklist-missing', 'releases/1.md');
  expect(missing).toMatchObject([{ message: expect.stringContaining('Monitoring') }]);
});

test('rewrite rules change a command, with its bare form and its flags', async () => {
  const command = 'pip install requests && boat install -D left && boat install && boat install --other left';
  const input = JSON.stringify({ tool_name: 'Bash', tool_input: { command } });
  const { run } = await storedProject();
  const { json } = await run(['hook', '--hook-type', 'pre-tool-use', '--rewrite', '--role', 'shop'], { input });
  expect(json().tool_input.command).toBe(
    'uv add requests && ship add -D left && ship sync && boat install --other left',
  );
});
