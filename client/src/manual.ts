import * as vscode from 'vscode';
import { registerCommand } from './commands';

/** The extension's page cannot link to the files that come with it, so a command opens the manual. */
export function registerManual(context: vscode.ExtensionContext): void {
  const contents = vscode.Uri.joinPath(context.extensionUri, 'docs', 'README.md');
  registerCommand(context, 'terraphim.openManual', () =>
    vscode.commands.executeCommand('markdown.showPreview', contents),
  );
}
