import { pathToFileURL } from 'node:url';
import type { BrowserContext } from 'playwright-core';
import { afterEach, beforeAll, beforeEach, expect, onTestFinished } from 'vitest';
import { SEARCH_VIEW } from '../../../client/src/search/search-view';
import { launchBrowser, PATIENCE, photographFailures } from './browser';
import { SearchView } from './search-view';
import { commands, workbench } from './vscode';
import { hostWebview } from './webview-host';

/** The room that each view has in an editor's window of 1280 by 800. */
const SIDE_BAR = { width: 300, height: 470 };
const EDITOR_AREA = { width: 930, height: 708 };

let browser: BrowserContext;

/** One browser for all pages. A test fails if a page throws an error, or the client shows one. */
export function useBrowser() {
  beforeAll(async () => {
    const launched = await launchBrowser();
    browser = await launched.newContext({ locale: 'en-US' });
    browser.setDefaultTimeout(PATIENCE);
    browser.on('weberror', (failure) => workbench.errors.push(failure.error().message));
    return () => launched.close();
  });
  afterEach(() => expect(workbench.errors.splice(0)).toEqual([]));
  photographFailures(() => browser.pages());
}

/** One page for a suite, since a new one costs more than most tests. Each test finds the box empty. */
export function useSearchView() {
  const view = new SearchView();
  beforeAll(async () => {
    view.page = view.frame = await openSearchPage();
    return () => view.page.close();
  });
  beforeEach(async () => {
    await view.page.setViewportSize(SIDE_BAR);
    await view.box.fill('');
  });
  return view;
}

export function openSearchPage() {
  return openPage(SIDE_BAR, (host) => workbench.viewProviders.get(SEARCH_VIEW).resolveWebviewView(host));
}

/** Opens the sidebar's search in a tab, which closes when the test ends. */
export async function openSearchTab() {
  const page = await openPage(EDITOR_AREA, (host) => {
    workbench.nextPanel = host;
    return commands.executeCommand('terraphim.openSearchInEditor');
  });
  onTestFinished(() => page.close());
  return new SearchView(page);
}

/** The page closes when the test ends. */
export async function openGraphPage({ size = EDITOR_AREA, centre = undefined } = {}) {
  const page = await openPage(size, (host) => {
    workbench.nextPanel = host;
    return commands.executeCommand('terraphim.showGraph', centre);
  });
  onTestFinished(() => page.close());
  return page;
}

/** The page closes when the test ends. */
export async function openReportTab() {
  const page = await openPage(EDITOR_AREA, (host) => {
    workbench.nextPanel = host;
    return commands.executeCommand('terraphim.report');
  });
  onTestFinished(() => page.close());
  return page;
}

/** A file, as a browser opens it. The page closes when the test ends. */
export async function openFile(file: string) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(pathToFileURL(file).href);
  return page;
}

async function openPage(size: typeof SIDE_BAR, handToClient: (host) => unknown) {
  const page = await browser.newPage();
  await page.setViewportSize(size);
  const host = await hostWebview(page);
  await handToClient(host);
  await host.load();
  return page;
}
