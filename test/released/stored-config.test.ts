import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { say } from '../support/scripted-model';
import { storedProject } from './stored';
import { storedInEditor } from './stored-in-editor';

const local = (location) => ({ service: 'Ripgrep', location });
const graphIn = (path) => ({ knowledge_graph_local: { path } });

test("the user's roles and the project's load, with the trust and the role that were chosen", async () => {
  const { run, places, grepApp, model } = await storedProject();
  const { project, home } = places;
  const { json, stderr } = await run(['config', 'show', '--json']);
  // A project that is not trusted would lose its hosts, with a warning.
  expect(stderr).toBe('');
  expect(json()).toMatchObject({
    selected_role: 'Shop',
    roles: {
      Docs: { relevance_function: 'title-scorer', kg: { automata_path: { Local: `${project}/thesaurus.json` } } },
      Shop: {
        shortname: 'shop',
        terraphim_it: true,
        haystacks: [local(project), { service: 'GrepApp', location: grepApp.url }],
      },
      Rust: { haystacks: [{ service: 'QueryRs', location: model.url }] },
      'Python Engineer': {
        shortname: 'python',
        relevance_function: 'bm25f',
        kg: graphIn(`${home}/python/docs/python`),
        haystacks: [local(`${home}/python`), { service: 'GrepApp', extra_parameters: { language: 'python' } }],
      },
      'AI Engineer': { haystacks: [local(`${home}/Documents`)], llm_provider: 'ollama', llm_model: 'llama3.2:3b' },
      'LLM Enforcer': { kg: graphIn(`${home}/.config/terraphim/kg/enforce`), haystacks: [local(project)] },
      'Log Analyst': { relevance_function: 'bm25', haystacks: [{ service: 'Quickwit', location: model.url }] },
    },
  });
});

test('outside a project, the role that setup selected is in use', async () => {
  const { run, home } = await storedProject();
  const roles = (await run(['roles', 'list', '--json'], { cwd: home })).json();
  expect(roles.find(({ selected }) => selected).name).toBe('Python Engineer');
});

test('the trust can be taken back', async () => {
  const { run } = await storedProject();
  await run(['trust', '--revoke']);
  expect((await run(['config', 'show', '--json'])).json().roles.Shop.haystacks).toMatchObject([{ service: 'Ripgrep' }]);
});

test("a role's model is asked as the role says", async () => {
  const { run, model } = await storedProject([say('It lists them.')]);
  await run(['chat', 'invoice']);
  const [{ headers, body }] = model.requests;
  expect([headers.authorization, body.model]).toEqual(['Bearer not-a-key', 'scripted-chat']);
  expect(body.messages[0].content).toContain('Answer in one line.');
});

test('each key of the lens section holds', async () => {
  const { run, write, read } = await storedProject();
  write({
    'try/vendor/excluded.md': 'It is in the basket.\n',
    'try/ignored.md': 'It is a basket case.\n',
    'try/identifier.ts': 'const oldBasketId = 1;\n',
    'try/glossary-term.md': 'Call the suspect.\n',
    'try/link.md': 'Send the invoice.\n',
  });
  const { findings } = (await run(['check', 'try', '--link', '--json'])).json();
  expect(findings).toMatchObject([{ path: 'try/glossary-term.md', code: 'avoided-term', severity: 'error' }]);
  expect(read('try/link.md')).toBe('Send the <a href="https://example.com/shop/kg/invoice.md">invoice</a>.\n');
});

test('the role that an editor remembered is selected', async () => {
  expect((await storedInEditor('python')).status()).toMatchObject([{ role: 'Python Engineer', problems: [] }]);
});

test("the REPL's history comes back", async () => {
  // Only a terminal has a history, so the pipes say that they are one.
  const preload = 'data:text/javascript,process.stdin.isTTY=process.stderr.isTTY=true;process.stderr.clearLine=()=>{}';
  const child = (await storedProject()).start(['repl'], { env: { NODE_OPTIONS: `--import=${preload}` } });
  let screen = '';
  child.stderr.on('data', (text) => (screen += text));
  await vi.waitFor(() => expect(screen).toContain('Shop> '), { timeout: 30_000 });
  const up = '\x1b[A';
  child.stdin.end(up + up);
  await once(child, 'close');
  expect(screen).toMatch(/\/find a trolley[^]*\/suggest inv/);
});
