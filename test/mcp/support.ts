import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { terminal } from '../support/cli';
import { AGENT } from '../support/server';

export const BIN = 'terraphim_mcp_server';

export const SHOP = {
  'kg/invoice.md': '# Invoice\n\nA request for payment.\n\nsynonyms:: bill\nrelated:: Shopping Cart\n',
  'kg/shopping-cart.md': '# Shopping Cart\n\nWhat a customer means to buy.\n\nsynonyms:: trolley\navoid:: basket\n',
  'kg/refund.md': '# Refund\n\nsynonyms:: chargeback\n',
  'notes/billing.md': '# Billing\n\nEach invoice is sent by post.\nA refund takes a week.\n',
  'src/invoice.ts': 'export const total = 1; // TODO round\n',
  'src/misc.ts': '// todo later\n',
};

/** Starts the built server over HTTP, on a free port. */
export async function listen(shell, { args = [], env = {} } = {}) {
  const child = shell.start(['--sse', '--bind', '127.0.0.1:0', ...args], { bin: BIN, env });
  let stderr = '';
  return new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      const origin = /(http:\S+)\/mcp /.exec((stderr += chunk))?.[1];
      if (origin) resolve(origin);
    });
    child.on('close', () => reject(new Error(stderr)));
  });
}

export function httpTransport(kind, origin, headers = {}) {
  return kind === 'sse'
    ? new SSEClientTransport(new URL('/sse', origin), { requestInit: { headers } })
    : new StreamableHTTPClientTransport(new URL('/mcp', origin), { requestInit: { headers } });
}

const ajv = new AjvJsonSchemaValidator();
const validators = new Map();

/** Every client would compile the same output schemas again, which takes longer than most tests. */
const jsonSchemaValidator = {
  getValidator(schema) {
    const key = JSON.stringify(schema);
    if (!validators.has(key)) validators.set(key, ajv.getValidator(schema));
    return validators.get(key);
  },
};

/** The SDK's client. Having listed the tools, it holds each result to its tool's output schema. */
export async function connect(transport) {
  const client = new Client({ name: 'test', version: '1' }, { jsonSchemaValidator });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const send = async (name, args) => {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: args });
    return { isError, content, data: structuredContent, text: content.map((item) => item.text ?? item.resource.text) };
  };
  return {
    client,
    tools,
    async call(name, args = {}) {
      const result = await send(name, args);
      expect(result.isError, result.text[0]).toBeUndefined();
      return result;
    },
    /** The one line of a call that must fail. */
    async refusal(name, args = {}) {
      const { isError, text } = await send(name, args);
      expect({ isError, text }).toEqual({ isError: true, text: [expect.stringMatching(/^.+$/)] });
      return text[0];
    },
  };
}

/** The built server on a fresh folder, with a client. It runs in this process, unless `over` names a transport. */
export async function assistant(files = SHOP, { over, args = [], cwd = '.', env = {}, ...place } = {}) {
  const shell = terminal(files, place);
  return { ...shell, ...(await connect(await transportTo(shell, over, { args, cwd, env }))) };
}

async function transportTo(shell, over, { args, cwd, env }) {
  if (!over) return inProcessTransport(shell.startHere(args, { bin: BIN, cwd, env }));
  if (over !== 'stdio') return httpTransport(over, await listen(shell, { args, env }));
  return new StdioClientTransport({
    command: process.execPath,
    args: [path.join(path.dirname(AGENT), `${BIN}.js`), ...args],
    cwd: path.resolve(shell.root, cwd),
    env: { HOME: shell.home, USERPROFILE: shell.home, ...env },
    stderr: 'ignore',
  });
}

/** The SDK's transport for a client starts a process. The one for a server takes any streams, and speaks the same. */
function inProcessTransport(server) {
  const transport = new StdioServerTransport(server.stdout, server.stdin);
  const send = transport.send.bind(transport);
  transport.send = (message) => {
    server.bringForward();
    return send(message);
  };
  return transport;
}

/** A home folder's config file, with these roles. */
export function userConfig(roles) {
  return { '.config/terraphim/embedded_config.json': JSON.stringify({ roles }) };
}

export function role(graph, ...haystacks) {
  return {
    kg: graph && { knowledge_graph_local: { path: graph } },
    haystacks: haystacks.map((one) => (typeof one === 'string' ? { service: 'Ripgrep', location: one } : one)),
  };
}
