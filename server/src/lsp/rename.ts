import { isDeepStrictEqual } from 'node:util';
import type { TextDocumentPositionParams, WorkspaceEdit } from 'vscode-languageserver/node';
import type { Relocation } from '../core/features/authoring/relocation';
import type { Target } from '../core/features/hover/target';
import type { Analysis } from '../core/match/analysis';
import { applyEdits, overlaps } from '../core/text/span';
import { pathOfUri } from '../host/uris';
import { planOnSteadyGlossary, type FileEdit, type Plan } from '../services/authoring/plan';
import { planConceptRename, planFileMoves, refuseLastingName } from '../services/authoring/rename';
import { plainEditOf, workspaceEditOf } from './convert';
import { movesThatMarkdownFollows } from './markdown-updater';
import { cancellable, explaining, type LspSession } from './session';

const RENAME_INCOMPLETE = 'Check these places for the old name.';
const MOVE_INCOMPLETE = 'Some references were not updated for this move.';

export function registerRename(session: LspSession): void {
  const { connection, documents, workspace, client, reporter } = session;
  let lastRename: Plan | undefined;
  const editOf = (plan: Plan): WorkspaceEdit =>
    client.documentChanges ? workspaceEditOf(plan, documents) : plainEditOf(plan, documents);

  /** The concept to rename. A mention in a heading is left to the editor, which renames the heading and its links. */
  async function renamableAt(
    params: TextDocumentPositionParams,
  ): Promise<{ analysis: Analysis; target: Target } | undefined> {
    const found = await documents.proseTargetOf(params);
    return found?.target.mention?.block?.kind === 'heading' ? undefined : found;
  }

  /**
   * Whether these moves belong to our last rename. VS Code asks about them too, after it has applied that rename's
   * edits.
   */
  function endsLastRename(moves: Relocation['moves']): boolean {
    const isMade = ({ path, lines, edits }: FileEdit): boolean =>
      workspace.buffers.get(path) === applyEdits(lines.text, edits);
    return isDeepStrictEqual(moves, lastRename?.moves) && lastRename!.files.some(isMade);
  }

  connection.onPrepareRename(
    explaining(async (params) => {
      const found = await renamableAt(params);
      if (!found) return null;
      const concept = found.target.concepts[0]!;
      refuseLastingName(documents.projectOf(params.textDocument.uri)!.view(), concept);
      // The rename box shows the concept's name even on a synonym. The protocol requires a range on one line.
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
    const concept = (await renamableAt(params))?.target.concepts[0];
    if (!project || !concept) return null;
    const movesFiles = client.renamesFiles;
    const plan = (signal: AbortSignal): Promise<Plan> =>
      planOnSteadyGlossary(project, (view) => planConceptRename(view, concept, params.newName, { movesFiles, signal }));
    lastRename = await cancellable(token, plan);
    reporter.warn(RENAME_INCOMPLETE, lastRename.omissions ?? []);
    return editOf(lastRename);
  });

  connection.workspace.onWillRenameFiles(async ({ files }, token) => {
    const moves = files.flatMap(({ oldUri, newUri }): [string, string][] => {
      const [from, to] = [pathOfUri(oldUri), pathOfUri(newUri)];
      return from && to ? [[from, to]] : [];
    });
    if (endsLastRename(moves)) return null;
    const leftToEditor = await movesThatMarkdownFollows(session, moves);
    const plans = await cancellable(token, (signal) =>
      Promise.all(
        workspace.projects.map((project) =>
          planOnSteadyGlossary(project, () => planFileMoves(project, moves, { leftToEditor, signal })),
        ),
      ),
    );
    reporter.warn(
      MOVE_INCOMPLETE,
      plans.flatMap(({ omissions = [] }) => omissions),
    );
    const edited = merged(plans.flatMap((plan) => plan.files));
    return edited.length > 0 ? editOf({ files: edited }) : null;
  });
}

/** Merges the edits of several workspace folders, so that a place in a file that they share is edited only once. */
function merged(files: FileEdit[]): FileEdit[] {
  const byPath = new Map<string, FileEdit>();
  for (const file of files) {
    const known = byPath.get(file.path)?.edits ?? [];
    const more = file.edits.filter((edit) => !known.some((one) => one.start === edit.start || overlaps(one, edit)));
    byPath.set(file.path, { ...file, edits: [...known, ...more] });
  }
  return [...byPath.values()];
}
