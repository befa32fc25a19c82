import { expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { inMemory } from '../support/memory-server';

const about = (word) => `Ask for the ${word} today. We like the ${word}, so ask for a ${word}.\n`;
const twice = (text) => ({ 'a.md': text, 'b.md': `Again.\n\n${text}` });
const rowsOf = async (files, ...paths) =>
  (await terminal(files).run(['report', ...paths, '--format', 'json'])).json().undefined;

const SHIPPING = {
  'docs/rendering.md': `Server-side rendering (SSR) is a way to draw pages early.\n\n${about('SSR')}`,
  'docs/more.md': about('SSR') + about('voyage'),
  'src/voyage.ts': 'class Voyage {}\nclass DunningLetter {}\n',
  'src/mail.ts':
    '// Sent before the voyage.\nconst dunningLetters = [new DunningLetter(), new DunningLetter(), new DunningLetter()];\n',
};

test('lists what Suggest Concepts does, in its order and with its sentences', async () => {
  const suggested = await (await inMemory(SHIPPING)).request('terraphim/suggestConcepts', {});
  const rows = await rowsOf(SHIPPING);
  expect(rows.map(({ text }) => text).sort()).toEqual(['SSR', 'dunning letter', 'voyage']);
  expect(rows.map((row) => [row.text, row.aliases, row.definition])).toEqual(
    suggested.map(({ name, aliases, definition }) => [name, aliases, definition]),
  );
});

test.each([
  ['clean', (text) => text],
  ['with CRLF and a BOM', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
])('counts and places a term in sentences and in names (%s)', async (_, save) => {
  const rows = await rowsOf(Object.fromEntries(Object.entries(SHIPPING).map(([name, text]) => [name, save(text)])));
  const row = (name) => rows.find(({ text }) => text === name);
  const placesOf = (name) => row(name).places.map(({ path, line, column }) => `${path}:${line}:${column}`);
  expect(row('SSR')).toMatchObject({ count: 8, aliases: ['Server-side rendering'] });
  expect([row('voyage').count, row('dunning letter').count]).toEqual([5, 5]);
  expect(placesOf('voyage').slice(2, 4)).toEqual(['docs/more.md:2:60', 'src/mail.ts:1:20']);
  expect(placesOf('dunning letter').slice(3)).toEqual(['src/mail.ts:2:71', 'src/voyage.ts:2:7']);
});

test('has no rows in a tiny project, and none for what the glossary has', async () => {
  expect(await rowsOf({ 'README.md': about('ledger') })).toEqual([]);
  expect(await rowsOf({ ...twice(about('ledger')), 'kg/ledger.md': '# Ledger\n' })).toEqual([]);
});

test('takes no prefix for another spelling of a term', async () => {
  const rows = await rowsOf(twice(`${about('voyage')}\nThe names begin with \`voyage-\` or \`voyage_\`.\n`));
  expect(rows.map(({ text, aliases }) => [text, aliases])).toEqual([['voyage', []]]);
});

test('takes no word for a day into a term', async () => {
  const pages = [1, 2, 3, 4, 5].map((at) => [`${at}.md`, 'We ship the frontend today.\n']);
  expect((await rowsOf(Object.fromEntries(pages))).map(({ text }) => text)).toEqual(['frontend']);
});

test('reads only the folder that is asked for', async () => {
  const files = { 'in/a.md': about('ledger'), 'in/b.md': about('ledger'), ...twice(about('ledger') + about('voyage')) };
  expect(await rowsOf(files, 'in')).toMatchObject([{ text: 'ledger', count: 6 }]);
});

const VOYAGE = 'A voyage is a trip by sea.';

test.each([
  ['a sentence, without its markup', 'x.md', 'Read on. A **voyage** is a [trip](t.md)\nby `sea`. It ends.', VOYAGE],
  ['one in reStructuredText', 'x.rst', 'A *voyage* is a :term:`trip` by ``sea``.\n', VOYAGE],
  ['one in HTML', 'x.html', '<p>A <b>voyage</b> is a trip&nbsp;by sea.</p>', VOYAGE],
  ['a plural', 'x.md', 'Voyages are trips by sea.', 'Voyages are trips by sea.'],
  [
    'an entry under its heading',
    'x.md',
    '## Voyage\n\nA trip by sea, e.g. Oslo to Kiel.',
    'A trip by sea, e.g. Oslo to Kiel.',
  ],
  ['its own page first', 'x.md', `Voyages are trips.\n\n# Voyage\n\n${VOYAGE}`, VOYAGE],
  [
    'the comment of its type',
    'Voyage.java',
    '/**\n * A voyage. Represents a trip by {@link Ship}.\n *\n * @author Me\n */\n@Entity\npublic class Voyage {}\n',
    'Represents a trip by Ship.',
  ],
  ['a docstring', 'x.py', `class Voyage:\n    """${VOYAGE}"""\n`, VOYAGE],
  ['not an event', 'x.md', 'Voyages are cancelled in storms.', undefined],
  ['not a judgement', 'x.md', 'A voyage is a good way to rest.', undefined],
  ['not one voyage', 'x.md', 'The voyage is a week late now.', undefined],
  ['not a longer term', 'x.md', 'A voyage number is a code of five letters.', undefined],
  ['not an instruction', 'x.md', '# Voyage\n\nLearn how to book one.', undefined],
  ['not the opening of a list', 'x.md', 'A voyage is a trip with:\n\n- a ship\n', undefined],
  ['not one with a hole', 'x.md', 'A voyage is a trip by {{< ship >}} at sea.', undefined],
  ['not a job', 'x.md', 'Voyage is the aggregate root.', undefined],
  ['not one of two types', 'x.ts', '/** A trip by sea. */\nclass Voyage {}\ninterface Voyage {}\n', undefined],
  ['not a comment on code', 'x.ts', '/** A class that holds a voyage. */\nclass Voyage {}\n', undefined],
  ['not a blog', 'blog/x.md', VOYAGE, undefined],
  ['not an argument', 'x.md', 'A voyage is a long trip so not all ships make it.', undefined],
  ['not a special case', 'x.md', 'A voyage represents a special case of the rule.', undefined],
  ['not news under its heading', 'x.md', '## Voyage\n\nThe order in which ports are listed has changed.', undefined],
  ['not what one voyage does', 'x.md', '## Voyage\n\nThe voyage provides a view of the sea.', undefined],
  ['not one with a broken link', 'x.md', 'A voyage is a trip on a [ship][] at sea.', undefined],
  ['not a circle', 'x.ts', '/** Represents a Baltic voyage. */\nclass Voyage {}\n', undefined],
  ['not a base class', 'x.ts', '/** Provides the status of a task. */\nclass AbstractVoyage {}\n', undefined],
  ["not a test's", 'test/x.ts', `/** ${VOYAGE} */\nclass Voyage {}\n`, undefined],
])('a definition: %s', async (_, name, text, expected) => {
  const rows = await rowsOf({ ...twice(about('voyage')), [name]: text });
  expect(rows.find((row) => row.text === 'voyage').definition).toBe(expected);
});

test("the place that leads is in the page of the term's own language that uses it most", async () => {
  const [{ places }] = await rowsOf({
    '.tools/a.md': about('voyage').repeat(9),
    'a-words.txt': `${'apple\n'.repeat(20)}voyage\n`,
    'blog/a.md': about('voyage').repeat(4),
    'de/a.md': 'Das ist die Seite, auf der wir die voyage für alle erklären. '.repeat(9),
    'en/a.md': about('voyage'),
    'en/b.md': about('voyage').repeat(2),
  });
  expect([...new Set(places.map(({ path }) => path))].slice(0, 5)).toEqual([
    'en/b.md',
    'en/a.md',
    'blog/a.md',
    'de/a.md',
    '.tools/a.md',
  ]);
});

test('a list that was cut does not pass for all that there is', async () => {
  const words = Array.from({ length: 60 }, (_, at) => `zor${'bcdfgk'[at % 6]}a${'lmnprtvxzq'[Math.floor(at / 6)]}ix`);
  const { stdout } = await terminal(twice(words.map(about).join('\n'))).run(['report']);
  expect(stdout).toMatch(/Undefined terms \(top 50\).*\n {2}zor\w+ {2}6 uses in 2 files {2}a\.md/);
});
