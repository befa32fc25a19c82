/** A start costs ten times what most tests then ask, so a server goes on to the next test, as if its folder had changed. */
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver-protocol/node';
import { EDITOR_CAPABILITIES } from './capabilities';

export const AGENT = path.resolve(import.meta.dirname, '../../dist/terraphim-agent.js');

const FOLDERS_CHANGED = 'workspace/didChangeWorkspaceFolders';

/** Each ends with this process, which holds its standard input. */
const idle = [];

export async function serverFor(folders, launch) {
  const {
    home,
    args = [],
    env = {},
    capabilities = EDITOR_CAPABILITIES,
    initializationOptions,
    locale,
    alone,
  } = launch;
  const isOwn = alone || home || folders.length === 0 || args.length > 0 || Object.keys(env).length > 0;
  const kind = isOwn ? undefined : JSON.stringify([capabilities, initializationOptions, locale]);
  const waiting = idle.findIndex((other) => other.kind === kind);
  const server = waiting < 0 ? spawnServer(kind, launch) : idle.splice(waiting, 1)[0];
  const { connection, child } = server;
  onTestFinished(async ({ task }) => {
    if (isOwn || task.result?.state === 'fail') await (child.kill(), server.exited);
    else await release(server);
    if (!home) fs.rmSync(server.home, { recursive: true, force: true, maxRetries: 5 });
  });

  fs.mkdirSync(server.home, { recursive: true });
  if (waiting < 0) {
    const params = { processId: null, rootUri: null, workspaceFolders: folders, capabilities, initializationOptions };
    await connection.sendRequest('initialize', { ...params, locale });
    await connection.sendNotification('initialized', {});
  } else {
    await connection.sendNotification(FOLDERS_CHANGED, { event: { added: folders, removed: [] } });
  }
  return server;
}

function spawnServer(kind, { cwd, home = newHome(), args = [], env = {} }) {
  const child = spawn(process.execPath, [AGENT, ...args, 'lsp', '--stdio'], {
    cwd: kind ? os.tmpdir() : cwd,
    env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, HOME: home, USERPROFILE: home, ...env },
  });
  let stderr = '';
  child.stderr.on('data', (data) => (stderr += data));
  return {
    ...connect(child.stdout, child.stdin),
    kind,
    child,
    exited: once(child, 'exit'),
    home,
    stderr: () => stderr,
  };
}

export function connect(fromServer, toServer) {
  const connection = createMessageConnection(fromServer, toServer);
  /** Every notification and request from the server, in order. */
  const received = [];
  connection.onNotification((method, params) => void received.push({ method, params }));
  connection.onRequest((method, params) => (received.push({ method, params }), null));
  connection.listen();
  /** The version of each open document, by URI. */
  const opened = new Map();
  return { connection, received, opened };
}

const newHome = () => path.join(fs.realpathSync.native(os.tmpdir()), `lens-${randomUUID()}`);

async function release(server) {
  const { connection, received, opened } = server;
  // The server answers in order, so after this reply its last status names every folder that it has.
  const caughtUp = () => connection.sendRequest('workspace/symbol', { query: '\0' });
  for (const uri of opened.keys())
    await connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
  await caughtUp();
  const { folders } = received.findLast(({ method }) => method === 'terraphim/status').params;
  const removed = folders.map(({ folder }) => ({ name: '', uri: folder }));
  await connection.sendNotification(FOLDERS_CHANGED, { event: { added: [], removed } });
  await caughtUp();
  opened.clear();
  received.length = 0;
  idle.push(server);
}
