/** The lens, Find References, the tree, the graph and the suggestions give one count, and follow changes. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WITH_FILE_EVENTS } from '../support/capabilities';
import { caseCount } from '../support/case-count';
import { eventually } from '../support/editor';
import { inMemory } from '../support/memory-server';

const SEED = Number(process.env.SEED ?? 20261231);
const RUNS = Number(process.env.RUNS ?? caseCount({ sample: 4, inCi: 30 }));
const CONFIG = '.terraphim/config.json';

const configOf = (lens) => JSON.stringify({ lens });
const graphOf = (editor) => editor.request('terraphim/graph', { focus: [], limit: 100 });
const nameOf = (editor, uri) => uri.slice(editor.uri('.').length + 1);

/** The count above a concept's heading, in a file that is open. */
async function lensAt(editor, { uri, range }) {
  const lenses = await editor.request('textDocument/codeLens', { textDocument: { uri } });
  return parseInt(lenses.find((lens) => lens.range.start.line === range.start.line).command.title);
}

/** Checks that all agree, and gives what they agree on. `texts` holds the documents that are open already. */
async function agreedCounts(editor, texts = new Map()) {
  const { nodes, edges } = await graphOf(editor);
  const places = {};
  for (const { id, uses, location } of nodes) {
    const name = nameOf(editor, location.uri);
    expect(editor.read(name), name).toBeDefined();
    if (!texts.has(name)) await editor.open(name, editor.read(name));
    const mentions = await editor.request('terraphim/mentions', { id });
    const details = await editor.request('terraphim/conceptDetails', { id });
    const references = await editor.request('textDocument/references', {
      textDocument: { uri: location.uri },
      position: location.range.start,
      context: { includeDeclaration: false },
    });
    const counts = [await lensAt(editor, location), references.length, mentions.length, details.uses];
    if (!texts.has(name)) await editor.close(name);
    expect(counts, id).toEqual([uses, uses, uses, uses]);
    const joined = edges.flatMap(({ from, to, kind }) =>
      from === id || to === id ? `${from === id ? to : from} ${kind}` : [],
    );
    expect(details.related.map((other) => `${other.id} ${other.kind}`).sort(), id).toEqual(joined.sort());
    places[id] = mentions.map(({ uri, range }) => [nameOf(editor, uri), range]);
  }
  return { places, edges };
}

describe('after random edits and file changes', () => {
  const WORDS = ['ledger', 'ledgers', 'voucher', 'credit note', 'note', 'slip', 'tariff', '`ledger`', '[[voucher]]'];
  const sentence = fc
    .array(fc.constantFrom(...WORDS, '[it](../kg/ledger.md)', '[it](kg:tariff)'), { minLength: 1, maxLength: 3 })
    .map((words) => `See the ${words.join(' and the ')}.`);
  const prose = fc.array(sentence, { maxLength: 4 }).map((sentences) => `${sentences.join('\n\n')}\n`);
  const pageName = fc.constantFrom('docs/a.md', 'docs/b.md', 'old/a.md', 'old/c.txt', 'src/a.rst');
  const page = fc.oneof(
    fc.tuple(pageName, prose),
    fc.tuple(
      fc.constant('src/a.ts'),
      sentence.map((text) => `// ${text}\nconst ledger = 1;\n`),
    ),
  );
  const directive = fc.constantFrom('', 'synonyms:: slip', 'avoid:: slip', 'related:: voucher', 'scope:: docs/**');
  const concept = fc
    .tuple(fc.constantFrom('ledger', 'voucher', 'credit note', 'note', 'tariff'), sentence, directive)
    .map(([name, text, line]) => [`kg/${name.replace(' ', '-')}.md`, `# ${name}\n\n${text}\n\n${line}\n`]);
  const file = fc.oneof(page, concept);
  const settings = fc.constantFrom({}, { exclude: ['old/**'] }, { ignoreTerms: ['credit note'] }, { language: 'de' });
  const step = fc.oneof(
    fc.tuple(fc.constantFrom('write', 'type', 'type', 'delete', 'close'), file),
    fc.tuple(fc.constant('move'), fc.tuple(pageName, pageName)),
    fc.tuple(
      fc.constant('write'),
      settings.map((lens) => [CONFIG, configOf(lens)]),
    ),
  );
  // Two of its concepts meet more often than chance.
  const START = {
    'kg/ledger.md': '# ledger\n',
    'kg/voucher.md': '# voucher\n',
    'kg/tariff.md': '# tariff\n',
    'docs/b.md': 'The ledger and the tariff.\n\n'.repeat(4) + 'The voucher.\n\n'.repeat(24),
  };

  const scripts = fc.sample(fc.array(step, { minLength: 8, maxLength: 12 }), { seed: SEED, numRuns: RUNS });
  test.each(scripts.map((steps, run) => [run, steps]))(
    'all counts agree, also with a fresh server (%i)',
    async (_, steps) => {
      const editor = await inMemory(START);
      const [saved, typed] = [new Map(Object.entries(START)), new Map()];
      const save = (name, text) => {
        editor.write({ [name]: text });
        if (text === null) saved.delete(name);
        else saved.set(name, text);
      };
      expect((await agreedCounts(editor)).edges).toEqual([{ from: 'ledger', to: 'tariff', kind: 'co-occurs' }]);

      for (const [action, [name, text]] of steps) {
        if (action === 'write') save(name, text);
        else if (action === 'delete') save(name, null);
        else if (action === 'move' && saved.has(name) && name !== text) {
          save(text, saved.get(name));
          save(name, null);
        } else if (action === 'type' && saved.has(name)) await editor.open(name, typed.set(name, text).get(name));
        else if (action === 'close' && typed.delete(name)) await editor.close(name);
        // This counts before the glossary has caught up, as an open view may.
        await graphOf(editor);

        const now = [...saved].map(([path, content]) => [path, typed.get(path) ?? content]);
        const expected = await agreedCounts(await inMemory(Object.fromEntries(now)));
        await eventually(() => agreedCounts(editor, typed)).toEqual(expected);
      }
    },
  );
});

