import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findCodeServer, HOW_TO_GET_CODE_SERVER } from '../../scripts/support/code-server.mjs';
import { ROOT } from '../../scripts/support/programs.mjs';
import { terminal } from '../support/cli';
import { listen, SHOP } from './support';

const RUNNER = path.join(ROOT, 'node_modules/@modelcontextprotocol/conformance/dist/index.js');

/** The others call the tools, prompts and `test://` resources of the suite's own sample server, or need logging. */
const SCENARIOS = [
  'server-initialize',
  'ping',
  'tools-list',
  'resources-list',
  'completion-complete',
  'server-sse-multiple-streams',
  'dns-rebinding-protection',
];

test('the official conformance scenarios that apply to us pass', { timeout: 300_000 }, async ({ skip }) => {
  const [ownNode, entry] =
    parseInt(process.versions.node) >= 22 ? [process.execPath, RUNNER] : (findCodeServer() ?? []);
  const lack = `The conformance runner needs Node 22, and code-server has one. ${HOW_TO_GET_CODE_SERVER}`;
  if (!entry) {
    console.error(`NOT RUN: ${lack}`);
    expect(process.env.CI && process.platform === 'linux', lack).toBeFalsy();
    skip(lack);
  }
  const shell = terminal(SHOP);
  const args = [RUNNER, 'server', '--url', `${await listen(shell)}/mcp`, '--output-dir', shell.home];
  // One run of the whole suite is quicker than one for each scenario. It exits 1 for those that do not apply.
  await new Promise((done) => execFile(ownNode, args, { cwd: shell.home }, done));
  for (const scenario of SCENARIOS) {
    const folder = fs.readdirSync(shell.home).find((name) => name.startsWith(`server-${scenario}-`));
    const checks = JSON.parse(fs.readFileSync(path.join(shell.home, folder, 'checks.json'), 'utf8'));
    expect
      .soft(
        checks.filter(({ status }) => !['SUCCESS', 'INFO'].includes(status)),
        scenario,
      )
      .toEqual([]);
    expect
      .soft(
        checks.map(({ status }) => status),
        scenario,
      )
      .toContain('SUCCESS');
  }
});
