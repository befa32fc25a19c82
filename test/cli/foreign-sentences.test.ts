import { expect, test } from 'vitest';
import { terminal } from '../support/cli';

const ENGLISH = 'It is easy to forget which folder you are in, and to write to a file that you did not mean to.';

function project(name, avoided, pages, definition = '') {
  return terminal({ 'kg/concept.md': `# ${name}\n\n${definition}\n\navoid:: ${avoided}\n`, ...pages });
}

test.each([
  ['encomenda', 'remessa', 'A remessa foi enviada ontem.'],
  ['encomenda', 'remessa', 'Veja a remessa.'],
  ['Warenkorb', 'Einkaufstasche', 'Die Einkaufstasche war leer.'],
  ['Warenkorb', 'Einkaufstasche', 'Eine Einkaufstasche fehlt.'],
  ['winkelwagen', 'mandje', 'Het mandje is leeg.'],
  ['carrello', 'cesta', 'La cesta contiene tre prodotti.'],
  ['panier', 'corbeille', 'Vider la corbeille'],
  ['koszyk', 'torba', 'Twoja torba jest pusta.'],
  ['varukorg', 'paket', 'Ett paket ligger i hallen.'],
  ['folder', 'directory', 'Non sai in quale directory sei.'],
])('%s for %s is left to a person in “%s”, alone or in an English page', async (name, avoided, sentence) => {
  const pages = { 'alone.md': `${sentence}\n`, 'mixed.md': `${ENGLISH}\n\n${sentence}\n`, 'a.ts': `// ${sentence}\n` };
  const { run, read } = project(name, avoided, pages);
  const { stdout } = await run(['check', '--fix']);
  for (const [file, text] of Object.entries(pages)) {
    expect(stdout).toContain(`${file}:`);
    expect(read(file)).toBe(text);
  }
  expect((await run(['replace', sentence])).stdout.trim()).toBe(sentence);
});

test.each([
  ['a.adoc', `////\n${ENGLISH}\n////\n`],
  ['a.adoc', `// ${ENGLISH}\n`],
  ['a.adoc', `----\n--------\n${ENGLISH}\n----\n\n`],
  ['a.rst', `..\n   ${ENGLISH}\n\n`],
  ['a.rst', `Also::\n\n   ${ENGLISH}\n\n`],
  ['a.html', `<pre>${ENGLISH}</pre>\n<p>`],
  ['a.md', `Also:\n\n    ${ENGLISH}\n\n`],
])('the English that %s keeps in %j does not make it an English page', async (file, kept) => {
  const { run } = project('Warenkorb', 'Einkaufstasche', { [file]: `${kept}Die Einkaufstaschen sind noch leer.\n` });
  expect((await run(['check', file])).stdout).toContain('instead of “Einkaufstaschen”');
});

test('a German glossary does not rewrite an English page', async () => {
  const text = 'These are the baskets that we sell.\n';
  const { run, read } = project('Warenkorb', 'basket', { 'a.md': text }, 'Die Waren, die ein Kunde kaufen will.');
  expect((await run(['check', '--fix'])).stdout).toContain('Warenkorb');
  expect(read('a.md')).toBe(text);
});

test.each([
  ['Kubernetes', 'kube', 'Run nginx on kube'],
  ['Kubernetes', 'kube', 'nginx, redis, kube'],
  ['PostgreSQL', 'postgres', 'pgbouncer postgres'],
  ['bun', 'npm', 'sudo npm i'],
])('%s for %s is written in the jargon of “%s”', async (name, avoided, text) => {
  expect((await project(name, avoided, {}).run(['replace', text])).stdout.trim()).toBe(text.replace(avoided, name));
});
