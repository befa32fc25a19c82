/** The client's own search and graph code, between the built server and the built pages. Only the editor is missing. */
import fs from 'node:fs';
import path from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { registerGraph } from '../../../client/src/graph/register-graph';
import { registerRoles } from '../../../client/src/roles';
import { registerSearch } from '../../../client/src/search/register-search';
import { SEARCH_VIEW } from '../../../client/src/search/search-view';
import { ROOT } from '../../../scripts/support/programs.mjs';
import { launchBrowser, PATIENCE, photographFailures } from './browser';
import { BuiltServer } from './built-server';
import { fill, scratchFolder, type Contents } from './folders';
import { commands, Uri, workbench, workspace } from './vscode';
import { hostWebview } from './webview-host';

/** The room that each view has in an editor's window of 1280 by 800. */
const SIDE_BAR = { width: 300, height: 470 };
const EDITOR_AREA = { width: 930, height: 708 };

let browser: BrowserContext;

/** One browser for a file's tests. Each test opens its own pages, and fails if one of them or the client does. */
export function useBrowser() {
  let errors: string[];
  workbench.errors.event((message) => errors.push(message));
  beforeAll(async () => {
    const launched = await launchBrowser();
    browser = await launched.newContext({ locale: 'en-US' });
    browser.setDefaultTimeout(PATIENCE);
    browser.on('weberror', (failure) => errors.push(failure.error().message));
    return () => launched.close();
  });
  beforeEach(() => {
    errors = [];
    return () => Promise.all(browser.pages().map((page) => page.close()));
  });
  afterEach(() => expect(errors).toEqual([]));
  photographFailures(() => browser.pages());
}

interface Project extends Contents {
  /** The open folders, from the project's root. */
  folders?: string[];
  /** Called as the server starts, for its environment. */
  env?: () => Record<string, string>;
}

/** A folder and a server for a suite. The client starts afresh for each test. */
export function useProject({ folders = ['.'], env, ...contents }: Project) {
  const project = { root: '', server: undefined as BuiltServer };

  beforeAll(async () => {
    const home = scratchFolder();
    project.root = path.join(home, 'project');
    fill(project.root, contents);
    project.server = new BuiltServer({ HOME: home, USERPROFILE: home, ...env?.() });
    const open = folders
      .map((name) => path.join(project.root, name))
      .map((folder) => ({ name: path.basename(folder), uri: Uri.file(folder) }));
    workspace.workspaceFolders = open.length > 0 ? open : undefined;
    await project.server.open(open.map(({ name, uri }) => ({ name, uri: uri.toString() })));
    return async () => {
      await project.server.stop();
      fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    };
  });

  beforeEach(() => {
    const context = { extensionUri: Uri.file(ROOT), subscriptions: [] };
    registerRoles(context, project.server);
    registerGraph(context, project.server, registerSearch(context, project.server).onConcepts);
    return () => context.subscriptions.forEach((subscription) => subscription.dispose());
  });

  return project;
}

export function openSearchPage() {
  return openPage(SIDE_BAR, (view) => workbench.viewProviders.get(SEARCH_VIEW).resolveWebviewView(view));
}

export function openGraphPage() {
  return openPage(EDITOR_AREA, (panel) => {
    workbench.nextPanel = panel;
    return commands.executeCommand('terraphim.showGraph');
  });
}

async function openPage(size: typeof SIDE_BAR, handToClient: (host) => unknown) {
  const page = await browser.newPage();
  await page.setViewportSize(size);
  const host = await hostWebview(page);
  await handToClient(host);
  await host.load();
  return page;
}
