/** Whatever stops a write, each file is old or new, the exit code tells the truth, and nothing temporary stays. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { terminal } from '../support/cli';
import { AGENT, tempFolder } from '../support/server';

const GLOSSARY = { 'kg/truck.md': '# truck\n\navoid:: lorry\n' };
const page = (word, filler = 0) => `Park the ${word} here.\n\n${'Some more words.\n\n'.repeat(filler)}`;
const PAGES = ['a.md', 'b.md', 'c.md'];
const FAULT_INJECTOR = path.resolve(import.meta.dirname, '../support/write-fault.cjs');

/** A project whose commands have a temporary folder to themselves. */
function project(files = Object.fromEntries(PAGES.map((name) => [name, page('lorry')]))) {
  const tmp = tempFolder();
  const shell = terminal({ ...GLOSSARY, ...files }, { env: { TMPDIR: tmp } });
  const env = { PATH: process.env.PATH, HOME: shell.home, TMPDIR: tmp };
  const namesIn = (folder) => fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return {
    ...shell,
    /** `"$@"` in the script is the command. */
    inShell: (script, args, wrapper = []) => {
      const [program, ...words] = [...wrapper, 'bash', '-c', script, 'bash', process.execPath, AGENT, ...args];
      return spawnSync(program, words, { cwd: shell.root, env, encoding: 'utf8' });
    },
    withFault: (fault, args, folder = shell.root) =>
      spawnSync(process.execPath, ['--require', FAULT_INJECTOR, AGENT, ...args], {
        cwd: shell.root,
        env: { ...env, FAULT: fault, FAULT_FOLDER: folder },
        encoding: 'utf8',
      }),
    states: () => PAGES.map((name) => ({ [page('lorry')]: 'old', [page('truck')]: 'new' })[shell.read(name)]),
    leftovers: () => [
      ...[shell.root, shell.home].flatMap(namesIn).filter((name) => /\.terraphim-/.test(name)),
      ...namesIn(tmp),
    ],
  };
}

