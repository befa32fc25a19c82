import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';

const runner = createRequire(import.meta.url).resolve('vscode-tmgrammar-test/dist/unit.js');
const cwd = fileURLToPath(new URL('../grammar', import.meta.url));

function checkScopes(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [runner, ...args], { cwd, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

describe('highlighting of directives', () => {
  test.each(['directives.md', 'not-directives.md'])('%s has the scopes that it states', (fixture) => {
    const { status, output } = checkScopes('--config', 'grammars.json', fixture);
    expect(output).toContain('run successfuly');
    expect(status).toBe(0);
  });

  test('the scopes come from the injection, not from the host grammar', () => {
    const { status, output } = checkScopes('--grammar', 'host.tmLanguage.json', 'directives.md');
    expect(output).toContain('missing required scopes');
    expect(status).not.toBe(0);
  });
});
