import path from 'node:path';
import * as z from 'zod/mini';
import { statOf } from '../host/files';
import { listFiles } from '../host/ripgrep';
import { UserError } from '../host/user-error';
import { described } from './parameters';
import type { Session } from './session';

export const folderParameter = described(
  'A folder or file in the workspace or in a configured haystack. By default the workspace.',
  z.optional(z.string()),
);

export interface Listing {
  /** What the client called it. */
  written: string;
  folder: string;
  /** Whether the client named one file, which is then read whatever the ignore rules say. */
  isFile: boolean;
  files: string[];
}

/** The files that a tool may read at a path. ripgrep follows no symbolic link below it. */
export async function listAt(session: Session, given: string | undefined, signal: AbortSignal): Promise<Listing> {
  const written = given || session.nameOf(session.reach.folders[0] ?? session.project.folder);
  const at = session.confine(written);
  const stats = statOf(at);
  if (!stats) throw new UserError(`There is no file or folder at ${written}.`);
  if (!stats.isDirectory()) return { written, folder: path.posix.dirname(at), isFile: true, files: [at] };
  const files = (await listFiles(at, { signal })).filter((file) => !session.project.isExcluded(file));
  return { written, folder: at, isFile: false, files };
}
