import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { REPLIES } from '../support/remote-servers';
import {
  agentWith,
  calls,
  commands,
  cutAfter,
  delta,
  endlessly,
  event,
  everythingIn,
  jsonLines,
  say,
  SSE,
  startModel,
} from '../support/scripted-model';

const INVOICE = '# Invoice\n\nA request for payment.\n\nsynonyms:: bill\navoid:: tab\n';

test('writes and runs a program, through a refusal and every fault of the endpoint', async () => {
  const write = calls(['write', { path: 'src/sum.js', content: 'console.log("sum", 40 + 1);\n' }]);
  const agent = await agentWith(
    [
      REPLIES.retryAfter(0),
      write,
      calls(['edit', '{"path": "src/sum.js", "old": '], ['paint', {}], ['read', { file: 'x' }]),
      { body: { error: { code: 502, message: 'Provider is down' } } },
      calls(['edit', { path: 'src/sum.js', old: '+ 1', new: '+ 2' }], ['write', { path: '.git/hook', content: '' }]),
      cutAfter(commands('node -e "fs.writeFileSync(`half`, ``)"').body.split('\n\n', 2).join('\n\n') + '\n\n'),
      commands('node src/sum.js'),
      { headers: SSE, body: delta({ content: 'Wrong' }) + event({ error: { code: 'server_error', message: 'Lost' } }) },
      { headers: SSE, body: `${delta({ content: 'Unfinished' })}data: [DONE]\n\n` },
      say('It prints sum 42.'),
    ],
    { 'kg/invoice.md': INVOICE, 'kg/cart.md': '# Cart\n' },
  );
  const { code, stdout, stderr } = await agent.run(['code', 'run', 'Sum up the bills', '--allow', 'node']);

  expect({ code, stdout }).toEqual({ code: 0, stdout: 'It prints sum 42.\n' });
  expect(agent.model.results()).toEqual([
    'Written.',
    expect.stringContaining('not valid JSON'),
    expect.stringContaining('no tool “paint”'),
    expect.stringContaining('path: '),
    'Written.',
    expect.stringContaining('Refused by the rule protected-path'),
    'Exit code 0.\nsum 42',
  ]);
  expect([agent.exists('.git'), agent.exists('half')]).toEqual([false, false]);
  expect(stderr).toContain('Refused (rule protected-path): write .git/hook');
  expect(stderr.match(/Trying again/g)).toHaveLength(5);

  const [first] = agent.model.asked();
  expect(first.messages[0].content).toContain('Invoice: A request for payment. Also called: bill. Never call it: tab.');
  expect(first.messages[0].content).not.toContain('Cart');
  expect(first.tools.map((tool) => tool.function.name)).toEqual(['search', 'read', 'write', 'edit', 'run']);
  const history = agent.model
    .asked()
    .at(-1)
    .messages.flatMap((message) => message.tool_calls ?? []);
  expect(new Set(history.map(({ id }) => id)).size).toBe(7);
  expect(history[1].function.arguments).toBe('{}');
  const audit = jsonLines(/Audit: (.*)/.exec(stderr)[1]);
  expect(audit.map(({ version, decision, rule }) => `${version} ${decision} ${rule}`)).toEqual([
    '1 allow inside-workspace',
    ...Array(3).fill('1 deny invalid-call'),
    '1 allow inside-workspace',
    '1 deny protected-path',
    '1 allow allowed-command',
  ]);
});

test('reads, lists, edits and searches, and keeps a file as it was saved', async () => {
  const agent = await agentWith(
    [
      calls(
        ['search', { query: 'invoice' }],
        ['read', { path: '.' }],
        ['edit', { path: 'a.txt', old: 'one\ntwo', new: '$& 1\n2' }],
        ['edit', { path: 'a.txt', old: 'l', new: '' }],
        ['read', { path: 'long.txt', line: '2' }],
        ['read', { path: 'none' }],
        ['write', { path: 'new.md', content: 'zebra' }],
        ['search', { query: 'zebra' }],
      ),
      say('Done'),
    ],
    {
      'kg/invoice.md': INVOICE,
      'a.txt': '\uFEFFone\r\ntwo\r\nbill\r\n',
      'long.txt': 'line\n'.repeat(10_000),
      'prod.env': 'invoice',
    },
  );
  await agent.code('run', 'Tidy');
  const [found, listing, , ambiguous, long, missing, , fresh] = agent.model.results();
  expect(found).toContain('a.txt\n  3: bill');
  expect(found).not.toContain('prod.env');
  expect(listing).toBe('a.txt\nkg/\nlong.txt\nprod.env\n');
  expect(agent.read('a.txt')).toBe('\uFEFF$& 1\r\n2\r\nbill\r\n');
  expect(ambiguous).toContain('more than once');
  expect(long).toMatch(/line\n\[5903 more lines. Read on from line 4098.\]$/);
  expect(missing).toContain('none does not exist');
  expect(fresh).toContain('new.md');
});

