import {
  commands,
  Uri,
  ViewColumn,
  window,
  workspace,
  type Disposable,
  type TextDocumentShowOptions,
  type TextEditor,
} from 'vscode';
import { FormatLinkRequest, LocalCopyRequest, type SearchResult } from '../../../server/src/protocol';
import type { ServerConnection } from '../server-connection';
import type { OpenMode } from './messages';
import { RemotePreview } from './remote-preview';
import { isLocal, isShared, webAddress } from './shown-result';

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
    if (isShared(result)) return this.#openShared(result, match, options, mode === 'open');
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

  async openTranslation(result: SearchResult, translation: number, viewColumn?: ViewColumn): Promise<void> {
    const uri = result.translations?.[translation]?.uri;
    if (uri) await window.showTextDocument(Uri.parse(uri), { viewColumn });
  }

  async browse(result: SearchResult, match: number): Promise<void> {
    const address = webAddress(result, match);
    // Pass a string. A `Uri` would be encoded twice, and a folder named `C#` would not be found.
    if (address) await commands.executeCommand('vscode.open', address);
  }

  /** Inserts a link to the result at the cursor. Any selected words become the link's text. */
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

  /**
   * Opens a result from the shared index in the user's own copy of the file. If there is none, it opens the web page
   * when `leaves` allows leaving the editor, and otherwise shows the excerpt.
   */
  async #openShared(
    result: SearchResult,
    match: number,
    options: TextDocumentShowOptions,
    leaves: boolean,
  ): Promise<void> {
    const { repository = '', path = '', lines = [] } = result.excerpt ?? {};
    const hit = { uri: result.uri, repository, path, lines, range: result.matches[match]?.range };
    const copy = await this.server.request(LocalCopyRequest, hit);
    if (copy) {
      const { uri, range } = this.server.fromProtocol.asLocation(copy);
      await window.showTextDocument(uri, { ...options, selection: range });
    } else if (leaves && webAddress(result)) await this.browse(result, match);
    else await this.#preview.show(result, match, options);
  }
}

function isWritable(editor: TextEditor | undefined): boolean {
  return (
    editor !== undefined &&
    (editor.document.isUntitled || workspace.fs.isWritableFileSystem(editor.document.uri.scheme) === true)
  );
}
