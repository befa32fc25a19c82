import { checklistReport, type ChecklistReport } from '../core/checklist/report';
import type { Checklist } from '../core/graph/concept';
import { edgesOf } from '../core/graph/edges';
import type { Graph } from '../core/graph/graph';
import { checklistKey } from '../core/graph/graph-file';
import { connectivityOf, type Connectivity } from '../core/terms/connectivity';
import { clearMentions } from '../core/terms/find';
import { analyseText } from './analyse';
import { edgesInUse } from './edges';
import type { Project } from './project';
import { UserError } from './user-error';
import type { Workspace } from './workspace';

/** `matched_terms` has the concept of each clear mention, by name. */
export async function checkConnectivity(
  workspace: Workspace,
  project: Project,
  text: string,
  role = project.selectedRole,
  signal?: AbortSignal,
): Promise<Connectivity & { matched_terms: string[] }> {
  const analysis = analyseText(project, text, role);
  const mentions = clearMentions(analysis);
  const concepts = mentions.flatMap(({ terms }) => terms.map(({ concept }) => concept));
  let connectivity = connectivityOf(concepts, edgesOf(analysis.graph, analysis.context));
  // The project's files are read only if the glossary alone does not settle it.
  if (!connectivity.connected)
    connectivity = connectivityOf(concepts, (await edgesInUse(workspace, project, role, signal)).edges);
  return { ...connectivity, matched_terms: mentions.map(({ terms }) => terms[0]!.concept.name) };
}

export function checkAgainstChecklist(
  project: Project,
  text: string,
  name: string,
  role = project.selectedRole,
): ChecklistReport {
  return checklistReport(analyseText(project, text, role), findChecklist(project.graphOf(role), name));
}

export function findChecklist({ checklists }: Graph, name: string): Checklist {
  const checklist = checklists.find((known) => known.name === checklistKey(name));
  if (checklist) return checklist;
  throw new UserError(`There is no checklist “${name}”. There are: ${checklists.map((one) => one.name).join(', ')}.`);
}
