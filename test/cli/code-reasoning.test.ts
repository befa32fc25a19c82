/** Stand-ins for endpoints that answer 400 unless their reasoning comes back, or if it does. */
import { expect, test } from 'vitest';
import { agentWith, calls, delta, everythingIn, say, SSE } from '../support/scripted-model';

const FILES = { 'a.txt': 'Some words.\n'.repeat(2400) };
const READ = { name: 'read', arguments: '{"path":"a.txt"}' };
const SKIP = 'skip_thought_signature_validator';

const repliesIn = ({ messages }) => messages.filter(({ role }) => role === 'assistant');
const stream = (...deltas) => ({ headers: SSE, body: deltas.map((one) => delta(one)).join('') + delta({}, 'stop') });
const read = (turn, fields = {}) => ({ tool_calls: [{ id: `t${turn}`, type: 'function', function: READ, ...fields }] });
const signed = (thought_signature) => ({ extra_content: { google: { thought_signature } } });

/** `sends` is a turn's pieces, `kept` what must come back of it, and `accepts` the least that the endpoint takes. */
const ENDPOINTS = {
  DeepSeek: {
    sends: (turn) => [
      { reasoning_content: 'Step ' },
      { reasoning_content: `${turn}` },
      { reasoning_content: null, ...read(turn) },
    ],
    kept: (turn) => ({ reasoning_content: `Step ${turn}` }),
    accepts: ({ reasoning_content }) => typeof reasoning_content === 'string',
    error: { error: { message: 'The `reasoning_content` in the thinking mode must be passed back to the API.' } },
  },
  'DeepSeek, with nothing to think': {
    sends: (turn) => [{ reasoning_content: '' }, read(turn)],
    kept: () => ({ reasoning_content: '' }),
    accepts: ({ reasoning_content }) => reasoning_content === '',
  },
  Gemini: {
    sends: (turn) => [read(turn, signed(`sig${turn}`)), read(`${turn}b`)],
    kept: (turn) => ({ tool_calls: [signed(`sig${turn}`), expect.not.objectContaining(signed(expect.anything()))] }),
    accepts: ({ tool_calls }) => tool_calls[0].extra_content?.google.thought_signature,
    error: [{ error: { code: 400, message: 'Function call is missing a thought_signature in functionCall parts.' } }],
  },
  'Gemini through OpenRouter': {
    sends: (turn) => [
      { reasoning: 'Hm', reasoning_details: [{ type: 'reasoning.encrypted', data: `d${turn}` }] },
      read(turn),
    ],
    kept: (turn) => ({ reasoning_details: [{ type: 'reasoning.encrypted', data: `d${turn}` }] }),
    accepts: ({ reasoning_details, reasoning }) => reasoning_details?.[0].data && !reasoning,
  },
  'Gemini through LiteLLM': {
    sends: (turn) => [read(turn, { provider_specific_fields: { thought_signature: `sig${turn}` } })],
    kept: (turn) => ({ tool_calls: [{ provider_specific_fields: { thought_signature: `sig${turn}` } }] }),
    accepts: ({ tool_calls }) => tool_calls[0].provider_specific_fields,
  },
  'Claude through LiteLLM': {
    sends: (turn) => [
      ...[{ thinking: 'Step ' }, { thinking: `${turn}` }, { thinking: '', signature: 's' }].map((part) => ({
        thinking_blocks: [{ type: 'thinking', ...part }],
      })),
      read(turn),
    ],
    kept: (turn) => ({ thinking_blocks: [{ type: 'thinking', thinking: `Step ${turn}`, signature: 's' }] }),
    accepts: ({ thinking_blocks }, index, all) => thinking_blocks || index < all.length - 1,
  },
  vLLM: {
    sends: (turn) => [{ reasoning: 'Step ' }, { reasoning: `${turn}` }, read(turn)],
    kept: (turn) => ({ reasoning: `Step ${turn}` }),
    accepts: () => true,
  },
};

/** It reads the file until the conversation has `turns` replies, and then says that it is done. */
function endpoint({ sends, accepts, error = { error: 'Refused' } }, turns) {
  return ({ body }) => {
    const replies = repliesIn(body);
    if (!replies.every(accepts)) return { status: 400, body: error };
    return replies.length < turns ? stream(...sends(replies.length)) : say('Done');
  };
}