describe('what Suggest Concepts promises is what the lens then shows', () => {
  const about = (word) => `The ${word} is new. We like the ${word}, so ask for a ${word}.\n\n`;
  const PAGES = {
    'docs/a.md': about('ledger') + about('ledger entry') + about('SSR') + about('`$state`') + 'A state of its own.\n',
    'docs/b.md': `${about('server-side rendering')}A general ledger, a \`ledger\` and [[ledger]].\n\n${about('ledger')}`,
    'other/c.md': about('ledger') + about('ledger entry'),
    'src/a.ts': '// Each ledger entry.\nclass LedgerEntry {}\nconst ledger = new LedgerEntry(ledger);\n',
    'CHANGELOG.md': 'Added the ledger.\n',
  };
  const GENERAL = '# General Ledger\n\nThe main ledger.\n\nrelated:: ledger entry\n';

  test.each([
    ['no glossary', {}],
    ['a folder of concepts', { 'kg/general-ledger.md': GENERAL }],
    ['one page', { 'glossary.md': `#${GENERAL}\n## Tax\n\nNot in the ledger.\n` }],
    [
      'a scope',
      {
        'terms/general-ledger.md': GENERAL,
        [CONFIG]: configOf({ glossaries: [{ path: 'terms', scope: ['docs/**'] }] }),
      },
    ],
  ])('with %s', async (_, glossary) => {
    const files = { ...PAGES, ...glossary };
    const editor = await inMemory(files);
    const uri = editor.uri('docs/a.md');
    const suggestions = await editor.request('terraphim/suggestConcepts', { uri });
    expect(suggestions.map(({ name }) => name)).toEqual(expect.arrayContaining(['ledger', 'ledger entry', '$state']));
    for (const { name, aliases, count, files: inFiles } of suggestions) {
      const { edit } = await editor.request('terraphim/createConcepts', { uri, concepts: [{ name, aliases }] });
      const after = await inMemory({ ...files, ...editor.afterEdit(edit) });
      const { id } = (await graphOf(after)).nodes.find((node) => node.name === name);
      const places = (await agreedCounts(after)).places[id];
      expect([places.length, new Set(places.map(([path]) => path)).size], name).toEqual([count, inFiles]);
    }
  });
});

describe('the client is told when to ask again', () => {
  const workspace = { ...WITH_FILE_EVENTS.workspace, codeLens: { refreshSupport: true } };
  const options = {
    capabilities: { ...WITH_FILE_EVENTS, workspace },
    initializationOptions: { hasClientCommands: true },
  };
  const FILES = { 'kg/ledger.md': '# Ledger\n', 'docs/a.md': 'A ledger.' };
  const changed = (editor, name) =>
    editor.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: editor.uri(name), type: 3 }] });

  test('after typing, a folder that went, and a new ignore file; and nothing is read until it asks', async () => {
    const read = [];
    const editor = await inMemory({ ...FILES, '.gitignore': '' }, { ...options, onRead: (path) => read.push(path) });
    const changes = [
      () => editor.open('kg/ledger.md', FILES['kg/ledger.md']),
      () => editor.open('notes.md', 'Two ledgers.'),
      () => changed(editor, 'archive'),
      () => changed(editor, '.gitignore'),
    ];
    for (const [index, change] of changes.entries()) {
      await change();
      await eventually(() => editor.all('terraphim/usesChanged').length).toBe(index + 1);
      await eventually(() => editor.all('workspace/codeLens/refresh').length).toBe(index + 1);
    }
    expect(read.filter((path) => path.endsWith('docs/a.md'))).toEqual([]);
  });
});

test('a reworded description has no other file read again', async () => {
  const read = [];
  const editor = await inMemory(
    { 'kg/ledger.md': '# Ledger\n', 'a.md': 'A ledger.' },
    { onRead: (path) => read.push(path) },
  );
  await graphOf(editor);
  editor.write({ 'kg/ledger.md': '# Ledger\n\nThe book.\n' });
  await eventually(async () => (await graphOf(editor)).nodes).toMatchObject([{ description: 'The book.', uses: 1 }]);
  expect(read.filter((path) => path.endsWith('/a.md'))).toHaveLength(1);
});
