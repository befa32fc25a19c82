import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { shop, threeRoles } from './shop';

test('runs a script from a file as it was saved, and echoes each command', async () => {
  const script =
    "\uFEFF# An audit\r\n\r\n/replace it's a basket --format wiki\r\n/find Postgres\r\n/quit\r\n/graph\r\n";
  expect(await shop({ 'audit.repl': script }).run(['repl', 'audit.repl'])).toMatchObject({
    code: 0,
    stderr: '',
    stdout:
      "> /replace it's a basket --format wiki\nit's a [[Shopping Cart]]\n" +
      "> /find Postgres\nFound 1 matched term(s) for role 'Default':\n  Postgres → PostgreSQL\n",
  });
});

test('a script goes on past a failure, and exits with its code', async () => {
  const { code, stdout, stderr } = await shop().run(['repl'], { input: '/nope\n/suggest --help\n/graph --pinned\n' });
  expect([code, stderr]).toEqual([2, 'Error: There is no command /nope. /help lists them.\n']);
  expect(stdout).toMatch(/--threshold[^]*\nPostgreSQL\n$/);
});

test("in JSON each command gives a line, and a script's role ends with it", async () => {
  const { run } = threeRoles();
  const input =
    '/thesaurus --role rust\n/autocomplete inv --limit 1\n/role select "Rust Engineer"\nchecker\n/thesaurus\n';
  const lines = (await run(['repl', '--json'], { input })).stdout.trim().split('\n');
  const rust = [{ name: 'Borrowing', terms: ['borrow checker'] }];
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    rust,
    [{ term: 'Invoice' }],
    { selected_role: 'Rust Engineer' },
    { data: { results: [{ url: 'notes/a.md' }] } },
    rust,
  ]);
  expect((await run(['roles'])).stdout).toContain('* Shop');
});

/** Node has no pseudo-terminal, so the pipes say that they are one. Each key is sent once its cue has been printed. */
async function typeInto({ start }, args, steps) {
  const preload = 'data:text/javascript,process.stdin.isTTY=process.stderr.isTTY=true;process.stderr.clearLine=()=>{}';
  const child = start(args, { env: { NODE_OPTIONS: `--import=${preload}` } });
  let screen = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (screen += text));
  const closed = once(child, 'close');
  for (const [cue, keys] of steps) {
    await vi.waitFor(() => expect(screen).toContain(cue), { timeout: 30_000, interval: 5 });
    screen = screen.slice(screen.indexOf(cue) + cue.length);
    child.stdin.write(keys);
  }
  child.stdin.end();
  return (await closed)[0];
}

test('at a prompt, Tab completes a term, and the history outlives the process', async () => {
  const project = shop();
  const [up, ctrlD] = ['\x1b[A', '\x04'];
  const first = [
    ['Default> ', '/find shopping c'],
    ['shopping c', '\t'],
    ['Shopping Cart', '\r'],
    ['Shopping Cart → Shopping Cart', ctrlD],
  ];
  expect(await typeInto(project, ['repl'], first)).toBe(0);
  const second = [
    ['Default> ', up],
    ['/find Shopping Cart', '\r'],
    ['Found 1 matched', ctrlD],
  ];
  expect(await typeInto(project, ['repl'], second)).toBe(0);
});

test('the wizard asks again after a wrong answer, and before it replaces a role', async () => {
  const project = shop();
  const first = [
    ['Template (1 to 10): ', '99\r'],
    ['Template (1 to 10): ', 'local-notes\r'],
    ['Folder to search', 'gone\r'],
    ['There is no folder', ''],
    ['Folder to search', '\r'],
    ["Configuration set to role 'Local Notes'.", ''],
  ];
  expect(await typeInto(project, ['setup'], first)).toBe(0);
  const args = ['setup', '--template', 'local-notes', '--path', 'kg'];
  expect(
    await typeInto(project, args, [
      ['Replace your role “Local Notes”?', 'n\r'],
      ['was kept', ''],
    ]),
  ).toBe(1);
});
