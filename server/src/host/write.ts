/** The one way to write a file. The text goes into a file beside it, which takes its place only once it is whole. */
import { isUtf8 } from 'node:buffer';
import {
  accessSync,
  appendFileSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import path from 'node:path';
import { readTextFile, realPath, statOf } from './disk';
import { heldWrites } from './dry-run';
import { whyUnreadable } from './files';
import { announceTemporary, othersAtWorkIn, temporaryPath } from './temporary';
import { UserError } from './user-error';

export interface WriteOptions {
  /** What a message calls the file. By default its path. */
  name?: string;
  /** By default a file keeps the permissions that it has. */
  mode?: number;
}

const CAUSES: Record<string, string> = {
  ENOSPC: 'The disk is full. Free some space, and try again.',
  EDQUOT: 'Your disk quota is used up. Free some space, and try again.',
  EFBIG: 'It would be larger than this system allows. Raise the limit on file size (ulimit -f).',
  EROFS: 'The disk is read-only.',
  EBUSY: 'It is in use, or is mounted on its own. Close it, or mount its folder.',
  EACCES: 'Check its permissions, and those of its folder.',
  EPERM: 'Check its permissions, and those of its folder.',
  EEXIST: 'A part of its path is a file, not a folder.',
  ENOTDIR: 'A part of its path is a file, not a folder.',
};

/** A folder is searched for the leftovers of killed runs once, and not for each of its files. */
const tidiedFolders = new Set<string>();

/** Writes the whole file or leaves it unchanged. It creates the folder, and writes through a symbolic link. */
export function writeFile(file: string, content: string | Uint8Array, { name = file, mode }: WriteOptions = {}): void {
  writing(name, () => {
    const target = realPath(file);
    const old = replaceable(target, name);
    if (heldWrites()?.set(file, Buffer.from(content).toString())) return;

    const folder = path.dirname(target);
    mkdirSync(folder, { recursive: true });
    if (!tidiedFolders.has(folder)) othersAtWorkIn(folder, 'tmp');
    tidiedFolders.add(folder);

    const temporary = temporaryPath(folder, 'tmp');
    const removeTemporary = announceTemporary(temporary);
    try {
      writeAndFlush(temporary, content, old, mode ?? old?.mode);
      renameSync(temporary, target);
    } finally {
      removeTemporary();
    }
  });
}

/** Never overwrites. Returns whether it wrote. */
export function createFile(file: string, content: string | Uint8Array): boolean {
  const isThere = writing(file, () => lstatSync(file, { throwIfNoEntry: false }) !== undefined);
  if (!isThere) writeFile(file, content);
  return !isThere;
}

/**
 * Changes a text file, or starts one from the empty text. `edit` sees no BOM, and the file keeps the one that it has.
 * A file that is not UTF-8 is refused, since writing it back would damage the bytes that could not be read.
 */
export function editFile(file: string, edit: (text: string) => string, options: WriteOptions = {}): void {
  const { name = file } = options;
  let text = '';
  let bytes = Buffer.alloc(0);
  try {
    if (statOf(file)) [text, bytes] = [readTextFile(file), readFileSync(file)];
    text =
      heldWrites()
        ?.get(file)
        ?.replace(/^\uFEFF/, '') ?? text;
  } catch (error) {
    throw new UserError(`${name} ${whyUnreadable(error)}. It was not changed.`);
  }
  const edited = edit(text);
  if (edited === text) return;
  if (!isUtf8(bytes)) throw new UserError(notUtf8Notice(name));
  writeFile(file, bytes.toString('utf8', 0, 3) === '\uFEFF' ? `\uFEFF${edited}` : edited, options);
}

/** A file's text with its BOM, for a dry run. Throws those errors of `editFile` that can be known without writing. */
export function readForEdit(file: string, { name = file }: WriteOptions = {}): string {
  return writing(name, () => {
    const [bytes, target] = [readFileSync(file), realPath(file)];
    if (!isUtf8(bytes)) throw new UserError(notUtf8Notice(name));
    replaceable(target, name);
    accessSync(path.dirname(target), constants.W_OK);
    return bytes.toString('utf8');
  });
}

export function notUtf8Notice(name: string): string {
  return `${name} was not changed, as it is not UTF-8. Save it as UTF-8.`;
}

/** Adds a line to a private log. A kill or a full disk may leave it unfinished, and `dropTornLine` then removes it. */
export function appendLine(file: string, line: string): void {
  writing(file, () => appendFileSync(file, `${line}\n`, { mode: 0o600, flush: true }));
}

export function dropTornLine(file: string): void {
  if (statOf(file)) writing(file, () => truncateSync(file, readFileSync(file).lastIndexOf('\n') + 1));
}

/** Runs `write`, and turns a system error into a message with the file, the cause and the fix. */
export function writing<T>(name: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new UserError(`${name} cannot be written (${code}). ${CAUSES[code] ?? ''}`.trim()) : error;
  }
}

/** The stats of the file that a write would replace, if there is one. Throws if it must not be replaced. */
function replaceable(target: string, name: string): Stats | undefined {
  const old = lstatSync(target, { throwIfNoEntry: false });
  const obstacle = old && obstacleOf(old);
  if (obstacle) throw new UserError(`${name} was not changed, as it ${obstacle}.`);
  return old;
}

/** Completes "It …". */
function obstacleOf(old: Stats): string | undefined {
  if (old.isSymbolicLink()) return 'is a link to nothing. Create the file that it names, or remove the link';
  if (!old.isFile()) return 'is not a regular file';
  if ((old.mode & 0o222) === 0) return 'is read-only';
  // Replacing it would leave the other links with the old text, and a write in place could be cut short.
  if (old.nlink > 1) return 'has other hard links. Replace it with a copy or a symbolic link, and try again';
  return undefined;
}

function writeAndFlush(temporary: string, content: string | Uint8Array, old?: Stats, mode?: number): void {
  // An earlier process with our id may have left this file.
  rmSync(temporary, { force: true });
  const descriptor = openSync(temporary, 'wx', mode);
  try {
    // Unlike `writeSync`, this continues after a short write, and so reports the error that caused it.
    writeFileSync(descriptor, content);
    if (old) whereSupported(() => fchownSync(descriptor, old.uid, old.gid));
    if (mode !== undefined) whereSupported(() => fchmodSync(descriptor, mode));
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Ignores a refusal. Only root may change a file's owner, and some disks keep neither owners nor permissions. */
function whereSupported(change: () => void): void {
  try {
    change();
  } catch (error) {
    if (!['EPERM', 'EINVAL', 'ENOSYS', 'ENOTSUP'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}
