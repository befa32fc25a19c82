import { commands, Uri, ViewColumn, window, workspace, type Disposable, type WebviewPanel } from 'vscode';
import { ConceptsRequest, GraphRequest } from '../../../server/src/protocol';
import { LatestRequest } from '../latest-request';
import type { ServerConnection } from '../server-connection';
import { columnBeside, loadPage, receive } from '../webview-page';
import type { FromGraphPage, GraphState, ToGraphPage } from './messages';

/** About as many nodes as stay readable in one editor. A larger graph is shown one neighbourhood at a time. */
const MOST_NODES = 80;

/** The graph's tab. There is at most one, and it is created on demand. */
export class GraphPanel implements Disposable {
  #panel: WebviewPanel | undefined;
  #folder: string | undefined;
  #centre: string | undefined;
  #lit: string[] = [];
  /** The last reply, with the centre and the highlighted (`lit`) concepts of its request. */
  #state: Omit<GraphState, 'busy'> = { lit: [] };
  readonly #request = new LatestRequest();

  constructor(
    private readonly extension: Uri,
    private readonly server: ServerConnection,
  ) {}

  async show(centre: string | undefined, folder?: string): Promise<void> {
    if (!workspace.workspaceFolders?.length) throw new Error('Open a folder first. A glossary is kept in a folder.');
    // Keep the current folder while the graph's own tab is in front, as there is no active document then.
    if (folder || window.activeTextEditor || !this.#panel) this.#folder = folder ?? this.server.activeFolder()?.folder;
    this.#centre = centre;
    if (!this.#panel) return this.#create();
    this.#panel.reveal();
    await this.load();
  }

  light(names: string[]): void {
    this.#lit = names;
    if (names.length > 0) this.#centre = undefined;
    void this.load();
  }

  async load(): Promise<void> {
    if (!this.#panel?.visible) return;
    const pending = this.#ask();
    this.#draw();
    await pending;
  }

  /**
   * Reloads after a change, without the progress bar, which would flash at each pause in typing. A hidden graph is
   * reloaded when it is next shown.
   */
  async refresh(): Promise<void> {
    if (this.#panel?.visible) await this.#ask();
  }

  dispose(): void {
    this.#panel?.dispose();
  }

  #create(): void {
    // Kept while hidden, so that the pan, the zoom and the dragged nodes are as they were left.
    const options = { retainContextWhenHidden: true };
    const panel = (this.#panel = window.createWebviewPanel('terraphim.graph', 'Graph', ViewColumn.Active, options));
    receive(panel.webview, (message: FromGraphPage) => this.#handle(message));
    let { visible } = panel;
    panel.onDidChangeViewState(() => {
      if (panel.visible && !visible) void this.load();
      visible = panel.visible;
    });
    panel.onDidDispose(() => {
      this.#request.cancel();
      this.#panel = undefined;
      this.#state = { lit: [] };
    });
    loadPage(panel.webview, this.extension, 'graph-view', 'Graph');
  }

  async #ask(): Promise<void> {
    const [centre, lit] = [this.#centre, this.#lit];
    const params = { folder: this.#folder, focus: centre === undefined ? lit : [centre], limit: MOST_NODES };
    const outcome = await this.#request.run((token) => this.server.request(GraphRequest, params, token));
    if (!outcome) return;
    this.#state = { centre, lit, ...('reply' in outcome ? { graph: outcome.reply } : outcome) };
    this.#draw();
  }

  #draw(): void {
    this.#post({ type: 'state', state: { ...this.#state, busy: this.#request.busy } });
  }

  #post(message: ToGraphPage): void {
    void this.#panel?.webview.postMessage(message);
  }

  async #handle(message: FromGraphPage): Promise<unknown> {
    switch (message.type) {
      case 'ready':
        return this.load();
      case 'centre':
        this.#centre = message.id;
        return this.load();
      case 'listNames': {
        const concepts = await this.server.request(ConceptsRequest, { folder: this.#folder, withTerms: true });
        return this.#post({ type: 'names', names: concepts.map(({ id, name, terms = [] }) => ({ id, name, terms })) });
      }
      case 'open':
        return this.#open(message.id);
      case 'setUp':
        return commands.executeCommand('terraphim.setUp');
    }
  }

  /** Opens a concept's file beside the graph. The graph keeps the focus, so that the user can go on exploring. */
  async #open(id: string): Promise<void> {
    const node = this.#state.graph?.nodes.find((candidate) => candidate.id === id);
    if (!node) return;
    if (!node.location) throw new Error(`${node.name} comes from a thesaurus, and has no file to open.`);
    const { uri, range } = this.server.fromProtocol.asLocation(node.location);
    await window.showTextDocument(uri, {
      selection: range,
      viewColumn: columnBeside(this.#panel),
      preserveFocus: true,
    });
  }
}
