import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { condaPackage, findProgram, ROOT } from '../../scripts/support/programs.mjs';
import { SHOP } from '../support/editor';
import { AGENT, tempFolder } from '../support/server';

function findNeovim() {
  const own = findProgram('nvim');
  if (own && !/^NVIM v0\.(?:\d|10)\./.test(execFileSync(own, ['--version'], { encoding: 'utf8' }))) return own;
  const prefix = condaPackage('nvim', '0.12');
  if (!prefix)
    throw new Error('This test needs Neovim 0.11 or later. Install it from neovim.io, or put micromamba on PATH.');
  return `${prefix}/bin/nvim`;
}

const USER = `
vim.cmd.edit('notes/a.md')
assert(vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end), 'no diagnostic')
local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = 1, character = 11 } }
local reply = vim.lsp.get_clients()[1]:request_sync('textDocument/completion', params, 60000, 0)
io.write(vim.json.encode({ vim.diagnostic.get(0)[1].code, reply.result.items[1].label, vim.bo.omnifunc }))
vim.cmd('qall!')
`;

it('Neovim gets a diagnostic and a completion with the set-up in the docs', () => {
  const setUp = /```lua\n([^]*?)```/.exec(fs.readFileSync(path.join(ROOT, 'docs/other-editors.md'), 'utf8'))[1];
  const home = tempFolder({ 'init.lua': setUp, 'user.lua': USER });
  fs.symlinkSync(AGENT, path.join(home, 'terraphim-agent'));
  const printed = execFileSync(
    findNeovim(),
    ['--headless', '-u', `${home}/init.lua`, '-c', `luafile ${home}/user.lua`, '-c', 'cquit'],
    {
      cwd: tempFolder({ ...SHOP, 'notes/a.md': 'A basket.\nA credit no\n' }),
      env: { HOME: home, PATH: `${home}${path.delimiter}${process.env.PATH}` },
      encoding: 'utf8',
    },
  );
  expect(JSON.parse(printed)).toEqual(['avoided-term', 'Credit Note', 'v:lua.vim.lsp.omnifunc']);
});
