import { usagesIn, type Usage } from '../core/match/usages';
import type { Files } from '../host/files';
import type { View } from '../project/view';
import { forEachDocument } from './documents';
import { unreadable, unreadIn, type Omission } from './omissions';

export interface Usages {
  byFile: Map<string, Usage[]>;
  /** Where there may be more. */
  omissions: Omission[];
}

interface Known {
  signature: string;
  files: Map<string, { stamp: string; usages: Usage[]; omissions: Omission[] }>;
}

/** By a project's files, so that it outlives the views. */
const known = new WeakMap<Files, Known>();

/** Every use of every concept, by file. Only files that changed are read again, unless the graph's terms did. */
export async function usagesOf({ whole: view }: View, signal?: AbortSignal): Promise<Usages> {
  const found: Usages = { byFile: new Map(), omissions: [] };
  if (view.graph.concepts.length === 0) return found;
  const cache = cacheOf(view);
  await forEachDocument(view, signal, ({ path, stamp, analyse }) => {
    let file = cache.files.get(path);
    if (file?.stamp !== stamp) {
      const analysis = analyse();
      const omissions = analysis ? unreadIn(view, analysis) : unreadable(view, path);
      cache.files.set(path, (file = { stamp, usages: analysis ? usagesIn(analysis) : [], omissions }));
    }
    if (file.usages.length > 0) found.byFile.set(path, file.usages);
    for (const omission of file.omissions) found.omissions.push(omission);
  });
  return found;
}

/** The uses of any of these concepts, by file, each place once. */
export async function mentionsOf(view: View, ids: string[], signal?: AbortSignal): Promise<Usages> {
  const { byFile, omissions } = await usagesOf(view, signal);
  const mentions = [...byFile].flatMap(([path, inFile]): [string, Usage[]][] => {
    // A shared term is one usage for each concept, all with one range.
    const wanted = inFile
      .filter(({ id }) => ids.includes(id))
      .filter(({ range }, index, all) => range !== all[index - 1]?.range);
    return wanted.length > 0 ? [[path, wanted]] : [];
  });
  return { byFile: new Map(mentions), omissions };
}

export function countUsages({ byFile }: Usages): Map<string, number> {
  const counts = new Map<string, number>();
  for (const inFile of byFile.values()) for (const { id } of inFile) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

function cacheOf({ graph, context, files }: View): Known {
  const signature = graph.signature + (context.baseUrl ?? '');
  if (known.get(files)?.signature !== signature) known.set(files, { signature, files: new Map() });
  return known.get(files)!;
}
