import * as vscode from 'vscode';
import type { TemplateId } from '../../../server/src/protocol';
import { activeEditor, chooseFolder, registerCommand } from '../commands';
import type { ServerConnection } from '../server-connection';
import { adoptFile, offerWhatIsThere } from './adopt';
import { copyTemplate } from './copy-template';

const TEMPLATES: (vscode.QuickPickItem & { template: TemplateId })[] = [
  { template: 'glossary', label: 'Plain glossary', detail: 'A few terms, to replace with your own' },
  { template: 'frontend', label: 'Front-end', detail: 'Accessibility, CSS, components, performance and Svelte' },
  { template: 'rust', label: 'Rust', detail: 'Ownership, traits, errors and async' },
  { template: 'python', label: 'Python', detail: 'Typing, packaging, testing and async' },
];

/** Registers the commands that give a project its first glossary, from the files that it has or from a template. */
export function registerSetUp(context: vscode.ExtensionContext, server: ServerConnection): void {
  registerCommand(context, 'terraphim.setUp', async () => {
    const folder = (await chooseFolder())?.toString();
    if (!folder || (await offerWhatIsThere(server, folder))) return;
    const placeHolder = 'Choose a glossary to start from. No file of yours is overwritten.';
    const picked = await vscode.window.showQuickPick(TEMPLATES, { title: 'Set Up', placeHolder });
    if (picked) await copyTemplate(server, folder, picked.template);
  });

  registerCommand(context, 'terraphim.useAsGlossary', async (file?: vscode.Uri) => {
    const document = await vscode.workspace.openTextDocument(file ?? activeEditor().document.uri);
    if (document.isUntitled || document.isDirty) throw new Error('Save the file first.');
    await adoptFile(server, document.uri);
  });
}