test.each(Object.entries(ENDPOINTS))('%s gets its reasoning back, also after a resume', async (_, shape) => {
  const agent = await agentWith(endpoint(shape, 2), { 'a.txt': 'Short.' });
  expect((await agent.code('run', 'Read', '--max-turns', '2')).json().verdict).toBe('out-of-budget');
  expect((await agent.code('resume')).json().answer).toBe('Done');
  expect(agent.model.asked().map(repliesIn)).toMatchObject([[], [shape.kept(0)], [shape.kept(0), shape.kept(1)]]);
});

test.each(['DeepSeek', 'Gemini', 'Gemini through OpenRouter'])('%s takes a history cut to fit', async (name) => {
  const agent = await agentWith(endpoint(ENDPOINTS[name], 5), FILES);
  expect((await agent.code('run', 'Read')).json().answer).toBe('Done');
  expect(agent.model.results()[0]).toContain('Left out, to save room');
  expect(agent.model.asked()).toHaveLength(6);
});

test.each([
  ['DeepSeek', { reasoning_content: ' ' }],
  ['Gemini', { tool_calls: [signed(SKIP)] }],
])('%s goes on with a run that has no reasoning stored, after one refusal', async (name, placeholder) => {
  const agent = await agentWith([calls(['read', { path: 'a.txt' }])], { 'a.txt': 'Short.' });
  await agent.code('run', 'Read', '--max-turns', '1');
  agent.model.script({ chat: endpoint(ENDPOINTS[name], 2) });
  expect((await agent.code('resume')).json().answer).toBe('Done');
  expect(repliesIn(agent.model.asked().at(-1))).toMatchObject([placeholder, ENDPOINTS[name].kept(1)]);
  expect(agent.model.asked()).toHaveLength(4);
});

test.each([
  [400, { message: "property 'messages.2.assistant.reasoning_content' is unsupported" }],
  [422, { message: { detail: [{ type: 'extra_forbidden', loc: ['body', 'messages', 2, 'reasoning_content'] }] } }],
])('a field that is refused with %i is left out from then on', async (status, error) => {
  const answer = endpoint({ ...ENDPOINTS.DeepSeek, accepts: () => true }, 2);
  const isRefused = ({ body }) => repliesIn(body).some((reply) => 'reasoning_content' in reply);
  const agent = await agentWith((request) => (isRefused(request) ? { status, body: error } : answer(request)), FILES);
  expect((await agent.code('run', 'Read')).json().answer).toBe('Done');
  expect(agent.model.asked()).toHaveLength(4);
});

test("a refusal that nothing mends ends the run, in the endpoint's words", async () => {
  const agent = await agentWith(endpoint({ ...ENDPOINTS.Gemini, accepts: () => false }, 2), FILES);
  const { verdict, reason } = (await agent.code('run', 'Read')).json();
  expect([verdict, reason]).toEqual(['endpoint-failed', expect.stringContaining('missing a thought_signature')]);
  expect(agent.model.asked()).toHaveLength(3);
});

test('a secret in the reasoning is not stored, and the rest of it is', async () => {
  const token = `ghp_${'a1'.repeat(18)}`;
  const thinks = { reasoning_content: `Use ${token}`, reasoning_details: [{ text: token, signature: 's' }] };
  const agent = await agentWith([stream(thinks, read(0, signed('sig'))), say('Done')], FILES);
  await agent.code('run', 'Read', '--max-turns', '1');
  await agent.code('resume');
  expect(everythingIn(agent.home)).not.toContain(token);
  expect(repliesIn(agent.model.asked()[1])).toMatchObject([
    { reasoning_content: 'Use [REDACTED]', tool_calls: [signed('sig')] },
  ]);
});

test('llama.cpp, which imitates the list of Ollama, is not told to pull a model', async () => {
  const agent = await agentWith([say('Done')], {}, { TERRAPHIM_CODE_MODEL: 'auto' });
  const models = [{ name: 'coder.gguf', digest: '', capabilities: ['completion'] }];
  agent.model.script({
    chat: [say('Done')],
    '/api/tags': { body: { models, object: 'list', data: [{ id: 'coder.gguf', owned_by: 'llamacpp' }] } },
    '/api/show': { body: { capabilities: ['completion'] } },
  });
  expect((await agent.code('run', 'Work')).json().answer).toBe('Done');
  expect(agent.model.requests.map(({ path }) => path)).toEqual(['/api/tags', '/v1/chat/completions']);
});
