import { readSheets, sheetAsText, type Sheet } from '../core/glossary/formats/table/workbook';
import { whyUnreadable } from '../host/files';
import { UserError } from '../host/user-error';
import type { View } from '../project/view';

/** One sheet of a workbook, with a line for each row. */
export function sheetText(view: View, path: string, name: string): string {
  const refusal = view.confinement.problemWith(path);
  if (refusal) throw new UserError(refusal.message);
  const sheet = sheetsOf(view, path).find((one) => one.name === name);
  if (!sheet) throw new UserError(`${view.nameOf(path)} has no sheet “${name}”.`);
  return sheetAsText(sheet);
}

function sheetsOf(view: View, path: string): Sheet[] {
  try {
    return readSheets(view.files.readBytes(path));
  } catch (error) {
    throw new UserError(`${view.nameOf(path)} ${whyUnreadable(error)}.`);
  }
}
