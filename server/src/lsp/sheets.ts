/** An editor cannot show a workbook as text, so a definition in one leads to a read-only copy of its sheet. */
import { URI } from 'vscode-uri';
import { baseName, folderOf } from '../core/text/paths';
import { pathOfUri, uriOfPath } from '../host/uris';
import { sheetText } from '../services/sheets';
import { explaining, viewOf, type LspSession } from './session';

export const SHEET_SCHEME = 'terraphim-sheet';
const ENDING = '.tsv';

/** As if the workbook were a folder of sheets, whose names can hold no slash. */
export function uriOfSheet(workbook: string, sheet: string): string {
  const uri = URI.parse(uriOfPath(workbook));
  return uri.with({ scheme: SHEET_SCHEME, path: `${uri.path}/${sheet}${ENDING}` }).toString();
}

export function registerSheets(session: LspSession): void {
  const { textDocumentContent } = session.connection.workspace;
  const shown = new Set<string>();

  textDocumentContent.on(
    explaining(({ uri }) => {
      const asked = URI.parse(uri);
      const workbook = asked.with({ scheme: 'file', path: folderOf(asked.path) }).toString();
      const view = viewOf(session, workbook);
      const text = sheetText(view, pathOfUri(workbook)!, baseName(asked.path).slice(0, -ENDING.length));
      shown.add(uri);
      return { text };
    }),
  );

  // The editor asks again for those that are still open.
  session.workspace.events.on('change', () => {
    for (const uri of shown) textDocumentContent.refresh(uri).catch(() => {});
    shown.clear();
  });
}
