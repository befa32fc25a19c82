/** An editor cannot show a workbook as text, so a definition in one leads to a read-only copy of its sheet. */
import { URI } from 'vscode-uri';
import { baseName, folderOf } from '../core/text/paths';
import { pathOfUri } from '../host/uris';
import { sheetText } from '../services/sheets';
import { explaining, viewOf, type LspSession } from './session';
import { SHEET_ENDING } from './sheet-uri';

export function registerSheets(session: LspSession): void {
  const { textDocumentContent } = session.connection.workspace;
  const shown = new Set<string>();

  textDocumentContent.on(
    explaining(({ uri }) => {
      const asked = URI.parse(uri);
      const workbook = asked.with({ scheme: 'file', path: folderOf(asked.path) }).toString();
      const view = viewOf(session, workbook);
      const text = sheetText(view, pathOfUri(workbook)!, baseName(asked.path).slice(0, -SHEET_ENDING.length));
      shown.add(uri);
      return { text };
    }),
  );

  // After a change, have the editor reload the sheets. It asks only for those that are still open.
  session.workspace.events.on('change', () => {
    for (const uri of shown) textDocumentContent.refresh(uri).catch(() => {});
    shown.clear();
  });
}
