import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createServer } from './server';
import type { McpSession } from './session';

/** The process ends by itself once standard input closes and the last answer is out. */
export async function serveStdio(session: McpSession, warn: (message: string) => void): Promise<void> {
  const server = createServer(session);
  server.onerror = ({ name, message }) =>
    warn(/Syntax|Zod/.test(name) ? 'A line that is not a JSON-RPC message was skipped.' : message);
  // The transport gives up only on a message of over 10 MiB. The client must see that nobody is listening.
  server.onclose = () => process.exit(1);
  await server.connect(new StdioServerTransport());
}
