/** Tells the client when counts may be out of date. It counts nothing itself: only a view that is in sight asks again. */
import { CodeLensRefreshRequest } from 'vscode-languageserver/node';
import { documentFormatOf } from '../core/documents/formats/index';
import { UsesChangedNotification } from '../protocol';
import type { LspSession } from './session';

const PAUSE_MS = 500;
const IGNORE_FILE = /\/\.\w*ignore$/;
const GIT_OR_PACKAGES = /\/(?:\.git|node_modules)\//;

export function registerUseChanges({ connection, workspace, client }: LspSession): void {
  let timer: NodeJS.Timeout | undefined;

  function announce(): void {
    timer = undefined;
    if (client.hasOurCommands) connection.sendNotification(UsesChangedNotification, undefined).catch(() => {});
    const isGlossaryOpen = (): boolean =>
      [...workspace.buffers.keys()].some((path) => workspace.projectFor(path)?.view().graph.file(path));
    if (client.refreshesLenses && isGlossaryOpen()) connection.sendRequest(CodeLensRefreshRequest.type).catch(() => {});
  }

  /** Does not restart a running timer, or a build that keeps writing files would delay the notice for ever. */
  function announceSoon(): void {
    timer ??= setTimeout(announce, PAUSE_MS).unref();
  }

  function announceAfterTyping(): void {
    clearTimeout(timer);
    timer = undefined;
    announceSoon();
  }

  /** Any path that is not a file counts, since a moved or deleted folder is reported without its files. */
  function mayChangeUses(path: string): boolean {
    const project = workspace.projectFor(path);
    if (!project || GIT_OR_PACKAGES.test(path.slice(project.folder.length))) return false;
    return !!documentFormatOf(path) || IGNORE_FILE.test(path) || project.view().files.info(path)?.type !== 'file';
  }

  if (!client.hasOurCommands && !client.refreshesLenses) return;
  workspace.events.on('change', announceSoon);
  workspace.events.on('files', (paths) => !timer && paths.some(mayChangeUses) && announceSoon());
  workspace.events.on('buffer', (path) => documentFormatOf(path) && announceAfterTyping());
}
