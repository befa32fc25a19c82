import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { URI } from 'vscode-uri';
import { serverFor } from './server-pool';

export { AGENT } from './server-pool';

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

/**
 * Opens a fresh folder in the built server, with an empty home, as a plain LSP client would. The process may have
 * served an earlier test's folder, unless this one sets how it starts, or says `alone`.
 */
export async function startServer(files = {}, options = {}) {
  const { root = tempFolder(), folders = ['.'], ...launch } = options;
  writeFiles(root, files);
  const server = await serverFor(
    folders.map((name) => ({ name, uri: uriFrom(root, name) })),
    { ...launch, cwd: root },
  );
  return {
    ...clientOf(server, root),
    home: server.home,
    stderr: server.stderr,
    write: (more) => writeFiles(root, more),
    read: (name) => fs.readFileSync(path.join(root, name), 'utf8'),
  };
}

export const uriFrom = (root, name) =>
  /^[a-z]{2,}:/.test(name) ? name : URI.file(path.resolve(root, name)).toString();

/** Speaks to a server of the files below `root`, by their names there. */
export function clientOf({ connection, received, opened }, root) {
  const uri = (name) => uriFrom(root, name);
  const all = (method) => received.filter((message) => message.method === method).map(({ params }) => params);
  return {
    root,
    uri,
    all,
    request: (method, ...params) => connection.sendRequest(method, ...params),
    notify: (method, params) => connection.sendNotification(method, params),
    status: () => all('terraphim/status').at(-1)?.folders,
    /** The diagnostics last published for a file; undefined if none ever were. */
    published: (name) => all('textDocument/publishDiagnostics').findLast((p) => p.uri === uri(name))?.diagnostics,
    /** Opens a document, or replaces its text if it is open. Returns its version. */
    async open(name, text, languageId = LANGUAGES[path.extname(name)] ?? 'plaintext') {
      const version = (opened.get(uri(name)) ?? 0) + 1;
      opened.set(uri(name), version);
      const textDocument = { uri: uri(name), version };
      await (version === 1
        ? connection.sendNotification('textDocument/didOpen', { textDocument: { ...textDocument, languageId, text } })
        : connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] }));
      return version;
    },
    async close(name) {
      opened.delete(uri(name));
      await connection.sendNotification('textDocument/didClose', { textDocument: { uri: uri(name) } });
    },
  };
}
