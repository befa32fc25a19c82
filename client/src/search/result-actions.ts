import { env, Uri, ViewColumn, window, workspace, type Disposable, type TextEditor } from 'vscode';
import { FormatLinkRequest, type SearchResult } from '../../../server/src/protocol';
import type { ServerConnection } from '../server-connection';
import type { OpenMode } from './messages';
import { RemotePreview } from './remote-preview';
import { isLocal, webAddress } from './shown-result';

/** What can be done with a result, from the view and the quick pick alike. */
export class ResultActions implements Disposable {
  readonly #preview = new RemotePreview();

  constructor(private readonly server: ServerConnection) {}

  async open(result: SearchResult, match: number, mode: OpenMode, column?: ViewColumn): Promise<void> {
    const options = {
      preserveFocus: mode === 'peek',
      preview: mode === 'peek',
      viewColumn: column ?? (mode === 'side' ? ViewColumn.Beside : undefined),
    };
    if (!isLocal(result)) return this.#preview.show(result, match, options);
    const selection = this.server.fromProtocol.asRange(result.matches[match]?.range);
    await window.showTextDocument(Uri.parse(result.uri), { ...options, selection });
  }

  async openTerm(result: SearchResult, match: number, term: number, viewColumn?: ViewColumn): Promise<void> {
    const location = result.matches[match]?.terms?.[term]?.location;
    if (!location) return;
    const { uri, range } = this.server.fromProtocol.asLocation(location);
    await window.showTextDocument(uri, { selection: range, viewColumn });
  }

  async browse(result: SearchResult, match: number): Promise<void> {
    const address = webAddress(result, match);
    if (address) await env.openExternal(Uri.parse(address));
  }

  /** Selected words become the link's text. */
  async insertLink(result: SearchResult): Promise<void> {
    const target = isLocal(result) ? result.uri : webAddress(result);
    if (!target) return;
    const editor = [window.activeTextEditor, ...window.visibleTextEditors].find(isWritable);
    if (!editor) throw new Error('Open the document that the link should go into.');
    const { document, selection } = editor;
    const title = document.getText(selection).trim() || result.title;
    const link = await this.server.request(FormatLinkRequest, { document: document.uri.toString(), target, title });
    await editor.edit((edit) => edit.replace(selection, link));
    await window.showTextDocument(document, editor.viewColumn);
  }

  dispose(): void {
    this.#preview.dispose();
  }
}

function isWritable(editor: TextEditor | undefined): boolean {
  return (
    editor !== undefined &&
    (editor.document.isUntitled || workspace.fs.isWritableFileSystem(editor.document.uri.scheme) === true)
  );
}
