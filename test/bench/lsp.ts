import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, type MessageConnection } from 'vscode-languageserver-protocol/node';

export const OUR_SERVER = [process.execPath, path.resolve('dist/terraphim-agent.js'), 'lsp', '--stdio'];

export interface Server {
  connection: MessageConnection;
  pid: number;
  uri: (name: string) => string;
  /** Opens a document, or replaces its text. */
  type: (name: string, text: string) => Promise<void>;
}

export async function withFolder<T>(files: Iterable<[string, string]>, work: (root: string) => Promise<T>): Promise<T> {
  const root = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'lens-bench-')));
  try {
    for (const [name, text] of files) {
      fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
      fs.writeFileSync(path.join(root, name), text);
    }
    return await work(root);
  } finally {
    fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function withServer<T>(
  [program, ...args]: string[],
  root: string,
  work: (server: Server) => Promise<T>,
): Promise<T> {
  const child = spawn(program!, args, {
    env: { ...process.env, XDG_CONFIG_HOME: root },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const exited = new Promise((resolve) => child.once('exit', resolve));
  const connection = createMessageConnection(child.stdout, child.stdin);
  const uri = (name: string) => pathToFileURL(path.join(root, name)).href;
  const versions = new Map<string, number>();
  const type = (name: string, text: string) => {
    const textDocument = { uri: uri(name), version: (versions.get(name) ?? 0) + 1 };
    versions.set(name, textDocument.version);
    return textDocument.version === 1
      ? connection.sendNotification('textDocument/didOpen', {
          textDocument: {
            ...textDocument,
            languageId: { '.ts': 'typescript', '.md': 'markdown' }[path.extname(name)] ?? 'plaintext',
            text,
          },
        })
      : connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
  };
  try {
    connection.listen();
    const workspaceFolders = [{ name: 'bench', uri: uri('.') }];
    await connection.sendRequest('initialize', {
      processId: null,
      rootUri: uri('.'),
      workspaceFolders,
      capabilities: {},
    });
    await connection.sendNotification('initialized', {});
    return await work({ connection, pid: child.pid!, uri, type });
  } finally {
    child.kill();
    await exited;
  }
}

export function memoryOf({ pid }: Server): number {
  return 1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' }));
}
