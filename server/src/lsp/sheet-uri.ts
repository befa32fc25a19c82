import { URI } from 'vscode-uri';
import { uriOfPath } from '../host/uris';

export const SHEET_SCHEME = 'terraphim-sheet';
export const SHEET_ENDING = '.tsv';

/** The URI of a sheet, as if the workbook were a folder. A sheet's name cannot contain a slash. */
export function uriOfSheet(workbook: string, sheet: string): string {
  const uri = URI.parse(uriOfPath(workbook));
  return uri.with({ scheme: SHEET_SCHEME, path: `${uri.path}/${sheet}${SHEET_ENDING}` }).toString();
}
