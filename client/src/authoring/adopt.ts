import * as vscode from 'vscode';
import { AdoptGlossaryRequest, AdoptRequest, SurveyRequest, type FoundGlossary } from '../../../server/src/protocol';
import { cancellable } from '../commands';
import { applyWrites } from '../edits/apply-writes';
import { nameOf } from '../edits/files';
import type { ServerConnection } from '../server-connection';
import { literal, unlinked } from '../wording';

type LeftOut = FoundGlossary['leftOut'];

const SHOW_LEFT_OUT = 'Show What Is Left Out';

/**
 * The first step of Set Up, which offers the glossaries and word lists that the project already has. Returns false if
 * there are none or the user ticks none, so that Set Up goes on to offer a template.
 */
export async function offerWhatIsThere(server: ServerConnection, folder: string): Promise<boolean> {
  const found = await cancellable('Looking for glossaries and word lists', (token) =>
    server.request(SurveyRequest, { folder }, token),
  );
  if (!found) return true;
  const unusable = found.filter(({ isUsable }) => !isUsable);
  const usable = found.filter(({ isUsable }) => isUsable);
  if (unusable.length > 0) void tellOfUnusable(unusable);
  if (usable.length === 0) return false;

  const ticked = await vscode.window.showQuickPick(usable.map(itemOf), {
    title: 'Set Up: Adopt What This Project Has',
    placeHolder: 'Tick what to use, or nothing to start from a template',
    canPickMany: true,
    ignoreFocusOut: true,
  });
  if (!ticked) return true;
  const paths = ticked.map(({ path }) => path);
  const planned = await server.request(AdoptRequest, { folder, paths, isDryRun: true });
  if (!planned.config) return false;
  const config = vscode.Uri.parse(planned.config);
  if (ticked.length === 0) {
    const done = `Adopted nothing. ${nameOf(config)} records what you skipped, so that it is not offered again.`;
    if (planned.writes?.length) await applyWrites(server, planned, { done });
    return false;
  }
  const leftOut = ticked.flatMap((item) => item.leftOut);
  await applyWrites(server, planned, {
    done: `Adopted ${planned.gain}. Commit ${nameOf(config)} to share them with your team.`,
    actions: leftOut.length > 0 ? { [SHOW_LEFT_OUT]: () => showLeftOut(leftOut) } : {},
  });
  return true;
}

/** Runs the command Use This File as My Glossary. */
export async function adoptFile(server: ServerConnection, file: vscode.Uri): Promise<boolean> {
  const planned = await server.request(AdoptGlossaryRequest, { uri: file.toString(), isDryRun: true });
  const where = nameOf(vscode.Uri.parse(planned.config));
  return applyWrites(server, planned, {
    done: `Found ${planned.gain}. The file is recorded as a glossary in ${where}.`,
  });
}

function itemOf(found: FoundGlossary): vscode.QuickPickItem & FoundGlossary {
  const { path, terms, summary, reservation, leftOut } = found;
  return {
    ...found,
    // The terms go in the label, as they are what the user has to judge and the list truncates long lines.
    label: literal(terms ? `No link hints for ${terms.join(', ')}` : path),
    description: literal(reservation ?? ''),
    detail: literal(leftOut.length > 0 ? `${summary} · ${leftOut.length} left out` : summary),
    picked: reservation === undefined,
  };
}

async function tellOfUnusable([first, ...more]: FoundGlossary[]): Promise<void> {
  const cause = first!.leftOut[0]?.message ?? `${first!.path} has no terms.`;
  const message = more.length > 0 ? `Nothing could be read from ${first!.path} and ${more.length} more.` : cause;
  const leftOut = [first!, ...more].flatMap((found) => found.leftOut);
  const buttons = leftOut.length > 0 ? [SHOW_LEFT_OUT] : [];
  if (await vscode.window.showWarningMessage(unlinked(message), ...buttons)) await showLeftOut(leftOut);
}

async function showLeftOut(leftOut: LeftOut): Promise<void> {
  const items = leftOut.map(({ uri, line = 0, message }) => {
    const file = uri === undefined ? undefined : vscode.Uri.parse(uri);
    const detail = file && literal(`${vscode.workspace.asRelativePath(file)}:${line + 1}`);
    return { label: literal(message), detail, file, line };
  });
  const picked = await vscode.window.showQuickPick(items, { title: 'Left Out', matchOnDetail: true });
  const selection = picked && new vscode.Range(picked.line, 0, picked.line, 0);
  if (picked?.file) await vscode.commands.executeCommand('vscode.open', picked.file, { selection });
}
