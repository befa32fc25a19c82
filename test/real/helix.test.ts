/** Helix in a pseudo-terminal, with the set-up that the manual prints. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { condaPackage, ROOT } from '../../scripts/support/programs.mjs';
import { AGENT, tempFolder, writeFiles } from '../support/server';

const GLOSSARY = { 'kg/truck.md': '# truck\n\nIt carries freight.\n\navoid:: lorry\n' };
const WARNING_IN_GUTTER = '●';
const PATIENCE = { timeout: 60_000, interval: 50 };

const withoutSpaces = (text) => text.replace(/\s/g, '');

function openHelix(files, name) {
  const prefix = condaPackage('helix', '25.07.1');
  if (!prefix) throw new Error('This test needs micromamba, to install Helix.');
  const setUp = /```toml\n([^]*?)```/.exec(fs.readFileSync(path.join(ROOT, 'docs/other-editors.md'), 'utf8'))[1];
  const home = tempFolder({ '.config/helix/languages.toml': setUp });
  fs.symlinkSync(AGENT, path.join(home, 'terraphim-agent'));
  const root = tempFolder(files);
  // Node has no pseudo-terminal. This is the `script` of util-linux.
  const child = spawn('script', ['--quiet', '--command', `stty rows 24 cols 120; exec hx ${name}`, '/dev/null'], {
    cwd: root,
    env: { HOME: home, TERM: 'xterm-256color', PATH: [home, `${prefix}/bin`, process.env.PATH].join(path.delimiter) },
  });
  const closed = once(child, 'close');
  onTestFinished(async () => void (child.kill(), await closed));
  let drawn = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (drawn += text));
  return {
    root,
    read: () => fs.readFileSync(path.join(root, name), 'utf8'),
    press(keys) {
      drawn = '';
      child.stdin.write(keys);
    },
    /** Since the last keys. Helix moves the cursor over a space that is on the screen already. */
    shows: (text) =>
      expect.poll(() => withoutSpaces(stripVTControlCharacters(drawn)), PATIENCE).toContain(withoutSpaces(text)),
  };
}

test.each(['a.md', 'a.rst', 'a.html', '.git/COMMIT_EDITMSG'])(
  'Helix shows a warning in %s, and fixes it',
  async (name) => {
    const helix = openHelix({ ...GLOSSARY, [name]: 'Load the lorry.\n' }, name);
    await helix.shows(WARNING_IN_GUTTER);
    helix.press(']d');
    await helix.shows('Use “truck” instead of “lorry”.');
    helix.press(' k');
    await helix.shows('It carries freight.');
    helix.press(' a');
    await helix.shows('Replace with “truck”');
    helix.press('\r');
    await helix.shows('[+]');
    helix.press(':write\r');
    await expect.poll(helix.read, PATIENCE).toBe('Load the truck.\n');
  },
);

test('Helix follows a glossary that another program changes', async () => {
  const helix = openHelix({ ...GLOSSARY, 'a.md': 'Load the lorry.\n\nPark the wagon.\n' }, 'a.md');
  await helix.shows(WARNING_IN_GUTTER);
  helix.press('2j');
  writeFiles(helix.root, { 'kg/van.md': '# van\n\navoid:: wagon\n' });
  await helix.shows(WARNING_IN_GUTTER);
  helix.press(']d');
  await helix.shows('Use “van” instead of “wagon”.');
});
