import path from 'node:path';
import type { Page } from 'playwright-core';
import { Emitter } from 'vscode-languageserver-protocol/node';
import { ROOT } from '../../../scripts/support/programs.mjs';
import { editorStyles } from './themes';
import { unused } from './vscode';

/** The page's requests are answered from here, so this name is never looked up. */
const ORIGIN = 'https://webview.invalid';

/**
 * Makes a plain page the `WebviewView` or `WebviewPanel` that the client draws in. `load` shows the client's own
 * HTML, under its own content security policy.
 */
export async function hostWebview(page: Page) {
  const fromPage = new Emitter();
  const webview = {
    html: '',
    cspSource: ORIGIN,
    asWebviewUri: (uri) => `${ORIGIN}/${path.basename(uri.path)}`,
    onDidReceiveMessage: fromPage.event,
    // As in the editor, a message goes as JSON, and one to a page that has closed is dropped.
    postMessage: (message) =>
      page.evaluate((json) => window.postMessage(JSON.parse(json)), JSON.stringify(message)).catch(() => false),
  };

  await page.route(`${ORIGIN}/*`, (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname !== '/') return route.fulfill({ path: path.join(ROOT, 'dist', pathname) });
    // The editor's styles come before the policy, which would refuse them.
    const body = webview.html.replace('<head>', `<head><style>${editorStyles()}</style>`);
    return route.fulfill({ contentType: 'text/html', body });
  });
  await page.exposeFunction('toExtension', (json) => fromPage.fire(JSON.parse(json)));
  await page.addInitScript(() => {
    let state;
    // A test that something was not asked for reads this.
    window.posted = [];
    window.acquireVsCodeApi = () => ({
      postMessage(message) {
        window.posted.push(message);
        void window.toExtension(JSON.stringify(message));
      },
      getState: () => state,
      setState: (next) => (state = next),
    });
  });

  return {
    webview,
    visible: true,
    onDidChangeVisibility: unused,
    onDidChangeViewState: unused,
    onDidDispose: (listener) => page.once('close', listener),
    reveal() {},
    dispose() {},
    load: () => page.goto(ORIGIN),
  };
}
