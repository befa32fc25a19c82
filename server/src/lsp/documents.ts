import { TextDocument } from 'vscode-languageserver-textdocument';
import { TextDocuments, type Connection, type TextDocumentPositionParams } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { documentFormatOf } from '../core/documents/formats/index';
import { targetAt, type Target } from '../core/features/hover/target';
import { Analysis } from '../core/match/analysis';
import { MAX_FILE_BYTES } from '../host/files';
import { pathOfUri } from '../host/paths';
import type { Project } from '../project/project';
import type { Workspace } from '../project/workspace';

/** The open documents, each analysed once for each version and graph. */
export class Documents {
  readonly open = new TextDocuments(TextDocument);
  readonly #analyses = new Map<string, { version: number; analysis: Analysis; current: boolean }>();

  constructor(
    connection: Connection,
    private readonly workspace: Workspace,
  ) {
    this.open.onDidChangeContent(({ document }) => this.#setBuffer(document.uri, document.getText()));
    this.open.onDidClose(({ document }) => {
      this.#analyses.delete(document.uri);
      this.#setBuffer(document.uri, undefined);
    });
    workspace.events.on('change', () => this.#analyses.forEach((cached) => (cached.current = false)));
    this.open.listen(connection);
  }

  /** An untitled document belongs to the first folder, and the commit box to its repository's. */
  projectOf(uri: string): Project | undefined {
    const repository = uri.startsWith('vscode-scm:') ? new URLSearchParams(URI.parse(uri).query).get('rootUri') : null;
    const project = this.workspace.projectFor(pathOfUri(repository ?? uri));
    return project ?? (repository ? this.workspace.projectFor() : undefined);
  }

  /** Undefined for a document that is closed, in no project, excluded or too large. */
  async analysisOf(uri: string): Promise<Analysis | undefined> {
    await this.projectOf(uri)?.whenLoaded();
    const document = this.open.get(uri);
    const project = this.projectOf(uri);
    const path = pathOfUri(uri);
    if (!document || !project || (path && project.isExcluded(path)) || this.isTooLarge(uri)) return undefined;
    const cached = this.#analyses.get(uri);
    const text = document.getText();
    if (cached?.current && cached.version === document.version && cached.analysis.text === text) return cached.analysis;
    const format = documentFormatOf(path, document.languageId);
    const analysis = new Analysis({ text, path, format }, project.graph, project.context, cached?.analysis);
    this.#analyses.set(uri, { version: document.version, analysis, current: true });
    return analysis;
  }

  async cursorOf(params: TextDocumentPositionParams): Promise<{ analysis: Analysis; offset: number } | undefined> {
    const analysis = await this.analysisOf(params.textDocument.uri);
    return analysis && { analysis, offset: analysis.lines.offsetAt(params.position) };
  }

  /** Never inside an identifier: there the editor would mix our answer with the language's own. */
  async proseTargetOf(params: TextDocumentPositionParams): Promise<{ analysis: Analysis; target: Target } | undefined> {
    const cursor = await this.cursorOf(params);
    const target = cursor && targetAt(cursor.analysis, cursor.offset);
    return target && (!target.mention || target.mention.block) ? { analysis: cursor.analysis, target } : undefined;
  }

  isTooLarge(uri: string): boolean {
    return (this.open.get(uri)?.getText().length ?? 0) > MAX_FILE_BYTES;
  }

  #setBuffer(uri: string, text: string | undefined): void {
    const path = pathOfUri(uri);
    if (path) this.workspace.setBuffer(path, text);
  }
}
