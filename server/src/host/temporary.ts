/**
 * Temporary files. A killed process cannot remove its own, so each is first recorded in a note, from which the next run
 * finds it.
 */
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Only a file with such a name is ever removed, whatever a note says. */
const OUR_NAME = /^\.?terraphim-/;
const NAME_IN_FOLDER = /^\.terraphim-(\d+)\.(\w+)$/;

let notesWritten = 0;

/** This process's file of one kind in a folder that other processes may use too. */
export function temporaryPath(folder: string, kind: 'tmp' | 'lock', pid = process.pid): string {
  return `${folder}/.terraphim-${pid}.${kind}`;
}

/** Call this before a temporary file or folder is made. What it returns removes it. */
export function announceTemporary(temporary: string): () => void {
  const note = path.join(notesFolder(), `${process.pid}-${notesWritten++}`);
  quietly(() => {
    mkdirSync(notesFolder(), { recursive: true, mode: 0o700 });
    if (hasOwnNotesFolder()) writeFileSync(note, JSON.stringify(temporary), { flag: 'wx' });
  });
  return () => {
    remove(temporary);
    dropNote(note);
  };
}

/** Removes what processes that have ended announced and left behind. */
export function removeLeftovers(): void {
  quietly(() => {
    for (const name of hasOwnNotesFolder() ? readdirSync(notesFolder()) : []) {
      if (isRunning(Number.parseInt(name))) continue;
      const note = path.join(notesFolder(), name);
      quietly(() => {
        const temporary = JSON.parse(readFileSync(note, 'utf8')) as string;
        if (OUR_NAME.test(path.basename(temporary))) remove(temporary);
      });
      dropNote(note);
    }
  });
}

/**
 * The other running processes that have a file of this kind in a folder. The files of ended processes are removed here
 * too, since a restart or a new container may have lost their notes.
 */
export function othersAtWorkIn(folder: string, kind: 'tmp' | 'lock'): number[] {
  return readdirSync(folder).flatMap((name) => {
    const [, pid, ending] = NAME_IN_FOLDER.exec(name) ?? [];
    if (pid === undefined || Number(pid) === process.pid) return [];
    if (isRunning(Number(pid))) return ending === kind ? Number(pid) : [];
    remove(`${folder}/${name}`);
    return [];
  });
}

function notesFolder(): string {
  return path.join(os.tmpdir(), `terraphim-notes-${process.getuid?.() ?? 'user'}`);
}

/** Whether this user owns the folder of notes. In a shared temporary folder, anyone could have created it. */
function hasOwnNotesFolder(): boolean {
  const stats = lstatSync(notesFolder(), { throwIfNoEntry: false });
  return stats !== undefined && stats.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid);
}

function dropNote(note: string): void {
  quietly(() => {
    rmSync(note, { force: true });
    rmdirSync(notesFolder());
  });
}

function remove(temporary: string): void {
  quietly(() => rmSync(temporary, { recursive: true, force: true, maxRetries: 5 }));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Ignores errors, since a failure to tidy up must not fail the work itself. */
function quietly(tidy: () => void): void {
  try {
    tidy();
  } catch {
    // A later run tries again.
  }
}
