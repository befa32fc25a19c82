/** The concepts as a graph, with the edges that the project's own files add. */
import type { Edge } from '../core/features/graph/edge';
import { edgesOf, neighbourhood, neighboursIn } from '../core/features/graph/edges';
import { Meetings } from '../core/features/graph/meetings';
import type { Concept } from '../core/glossary/concept';
import type { Graph } from '../core/glossary/graph';
import { compareText } from '../core/text/fold';
import { inSlices } from '../host/pace';
import { findProjectRoot } from '../project/project-root';
import type { View } from '../project/view';
import type { Omission } from './omissions';
import { NO_USAGES, usagesOf, type Usages } from './usages';

export interface GraphPicture {
  concepts: { concept: Concept; uses: number }[];
  edges: Edge[];
  /** How many concepts there would be with no limit. */
  total: number;
}

export interface PictureRequest {
  /** These come first, then their neighbours, then the most used. */
  focus: Concept[];
  limit: number;
  /** Leaves out all but the focus and its neighbours, if there is a focus. */
  onlyNear?: boolean;
  onlyPinned?: boolean;
  /** For a list, whose items need not be connected. With no focus, it is ordered by use alone. */
  byUse?: boolean;
}

export interface EdgesInUse {
  edges: Edge[];
  /** The number of uses, by concept id. */
  uses: ReadonlyMap<string, number>;
  omissions: Omission[];
}

const known = new WeakMap<Usages, Edge[]>();

/**
 * The graph's own edges, and those between concepts that occur together in other files far more often than by chance.
 */
export async function edgesInUse(view: View, signal?: AbortSignal): Promise<EdgesInUse> {
  return edgesWith(view, await usagesOf(view, signal), signal);
}

/** As `edgesInUse`, but it reads no files outside a project, since a command may be run in a home folder. */
export async function edgesInUseIfProject(view: View, signal?: AbortSignal): Promise<EdgesInUse> {
  if (findProjectRoot(view.root, view.files)) return edgesInUse(view, signal);
  return { edges: glossaryEdges(view), uses: NO_USAGES.counts, omissions: [] };
}

export function pictureOf(graph: Graph, { edges, uses }: EdgesInUse, request: PictureRequest): GraphPicture {
  const { focus, limit, onlyNear, onlyPinned, byUse } = request;
  const neighbours = neighboursIn(edges);
  const near = new Set(onlyNear ? focus.flatMap(({ id }) => [id, ...(neighbours.get(id) ?? [])]) : []);
  const isWanted = ({ id, pinned }: Concept): boolean => (pinned || !onlyPinned) && (near.size === 0 || near.has(id));
  const joining = byUse && focus.length === 0 ? [] : edges;
  const isFiltered = onlyPinned || near.size > 0;
  const shown = neighbourhood(graph, joining, uses, focus, isFiltered ? Infinity : limit)
    .filter(isWanted)
    .slice(0, limit);
  const ids = new Set(shown.map(({ id }) => id));
  return {
    concepts: shown.map((concept) => ({ concept, uses: uses.get(concept.id) ?? 0 })),
    edges: edges.filter(({ from, to }) => ids.has(from) && ids.has(to)),
    total: graph.concepts.filter(isWanted).length,
  };
}

/** The concepts that these edges join to one, in order of id. */
export function joinedTo({ id }: Concept, edges: Edge[], view: View): { concept: Concept; kind: Edge['kind'] }[] {
  return edges
    .filter(({ from, to }) => from === id || to === id)
    .map(({ from, to, kind }) => ({ concept: view.whole.graph.concept(from === id ? to : from)!, kind }))
    .sort((a, b) => compareText(a.concept.id, b.concept.id));
}

/** The concepts that the glossary itself relates to one, for an answer that cannot wait until the project is read. */
export function relatedTo(concept: Concept, view: View): Concept[] {
  return joinedTo(concept, glossaryEdges(view), view).map((other) => other.concept);
}

function glossaryEdges({ whole: { graph, context } }: View, met: Edge[] = []): Edge[] {
  return edgesOf(graph, context, met).filter(({ from, to }) => graph.concept(from) && graph.concept(to));
}

async function edgesWith(view: View, usages: Usages, signal?: AbortSignal): Promise<EdgesInUse> {
  if (!known.has(usages)) {
    const meetings = new Meetings();
    await inSlices(usages.byFile, signal, ([path, inFile]) => {
      if (!view.whole.graph.file(path)) for (const ids of inFile.paragraphs()) meetings.add(ids);
    });
    known.set(usages, glossaryEdges(view, meetings.edges()));
  }
  return { edges: known.get(usages)!, uses: usages.counts, omissions: usages.omissions };
}
