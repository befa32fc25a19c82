import type { Graph } from '../glossary/graph';
import { glossaryFiles } from './query-concepts';
import type { SearchIndex } from './search-index';

/** The facts that ranking needs about every file, by its number. They are never changed. */
export interface FileKinds {
  /** A copy, so that a result can still be read after the index has changed. */
  files: SearchIndex['files'];
  /** A 1 for each file of the glossary, and each generated one. */
  lesser: Uint8Array;
  /** A 1 for each test. */
  tests: Uint8Array;
}

const known = new WeakMap<SearchIndex, { revision: number; graph: Graph; kinds: FileKinds }>();

export function fileKindsOf(index: SearchIndex, graph: Graph): FileKinds {
  const last = known.get(index);
  if (last?.revision === index.revision && last.graph === graph) return last.kinds;
  const files = index.files.slice();
  const kinds = { files, lesser: index.marking(glossaryFiles(graph)), tests: new Uint8Array(files.length) };
  files.forEach((entry, file) => {
    if (entry?.isGenerated) kinds.lesser[file] = 1;
    if (entry?.isTest) kinds.tests[file] = 1;
  });
  known.set(index, { revision: index.revision, graph, kinds });
  return kinds;
}
