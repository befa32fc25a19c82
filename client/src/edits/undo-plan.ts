/** What Undo does to one file, given the file before the change, after it, and now. */
import { takeBack } from './take-back';

export interface FileState {
  /** What is on the disk. Undefined if there is no such file. */
  bytes?: Buffer;
  /** What an editor shows, saved or not, with `\n` at the ends of lines. */
  text: string;
  isUnsaved: boolean;
}

export interface UndoPlan {
  /** What the disk should hold, if that differs. Null removes the file. */
  bytes?: Buffer | null;
  /** The text to put in the editor, if writing to the disk is not enough. */
  text?: string;
  /** False if part of the change is kept because a later edit touches it. */
  isWhole: boolean;
}

export function isSameState(one: FileState, other: FileState): boolean {
  return one.text === other.text && isSameBytes(one.bytes, other.bytes);
}

export function planUndo(before: FileState, after: FileState, now: FileState): UndoPlan {
  if (isSameState(before, now)) return { isWhole: true };
  if (!exists(before)) return isSameState(after, now) ? { bytes: null, isWhole: true } : { isWhole: !exists(now) };
  if (!exists(after)) return exists(now) ? { isWhole: false } : { bytes: before.bytes, isWhole: true };
  if (!exists(now)) return { isWhole: false };

  // The old bytes lack the user's unsaved work, so revert the editor's text and do not restore them.
  if (before.isUnsaved || !before.bytes || !after.bytes || !now.bytes)
    return takeBack(before.text, after.text, now.text);
  const onDisk = takeBack(
    before.bytes.toString('latin1'),
    after.bytes.toString('latin1'),
    now.bytes.toString('latin1'),
  );
  const restored = Buffer.from(onDisk.text, 'latin1');
  const bytes = restored.equals(now.bytes) ? undefined : restored;
  const isInEditor = now.isUnsaved || after.isUnsaved;
  return isInEditor ? { bytes, ...takeBack(before.text, after.text, now.text) } : { bytes, isWhole: onDisk.isWhole };
}

function exists({ bytes, isUnsaved }: FileState): boolean {
  return bytes !== undefined || isUnsaved;
}

function isSameBytes(one: Buffer | undefined, other: Buffer | undefined): boolean {
  return one && other ? one.equals(other) : one === other;
}
