import type { GraphFile } from '../../core/glossary/formats/format';
import { parseThesaurus } from '../../core/glossary/formats/thesaurus';
import { buildGraph, type Graph } from '../../core/glossary/graph';
import { readTextFile, whyUnreadable } from '../../host/files';
import { fetchText } from '../../host/http';
import { displayPath } from '../../host/paths';
import type { Problem } from '../../host/user-error';
import type { Watcher } from '../../host/watcher';
import type { GraphSources } from '../role';
import { GraphFileReader } from './graph-files';

const MAX_TERMS = 1_000_000;

interface Download {
  url: string;
  file?: GraphFile;
  failure?: string;
}

interface Surroundings {
  root: string;
  buffers: ReadonlyMap<string, string>;
  watcher: Watcher;
  /** Called when a download ends, so that the graph is loaded again. */
  onDownloaded: () => void;
}

/** Keeps one role's graph. Loading gives the same `Graph` again when nothing in it changed. */
export class GraphLoader {
  graph: Graph = buildGraph([]);
  problems: Problem[] = [];
  /** Settles when the thesaurus URL has answered. */
  download: Promise<void> | undefined;
  readonly #reader: GraphFileReader;
  #files: GraphFile[] = [];
  #local: { text: string; file: GraphFile } | undefined;
  #remote: Download | undefined;

  constructor(private readonly surroundings: Surroundings) {
    this.#reader = new GraphFileReader(surroundings.root, surroundings.buffers, surroundings.watcher);
  }

  load(sources: GraphSources, ignoredTerms: string[]): void {
    this.problems = [];
    const read = this.#reader.read(sources, this.problems);
    const thesaurus = sources.thesaurus && this.#thesaurus(sources.thesaurus);
    const files = this.#withinLimit(thesaurus ? [...read, thesaurus] : read);
    if (sameItems(files, this.#files) && sameItems(ignoredTerms, this.graph.ignoredTerms)) return;
    this.#files = files;
    this.graph = buildGraph(files, ignoredTerms);
  }

  #thesaurus(location: string): GraphFile | undefined {
    if (/^https?:/i.test(location)) return this.#downloaded(location);
    this.surroundings.watcher.watchPath(location);
    try {
      const text = readTextFile(location);
      if (this.#local?.text !== text || this.#local.file.path !== location)
        this.#local = { text, file: parseThesaurus(text, location) };
      return this.#local.file;
    } catch (error) {
      this.problems.push({
        path: location,
        message: `${displayPath(this.surroundings.root, location)} ${whyUnreadable(error)}.`,
      });
      return undefined;
    }
  }

  #downloaded(url: string): GraphFile | undefined {
    if (this.#remote?.url !== url) {
      const remote: Download = (this.#remote = { url });
      this.download = fetchText(url, { headers: { accept: 'application/json' } })
        .then(({ status, text }) => {
          if (status !== 200) throw new Error(`got the reply ${status}`);
          remote.file = parseThesaurus(text);
        })
        .catch((error: Error) => void (remote.failure = error.message.replace(/\.$/, '')))
        .then(this.surroundings.onDownloaded);
    }
    const { file, failure } = this.#remote;
    if (failure)
      this.problems.push({
        message: `The thesaurus at ${URL.parse(url)?.host ?? 'automata_path'} did not load: ${failure}.`,
      });
    return file;
  }

  #withinLimit(files: GraphFile[]): GraphFile[] {
    let terms = 0;
    for (const [index, { path, concepts }] of files.entries()) {
      for (const concept of concepts)
        terms += 1 + concept.trueSynonyms.length + concept.topicTerms.length + concept.avoided.length;
      if (terms <= MAX_TERMS) continue;
      const name = displayPath(this.surroundings.root, path);
      this.problems.push({
        path,
        message: `${name} and the files after it are left out: a graph may have 1,000,000 terms.`,
      });
      return files.slice(0, index);
    }
    return files;
  }
}

function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
