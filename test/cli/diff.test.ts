import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { terminal } from '../support/cli';

const GLOSSARY = {
  '.terraphim/config.json': '{}',
  'kg/truck.md': '# truck\n\navoid:: lorry, road train\n',
  'kg/voucher.md': '# voucher\n\nsynonyms:: coupon\n',
};
const LINE = 'The lorry has a coupon.';
const filler = (count) => Array.from({ length: count }, (_, index) => `Line ${index}.\n\n`).join('');

const AWKWARD = {
  ...GLOSSARY,
  'crlf.md': `# One\r\n\r\n${LINE}\r\n\r\nEnd.\r\n`,
  'mixed.md': `One.\r\n\n${LINE}\r\nTwo.\n`,
  'bom.md': `\uFEFF${LINE}\n`,
  'bom-as-context.md': `\uFEFF# One\n\n${LINE}\n`,
  'no-end.md': LINE,
  'no-end-as-context.md': `${LINE}\n\nEnd.`,
  'my notes/a b.md': `${LINE}\n`,
  'café 請求.md': `${LINE} \x1b[31m\n`,
  'long.md': `The road\ntrain is late.\n\n${filler(300)}${`${LINE}\n`.repeat(450)}\n${filler(3)}${LINE}\n`,
  'a.ts': `// ${LINE}\nexport const a = 1;\n`,
  ...(process.platform !== 'win32' && { 'a "b"\t\\c.md': `${LINE}\n` }),
};

const APPLIERS = { git: ['apply', '--whitespace=nowarn'], patch: ['-p1', '--fuzz=0'] };

/** Every file's bytes, one character for each. */
function bytesIn(root) {
  const files = fs.readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => path.join(parentPath, name));
  return Object.fromEntries(paths.map((file) => [path.relative(root, file), fs.readFileSync(file, 'latin1')]));
}

/** Runs the command on one copy of the files, and applies its diff to another. Returns the first. */
async function expectSameOutcome(files, args, { tool = 'git', prepare = undefined, cwd = '.', applyIn = cwd } = {}) {
  const [real, dry] = [terminal(files), terminal(files)];
  for (const { root } of [real, dry]) prepare?.(root);
  const before = bytesIn(dry.root);
  await real.run(['check', ...args], { cwd });
  const preview = await dry.run(['check', '--diff', ...args], { cwd });
  expect(bytesIn(dry.root)).toEqual(before);
  execFileSync(tool, APPLIERS[tool], { cwd: path.join(dry.root, applyIn), input: preview.stdout });
  expect(bytesIn(dry.root)).toEqual(bytesIn(real.root));
  return { ...real, preview };
}

test('shows the fixes, and writes nothing', async () => {
  const { run, read } = terminal({ ...GLOSSARY, 'a.md': `# Fleet\n\n${LINE}\n` });
  expect(await run(['check', '--diff'])).toMatchObject({
    code: 1,
    stdout: `--- a/a.md\n+++ b/a.md\n@@ -1,3 +1,3 @@\n # Fleet\n \n-${LINE}\n+The truck has a coupon.\n`,
    stderr: 'Checked 3 files: would fix 1 in 1 file. Remaining: no problems. Nothing was written.\n',
  });
  expect(read('a.md')).toContain(LINE);
  expect((await run(['check', '--diff', '--link'])).stdout).toContain('+The lorry has a [coupon](kg/voucher.md).');
});

test('exits with 0 only if nothing would change and no problem would be left', async () => {
  const { run } = terminal({ ...GLOSSARY, 'clean.md': 'A coupon.\n', 'heading.md': '# The lorry\n' });
  expect(await run(['check', '--diff', 'clean.md'])).toMatchObject({ code: 0, stdout: '' });
  expect((await run(['check', '--diff', '--link', 'clean.md'])).code).toBe(1);
  expect(await run(['check', '--diff', 'heading.md'])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('nothing to change. Remaining: 1 problem.'),
  });
});

test('as JSON is the report of the real run with the diff, and has no other format', async () => {
  const { run } = terminal({ ...GLOSSARY, 'a.md': `${LINE}\n\n# The lorry\n` });
  const { stdout: diff } = await run(['check', '--diff']);
  const preview = (await run(['check', '--diff', '--json'])).json();
  for (const format of ['sarif', 'github']) expect((await run(['check', '--diff', '--format', format])).code).toBe(2);
  expect(preview).toEqual({ ...(await run(['check', '--fix', '--json'])).json(), diff });
});

describe.skipIf(process.platform === 'win32')('applied, it leaves the bytes that the real run does', () => {
  const runs = Object.keys(APPLIERS).flatMap((tool) =>
    ['--fix', '--link', '--fix --link'].map((flags) => [tool, flags]),
  );

  test.each(runs)('with %s, for %s', async (tool, flags) => {
    const { read } = await expectSameOutcome(AWKWARD, flags.split(' '), { tool });
    for (const name of Object.keys(AWKWARD))
      if (!(name in GLOSSARY) && name.endsWith('.md')) expect(read(name), name).not.toBe(AWKWARD[name]);
  });

  test('when a mended glossary adds a term', async () => {
    const files = { ...GLOSSARY, 'kg/truck.md': '# truck\n\navoids:: lorry\n', 'a.md': `${LINE}\n` };
    const { read } = await expectSameOutcome(files, ['--fix', '--link']);
    expect(read('a.md')).toBe('The [truck](kg/truck.md) has a [coupon](kg/voucher.md).\n');
  });

  test('when a file has two names, or may not be written', async () => {
    const page = `${LINE}\n`;
    const files = {
      'a.md': page,
      'locked.md': page,
      'hard.md': page,
      'latin.md': Buffer.from(`\xe9 ${page}`, 'latin1'),
    };
    const prepare = (root) => {
      fs.symlinkSync('a.md', `${root}/alias.md`);
      fs.linkSync(`${root}/hard.md`, `${root}/hard.bak`);
      fs.chmodSync(`${root}/locked.md`, 0o444);
    };
    const { preview } = await expectSameOutcome({ ...GLOSSARY, ...files }, ['--fix', 'alias.md', '.'], { prepare });
    expect(preview.stderr).toMatch(
      /hard\.md .*hard links[^]*latin\.md .*UTF-8[^]*locked\.md .*read-only[^]*fix 1 in 1/,
    );
  });

  test.each(Object.keys(APPLIERS))('with %s, from a folder of a repository', async (tool) => {
    const files = { ...GLOSSARY, 'docs/a.md': `${LINE}\n`, 'b.md': `${LINE}\n` };
    const options = { tool, cwd: 'docs', prepare: (root) => void execFileSync('git', ['init', '--quiet', root]) };
    await expectSameOutcome(files, ['--fix'], options);
    const { preview } = await expectSameOutcome(files, ['--fix', '..'], { ...options, applyIn: '.' });
    expect(preview.stderr).toContain('Apply the diff in ');
  });
});

test('of a long file holds only the lines that change, with their context', async () => {
  const { run } = terminal({ ...GLOSSARY, 'a.md': `${LINE}\n\n${filler(5)}`.repeat(500) });
  const { stdout } = await run(['check', '--diff']);
  expect([/^-The/gm, /^\+The/gm, /^@@/gm].map((mark) => stdout.match(mark).length)).toEqual([500, 500, 500]);
  expect(stdout).not.toMatch(/^[-+](?:Line|$)/m);
});
