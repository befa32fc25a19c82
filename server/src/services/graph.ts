/** The concepts as a graph, with the edges that the project's own files add. */
import { edgesOf, neighbourhood, neighboursIn, type Edge } from '../core/features/graph/edges';
import type { Concept } from '../core/glossary/concept';
import type { Graph } from '../core/glossary/graph';
import { paragraphsOf } from '../core/match/usages';
import { findProjectRoot } from '../project/project-root';
import type { View } from '../project/view';
import type { Omission } from './omissions';
import { countUsages, usagesOf, type Usages } from './usages';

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
  /** For a list, which need not hang together: with no focus it goes by use alone. */
  byUse?: boolean;
}

export interface EdgesInUse {
  edges: Edge[];
  /** By id. */
  uses: Map<string, number>;
  omissions: Omission[];
}

/** The graph's own edges, and those of the concepts that meet in other files far more often than chance. */
export async function edgesInUse(view: View, signal?: AbortSignal): Promise<EdgesInUse> {
  return edgesWith(view, await usagesOf(view, signal));
}

/** The same for a command, which can be run anywhere: a home folder is no project to be read whole. */
export async function edgesInUseIfProject(view: View, signal?: AbortSignal): Promise<EdgesInUse> {
  return findProjectRoot(view.root, view.files)
    ? edgesInUse(view, signal)
    : edgesWith(view, { byFile: new Map(), omissions: [] });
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

/** Those that the glossary itself joins to a concept, in order of id. */
export function relatedTo({ id }: Concept, view: View): Concept[] {
  const { graph, context } = view.whole;
  const ids = edgesOf(graph, context).flatMap(({ from, to }) => (from === id ? to : to === id ? from : []));
  return ids.sort().flatMap((other) => graph.concept(other) ?? []);
}

function edgesWith(view: View, usages: Usages): EdgesInUse {
  const { graph, context } = view.whole;
  const paragraphs = [...usages.byFile].flatMap(([path, inFile]) => (graph.file(path) ? [] : paragraphsOf(inFile)));
  const edges = edgesOf(graph, context, paragraphs).filter(({ from, to }) => graph.concept(from) && graph.concept(to));
  return { edges, uses: countUsages(usages), omissions: usages.omissions };
}
