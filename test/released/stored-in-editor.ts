import { URI } from 'vscode-uri';
import { eventually, startEditor } from '../support/editor';
import { storedProject } from './stored';

/** The language server on the stored project, once its glossary has loaded. An editor picks the role itself. */
export async function storedInEditor(role = 'Shop') {
  const { root, home, env } = await storedProject();
  const selectedRoles = { [URI.file(root).toString()]: role };
  const editor = await startEditor({}, { root, home, env, initializationOptions: { trusted: true, selectedRoles } });
  await eventually(() => editor.status()?.[0]?.concepts).toBeGreaterThan(0);
  return editor;
}