describe.skipIf(process.platform === 'win32')('a write that is cut short', () => {
  const LIMITED = `trap '' XFSZ; ulimit -f 40; "$@"`;

  it('leaves the page as it was, fails, and still fixes the others', () => {
    const { inShell, read, leftovers } = project({ 'big.md': page('lorry', 6000), 'small.md': page('lorry') });
    const { status, stderr } = inShell(LIMITED, ['check', '--fix']);
    expect([status, read('big.md'), read('small.md')]).toEqual([1, page('lorry', 6000), page('truck')]);
    expect(stderr).toMatch(/big\.md cannot be written \(EFBIG\).*ulimit/);
    expect(leftovers()).toEqual([]);
  });

  it("leaves an assistant's config as it was", () => {
    const { inShell, home, read, leftovers } = project();
    const config = JSON.stringify({ history: 'x'.repeat(100_000) });
    fs.writeFileSync(`${home}/.claude.json`, config);
    expect(inShell(LIMITED, ['mcp', 'install', 'claude']).status).toBe(1);
    expect([read(`${home}/.claude.json`), leftovers()]).toEqual([config, []]);
  });

  const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', '/mnt']).status === 0;
  it.skipIf(!canMount)('says so on a real disk that is full', () => {
    const { inShell } = project({ 'big.md': page('lorry', 6000) });
    const script = `mount -t tmpfs -o size=160k none /mnt && cp -r . /mnt && from=$PWD && cd /mnt
      "$@"; echo "exit $?"; diff -r "$from" . && echo same`;
    const { stdout, stderr } = inShell(script, ['check', '--fix', '--json'], ['unshare', '-rm']);
    expect(stdout).toMatch(/"passed":false.*\nexit 1\nsame\n$/);
    expect(stderr).toContain('big.md cannot be written (ENOSPC). The disk is full.');
  });

  it.each(['writeFileSync', 'fsyncSync', 'renameSync'])('by a disk that fills at %s costs only that file', (step) => {
    const { withFault, states, leftovers } = project();
    const { status, stderr } = withFault(`${step} 2 ENOSPC`, ['check', '--fix']);
    expect([status, states(), leftovers()]).toEqual([1, ['new', 'old', 'new'], []]);
    expect(stderr).toContain('b.md cannot be written (ENOSPC). The disk is full.');
  });

  it.each([
    ['SIGINT', 1, 130],
    ['SIGINT', 3, 130],
    ['SIGTERM', 2, 143],
  ])('by %s at file %i is told, with the files that changed', (signal, nth, code) => {
    const { withFault, states, leftovers } = project();
    const { status, stderr } = withFault(`fsyncSync ${nth} ${signal}`, ['check', '--fix']);
    const changed = PAGES.filter((_, index) => states()[index] === 'new');
    expect([status, leftovers()]).toEqual([code, []]);
    expect(states()).not.toContain(undefined);
    expect(stderr.match(/(?<=^Changed ).*/gm)).toEqual(changed);
    expect(stderr).toContain(`Interrupted after changing ${changed.length} file`);
  });

  it('by Ctrl+C does not go on through a large project', () => {
    const names = Array.from({ length: 600 }, (_, index) => `n/${index}.md`);
    const { withFault, read } = project(Object.fromEntries(names.map((name) => [name, page('lorry')])));
    expect(withFault('fsyncSync 1 SIGINT', ['check', '--fix']).status).toBe(130);
    expect(names.filter((name) => read(name) === page('lorry')).length).toBeGreaterThan(300);
  });

  it.each(['writeFileSync', 'renameSync'])('by kill -9 at %s is cleared up by any next command', async (step) => {
    const { withFault, run, states, leftovers } = project();
    expect(withFault(`${step} 2 SIGKILL`, ['check', '--fix']).signal).toBe('SIGKILL');
    expect(states()).toEqual(['new', 'old', 'old']);
    expect(leftovers()).not.toEqual([]);
    await run(['roles', 'list']);
    expect(leftovers()).toEqual([]);
  });

  it('by kill -9 is cleared up by the next write there, on a machine that has restarted since', async () => {
    const { withFault, run, root, states } = project();
    withFault('renameSync 2 SIGKILL', ['check', '--fix']);
    expect((await run(['check', '--fix'], { env: { TMPDIR: tempFolder() } })).code).toBe(0);
    expect([states(), fs.readdirSync(root)]).toEqual([
      ['new', 'new', 'new'],
      [...PAGES, 'kg'],
    ]);
  });

  it('by kill -9 under a lock leaves no lock', async () => {
    const { withFault, run, home, leftovers } = project();
    withFault('renameSync 1 SIGKILL', ['mcp', 'install', 'claude'], home);
    expect(leftovers().join()).toMatch(/\.lock.*\.tmp/);
    await run(['roles', 'list']);
    expect(fs.readdirSync(home)).toEqual([]);
  });
});

describe.skipIf(process.platform === 'win32')('a file that is written', () => {
  it('keeps its permissions, its BOM and the symbolic link to it', async () => {
    const { run, root, read } = project({ 'real/a.md': `\uFEFF${page('lorry')}` });
    fs.chmodSync(`${root}/real/a.md`, 0o664);
    fs.symlinkSync('real/a.md', `${root}/a.md`);
    expect((await run(['check', '--fix', 'a.md'])).code).toBe(0);
    expect([read('real/a.md'), fs.readlinkSync(`${root}/a.md`)]).toEqual([`\uFEFF${page('truck')}`, 'real/a.md']);
    expect(fs.statSync(`${root}/real/a.md`).mode & 0o777).toBe(0o664);
  });

  it('is refused if that would split a hard link', async () => {
    const { run, root, states } = project();
    fs.linkSync(`${root}/b.md`, `${root}/twin`);
    const { code, stderr } = await run(['check', '--fix']);
    expect([code, states(), fs.statSync(`${root}/b.md`).nlink]).toEqual([1, ['new', 'old', 'new'], 2]);
    expect(stderr).toContain('b.md was not changed, as it has other hard links');
  });

  it('is refused if it is a config that is not UTF-8', async () => {
    const { run, home } = project();
    const config = Buffer.from('{ "name": "Ren\xe9" }', 'latin1');
    fs.writeFileSync(`${home}/.claude.json`, config);
    expect(await run(['mcp', 'install', 'claude'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('UTF-8'),
    });
    expect(fs.readFileSync(`${home}/.claude.json`)).toEqual(config);
  });
});
