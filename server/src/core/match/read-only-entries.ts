import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { groupedBy } from '../text/groups';

const byGraph = new WeakMap<Graph, ReadonlyMap<string, Concept[]>>();

/** The concepts that are defined in a file which Lens does not write, even if the glossary only includes that file. */
export function readOnlyEntriesIn(path: string | undefined, graph: Graph): Concept[] {
  let byPath = byGraph.get(graph);
  if (!byPath) {
    const files = graph.paths.map((one) => graph.file(one)!).filter(({ format }) => !format?.authoring);
    const concepts = files.flatMap((file) => file.concepts).filter(({ sources }) => sources.length > 0);
    byGraph.set(graph, (byPath = groupedBy(concepts, ({ sources }) => sources[0]!.path)));
  }
  return byPath.get(path ?? '') ?? [];
}
