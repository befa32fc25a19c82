import { checklistReport, type ChecklistResult } from '../core/features/checklists/report';
import { connectivityOf, type Connectivity } from '../core/features/graph/connectivity';
import { edgesOf } from '../core/features/graph/edges';
import { clearMentions } from '../core/features/terms/find';
import { checklistKey } from '../core/glossary/checklists';
import type { Checklist } from '../core/glossary/concept';
import type { Graph } from '../core/glossary/graph';
import type { Analysis } from '../core/match/analysis';
import { UserError } from '../host/user-error';
import type { View } from '../project/view';
import { edgesInUseIfProject } from './graph';

/** `matched_terms` has the concept of each clear mention, by name. */
export async function checkConnectivity(
  view: View,
  analysis: Analysis,
  signal?: AbortSignal,
): Promise<Connectivity & { matched_terms: string[] }> {
  const mentions = clearMentions(analysis);
  const concepts = mentions.flatMap(({ terms }) => terms.map(({ concept }) => concept));
  let connectivity = connectivityOf(concepts, edgesOf(analysis.graph, analysis.context));
  // The project's files are read only if the glossary alone does not settle it.
  if (!connectivity.connected) connectivity = connectivityOf(concepts, (await edgesInUseIfProject(view, signal)).edges);
  return { ...connectivity, matched_terms: mentions.map(({ terms }) => terms[0]!.concept.name) };
}

export function checkAgainstChecklist(analysis: Analysis, name: string): ChecklistResult {
  return checklistReport(analysis, findChecklist(analysis.graph, name));
}

export function findChecklist({ checklists }: Graph, name: string): Checklist {
  const checklist = checklists.find((known) => known.name === checklistKey(name));
  if (checklist) return checklist;
  throw new UserError(`There is no checklist “${name}”. There are: ${checklists.map((one) => one.name).join(', ')}.`);
}
