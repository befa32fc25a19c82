/** The search thread. It holds the indexes, so neither building nor ranking ever delays typing. */
import { parentPort } from 'node:worker_threads';
import type { Graph } from '../../core/glossary/graph';
import { LIMITS } from './corpus';
import { FolderSearch } from './folder-search';
import type { FromWorker, ToWorker } from './messages';
import { graphFrom } from './sent-graph';

const buffers = new Map<string, string>();
const folders = new Map<string, { search: FolderSearch; graphs: Map<string, Graph> }>();
const running = new Map<number, AbortController>();

parentPort!.on('message', (message: ToWorker) => {
  switch (message.type) {
    case 'search':
      return void answer(message);
    case 'abort':
      return running.get(message.id)?.abort();
    case 'graph':
      return void folderOf(message.folder).graphs.set(message.role, graphFrom(message.graph));
    case 'buffer':
      if (message.text === undefined) buffers.delete(message.path);
      else buffers.set(message.path, message.text);
      return touch(message.path);
    case 'files':
      return message.paths.forEach(touch);
    case 'cancel':
      return folderOf(message.folder).search.cancel();
    case 'rebuild':
      return void folderOf(message.folder).search.rebuild();
    case 'forget':
      folders.get(message.folder)?.search.close();
      return void folders.delete(message.folder);
  }
});

async function answer({ id, role, query }: ToWorker & { type: 'search' }): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const { search, graphs } = folderOf(query.scope.folder);
    post({
      type: 'answer',
      id,
      json: JSON.stringify(await search.search(query, graphs.get(role)!, controller.signal)),
    });
  } catch (error) {
    post({ type: 'failure', id, message: error instanceof Error ? error.message : String(error) });
  } finally {
    running.delete(id);
  }
}

function folderOf(folder: string): { search: FolderSearch; graphs: Map<string, Graph> } {
  if (!folders.has(folder)) {
    const search = new FolderSearch({
      buffers,
      limits: LIMITS,
      onProgress: (progress) => post({ type: 'progress', folder, progress }),
    });
    folders.set(folder, { search, graphs: new Map() });
  }
  return folders.get(folder)!;
}

function touch(path: string): void {
  for (const { search } of folders.values()) search.touch(path);
}

function post(message: FromWorker): void {
  parentPort!.postMessage(message);
}
