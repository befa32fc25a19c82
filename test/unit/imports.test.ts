import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, it } from 'vitest';
import { tempFolder } from '../support/server';

const SCRIPT = path.resolve(import.meta.dirname, '../../scripts/check-imports.mjs');

function lint(sources) {
  const files = Object.entries(sources).map(([name, text]) => [`server/src/${name}.ts`, text]);
  return spawnSync(process.execPath, [SCRIPT, tempFolder(Object.fromEntries(files))], { encoding: 'utf8' });
}

it('lint takes imports that point down the layers', () => {
  expect(
    lint({ 'cli/a': "import '../core/match/b';", 'core/match/b': "import '../text/c';", 'core/text/c': '' }),
  ).toMatchObject({ status: 0, stderr: '' });
});

it('lint refuses a circle of files, a circle of folders and an import against the layers', () => {
  const { status, stderr } = lint({
    'host/a': "import type { B } from './b';",
    'host/b': "export const load = () => import('./a');",
    'services/one/a': "export * from '../two/a';",
    'services/one/b': '',
    'services/two/a': '',
    'services/two/b': "import '../one/b';",
    'core/text/a': "import '../match/a';",
    'core/match/a': '',
    'lsp/a': "import '../mcp/a';",
    'mcp/a': '',
    'extra/a': "import '../mcp/a';",
  });
  expect(status).toBe(1);
  expect(
    stderr
      .replaceAll('server/src/', '')
      .split(/\n(?! )/)
      .filter(Boolean),
  ).toEqual([
    expect.stringContaining('extra is in no layer'),
    expect.stringContaining('lsp may not use mcp'),
    expect.stringContaining('core/text may not use core/match'),
    'A circle of imports:\n  host/a.ts imports host/b.ts\n  host/b.ts imports host/a.ts',
    'A circle of imports:\n  services/one/a.ts imports services/two/a.ts\n  services/two/b.ts imports services/one/b.ts',
  ]);
});
