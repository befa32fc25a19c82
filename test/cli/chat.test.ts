import { once } from 'node:events';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { REPLIES } from '../support/remote-servers';
import { cutAfter, delta, endlessly, say, SSE, startModel } from '../support/scripted-model';

const FILES = {
  'kg/invoice.md': '# Invoice\n\nsynonyms:: bill\n',
  'docs/refunds.md': '# Refunds\n\nCancel a bill with a credit note.\n\npassword = "opensesame"\n',
  'docs/other.md': '# Shipping\n',
  'prod.env': 'cancel invoice kept-out',
  'private/plan.md': 'cancel invoice kept-out',
  '.terraphim/policy.json': '{ "files": { "deny": ["private/"] } }',
};

async function chatWith(replies, fields = {}) {
  const model = await startModel(replies);
  const role = {
    llm_enabled: true,
    llm_base_url: model.url,
    llm_model: 'coder',
    llm_chat_model: 'talker',
    llm_chat_system_prompt: 'Be brief.',
    kg: { knowledge_graph_local: { path: 'kg' } },
    haystacks: [{ service: 'Ripgrep', location: '.' }],
    ...fields,
  };
  const shell = terminal(FILES, { env: { TERRAPHIM_CODE_BASE_URL: model.url }, hurried: true });
  const config = `${shell.home}/roles.json`;
  fs.writeFileSync(config, JSON.stringify({ roles: { Dev: role } }));
  const start = (...args) => shell.start(['--config', config, ...args]);
  return { model, start, run: (args, options) => shell.run(['--config', config, ...args], options) };
}

test('the answer is shown as it comes, and its sources after it', async () => {
  const { model, start } = await chatWith(async (_, response) => {
    response.writeHead(200, SSE).write(delta({ content: 'With a ' }));
    await once(child.stdout, 'data');
    return new Promise(() => response.end(say('credit note\u001b[2J [1].').body));
  });
  const child = start('chat', 'How do I "cancel" an invoice?');
  let stdout = '';
  child.stdout.on('data', (text) => (stdout += text));
  expect((await once(child, 'close'))[0]).toBe(0);

  expect(stdout).toMatch(/^With a credit note\uFFFD\[2J \[1\].\n\nSources:\n {2}\[1\] /);
  expect(stdout).toContain('docs/refunds.md:3');
  const [{ model: name, messages, tools }] = model.asked();
  expect([name, tools, messages[0].content]).toEqual(['talker', undefined, expect.stringMatching(/Be brief.$/)]);
  expect(messages[1].content).toContain('Cancel a bill with a credit note.');
  expect(messages[1].content).not.toMatch(/opensesame|kept-out|Shipping/);
});

test('the REPL chats too, and goes on after a failure', async () => {
  const { run } = await chatWith([{ status: 401, body: {} }, REPLIES.retryAfter(0), say('One'), say('Two')]);
  const input = "/chat credit note\n/chat What's a credit note?\n/chat credit note --json\n/chat zebra\n";
  const { stdout, stderr, code } = await run(['repl'], { input });
  expect([code, stderr]).toEqual([5, expect.stringContaining('Check the API key')]);
  expect(stdout).toContain('One\n\nSources:\n  [1] docs/refunds.md:3\n');
  expect(JSON.parse(/^{.*/m.exec(stdout)[0])).toEqual({
    role: 'Dev',
    answer: 'Two',
    sources: [{ number: 1, path: 'docs/refunds.md', line: 3, title: expect.stringMatching(/refunds/i) }],
  });
  expect(stdout).toContain('No file matches the question, so the model was not asked.');
});

test('no model is called unless the role turns it on', async () => {
  const { run, model } = await chatWith([], { llm_enabled: false });
  expect(await run(['chat', 'credit note'])).toMatchObject({ code: 1, stderr: expect.stringContaining('llm_enabled') });
  expect(model.requests).toEqual([]);
});

test.each([
  ['cut off', cutAfter(delta({ content: 'Half' }))],
  ['limit of 500,000 characters', endlessly(delta({ content: 'again '.repeat(1000) }))],
])('an answer that fails (%s) is not started again', async (cause, reply) => {
  const { run, model } = await chatWith(reply);
  const { code, stdout, stderr } = await run(['chat'], { input: 'credit note\n' });
  expect([code, stderr, model.asked().length]).toEqual([6, expect.stringContaining(cause), 1]);
  expect(stdout).toMatch(/^(?:Half|[again ]{1,500000})\n$/);
});
