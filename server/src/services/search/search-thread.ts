import { Worker } from 'node:worker_threads';
import type { Graph } from '../../core/glossary/graph';
import { installedPath } from '../../host/installation';
import type { Progress } from './corpus';
import type { FromWorker, LocalQuery, ToWorker } from './messages';
import type { QueryAnswer } from './run-query';
import { toSend } from './sent-graph';

/** A running worker, with what it has been sent. */
interface Running {
  worker: Worker;
  graphs: Map<string, Map<string, Graph>>;
  buffers: Map<string, string>;
  waiting: Map<number, (reply: FromWorker) => void>;
  building: Map<string, Progress>;
}

/** The main thread's end of the worker. It starts at the first search, and again after a crash. */
export class SearchThread {
  #running: Running | undefined;
  #lastId = 0;

  constructor(
    readonly onProgress: (folder: string, progress: Progress) => void = () => {},
    readonly script: string = installedPath('dist/search-worker.js'),
  ) {}

  /** A failure comes back as a notice. */
  async search(
    query: LocalQuery,
    context: { role: string; graph: Graph; buffers: ReadonlyMap<string, string>; signal?: AbortSignal },
  ): Promise<QueryAnswer> {
    const ask = (): Promise<FromWorker> => {
      const running = (this.#running ??= this.#start());
      this.#sendGraph(running, query.scope.folder, context.role, context.graph);
      this.#sendBuffers(running, context.buffers);
      const id = ++this.#lastId;
      this.tell({ type: 'search', id, role: context.role, query });
      context.signal?.addEventListener('abort', () => this.tell({ type: 'abort', id }));
      // The worker keeps a command alive only while it owes an answer.
      running.worker.ref();
      return new Promise<FromWorker>((resolve) => running.waiting.set(id, resolve)).finally(() => {
        if (running.waiting.size === 0) running.worker.unref();
      });
    };
    let reply = await ask();
    // A crash is retried once. If this search itself causes it, the user gets a notice.
    if (reply.type === 'failure' && !this.#running && !context.signal?.aborted) reply = await ask();
    if (reply.type === 'answer') return JSON.parse(reply.json) as QueryAnswer;
    const message = `Search failed: ${reply.type === 'failure' ? reply.message : 'no answer'}`;
    return { files: [], more: false, notices: [{ kind: 'failed', message }] };
  }

  /** Sends a message if there is a worker. `cancel` starts one, since it must apply to the first search too. */
  tell(message: ToWorker): void {
    if (message.type === 'cancel') this.#running ??= this.#start();
    if (message.type === 'forget') this.#running?.graphs.delete(message.folder);
    this.#running?.worker.postMessage(message);
  }

  #start(): Running {
    const worker = new Worker(this.script);
    const running: Running = { worker, graphs: new Map(), buffers: new Map(), waiting: new Map(), building: new Map() };
    let cause = 'its thread stopped';
    worker.on('message', (message: FromWorker) => {
      if (message.type === 'progress') {
        running.building.set(message.folder, message.progress);
        return this.onProgress(message.folder, message.progress);
      }
      running.waiting.get(message.id)?.(message);
      running.waiting.delete(message.id);
    });
    worker.on('error', (error) => (cause = error.message));
    worker.on('exit', () => {
      this.#running = undefined;
      for (const [folder, progress] of running.building) {
        if (progress.state === 'building') this.onProgress(folder, { ...progress, state: 'cancelled' });
      }
      for (const [id, resolve] of running.waiting) resolve({ type: 'failure', id, message: cause });
    });
    worker.unref();
    return running;
  }

  #sendGraph({ graphs }: Running, folder: string, role: string, graph: Graph): void {
    const sent = graphs.get(folder) ?? new Map<string, Graph>();
    if (sent.get(role) === graph) return;
    graphs.set(folder, sent.set(role, graph));
    this.tell({ type: 'graph', folder, role, graph: toSend(graph) });
  }

  /** Open documents are sent at a search, and not at each keystroke. */
  #sendBuffers({ buffers: sent }: Running, buffers: ReadonlyMap<string, string>): void {
    for (const path of new Set([...sent.keys(), ...buffers.keys()])) {
      const text = buffers.get(path);
      if (text === sent.get(path)) continue;
      if (text === undefined) sent.delete(path);
      else sent.set(path, text);
      this.tell({ type: 'buffer', path, text });
    }
  }
}
