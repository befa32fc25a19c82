import { pathOfUri } from '../host/paths';
import { editableSource, planConceptRename, planFileMoves } from '../services/authoring/plan';
import { workspaceEditOf } from './convert';
import { cancellable, explaining, type Session } from './session';

export function registerRename({ connection, documents, workspace }: Session): void {
  connection.onPrepareRename(
    explaining(async (params) => {
      const found = await documents.proseTargetOf(params);
      if (!found) return null;
      const concept = found.target.concepts[0]!;
      editableSource(concept, found.analysis.graph);
      // The box must hold the name, even when the cursor is on a synonym; the protocol wants its range on one line.
      const { start, end } = found.analysis.lines.rangeOf(found.target);
      return {
        range: start.line === end.line ? { start, end } : { start: params.position, end: params.position },
        placeholder: concept.name,
      };
    }),
  );

  connection.onRenameRequest(async (params, token) => {
    const project = documents.projectOf(params.textDocument.uri);
    project?.catchUp();
    const concept = (await documents.proseTargetOf(params))?.target.concepts[0];
    if (!project || !concept) return null;
    return workspaceEditOf(
      await cancellable(token, (signal) => planConceptRename(workspace, project, concept, params.newName, signal)),
      documents,
    );
  });

  connection.workspace.onWillRenameFiles(async ({ files }, token) => {
    const moves = files.flatMap(({ oldUri, newUri }): [string, string][] => {
      const [from, to] = [pathOfUri(oldUri), pathOfUri(newUri)];
      return from && to ? [[from, to]] : [];
    });
    const plans = await cancellable(token, (signal) =>
      Promise.all(workspace.projects.map((project) => planFileMoves(workspace, project, moves, signal))),
    );
    // Two folders can share a graph, and its files must be edited once.
    const edited = new Map(plans.flatMap((plan) => plan.files.map((file) => [file.path, file])));
    return edited.size > 0 ? workspaceEditOf({ files: [...edited.values()] }, documents) : null;
  });
}
