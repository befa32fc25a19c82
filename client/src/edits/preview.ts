/** Shows a change side by side, before it is made or after. */
import * as vscode from 'vscode';
import { counted, listed, literal } from '../wording';
import { nameOf } from './files';
import type { Recording } from './recording';

export interface Comparison {
  uri: vscode.Uri;
  /** Undefined for a new file. */
  before?: string;
  after: string;
}

const SCHEME = 'terraphim-change';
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
 * Whether to go ahead. Asks first if several of the user's files would change that they have not seen listed, or if
 * their settings say always. `planned` gives the new text of a file.
 */
export async function isApproved(
  recording: Recording,
  planned: (index: number, text: string) => string,
  isReviewed = false,
): Promise<boolean> {
  const isLarge = !isReviewed && recording.files.filter(({ before }) => before.bytes).length > 1;
  if (!isLarge && !vscode.workspace.getConfiguration('terraphim').get<boolean>('alwaysPreview')) return true;

  const files = recording.files.map(({ uri, before: { bytes, text, isUnsaved } }, index) => ({
    uri,
    before: bytes || isUnsaved ? text : undefined,
    after: planned(index, text),
  }));
  await showChanges('Preview', files);
  const { tabGroups } = vscode.window;
  const apply = { label: 'Apply', description: literal(listed(files.map(({ uri }) => nameOf(uri)))) };
  const picked = await vscode.window.showQuickPick([apply, { label: 'Cancel' }], {
    placeHolder: `Change ${counted(files.length, 'file')} as shown?`,
    ignoreFocusOut: true,
  });
  // The API gives a tab of this kind no input by which to know it.
  const isPreview = ({ label }: vscode.Tab): boolean => label.startsWith('Preview (');
  await tabGroups.close(tabGroups.all.flatMap(({ tabs }) => tabs.filter(isPreview)));
  if (picked !== apply) return false;
  const [outrun] = await recording.update();
  if (outrun) throw new Error(`${nameOf(outrun.uri)} changed during the preview, so nothing was done. Try again.`);
  return true;
}
