import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver-protocol/node';
import { URI } from 'vscode-uri';

export const AGENT = path.resolve(import.meta.dirname, '../../dist/terraphim-agent.js');

export function writeFiles(root, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
}

/** A folder of files that is removed when the test ends. */
export function tempFolder(files = {}) {
  const root = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'lens-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  writeFiles(root, files);
  return root;
}

const LANGUAGES = { '.md': 'markdown', '.ts': 'typescript', '.py': 'python', '.json': 'json' };

/** Starts the built server on a fresh folder, with a home of its own, as a plain LSP client would. */
export async function startServer(files = {}, options = {}) {
  const { root = tempFolder(), home = tempFolder(), folders = ['.'], capabilities = {}, args = [], env = {} } = options;
  writeFiles(root, files);
  const uri = (name) => (/^[a-z]{2,}:/.test(name) ? name : URI.file(path.resolve(root, name)).toString());
  const child = spawn(process.execPath, [AGENT, ...args, 'lsp', '--stdio'], {
    cwd: root,
    env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, HOME: home, USERPROFILE: home, ...env },
  });
  const exited = new Promise((resolve) => child.once('exit', resolve));
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const connection = createMessageConnection(child.stdout, child.stdin);
  /** Every notification and request from the server, in order. */
  const received = [];
  let stderr = '';
  child.stderr.on('data', (data) => (stderr += data));
  connection.onNotification((method, params) => void received.push({ method, params }));
  connection.onRequest((method, params) => (received.push({ method, params }), null));
  connection.listen();
  const initialized = await connection.sendRequest('initialize', {
    processId: null,
    rootUri: null,
    workspaceFolders: folders.map((name) => ({ name, uri: uri(name) })),
    capabilities,
    initializationOptions: options.initializationOptions,
  });
  await connection.sendNotification('initialized', {});

  const versions = new Map();
  const all = (method) => received.filter((message) => message.method === method).map(({ params }) => params);
  return {
    root,
    home,
    uri,
    all,
    exited,
    capabilities: initialized.capabilities,
    stderr: () => stderr,
    request: (method, ...params) => connection.sendRequest(method, ...params),
    notify: (method, params) => connection.sendNotification(method, params),
    write: (more) => writeFiles(root, more),
    read: (name) => fs.readFileSync(path.join(root, name), 'utf8'),
    status: () => all('terraphim/status').at(-1)?.folders,
    /** The diagnostics last published for a file; undefined if none ever were. */
    published: (name) => all('textDocument/publishDiagnostics').findLast((p) => p.uri === uri(name))?.diagnostics,
    /** Opens a document, or replaces its text if it is open. Returns its version. */
    async open(name, text, languageId = LANGUAGES[path.extname(name)] ?? 'plaintext') {
      const version = (versions.get(name) ?? 0) + 1;
      versions.set(name, version);
      const textDocument = { uri: uri(name), version };
      await (version === 1
        ? connection.sendNotification('textDocument/didOpen', { textDocument: { ...textDocument, languageId, text } })
        : connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] }));
      return version;
    },
    async close(name) {
      versions.delete(name);
      await connection.sendNotification('textDocument/didClose', { textDocument: { uri: uri(name) } });
    },
  };
}
