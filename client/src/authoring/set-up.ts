import * as vscode from 'vscode';
import { AdoptGlossaryRequest, SetUpRequest, type TemplateId } from '../../../server/src/protocol';
import { activeEditor, chooseFolder, registerCommand } from '../commands';
import type { ServerConnection } from '../server-connection';
import { unlinked } from '../wording';
import { offerWhatIsThere } from './adopt';
import { reportFiles } from './report-files';

const TEMPLATES: (vscode.QuickPickItem & { template: TemplateId })[] = [
  { template: 'glossary', label: 'Plain glossary', detail: 'A few terms, to replace with your own' },
  { template: 'frontend', label: 'Front-end', detail: 'Accessibility, CSS, components, performance and Svelte' },
  { template: 'rust', label: 'Rust', detail: 'Ownership, traits, errors and async' },
  { template: 'python', label: 'Python', detail: 'Typing, packaging, testing and async' },
];

/** The two ways to a first glossary that need no writing: the files that the project has, or a template. */
export function registerSetUp(context: vscode.ExtensionContext, server: ServerConnection): void {
  registerCommand(context, 'terraphim.setUp', async () => {
    const folder = (await chooseFolder())?.toString();
    if (!folder || (await offerWhatIsThere(server, folder))) return;
    const placeHolder = 'Choose a glossary to start from. No file of yours is overwritten.';
    const picked = await vscode.window.showQuickPick(TEMPLATES, { title: 'Set Up', placeHolder });
    if (picked) await reportFiles(await server.request(SetUpRequest, { folder, template: picked.template }));
  });

  registerCommand(context, 'terraphim.useAsGlossary', async (file?: vscode.Uri) => {
    const document = await vscode.workspace.openTextDocument(file ?? activeEditor().document.uri);
    if (document.isUntitled || document.isDirty) throw new Error('Save the file first.');
    const { gain, config } = await server.request(AdoptGlossaryRequest, { uri: document.uri.toString() });
    const where = vscode.workspace.asRelativePath(vscode.Uri.parse(config));
    void vscode.window.showInformationMessage(
      `Found ${gain}. The file is recorded as a glossary in ${unlinked(where)}.`,
    );
  });
}
