/** The hook's lines in real PowerShell, started as each host starts them on Windows. */
import fs from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { condaPackage, findProgram } from '../../scripts/support/programs.mjs';
import {
  ECHO,
  entryIn,
  HOOK_FILES,
  INPUTS,
  LENS,
  machine,
  ODD_NAME,
  repository,
  runProgram,
  SILENT,
} from '../gate/hosts-support';
import { tempFolder } from '../support/server';

const VERSION = '7.6.6';

let pwsh;
beforeEach(({ skip }) => {
  if (process.platform === 'win32') skip('Its stand-ins for batch files are sh scripts.');
  pwsh ??= findProgram('pwsh') ?? findProgram(`${condaPackage('powershell', VERSION)}/bin/pwsh`);
  if (pwsh) return;
  const lack = 'This test needs PowerShell. Put micromamba on PATH, which installs it from conda-forge.';
  console.error(`NOT RUN: ${lack}`);
  expect(process.env.CI && process.platform === 'linux', lack).toBeFalsy();
  skip(lack);
});

/** Windows passes a batch file its arguments in the legacy way. */
function inPowerShell(code, { env, ...place }) {
  const args = ['-NoProfile', '-NoLogo', '-Command', `$PSNativeCommandArgumentPassing = 'Legacy'; ${code}`];
  const quiet = { POWERSHELL_UPDATECHECK: 'Off', POWERSHELL_TELEMETRY_OPTOUT: '1', LANG: 'C.UTF-8' };
  // conda-forge starts it with a script, which needs the system's own programs.
  return runProgram(pwsh, args, { ...place, env: { ...env, ...quiet, PATH: `${env.PATH}:/usr/bin:/bin` } });
}

const onStandardInput = (line, call, place) => inPowerShell(line, { ...place, input: JSON.stringify(call) });
const fromHereString = (line, call, place) => inPowerShell(`@'\n${JSON.stringify(call)}\n'@ | & ${line}`, place);
function fromFile(line, call, place) {
  const file = `${tempFolder()}/payload.json`;
  fs.writeFileSync(file, JSON.stringify(call));
  return inPowerShell(`Get-Content -LiteralPath '${file}' -Raw -Encoding UTF8 | & { $input | ${line} }`, place);
}

function lineIn(text) {
  const { powershell, command } = entryIn(text);
  return powershell ?? command;
}

test.each([
  ['Claude Code with no Git Bash', 'claude', onStandardInput],
  ['VS Code and Copilot', 'vscode', onStandardInput],
  ['Cursor, from a file', 'cursor', fromFile],
  ['Cursor, from a here-string', 'cursor', fromHereString],
])('the hook in %s works wherever Lens is, and is silent where it is not', async (_, host, start) => {
  const home = `${tempFolder()}/${ODD_NAME}`;
  fs.mkdirSync(home);
  const { run, read, root } = repository({}, { home });
  await run(['hook', 'install', host, '--rewrite']);
  fs.copyFileSync(`${home}/.terraphim/bin/terraphim-hook`, `${home}/.terraphim/bin/terraphim-hook.cmd`);

  const on = (env) => start(lineIn(read(HOOK_FILES[host])), INPUTS[host]('npm i zoë'), { cwd: root, env });
  const rewritten = { status: 0, stdout: expect.stringContaining('"command":"bun add zo\\u00eb"'), stderr: '' };
  expect(on(machine({ home, script: 'exit 2' }))).toEqual(rewritten);
  expect(on(machine({ script: LENS }))).toEqual(rewritten);
  expect(on(machine())).toEqual(SILENT);
  expect(on(machine({ script: 'exit 2' }))).toEqual(SILENT);
});

test.each([
  ['vscode', ODD_NAME],
  ['cursor', ODD_NAME],
  ['cursor', 'R&D'],
  ['cursor', "“It's” $5"],
])('the hook of %s is passed the folder %j as it is', async (host, name) => {
  const { run, read, root } = repository({ [`${name}/roles.json`]: '{}' });
  await run(['hook', 'install', host, '--config', `${name}/roles.json`]);
  const { stdout } = onStandardInput(lineIn(read(HOOK_FILES[host])), {}, { cwd: root, env: machine({ script: ECHO }) });
  expect(stdout.split('\n')).toEqual(['hook', '--hook-type', 'pre-tool-use', '--config', `${name}/roles.json`, '']);
});