test('reasoning goes back whole, a command runs in Bash, and a stream that stays open is left at its end', async () => {
  const thought = (part) => delta({ reasoning_details: [{ type: 'reasoning.text', index: 0, ...part }] });
  const turn = commands('echo {1..3}');
  const agent = await agentWith([
    {
      ...turn,
      body: thought({ text: 'Let me ' }) + thought({ text: 'count' }) + thought({ signature: 's1' }) + turn.body,
    },
    (_, response) => new Promise(() => response.writeHead(200, SSE).write(say('Counted').body)),
  ]);
  await agent.code('run', 'Count', '--allow', 'echo', '--max-turns', '1');
  expect((await agent.code('resume')).json().answer).toBe('Counted');
  expect(agent.model.asked()[1].messages.slice(2)).toMatchObject([
    { reasoning_details: [{ type: 'reasoning.text', index: 0, text: 'Let me count', signature: 's1' }] },
    { content: 'Exit code 0.\n1 2 3' },
  ]);
});

test('the decision is on disk before the command runs', async () => {
  const look =
    'const runs = process.env.HOME + "/data/terraphim/runs/"; console.log(fs.readFileSync(runs + fs.readdirSync(runs)[0] + "/audit.jsonl", "utf8"))';
  const agent = await agentWith([commands('node look.js'), say('Seen')], {
    'look.js': `const fs = require('fs'); ${look}`,
  });
  await agent.run(['code', 'run', 'Look', '--allow', 'node'], { env: { XDG_DATA_HOME: `${agent.home}/data` } });
  expect(agent.model.results()[0]).toContain('"subject":"node look.js"');
});

test('keeps the key from commands, and every secret from the disk', async () => {
  const [key, token, password] = ['plain-words-as-a-key', `ghp_${'a1'.repeat(18)}`, 'correct horse'];
  const agent = await agentWith(
    [
      calls(
        ['run', { command: 'node -p "Object.keys(process.env).filter((name) => /KEY|COPY/.test(name)).length"' }],
        ['run', { command: `node -p process.env.DB_PASSWORD ${token}` }],
        ['read', { path: 'config.js' }],
        ['write', { path: 'b.js', content: `const secret = "hunter2";\n${token}` }],
        ['write', `{"content": "${token}`],
        ['write', { path: 'config.js', content: 'apiKey: "[REDACTED]"' }],
      ),
      { status: 401, body: { error: { message: `Bad key ${key}` } } },
    ],
    { 'config.js': 'apiKey: "opensesame"' },
    { TERRAPHIM_CODE_API_KEY: key, COPY: `Bearer ${key}`, DB_PASSWORD: password },
  );
  const { code, stdout, stderr } = await agent.code('run', `Use ${token}`, '--allow', 'node');

  expect(code).toBe(13);
  expect(agent.model.requests[0].headers.authorization).toBe(`Bearer ${key}`);
  expect(agent.model.results().slice(0, 2)).toEqual(['Exit code 0.\n0', 'Exit code 0.\n[REDACTED]']);
  expect(agent.read('b.js')).toContain('hunter2');
  expect(agent.read('config.js')).toContain('opensesame');
  const stored = everythingIn(agent.home) + stdout + stderr;
  expect(stored).toContain('Check the API key');
  for (const secret of [key, token, password, 'hunter2', 'opensesame']) expect(stored).not.toContain(secret);
});

