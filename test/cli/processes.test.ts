/** Most tests run the commands inside their own process. Here each starts as a user starts it, and ends by itself. */
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { repository } from '../evaluate/project';
import { startIndexStandIn } from '../support/index-stand-in';
import { say, startModel } from '../support/scripted-model';
import { writeFiles } from '../support/server';
import { shop } from './shop';

const request = (method) => JSON.stringify({ jsonrpc: '2.0', id: 1, method });
const PING = `${request('ping')}\n`;

const shopWithNote = () => shop({ 'note.md': 'Send the bill.\n' });

async function shopWithModel() {
  const model = await startModel([say('Scripted answer')]);
  const project = shopWithNote();
  const role = { llm_enabled: true, llm_base_url: model.url, llm_model: 'scripted' };
  const haystacks = [{ service: 'Ripgrep', location: project.root }];
  const config = JSON.stringify({ roles: { Dev: { ...role, haystacks } } });
  writeFiles(project.home, { '.config/terraphim/embedded_config.json': config });
  return project;
}

async function shopWithIndex() {
  const { url } = await startIndexStandIn();
  const project = shopWithNote();
  return { spawn: (args, options) => project.spawn([...args, '--url', url], options) };
}

const CALLS = [
  { args: ['adopt'], prints: 'Already in use' },
  { args: ['report'], prints: 'Unused concepts' },
  { args: ['setup', '--list-templates'], prints: 'frontend-engineer' },
  { args: ['search', 'invoice'], prints: 'note.md' },
  { args: ['index', 'push', '--index', 'docs', '--repo', 'shop'], project: shopWithIndex, prints: 'Pushed shop' },
  { args: ['suggest', 'inv'], prints: 'Invoice' },
  { args: ['replace'], input: 'a basket', prints: 'a Shopping Cart' },
  { args: ['extract', 'The bill is late.'], prints: 'bill is late.' },
  { args: ['validate', 'Postgres'], prints: 'PostgreSQL' },
  { args: ['check', '--hints'], prints: 'note.md:1:10' },
  { args: ['graph'], prints: 'Shopping Cart' },
  { args: ['roles'], prints: 'Default' },
  { args: ['config', 'show'], prints: 'Default' },
  { args: ['repl'], input: '/suggest inv\n', prints: 'Invoice' },
  { args: ['doctor'], prints: 'Terraphim Lens' },
  { args: ['mcp'], input: PING, prints: '"result":{}' },
  { args: ['hook', '--hook-type', 'pre-commit'], input: '{ "diff": "+ An invoice" }', prints: 'Invoice' },
  { args: ['guard', '--json', 'git stash drop'], prints: 'git_stash_destroy' },
  { args: ['learn', 'list'], prints: 'No learnings' },
  { args: ['code', 'run', 'Work', '--role', 'Dev'], project: shopWithModel, prints: 'Scripted answer' },
  { args: ['chat', 'bill', '--role', 'Dev'], project: shopWithModel, prints: 'Scripted answer' },
  { args: ['evaluate'], project: () => repository({ 'a.js': '' }), prints: 'Verdict: Neutral' },
  { args: ['trust'], prints: /trust/i },
  { bin: 'terraphim-grep', args: ['invoice'], prints: 'note.md' },
  { bin: 'terraphim_mcp_server', args: [], input: PING, prints: '"result":{}' },
].map(({ bin = 'terraphim-agent', ...call }) => [[bin, ...call.args].join(' '), { bin, ...call }]);

test.each(CALLS)('%s', async (_, { bin, args, input, project = shopWithNote, prints }) => {
  const { stdout, stderr, code } = await (await project()).spawn(args, { bin, input });
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(prints);
});

test('terraphim-agent lsp --stdio', async () => {
  const child = shop().start(['lsp', '--stdio']);
  const body = request('shutdown');
  child.stdin.write(`Content-Length: ${body.length}\r\n\r\n${body}`);
  // It ends as soon as its input does, so the input stays open until it has answered.
  await once(child.stdout, 'data');
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('no command is missing above', async () => {
  const { stdout } = await shop().run(['--help']);
  const listed = stdout.split('\nExamples:')[0].match(/(?<=^ {2})\w[\w-]*/gm);
  const called = CALLS.flatMap(([, { bin, args }]) => (bin === 'terraphim-agent' ? args[0] : []));
  expect([...called, 'lsp', 'help'].sort()).toEqual(listed.sort());
});
