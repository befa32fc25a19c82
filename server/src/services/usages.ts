/** The uses of every concept in a project. Whatever shows a count or a list of them gets it from here. */
import type { GraphFile } from '../core/glossary/formats/format';
import { usagesIn, type Usage } from '../core/match/usages';
import type { Files } from '../host/files';
import { inSlices } from '../host/pace';
import { SharedWork } from '../host/shared-work';
import type { View } from '../project/view';
import { forEachDocument } from './documents';
import { unreadable, unreadIn, type Omission } from './omissions';

/** It never changes, and a view gives the same object for as long as no file does. */
export interface Usages {
  byFile: ReadonlyMap<string, Usage[]>;
  /** By id. A concept with no use is left out. */
  counts: ReadonlyMap<string, number>;
  /** Where there may be more. */
  omissions: Omission[];
}

export const NO_USAGES: Usages = { byFile: new Map(), counts: new Map(), omissions: [] };

interface ReadFile {
  stamp: string;
  /** Says which lines of a glossary's own file define which concept. It is loaded a moment after the text changes. */
  graphFile: GraphFile | undefined;
  usages: Usage[];
  omissions: Omission[];
}

/** What has been read of one project, and under which view. */
interface Known {
  view: View;
  files: Map<string, ReadFile>;
  /** Undefined once `files` has changed. */
  usages?: Usages;
}

/** By a project's files, so that it outlives the views. */
const known = new WeakMap<Files, Known>();
const scans = new WeakMap<View, SharedWork<Usages>>();

/** Only files that changed are read again, unless the glossary's terms or the config did. */
export async function usagesOf({ whole: view }: View, signal?: AbortSignal): Promise<Usages> {
  if (view.graph.concepts.length === 0) return NO_USAGES;
  if (!scans.has(view)) scans.set(view, new SharedWork((stop) => scan(view, stop)));
  return scans.get(view)!.run(signal);
}

/** The uses of any of these concepts, by file, each place once. */
export async function mentionsOf(view: View, ids: string[], signal?: AbortSignal): Promise<Omit<Usages, 'counts'>> {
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

async function scan(view: View, signal: AbortSignal): Promise<Usages> {
  const cache = knownUnder(view);
  const present = new Map<string, ReadFile>();
  await forEachDocument(view, signal, ({ path, stamp, analyse }) => {
    const graphFile = view.graph.file(path);
    let file = cache.files.get(path);
    if (file?.stamp !== stamp || file.graphFile !== graphFile) {
      const analysis = analyse();
      const omissions = analysis ? unreadIn(view, analysis) : unreadable(view, path);
      cache.files.set(path, (file = { stamp, graphFile, usages: analysis ? usagesIn(analysis) : [], omissions }));
      cache.usages = undefined;
    }
    present.set(path, file);
  });
  if (present.size !== cache.files.size) cache.usages = undefined;
  cache.files = present;
  return (cache.usages ??= await summed(present, signal));
}

async function summed(files: Map<string, ReadFile>, signal: AbortSignal): Promise<Usages> {
  const byFile = new Map<string, Usage[]>();
  const counts = new Map<string, number>();
  await inSlices(files, signal, ([path, { usages }]) => {
    if (usages.length > 0) byFile.set(path, usages);
    for (const { id } of usages) counts.set(id, (counts.get(id) ?? 0) + 1);
  });
  return { byFile, counts, omissions: [...files.values()].flatMap(({ omissions }) => omissions) };
}

/** A scan under the earlier view may still be running, so the new one gets a copy of its files. */
function knownUnder(view: View): Known {
  const earlier = known.get(view.files);
  if (earlier?.view === view) return earlier;
  const cache: Known = { view, files: new Map(earlier && isOnlyReworded(earlier.view, view) ? earlier.files : []) };
  known.set(view.files, cache);
  return cache;
}

/** A new view with the very same graph comes of a change in a site's own files, which say where its links lead. */
function isOnlyReworded(earlier: View, view: View): boolean {
  return (
    earlier.config === view.config && earlier.graph !== view.graph && earlier.graph.signature === view.graph.signature
  );
}