describe('verdicts', () => {
  test('a missing item goes back to the model, which can mend it', async () => {
    const files = { 'kg/done.md': 'checklist:: tests, documentation\n' };
    const agent = await agentWith(
      [say('I added tests.'), say('I added tests', 'length'), say(' and documentation.')],
      files,
    );
    const result = await agent.code('run', 'Work', '--checklist', 'done');
    expect(agent.model.asked()[1].messages.at(-1).content).toMatch(/checklist:\n- documentation: not mentioned$/);
    expect(result.json()).toMatchObject({
      verdict: 'done',
      answer: 'I added tests and documentation.',
      checklist: { passed: true },
    });
  });

  test('the checklist decides, even if the model empties its file', async () => {
    const weaken = calls(['write', { path: 'kg/done.md', content: 'checklist:: work\n' }]);
    const agent = await agentWith([weaken, ...Array(6).fill(say('Work is done, with no tests.'))], {
      'kg/done.md': 'checklist:: tests\n',
    });
    for (const args of [['run', 'Work', '--checklist', 'done'], ['resume']]) {
      const result = await agent.code(...args);
      expect([result.code, result.json().checklist.missing]).toEqual([12, ['tests']]);
    }
    expect(agent.model.asked()).toHaveLength(7);
  });

  test('a model that only meets refusals is stopped', async () => {
    const agent = await agentWith(() => calls(['run', { command: 'echo hi' }], ['read', { path: '.' }]));
    expect((await agent.code('run', 'Work')).json()).toMatchObject({ verdict: 'denied', exit_code: 10, refusals: 8 });
  });

  test('turns, time and output are bounded', async () => {
    const agent = await agentWith(() =>
      commands('node -p "`start${`x`.repeat(3e6)}end`"'.replaceAll('`', '\\`').replace('$', '\\$')),
    );
    expect((await agent.code('run', 'Work', '--allow', 'node', '--max-turns', '6')).code).toBe(11);
    expect(agent.model.asked()).toHaveLength(6);
    expect(agent.model.results().at(-1)).toMatch(/^Exit code 0.\nstartx+\n… \d+ characters left out …\nx+end$/);
    expect(agent.model.results()[0]).toContain('Left out');
    expect(JSON.stringify(agent.model.asked().at(-1).messages).length).toBeLessThan(32_768 * 2.5);

    agent.model.script({ chat: [commands('sleep 100'), say('Slow'), REPLIES.hang] });
    await agent.code('run', 'Work', '--allow', 'sleep', '--command-timeout', '1');
    expect(agent.model.results()).toEqual(['It was stopped at the limit of 1 s.']);
    expect((await agent.code('run', 'Work', '--timeout', '1')).json()).toMatchObject({ verdict: 'out-of-budget' });
  });

  test.each([
    ['500,000 characters', delta({ content: 'again '.repeat(1000) })],
    ['100 tool calls', delta({ tool_calls: [{ function: { name: 'read', arguments: '{"path":"."}' } }] })],
    ['10 MiB', `: ${'waiting '.repeat(10_000)}\n\n`],
  ])('an endless reply is stopped at %s, and not asked for again', async (limit, piece) => {
    const agent = await agentWith(endlessly(piece));
    const { exit_code, reason } = (await agent.code('run', 'Work')).json();
    expect([exit_code, reason, agent.model.asked().length]).toEqual([13, expect.stringContaining(limit), 1]);
  });

  test('an endpoint that keeps failing ends the run', async () => {
    const agent = await agentWith(() => REPLIES.serverError);
    const result = await agent.code('run', 'Work');
    expect([result.code, result.json().reason]).toEqual([13, 'The endpoint reported error 500: Internal error.']);
    expect(agent.model.asked()).toHaveLength(5);
  });
});

describe('choosing the model', () => {
  const roleWith = (fields) => JSON.stringify({ roles: { Dev: { llm_enabled: true, ...fields } } });

  test('with no endpoint, it says how to set one up and stores nothing', async () => {
    const { run, home } = terminal();
    const { code, stderr } = await run(['code', 'run', 'Work'], { env: { TERRAPHIM_CODE_MODEL: 'auto' } });
    expect([code, fs.readdirSync(home)]).toEqual([1, []]);
    expect(stderr).toMatch(/^Error: No model is set up. Set TERRAPHIM_CODE_BASE_URL[^\n]+\n$/);
  });

  test('auto goes to a router as written, and is an installed model on Ollama', async () => {
    const whole = { body: { choices: [{ finish_reason: 'stop', message: { content: 'Not streamed' } }] } };
    const models = [{ name: 'big:cloud', remote_host: 'elsewhere' }, { name: 'talk:1b' }, { name: 'coder:7b' }];
    const ollama = {
      '/api/tags': { body: { models } },
      '/api/show': ({ body }) => ({ body: { capabilities: body.model === 'talk:1b' ? ['completion'] : ['tools'] } }),
    };
    for (const [doors, expected] of [
      [{}, 'auto'],
      [ollama, 'coder:7b'],
    ]) {
      const model = await startModel([whole], doors);
      const env = { TERRAPHIM_CODE_BASE_URL: model.url, TERRAPHIM_CODE_MODEL: 'auto' };
      expect((await terminal().run(['code', 'run'], { env, input: 'Work' })).stdout).toBe('Not streamed\n');
      expect(model.requests.at(-1)).toMatchObject({ path: '/v1/chat/completions', body: { model: expected } });
    }
  });

  test("a project's role names a model only once it is trusted, and its key goes to no other host", async () => {
    const [model, other] = [await startModel(() => say('Hi')), await startModel(() => say('Hi'))];
    const config = roleWith({ llm_base_url: `${model.url}/api/v1/`, llm_model: 'mine', llm_api_key: '${MY_KEY}' });
    const { run } = terminal({ '.terraphim/config.json': config }, { env: { MY_KEY: 'abc' } });
    expect((await run(['code', 'run', 'Work'])).stderr).toContain('names a model, but this project is not trusted');
    expect(model.requests).toEqual([]);

    await run(['trust']);
    expect((await run(['code', 'run', 'Work'])).code).toBe(0);
    expect(model.requests).toMatchObject([
      { path: '/api/v1/chat/completions', headers: { authorization: 'Bearer abc' }, body: { model: 'mine' } },
    ]);
    await run(['code', 'run', 'Work'], { env: { TERRAPHIM_CODE_BASE_URL: other.url } });
    expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
  });

  test('a variable can supply the thesaurus', async () => {
    const thesaurus = JSON.stringify({ name: 'T', data: { bill: { id: 1, nterm: 'Invoice' } } });
    const agent = await agentWith([say('Hi')], { 't.json': thesaurus }, { TERRAPHIM_CODE_AUTOMATA_PATH: 't.json' });
    expect((await agent.code('run', 'Print the bill')).stderr).toContain('Concepts: Invoice');
  });
});
