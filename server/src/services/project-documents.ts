import { setImmediate } from 'node:timers/promises';
import { documentFormatOf } from '../core/documents/formats/index';
import { Analysis } from '../core/match/analysis';
import { readTextFile, stampOf, statOf } from '../host/files';
import { listFiles } from '../host/ripgrep';
import { contextOf } from '../project/analyse';
import type { Project } from '../project/project';
import type { Role } from '../project/role';
import type { Workspace } from '../project/workspace';

/** Work goes on for this long before other requests get their turn. */
const SLICE_MS = 8;

export interface ProjectDocument {
  path: string;
  /** Changes whenever the text does. */
  stamp: string;
  /** Its prose, as the editor has it if it is open. Undefined if it cannot be read. */
  analyse: () => Analysis | undefined;
}

/** Visits each file of a project that can hold prose, without holding up the editor. Throws once `signal` aborts. */
export async function forEachDocument(
  workspace: Workspace,
  project: Project,
  signal: AbortSignal | undefined,
  visit: (document: ProjectDocument) => void,
  role?: Role,
): Promise<void> {
  const listed = await listFiles(project.folder, { ripgrepPath: workspace.options.ripgrepPath, signal });
  const graph = project.graphOf(role ?? project.selectedRole);
  const context = contextOf(project, role ?? project.selectedRole);
  let sliceStart = performance.now();
  for (const path of new Set([...listed, ...graph.paths])) {
    if (performance.now() - sliceStart > SLICE_MS) {
      await setImmediate();
      signal?.throwIfAborted();
      sliceStart = performance.now();
    }
    const format = documentFormatOf(path);
    const belongs =
      format && (graph.file(path) || (!project.isExcluded(path) && workspace.projectFor(path) === project));
    const stats = belongs ? statOf(path) : undefined;
    if (!format || !stats) continue;
    const buffer = workspace.buffers.get(path);
    const analyse = (): Analysis | undefined => {
      let text = buffer;
      try {
        text ??= readTextFile(path, stats);
      } catch {
        return undefined;
      }
      return new Analysis({ text, path, format, commentsOnly: true }, graph, context);
    };
    visit({ path, stamp: buffer ?? stampOf(stats), analyse });
  }
}
