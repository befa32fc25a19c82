import { edgesOf, type Edge } from '../core/features/graph/edges';
import type { Graph } from '../core/glossary/graph';
import type { DocumentContext } from '../core/match/context';
import { paragraphsOf, usagesIn, type Usage } from '../core/match/usages';
import { contextOf } from '../project/analyse';
import { findProjectRoot } from '../project/config/locations';
import type { Project } from '../project/project';
import type { Role } from '../project/role';
import type { Workspace } from '../project/workspace';
import { forEachDocument } from './project-documents';
import { countUsages } from './usages';

/** A role's edges, with those that the project's files add, and how often those files use each concept. */
export async function edgesInUse(
  workspace: Workspace,
  project: Project,
  role: Role,
  signal?: AbortSignal,
): Promise<{ edges: Edge[]; uses: Map<string, number> }> {
  const graph = project.graphOf(role);
  const usages = new Map<string, Usage[]>();
  // A command can be run anywhere, and a home folder is no project to be read whole.
  if (graph.concepts.length > 0 && findProjectRoot(project.folder)) {
    await forEachDocument(
      workspace,
      project,
      signal,
      ({ path, analyse }) => {
        const analysis = analyse();
        if (analysis) usages.set(path, usagesIn(analysis));
      },
      role,
    );
  }
  return { edges: edgesWith(usages, graph, contextOf(project, role)), uses: countUsages(usages) };
}

/** The graph's own edges, and those of the concepts that meet in other files far more often than chance. */
function edgesWith(usages: Map<string, Usage[]>, graph: Graph, context: DocumentContext): Edge[] {
  const paragraphs = [...usages].flatMap(([path, inFile]) => (graph.file(path) ? [] : paragraphsOf(inFile)));
  return edgesOf(graph, context, paragraphs).filter(({ from, to }) => graph.concept(from) && graph.concept(to));
}
