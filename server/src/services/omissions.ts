/** What a piece of work skipped. The editor, the command line and the MCP server all report it in these words. */
import type { Unread } from '../core/documents/structure';
import type { Analysis } from '../core/match/analysis';
import { UserError } from '../host/user-error';
import { notUtf8Notice } from '../host/write';
import type { View } from '../project/view';

const MOST_SCOPES = 5;

export interface Omission {
  /** Undefined for a text that has no file. */
  file?: string;
  /** From 1. Undefined for a whole file, which the message then names. */
  line?: number;
  message: string;
}

export function noticeOf({ file, line, message }: Omission): string {
  if (line === undefined) return message;
  return `${file === undefined ? `Line ${line} of the text` : `${file}:${line}`}: ${message}`;
}

/** The notice for a text that has no file, and so was read without the glossaries of some folders. */
export function otherScopesNotice({ otherScopes }: View): string | undefined {
  if (otherScopes.length === 0) return undefined;
  const more = otherScopes.length > MOST_SCOPES ? ` and ${otherScopes.length - MOST_SCOPES} more` : '';
  const shown = otherScopes.slice(0, MOST_SCOPES).map((name) => `“${name}”`);
  return `The glossaries for ${shown.join(', ')}${more} do not apply here.`;
}

export function unreadIn(view: View, analysis: Analysis): Omission[] {
  return omissionsAt(view, analysis, analysis.structure.unread);
}

export function omissionsAt(view: View, document: Pick<Analysis, 'path' | 'lines'>, parts: Unread[]): Omission[] {
  const file = document.path && view.nameOf(document.path);
  return parts.map(({ start, message }) => ({ file, line: document.lines.positionAt(start).line + 1, message }));
}

/** Why a file gave no analysis, if the cause is that it cannot be read. */
export function unreadable(view: View, path: string): Omission[] {
  try {
    view.read(path);
    return [];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [{ file: view.nameOf(path), message: error.message }];
  }
}

/**
 * Why an editor must not be given an edit for this file: it would save U+FFFD over the bytes that it could not decode.
 * A file that is open in its right encoding has no U+FFFD, and so is safe.
 */
export function unsafeToEdit(view: View, path: string, text: string): Omission | undefined {
  if (!text.includes('\uFFFD') || view.files.isUtf8(path)) return undefined;
  return { file: view.nameOf(path), message: notUtf8Notice(view.nameOf(path)) };
}
