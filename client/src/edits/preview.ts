/** Shows a change side by side, before it is made or after. */
import * as vscode from 'vscode';
import { listed, unlinked } from '../wording';
import { nameOf } from './files';
import type { Recording } from './recording';

export interface Comparison {
  uri: vscode.Uri;
  /** Undefined for a new file. */
  before?: string;
  after: string;
}

const SCHEME = 'terraphim-change';
const PREVIEW = 'Terraphim Preview';
/** The texts of the comparisons that are open. */
const texts = new Map<string, string>();
let shown = 0;

export function registerPreview(context: vscode.ExtensionContext): void {
  context.subscriptions.push(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: (uri) => texts.get(uri.toString()),
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => texts.delete(uri.toString())),
  );
}

export async function showChanges(title: string, files: Comparison[]): Promise<void> {
  shown++;
  const side = (file: vscode.Uri, name: string, text: string): vscode.Uri => {
    const uri = file.with({ scheme: SCHEME, query: `${name}-${shown}` });
    texts.set(uri.toString(), text);
    return uri;
  };
  const rows = files.map(({ uri, before, after }) => [
    uri,
    before === undefined ? undefined : side(uri, 'before', before),
    side(uri, 'after', after),
  ]);
  await vscode.commands.executeCommand('vscode.changes', title, rows);
}

/**
 * Whether to go ahead. It shows a preview and asks if `alwaysPreview` is set, or if several existing files would change
 * and the user has not reviewed the edits yet.
 */
export async function isApproved(recording: Recording, { isReviewed = false } = {}): Promise<boolean> {
  const isLarge = !isReviewed && recording.files.filter(({ before }) => before.bytes).length > 1;
  const isAlways = vscode.workspace.getConfiguration('terraphim').get<boolean>('alwaysPreview');
  if (!isLarge && !isAlways) return true;

  const files = recording.files.map(({ uri, plan, before: { bytes, text, isUnsaved } }) => ({
    uri,
    before: bytes || isUnsaved ? text : undefined,
    after: plan(text),
  }));
  await showChanges(PREVIEW, files);
  if (!(await askToApply(`Change ${listed(files.map(({ uri }) => nameOf(uri)))} as shown?`))) return false;
  const [changedMeanwhile] = await recording.update();
  if (changedMeanwhile)
    throw new Error(`${nameOf(changedMeanwhile.uri)} changed during the preview, so nothing was done. Try again.`);
  return true;
}

/** Asks in a notification and, since that soon hides, in the status bar too. Closing the preview counts as no. */
async function askToApply(question: string): Promise<boolean> {
  const { tabGroups } = vscode.window;
  // Find the preview's tabs by their label, as the API gives this kind of tab no `input`.
  const previews = (): vscode.Tab[] =>
    tabGroups.all.flatMap(({ tabs }) => tabs.filter(({ label }) => label.startsWith(PREVIEW)));
  const button = vscode.window.createStatusBarItem(vscode.StatusBarAlignment.Left);
  const listeners: vscode.Disposable[] = [button];
  const isWanted = await new Promise<boolean>((answer) => {
    button.text = '$(check) Apply the Preview';
    button.command = `terraphim.applyPreview.${shown}`;
    button.show();
    listeners.push(
      vscode.commands.registerCommand(button.command, () => answer(true)),
      tabGroups.onDidChangeTabs(() => previews().length === 0 && answer(false)),
    );
    void vscode.window
      .showInformationMessage(unlinked(question), 'Apply', 'Cancel')
      .then((choice) => answer(choice === 'Apply'));
  });
  vscode.Disposable.from(...listeners).dispose();
  await tabGroups.close(previews());
  return isWanted;
}
