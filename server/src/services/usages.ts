/** The uses of every concept in a project. Whatever shows a count or a list of them gets it from here. */
import type { GraphFile } from '../core/glossary/formats/format';
import { KeptUses, type PlacedUse } from '../core/match/kept-uses';
import { LineIndex, previewOf } from '../core/text/lines';
import type { Files } from '../host/files';
import { withLessGarbage } from '../host/heap';
import { inSlices } from '../host/pace';
import { SharedWork } from '../host/shared-work';
import type { View } from '../project/view';
import { forEachDocument, textOf } from './documents';
import { unreadable, unreadIn, type Omission } from './omissions';

/** It never changes, and a view gives the same object until a file changes. */
export interface Usages {
  byFile: ReadonlyMap<string, KeptUses>;
  /** The counts by concept id. A concept with no use is left out. */
  counts: ReadonlyMap<string, number>;
  /** The files and parts that could not be read, and so may have more uses. */
  omissions: Omission[];
}

export const NO_USAGES: Usages = { byFile: new Map(), counts: new Map(), omissions: [] };

interface ReadFile {
  stamp: string;
  /** Says which lines of a glossary's own file define which concept. It is loaded a moment after the text changes. */
  graphFile: GraphFile | undefined;
  uses: KeptUses;
  omissions: Omission[];
}

/** What has been read of one project, and under which view. */
interface Known {
  view: View;
  files: Map<string, ReadFile>;
  /** Undefined once `files` has changed. */
  usages?: Usages;
}

/** It is keyed by a project's `Files`, so that it outlives the views. */
const known = new WeakMap<Files, Known>();
const scans = new WeakMap<View, SharedWork<Usages>>();

/** Only files that changed are read again, unless the glossary's terms or the config did. */
export async function usagesOf({ whole: view }: View, signal?: AbortSignal): Promise<Usages> {
  if (view.graph.concepts.length === 0) return NO_USAGES;
  if (!scans.has(view)) scans.set(view, new SharedWork((stop) => withLessGarbage(() => scan(view, stop))));
  return scans.get(view)!.run(signal);
}

/** The uses of any of these concepts, by file, each place once. */
export async function mentionsOf(
  view: View,
  ids: string[],
  signal?: AbortSignal,
): Promise<{ byFile: Map<string, PlacedUse[]>; omissions: Omission[] }> {
  const usages = await usagesOf(view, signal);
  const byFile = new Map<string, PlacedUse[]>();
  await inSlices(usages.byFile, signal, ([path, uses]) => {
    const places = uses.placesOf(ids);
    if (places.length > 0) byFile.set(path, places);
  });
  return { byFile, omissions: usages.omissions };
}

/** The uses in one file, each with the words around it. No text is kept, so this reads the file. */
export function withPreviews({ files }: View, path: string, uses: PlacedUse[]): (PlacedUse & { preview: string })[] {
  const info = files.info(path);
  const lines = new LineIndex((info && textOf(files, path, info)) ?? '');
  return uses.map((use) => ({ ...use, preview: previewOf(lines.text, lines.spanOf(use.range)) }));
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
      cache.files.set(
        path,
        (file = { stamp, graphFile, uses: analysis ? KeptUses.of(analysis) : KeptUses.NONE, omissions }),
      );
      cache.usages = undefined;
    }
    present.set(path, file);
  });
  if (present.size !== cache.files.size) cache.usages = undefined;
  cache.files = present;
  return (cache.usages ??= await summed(present, signal));
}

async function summed(files: Map<string, ReadFile>, signal: AbortSignal): Promise<Usages> {
  const byFile = new Map<string, KeptUses>();
  const counts = new Map<string, number>();
  await inSlices(files, signal, ([path, { uses }]) => {
    if (uses.ids.length > 0) byFile.set(path, uses);
    for (const id of uses.ids) counts.set(id, (counts.get(id) ?? 0) + 1);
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

/**
 * Whether only descriptions and the like changed. If the graph is the same object, a site's files changed, which
 * affects links.
 */
function isOnlyReworded(earlier: View, view: View): boolean {
  return (
    earlier.config === view.config && earlier.graph !== view.graph && earlier.graph.signature === view.graph.signature
  );
}
