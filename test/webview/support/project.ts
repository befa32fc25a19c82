import fs from 'node:fs';
import path from 'node:path';
import { beforeAll } from 'vitest';
import { registerGraph } from '../../../client/src/graph/register-graph';
import { registerReport } from '../../../client/src/report/register-report';
import { registerRoles } from '../../../client/src/roles';
import { registerSearch } from '../../../client/src/search/register-search';
import { ROOT } from '../../../scripts/support/programs.mjs';
import { BuiltServer } from './built-server';
import { fill, scratchFolder, type Contents } from './folders';
import { Uri, workspace } from './vscode';

interface Project extends Contents {
  /** The open folders, from the project's root. */
  folders?: string[];
  /** Called as the server starts, for its environment. */
  env?: () => Record<string, string>;
  trusted?: boolean;
  /** Whether the server says when counts have changed. */
  tellsOfChanges?: boolean;
}

/** Opens a folder for a suite, in the built server and in the client's own search, graph and report code. */
export function useProject({ folders = ['.'], env, trusted = true, tellsOfChanges, ...contents }: Project) {
  const project = { root: '', server: undefined as BuiltServer };
  beforeAll(async () => {
    const home = scratchFolder();
    const root = (project.root = path.join(home, 'project'));
    fill(root, contents);
    const open = folders
      .map((name) => path.join(root, name))
      .map((to) => ({ name: path.basename(to), uri: Uri.file(to) }));
    workspace.workspaceFolders = open.length > 0 ? open : undefined;

    const server = (project.server = new BuiltServer({ HOME: home, USERPROFILE: home, ...env?.() }));
    await server.open(
      open.map(({ name, uri }) => ({ name, uri: uri.toString() })),
      { trusted, hasClientCommands: tellsOfChanges },
    );
    const context = { extensionUri: Uri.file(ROOT), subscriptions: [] };
    registerRoles(context, server);
    registerReport(context, server);
    registerGraph(context, server, registerSearch(context, server).onConcepts);

    return async () => {
      for (const subscription of context.subscriptions) subscription.dispose();
      await server.stop();
      fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    };
  });
  return project;
}
