import type { WorkspaceEdit } from 'vscode-languageserver/node';
import { pathOfUri } from '../host/uris';
import { planOnSteadyGlossary, type Plan } from '../services/authoring/plan';
import { planConceptRename, planFileMoves, refuseLastingName } from '../services/authoring/rename';
import { plainEditOf, workspaceEditOf } from './convert';
import { cancellable, explaining, type LspSession } from './session';

const INCOMPLETE = 'Check these places for the old name.';

export function registerRename({ connection, documents, workspace, client, reporter }: LspSession): void {
  const editOf = (plan: Plan): WorkspaceEdit =>
    client.documentChanges ? workspaceEditOf(plan, documents) : plainEditOf(plan, documents);

  connection.onPrepareRename(
    explaining(async (params) => {
      const found = await documents.proseTargetOf(params);
      if (!found) return null;
      const concept = found.target.concepts[0]!;
      refuseLastingName(documents.projectOf(params.textDocument.uri)!.view(), concept);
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
    const movesFiles = client.renamesFiles;
    const plan = (signal: AbortSignal): Promise<Plan> =>
      planOnSteadyGlossary(project, (view) => planConceptRename(view, concept, params.newName, { movesFiles, signal }));
    const planned = await cancellable(token, plan);
    reporter.warn(INCOMPLETE, planned.omissions ?? []);
    return editOf(planned);
  });

  connection.workspace.onWillRenameFiles(async ({ files }, token) => {
    const moves = files.flatMap(({ oldUri, newUri }): [string, string][] => {
      const [from, to] = [pathOfUri(oldUri), pathOfUri(newUri)];
      return from && to ? [[from, to]] : [];
    });
    const plans = await cancellable(token, (signal) =>
      Promise.all(
        workspace.projects.map((project) =>
          planOnSteadyGlossary(project, (view) => planFileMoves(view, moves, signal)),
        ),
      ),
    );
    reporter.warn(
      INCOMPLETE,
      plans.flatMap(({ omissions = [] }) => omissions),
    );
    // Two folders can share a graph, and its files must be edited once.
    const edited = new Map(plans.flatMap((plan) => plan.files.map((file) => [file.path, file])));
    return edited.size > 0 ? editOf({ files: [...edited.values()] }) : null;
  });
}
