/** The language server in this process, on a project that is never on disk: for features that only read. */
import { randomUUID } from 'node:crypto';
import os from 'node:os';
import { PassThrough } from 'node:stream';
import { onTestFinished } from 'vitest';
import { createConnection } from 'vscode-languageserver/node';
import { resolvePath } from '../../server/src/host/paths';
import { serveLsp } from '../../server/src/lsp/server';
import { WITH_FILE_EVENTS } from './capabilities';
import { editorOf, SHOP } from './editor';
import { memoryFiles } from './memory-files';
import { clientOf, uriFrom } from './server';
import { connect } from './server-pool';

/** As `startEditor`. `onRead` is told of each file that the server reads. */
export async function inMemory(given = SHOP, options = {}) {
  const { capabilities = WITH_FILE_EVENTS, initializationOptions, onRead, ...disk } = options;
  const root = resolvePath(os.tmpdir(), `lens-${randomUUID()}`);
  const texts = new Map(Object.entries(given).map(([name, text]) => [`${root}/${name}`, text]));
  const stored = memoryFiles(texts, disk);
  const files = { ...stored, read: (path) => (onRead?.(path), stored.read(path)) };

  const [toServer, fromServer] = [new PassThrough(), new PassThrough()];
  serveLsp(createConnection(toServer, fromServer), { files });
  const link = connect(fromServer, toServer);
  const client = clientOf(link, root);
  const folders = [{ name: '.', uri: uriFrom(root, '.') }];
  const params = { processId: null, rootUri: null, workspaceFolders: folders, capabilities, initializationOptions };
  await client.request('initialize', params);
  await client.notify('initialized', {});
  onTestFinished(() =>
    client.notify('workspace/didChangeWorkspaceFolders', { event: { added: [], removed: folders } }),
  );

  return editorOf({
    ...client,
    read: (name) => texts.get(`${root}/${name}`),
    /** A text of null deletes the file. */
    write(more) {
      for (const [name, text] of Object.entries(more))
        if (text === null) texts.delete(`${root}/${name}`);
        else texts.set(`${root}/${name}`, text);
      // An editor reports a new folder too.
      const names = Object.keys(more).flatMap((name) =>
        name.split('/').map((_, at, all) => all.slice(0, at + 1).join('/')),
      );
      const changes = names.map((name) => ({ uri: client.uri(name), type: 2 }));
      void client.notify('workspace/didChangeWatchedFiles', { changes });
    },
  });
}
