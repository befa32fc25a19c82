/**
 * Temporary files, which a killed process cannot remove. Each is announced in a note before it is made, so that the
 * next run finds it wherever it lies.
 */
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** No note, whatever it says, makes us remove a file that is named otherwise. */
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
 * The other running processes that have a file of this kind in a folder. The files of those that have ended are
 * removed, since their notes may have gone with a restart or a container.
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

/** Anyone can make a folder of that name where the temporary folder is shared. */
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

/** Tidying up must never fail the work that it serves. */
function quietly(tidy: () => void): void {
  try {
    tidy();
  } catch {
    // What is left is met again by a later run.
  }
}
