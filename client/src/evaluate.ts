import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import * as vscode from 'vscode';
import type { EvaluationMessage } from '../../server/src/protocol';
import { chooseFolder, registerCommand } from './commands';
import { forkAgent } from './server-process';
import { unlinked } from './wording';

export function registerEvaluate(context: vscode.ExtensionContext): void {
  let isRunning = false;
  registerCommand(context, 'terraphim.evaluateChanges', async () => {
    if (!vscode.workspace.isTrusted)
      throw new Error("An evaluation runs the project's tests. Trust this folder first.");
    if (isRunning) throw new Error('An evaluation is running already.');
    const folder = await chooseFolder();
    if (!folder) return;
    isRunning = true;
    try {
      await vscode.workspace.saveAll();
      const report = await vscode.window.withProgress(
        { title: 'Evaluating changes', location: vscode.ProgressLocation.Notification, cancellable: true },
        (progress, token) => evaluate(context, folder, progress, token),
      );
      if (report) await vscode.commands.executeCommand('markdown.showPreview', vscode.Uri.file(report));
    } finally {
      isRunning = false;
    }
  });
}

/** Runs `terraphim-agent evaluate`, and returns the path of its report, or undefined if it was cancelled. */
async function evaluate(
  context: vscode.ExtensionContext,
  folder: vscode.Uri,
  progress: vscode.Progress<{ message: string }>,
  token: vscode.CancellationToken,
): Promise<string | undefined> {
  const child = forkAgent(context, ['evaluate'], folder.fsPath);
  let report: string | undefined;
  child.on('message', (message: EvaluationMessage) => {
    if ('report' in message) report = message.report;
    else progress.report({ message: unlinked(message.step) });
  });
  token.onCancellationRequested(() => child.connected && child.disconnect());
  const [errors] = await Promise.all([text(child.stderr!), text(child.stdout!), once(child, 'exit')]);
  if (token.isCancellationRequested) return undefined;
  if (report) return report;
  throw new Error(errors.trim().replace(/^Error: /, '') || 'The evaluation ended without a report.');
}
