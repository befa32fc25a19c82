import { TextDocument } from 'vscode-languageserver-textdocument';
import { TextDocuments, type Connection, type TextDocumentPositionParams } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { targetAt, type Target } from '../core/features/hover/target';
import type { Analysis } from '../core/match/analysis';
import { matcherOf } from '../core/match/graph-matcher';
import { MAX_FILE_BYTES } from '../host/files';
import { inSlices } from '../host/pace';
import { pathOfUri, uriOfPath } from '../host/uris';
import type { Project } from '../project/project';
import type { View } from '../project/view';
import type { Workspace } from '../project/workspace';

/** The open documents, each analysed once for each version and view. */
export class Documents {
  readonly open = new TextDocuments(TextDocument);
  readonly #analyses = new Map<string, { version: number; view: View; analysis: Analysis }>();

  constructor(
    connection: Connection,
    private readonly workspace: Workspace,
  ) {
    this.open.onDidChangeContent(({ document }) => this.#setBuffer(document.uri, document.getText()));
    this.open.onDidClose(({ document }) => {
      this.#analyses.delete(document.uri);
      this.#setBuffer(document.uri, undefined);
    });
    this.open.listen(connection);
  }

  /** The project of a document. An untitled one belongs to the first folder, and the commit box to its repository. */
  projectOf(uri: string): Project | undefined {
    const repository = uri.startsWith('vscode-scm:') ? new URLSearchParams(URI.parse(uri).query).get('rootUri') : null;
    const project = this.workspace.projectFor(pathOfUri(repository ?? uri));
    return project ?? (repository ? this.workspace.projectFor() : undefined);
  }

  /** Undefined for a document that is closed, in no project, excluded or too large. */
  async analysisOf(uri: string): Promise<Analysis | undefined> {
    await this.projectOf(uri)?.loadedView();
    const document = this.open.get(uri);
    const view = this.projectOf(uri)?.view();
    const path = pathOfUri(uri);
    if (!document || !view || (path && view.isExcluded(path)) || this.isTooLarge(uri)) return undefined;
    const { version, languageId } = document;
    const cached = this.#analyses.get(uri);
    const text = document.getText();
    if (cached?.view === view && cached.version === version && cached.analysis.text === text) return cached.analysis;
    const analysis = view.analyse({ text, path, languageId }, cached?.analysis);
    this.#analyses.set(uri, { version, view, analysis });
    return analysis;
  }

  /** Builds the matcher that a document needs in short turns, so that requests are answered while a large one is built. */
  async prepareMatcher(uri: string): Promise<void> {
    const analysis = await this.analysisOf(uri);
    if (analysis?.format) await inSlices(matcherOf(analysis.graph).building, undefined, () => {});
  }

  async cursorOf(params: TextDocumentPositionParams): Promise<{ analysis: Analysis; offset: number } | undefined> {
    const analysis = await this.analysisOf(params.textDocument.uri);
    return analysis && { analysis, offset: analysis.lines.offsetAt(params.position) };
  }

  /** The term or link at the cursor, but never inside an identifier, where our answer would mix with the language's. */
  async proseTargetOf(params: TextDocumentPositionParams): Promise<{ analysis: Analysis; target: Target } | undefined> {
    const cursor = await this.cursorOf(params);
    const target = cursor && targetAt(cursor.analysis, cursor.offset);
    return target && (!target.mention || target.mention.block) ? { analysis: cursor.analysis, target } : undefined;
  }

  /** The URI of a path. For an open file it is spelled as the client spells it. */
  uriOf(path: string): string {
    return this.open.keys().find((uri) => pathOfUri(uri) === path) ?? uriOfPath(path);
  }

  isTooLarge(uri: string): boolean {
    return (this.open.get(uri)?.getText().length ?? 0) > MAX_FILE_BYTES;
  }

  #setBuffer(uri: string, text: string | undefined): void {
    const path = pathOfUri(uri);
    if (path) this.workspace.setBuffer(path, text);
  }
}
