/** A loopback stand-in for an OpenAI-compatible endpoint. It streams the way that such endpoints are documented to. */
import fs from 'node:fs';
import path from 'node:path';
import { terminal } from './cli';
import { startStandIn } from './remote-servers';

export const SSE = { 'content-type': 'text/event-stream' };
export const event = (data) => `data: ${JSON.stringify(data)}\n\n`;
export const delta = (part, finish_reason = null) => event({ choices: [{ index: 0, delta: part, finish_reason }] });
const ending = (reason) => `${delta({}, reason)}${event({ choices: [], usage: {} })}data: [DONE]\n\n`;
const halves = (text) => [text.slice(0, text.length / 2), text.slice(text.length / 2)];

export const say = (text, reason = 'stop') => ({
  headers: SSE,
  body: `: waiting\n\n${halves(text)
    .map((content) => delta({ content }))
    .join('')}${ending(reason)}`,
});

/** Each call is `[name, arguments]`. Its id is the same in every turn, as with some real servers. */
export const calls = (...list) => ({
  headers: SSE,
  body:
    list
      .flatMap(([name, input], index) => {
        const [head, tail] = halves(typeof input === 'string' ? input : JSON.stringify(input));
        return [
          delta({ tool_calls: [{ index, id: `c${index}`, type: 'function', function: { name, arguments: head } }] }),
          delta({ tool_calls: [{ index, function: { arguments: tail } }] }),
        ];
      })
      .join('') + ending('tool_calls'),
});

export const commands = (...lines) => calls(...lines.map((command) => ['run', { command }]));

/** Sends the start of a reply, then drops the connection. */
export const cutAfter = (start) => (_, response) =>
  new Promise(() => response.writeHead(200, SSE).write(start, () => response.destroy()));

/** Sends `piece` again and again, until the reader leaves. */
export const endlessly = (piece) => (_, response) =>
  new Promise(() => {
    const send = () => response.write(piece, (error) => error || setImmediate(send));
    response.writeHead(200, SSE);
    send();
  });

/** `replies` is a list that is used up in order, or a function of the request. */
export async function startModel(replies, otherDoors = {}) {
  const route = (request) => (request.path.endsWith('/chat/completions') ? 'chat' : request.path);
  const model = await startStandIn(route, {
    chat: { status: 400, body: { error: 'The script has ended' } },
    ...otherDoors,
  });
  model.script({ chat: replies });
  const asked = () => model.requests.filter(({ door }) => door === 'chat').map(({ body }) => body);
  return {
    ...model,
    asked,
    /** What the tools answered, as the last request tells it. */
    results: () =>
      asked()
        .at(-1)
        .messages.filter(({ role }) => role === 'tool')
        .map(({ content }) => content),
  };
}

/** A terminal whose `code` talks to a scripted model. */
export async function agentWith(replies, files = {}, env = {}) {
  const model = await startModel(replies);
  const shell = terminal(files, {
    env: { TERRAPHIM_CODE_BASE_URL: `${model.url}/v1`, TERRAPHIM_CODE_MODEL: 'scripted', ...env },
    hurried: true,
  });
  const exists = (name) => fs.existsSync(path.resolve(shell.root, name));
  return { ...shell, model, exists, code: (...args) => shell.run(['code', ...args, '--json']) };
}

export const jsonLines = (file) =>
  fs
    .readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The text of every file below a folder. */
export const everythingIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), 'utf8'))
    .join('\n');
