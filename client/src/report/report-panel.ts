import { isDeepStrictEqual } from 'node:util';
import { Disposable, ViewColumn, window, workspace, type Uri, type WebviewPanel } from 'vscode';
import { ReportProgressNotification, ReportRequest, type DrawnReport } from '../../../server/src/protocol';
import { LatestRequest } from '../latest-request';
import type { ServerConnection } from '../server-connection';
import { columnBeside, loadPage, receive } from '../webview-page';
import { change, copyAsMarkdown, findInFiles, openPlace, saveAsHtml, type ChangeAction } from './actions';
import { watchFolder } from './folder-changes';
import type { FromReportPage, ReportState, ToReportPage } from './messages';

const TITLE = 'Terminology Report';

/** The tab of one folder's report. */
export class ReportPanel implements Disposable {
  readonly #panel: WebviewPanel;
  readonly #request = new LatestRequest();
  #report: DrawnReport | undefined;
  #edition = 0;
  /** Whether the page has removed a finished row since it was drawn. */
  #lacksRows = false;
  #state: ReportState = { phase: 'reading' };
  /** Whether something has changed since the last reading began. */
  #isBehind = false;
  /** Whether the user made that change from this tab, and so is waiting to see its result. */
  #isAwaited = false;
  /** How many changes are being planned or previewed. */
  #changing = 0;
  #isClosed = false;

  constructor(
    extension: Uri,
    private readonly server: ServerConnection,
    private readonly folder: Uri,
    onClose: () => void,
  ) {
    const hasOthers = (workspace.workspaceFolders?.length ?? 0) > 1;
    const title = hasOthers ? `${TITLE}: ${workspace.getWorkspaceFolder(folder)?.name}` : TITLE;
    // Kept while hidden, so that it is scrolled and unfolded as it was left.
    const options = { retainContextWhenHidden: true, enableFindWidget: true };
    const panel = (this.#panel = window.createWebviewPanel('terraphim.report', title, ViewColumn.Active, options));
    const listeners = Disposable.from(
      receive(panel.webview, (message: FromReportPage) => this.#handle(message)),
      panel.onDidChangeViewState(() => void this.#catchUp()),
      watchFolder(server, folder, () => {
        this.#isBehind = true;
        void this.#catchUp();
      }),
      server.onNotification(ReportProgressNotification, ({ folder: read, percent }) => {
        if (read === folder.toString() && this.#request.busy) this.#enter({ phase: 'reading', percent });
      }),
    );
    panel.onDidDispose(() => {
      this.#isClosed = true;
      this.#request.cancel();
      listeners.dispose();
      onClose();
    });
    loadPage(panel.webview, extension, 'report-view', TITLE);
    void this.#read();
  }

  reveal(): void {
    this.#panel.reveal();
    if (this.#state.phase === 'cancelled' || this.#state.phase === 'failed') void this.#read();
  }

  dispose(): void {
    this.#panel.dispose();
  }

  async #read(): Promise<void> {
    this.#isBehind = this.#isAwaited = false;
    this.#enter({ phase: 'reading' });
    const params = { folder: this.folder.toString() };
    const outcome = await this.#request.run((token) => this.server.request(ReportRequest, params, token));
    if (!outcome) return;
    if ('reply' in outcome) this.#show(outcome.reply);
    this.#enter('reply' in outcome ? { phase: 'current' } : { phase: 'failed', error: outcome.error });
    await this.#catchUp();
  }

  /** A report that says the same is not drawn again, since a click that arrives during a redraw is lost. */
  #show(report: DrawnReport): void {
    if (!this.#lacksRows && isDeepStrictEqual(report, this.#report)) return;
    this.#report = report;
    this.#lacksRows = false;
    this.#edition++;
    this.#postReport();
  }

  /**
   * Makes the report again if files have changed. That reads the whole project, so it does not start while the tab is
   * hidden, while the user is typing, or after they have cancelled. A running report is not restarted, or a build that
   * keeps writing would never let one finish. A change made from this tab restarts it as soon as the tab is visible.
   */
  async #catchUp(): Promise<void> {
    if (this.#isClosed || !this.#isBehind || (this.#request.busy && !this.#isAwaited)) return;
    const isTyping = !this.#panel.active && window.activeTextEditor?.document.isDirty;
    const isWanted = this.#isAwaited || (!isTyping && this.#state.phase !== 'cancelled');
    if (this.#panel.visible && isWanted && this.#changing === 0) await this.#read();
    else if (this.#state.phase === 'current') this.#enter({ phase: 'outdated' });
  }

  async #handle(message: FromReportPage): Promise<void> {
    switch (message.type) {
      // A page loads again when its tab moves to another window.
      case 'ready':
        this.#postReport();
        return this.#enter(this.#state);
      case 'refresh':
        return this.#read();
      case 'cancel':
        if (!this.#request.busy) return;
        this.#request.cancel();
        return this.#enter({ phase: 'cancelled' });
      case 'copy':
        return copyAsMarkdown(this.server, this.folder);
      case 'save':
        return saveAsHtml(this.server, this.folder);
      case 'act': {
        const action = message.edition === this.#edition ? this.#report?.actions[message.action] : undefined;
        if (action?.kind === 'open') return openPlace(this.server, action, columnBeside(this.#panel));
        if (action?.kind === 'find') return findInFiles(action);
        return action && this.#change(action, message.row);
      }
    }
  }

  /**
   * Runs a button's change. A running report is cancelled, as it would slow the change down and then be out of date.
   * The row is marked as done at once, without waiting for the next report.
   */
  async #change(action: ChangeAction, row: string | undefined): Promise<void> {
    this.#changing++;
    if (this.#request.busy) {
      this.#request.cancel();
      this.#isBehind = true;
      this.#enter({ phase: 'outdated' });
    }
    try {
      if (!(await change(this.server, this.folder, action))) return;
      this.#isAwaited = true;
      if (row !== undefined) {
        this.#lacksRows = true;
        this.#post({ type: 'done', row });
      }
      // Take the focus back from the preview. A new concept keeps the focus, so that the user can describe it.
      if (action.kind !== 'define' && !this.#isClosed) this.#panel.reveal();
    } finally {
      this.#changing--;
      void this.#catchUp();
    }
  }

  #enter(state: ReportState): void {
    this.#state = state;
    this.#post({ type: 'state', state });
  }

  #postReport(): void {
    if (!this.#report) return;
    const { html, styles } = this.#report;
    this.#post({ type: 'report', report: { edition: this.#edition, html, styles } });
  }

  #post(message: ToReportPage): void {
    if (!this.#isClosed) void this.#panel.webview.postMessage(message);
  }
}
