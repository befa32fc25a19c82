import * as vscode from 'vscode';
import type { FolderStatus } from '../../server/src/protocol';
import { registerCommand } from './commands';
import type { ServerConnection } from './server-connection';
import { counted, literal, unlinked } from './wording';

interface MenuItem extends vscode.QuickPickItem {
  run?: () => unknown;
}

const SHOW_MENU = 'terraphim.showMenu';
const SET_UP = 'terraphim.setUp';

/** The one status item, its menu, and the context keys that menus and welcome views read. */
export function registerStatus(context: vscode.ExtensionContext, server: ServerConnection): void {
  const item = vscode.window.createStatusBarItem('terraphim.status', vscode.StatusBarAlignment.Left);
  item.name = 'Terraphim Lens';
  item.command = SHOW_MENU;

  function update(): void {
    const status = server.activeFolder();
    const glossary = status && (status.concepts > 0 ? 'present' : status.adoptable.length > 0 ? 'found' : 'absent');
    void vscode.commands.executeCommand('setContext', 'terraphim.glossary', glossary);
    void vscode.commands.executeCommand('setContext', 'terraphim.hasRoles', status && status.roles.length > 1);
    if (!status && !server.gaveUp) return item.hide();
    const { icon, text, tooltip } = describe(status);
    item.text = `$(${icon}) ${literal(text)}`.trim();
    item.tooltip = tooltip;
    item.accessibilityInformation = { label: `Terraphim Lens: ${tooltip}`, role: 'button' };
    item.show();
  }

  context.subscriptions.push(item, server.onStatus(update), vscode.window.onDidChangeActiveTextEditor(update));
  registerCommand(context, SHOW_MENU, async () => {
    await (await vscode.window.showQuickPick(menu(server), { title: 'Terraphim Lens' }))?.run?.();
  });
}

function describe(status: FolderStatus | undefined): { icon: string; text: string; tooltip: string } {
  if (!status) return { icon: 'error', text: 'Terraphim stopped', tooltip: 'The server keeps crashing.' };
  const { concepts, terms, rules, problems, adoptable } = status;
  const role = status.roles.length > 1 ? [status.role] : [];
  if (problems.length > 0) {
    const text = [...role, `Glossary: ${counted(problems.length, 'problem')}`].join(' · ');
    return { icon: 'warning', text, tooltip: problems.map(({ message }) => message).join('\n') };
  }
  const offer = adoptable.length > 0 ? [`Set Up can adopt ${listed(adoptable)}.`] : [];
  const sizes = [
    ...(concepts > 0 ? [`The glossary has ${counted(concepts, 'concept')} and ${counted(terms, 'term')}.`] : []),
    ...(rules > 0 ? [`The word lists have ${counted(rules, 'rule')}.`] : []),
  ];
  const size = concepts > 0 ? [counted(concepts, 'concept')] : rules > 0 ? [counted(rules, 'rule')] : [];
  const text = [...role, ...size, ...(size.length === 0 && offer.length > 0 ? [`${adoptable.length} to adopt`] : [])];
  const tooltip = [...sizes, ...offer].join('\n') || 'This folder has no glossary.';
  return { icon: 'book', text: text.join(' · '), tooltip };
}

function listed(paths: string[]): string {
  return paths.length > 3 ? `${paths.slice(0, 2).join(', ')} and ${paths.length - 2} more` : paths.join(', ');
}

function menu(server: ServerConnection): MenuItem[] {
  const status = server.activeFolder();
  const showLog = { label: '$(output) Show Log', run: () => server.log.show() };
  if (!status) return [{ label: '$(debug-restart) Restart the Server', run: () => server.restart() }, showLog];
  const problems = status.problems.map(({ uri, message }) => problemItem(message, uri));
  const canAdopt = status.adoptable.length > 0;
  return [
    ...problems,
    { label: '', kind: vscode.QuickPickItemKind.Separator },
    ...(status.roles.length > 1 ? [commandItem('$(account) Select Role…', 'terraphim.selectRole', status.role)] : []),
    ...(canAdopt ? [commandItem('$(add) Adopt What This Project Has…', SET_UP, listed(status.adoptable))] : []),
    commandItem('$(search) Search', 'terraphim.openSearch'),
    ...(status.concepts > 0 ? [commandItem('$(book) Show Concepts', 'terraphim.concepts.focus')] : []),
    ...(status.concepts > 0 || canAdopt ? [] : [commandItem('$(add) Set Up a Glossary…', SET_UP)]),
    commandItem('$(graph) Terminology Report', 'terraphim.report'),
    commandItem('$(lightbulb) Suggest Concepts…', 'terraphim.suggestConcepts'),
    ...(vscode.workspace.isTrusted ? [] : [commandItem('$(shield) Manage Workspace Trust', 'workbench.trust.manage')]),
    showLog,
  ];
}

function commandItem(label: string, command: string, description = ''): MenuItem {
  return { label, description: literal(description), run: () => vscode.commands.executeCommand(command) };
}

/** A menu row for a problem. The row truncates a long message, so choosing it shows all of it and opens the file. */
function problemItem(message: string, uri: string | undefined): MenuItem {
  const file = uri === undefined ? undefined : vscode.Uri.parse(uri);
  return {
    label: `$(warning) ${literal(message)}`,
    run: async () => {
      void vscode.window.showWarningMessage(unlinked(message));
      const stat = file && (await vscode.workspace.fs.stat(file).then(undefined, () => undefined));
      if (stat && stat.type & vscode.FileType.File) await vscode.commands.executeCommand('vscode.open', file);
    },
  };
}
