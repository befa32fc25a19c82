import { expect, test } from 'vitest';
import { terminal } from '../support/cli';

const COMMANDS = [
  ['check', '--hints'],
  ['search', 'bill'],
  ['suggest', 'caf'],
  ['replace', 'a chit', '--format', 'markdown'],
  ['extract', 'Pay the bill.'],
  ['validate', 'the bill', '--connectivity'],
  ['validate', 'We can revert it.', '--checklist', 'release'],
  ['graph'],
  ['graph', '--format', 'mermaid'],
  ['roles', 'list'],
];

const project = (mark = '') => ({
  '.terraphim/config.json': `{\n  "roles": {\n    "Équipe${JSON.stringify(mark).slice(1, -1)}": {}\n  }\n}\n`,
  'kg/mes termes/請求書.md': `# Café Invoice${mark}\n\nA request${mark}.\n\nsynonyms:: bill, café note\navoid:: chit\n`,
  'kg/release.md': `checklist:: rollback, monitoring${mark}\n\n### rollback\n\nsynonyms:: revert\n`,
  'mes notes/été.md': `# Summer${mark}\n\nThe café note${mark} is a bill.\n\nNo chit.\n`,
});

async function outputs(files, commands = COMMANDS) {
  const { run } = terminal(files);
  const printed = [];
  for (const args of commands) printed.push(await run(args).then(({ stdout, stderr }) => stdout + stderr));
  return printed;
}

const clean = {};

test.each([
  ['CRLF and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['tabs and trailing spaces', (text) => text.replace(/(?<=::) |^ +/gm, '\t').replaceAll('\n', ' \n')],
  [
    'other letter case, and accents apart',
    (text) => text.replace(/\w+::/g, (name) => name.toUpperCase()).normalize('NFD'),
  ],
])('files with %s give what clean ones give', async (_, save) => {
  clean.outputs ??= await outputs(project());
  expect(clean.outputs[0]).toContain('mes notes/été.md:5:4');
  const saved = Object.fromEntries(Object.entries(project()).map(([name, text]) => [name, save(text)]));
  // A search quotes the directive as it is, and an accent that stands apart moves the columns after it.
  const comparable = (all) => all.map((text) => text.normalize().replace(/(?<=:3):\d+|synonyms::\s/gi, ''));
  expect(comparable(await outputs(saved))).toEqual(comparable(clean.outputs));
});

test('no command sends an escape from a file to the terminal', async () => {
  const mark = '\u001b]0;title\u0007\u009b2J\u202e';
  const named = process.platform === 'win32' ? {} : { [`${mark}.md`]: 'A chit is a bill.' };
  // Into a pipe, `replace` is a filter that keeps every byte.
  const commands = COMMANDS.filter(([name]) => name !== 'replace');
  const printed = (await outputs({ ...project(mark), ...named }, commands)).join('');
  expect(printed).toContain('title');
  expect(printed).not.toMatch(/[^\P{Cc}\t\n]|\u202e/u);
});

test('a query or a file name is never a flag to ripgrep', async () => {
  const { run } = terminal({ '--files/-h.md': 'Pass --version to see it.' });
  for (const query of ['"--version"', '/--version/']) {
    const { stdout } = await run([query, '--paths', './--files'], { bin: 'terraphim-grep' });
    expect(stdout).toMatch(/-h\.md[^]*Pass --version/);
  }
});

test('without ripgrep, search and check say what to install, and the rest works', async () => {
  const { run } = terminal(project(), { env: { TERRAPHIM_RIPGREP: 'no-such-ripgrep' } });
  for (const args of [['search', 'bill'], ['check']]) expect((await run(args)).stderr).toContain('Install ripgrep');
  expect((await run(['check'])).code).toBe(1);
  expect((await run(['replace', 'chit'])).stdout).toContain('Café Invoice');
});
