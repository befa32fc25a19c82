import { randomUUID } from 'node:crypto';
import { Uri, ViewColumn, window, type Disposable, type Webview, type WebviewPanel } from 'vscode';
import { showFailure } from './commands';

type Bundle = 'search-view' | 'graph-view' | 'report-view';

/** Loads one of our bundles into a webview that may run nothing else, and reach no host. */
export function loadPage(webview: Webview, extension: Uri, bundle: Bundle, title: string): void {
  const dist = Uri.joinPath(extension, 'dist');
  const asset = (ending: string): string => webview.asWebviewUri(Uri.joinPath(dist, bundle + ending)).toString();
  const nonce = randomUUID();
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    `style-src ${webview.cspSource}`,
    `font-src ${webview.cspSource}`,
    `script-src 'nonce-${nonce}'`,
  ];
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <title>${title}</title>
    <link rel="stylesheet" href="${asset('.css')}">
  </head>
  <body><script nonce="${nonce}" src="${asset('.js')}"></script></body>
</html>`;
}

/** Where a file can open without covering the panel. */
export function columnBeside(panel: WebviewPanel | undefined): ViewColumn {
  return (
    window.tabGroups.all.find(({ viewColumn }) => viewColumn !== panel?.viewColumn)?.viewColumn ?? ViewColumn.Beside
  );
}

/** Handles a page's messages. Each comes from something that the user did, so a failure is shown to them. */
export function receive<Message>(webview: Webview, handle: (message: Message) => Promise<unknown>): Disposable {
  return webview.onDidReceiveMessage((message: Message) => handle(message).catch(showFailure));
}
