// Runs the three installed commands on a copy of the example project.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const [bin = '', home = ''] = process.argv.slice(2);
const cwd = path.join(home, 'project');
fs.cpSync(path.join(import.meta.dirname, '../examples'), cwd, { recursive: true });

/**
 * @param {string} name
 * @param {string[]} args
 * @param {string} [input]
 * @returns {string}
 */
function run(name, args, input = '') {
  const env = { PATH: process.env.PATH, HOME: home };
  return execFileSync(path.join(bin, name), args, { cwd, env, input, encoding: 'utf8', timeout: 60_000 });
}

assert.match(run('terraphim-agent', ['suggest', 'invo']), /Invoice/);
assert.match(run('terraphim-agent', ['hook', 'rules', 'bun']), /bun-add\.md/);
const call = JSON.stringify({ tool_name: 'Bash', tool_input: { command: 'npm install react' } });
assert.match(run('terraphim-agent', ['hook', '--hook-type', 'pre-tool-use', '--rewrite'], call), /bun add react/);
assert.match(run('terraphim-grep', ['invoice', '--paths', 'notes']), /notes\/.*\.md/);
const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'ci', version: '1' } };
const hello = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
assert.match(run('terraphim_mcp_server', [], `${hello}\n`), /"serverInfo"/);
console.log(`The commands in ${bin} run.`);
