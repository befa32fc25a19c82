/** The last download of a glossary, in the user's cache: the file itself, and a note about it in the same folder. */
import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { extensionOf } from '../../core/text/paths';
import { DISK } from '../../host/disk';
import { cacheFolder } from '../../host/user-folders';
import { writeFile } from '../../host/write';

const NOTE = 'about.json';
const PRIVATE = { mode: 0o600 };

const noteSchema = z.object({
  version: z.literal(1),
  sha256: z.string(),
  fetchedAt: z.iso.datetime(),
  etag: z.optional(z.string()),
  lastModified: z.optional(z.string()),
  /** The file ending that the Content-Type implied, or empty. */
  ending: z.string().check(z.regex(/^(?:\.\w+)*$/)),
});

export interface Copy extends Omit<z.infer<typeof noteSchema>, 'version' | 'sha256'> {
  bytes: Uint8Array;
}

/** The folder is named by a hash, as the URL may hold a token. The file keeps its ending, for the editor that opens it. */
export function keptPathOf(url: URL, servedEnding = ''): string {
  const ending = servedEnding || (/^\.\w{1,16}$/.exec(extensionOf(url.pathname))?.[0] ?? '');
  return `${cacheFolder()}/glossaries/${hashOf(url.href).slice(0, 32)}/glossary${ending}`;
}

/** Undefined if there is none, or if it was changed, or written by a later release. */
export function readKeptCopy(url: URL): Copy | undefined {
  try {
    const { sha256, fetchedAt, etag, lastModified, ending } = noteSchema.parse(JSON.parse(DISK.read(notePathOf(url))));
    const bytes = DISK.readBytes(keptPathOf(url, ending));
    return hashOf(bytes) === sha256 ? { bytes, fetchedAt, etag, lastModified, ending } : undefined;
  } catch {
    return undefined;
  }
}

/** Throws a `UserError` if the cache cannot be written. */
export function keepCopy(url: URL, { bytes, ...about }: Copy): void {
  writeFile(keptPathOf(url, about.ending), bytes, PRIVATE);
  writeFile(notePathOf(url), `${JSON.stringify({ version: 1, sha256: hashOf(bytes), ...about }, null, 2)}\n`, PRIVATE);
}

function notePathOf(url: URL): string {
  return keptPathOf(url).replace(/[^/]*$/, NOTE);
}

function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}
