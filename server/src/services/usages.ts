import { usagesIn, type Usage } from '../core/match/usages';
import type { Project } from '../project/project';
import type { Workspace } from '../project/workspace';
import { forEachDocument } from './project-documents';

interface Known {
  signature: string;
  files: Map<string, { stamp: string; usages: Usage[] }>;
}

const known = new WeakMap<Project, Known>();

/** Every use of every concept, by file. Only files that changed are read again, unless the graph's terms did. */
export async function usagesOf(
  workspace: Workspace,
  project: Project,
  signal?: AbortSignal,
): Promise<Map<string, Usage[]>> {
  const found = new Map<string, Usage[]>();
  if (project.graph.concepts.length === 0) return found;
  let cache: Known | undefined;
  await forEachDocument(workspace, project, signal, ({ path, stamp, analyse }) => {
    cache ??= cacheOf(project);
    let file = cache.files.get(path);
    if (file?.stamp !== stamp) {
      const analysis = analyse();
      cache.files.set(path, (file = { stamp, usages: analysis ? usagesIn(analysis) : [] }));
    }
    if (file.usages.length > 0) found.set(path, file.usages);
  });
  return found;
}

export function countUsages(usages: Map<string, Usage[]>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const inFile of usages.values()) for (const { id } of inFile) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** Asked for at the first file, which is when the scan settles on its graph. */
function cacheOf(project: Project): Known {
  const signature = project.graph.signature + (project.context.baseUrl ?? '');
  if (known.get(project)?.signature !== signature) known.set(project, { signature, files: new Map() });
  return known.get(project)!;
}
