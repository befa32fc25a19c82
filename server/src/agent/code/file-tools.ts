/** The model's read, write and edit tools. The message of any error that they throw is sent to the model. */
import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync } from 'node:fs';
import { clip } from '../../core/text/clip';
import { lineEndOf } from '../../core/text/lines';
import { readTextFile, statOf } from '../../host/disk';
import { whyUnreadable } from '../../host/files';
import { UserError } from '../../host/user-error';
import type { UseOf } from './tools';

export function read(file: string, { path, line = 1 }: UseOf<'read'>, limit: number): string {
  const text = statOf(file)?.isDirectory() ? listing(file) : textOf(file, path);
  const lines = text.split(/(?<=\n)/);
  const first = Math.max(0, Math.floor(line) - 1);
  if (first >= lines.length) throw new UserError(`${path} ends at line ${lines.length}.`);
  let shown = clip(lines[first]!, limit);
  let next = first + 1;
  while (next < lines.length && shown.length + lines[next]!.length <= limit) shown += lines[next++];
  if (next < lines.length) return `${shown}[${lines.length - next} more lines. Read on from line ${next + 1}.]`;
  return shown || '[Empty.]';
}

/** The file's whole new text. An edit keeps its line ends and its BOM. */
export function changedText(file: string, use: UseOf<'write' | 'edit'>): string {
  if (statOf(file)?.isFile() === false) throw new UserError(`${use.path} is not a regular file.`);
  if (use.tool === 'write') return use.content;
  const text = textOf(file, use.path);
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) throw new UserError(`${use.path} is not UTF-8, so an edit would damage it.`);
  const withOwnEnds = (part: string): string => part.replace(/\r?\n/g, lineEndOf(text));
  const old = text.includes(use.old) ? use.old : withOwnEnds(use.old);
  const at = text.indexOf(old);
  if (at < 0) throw new UserError(`${use.path} does not hold that text. Read it, and copy the text exactly.`);
  if (text !== '' && text.includes(old, at + 1))
    throw new UserError(`${use.path} holds that text more than once. Give more of what surrounds it.`);
  const bom = bytes.toString().startsWith('\uFEFF') ? '\uFEFF' : '';
  return bom + text.slice(0, at) + withOwnEnds(use.new) + text.slice(at + old.length);
}

function listing(folder: string): string {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries
    .map((entry) => `${entry.name}${entry.isDirectory() ? '/' : ''}\n`)
    .sort()
    .join('');
}

function textOf(file: string, name: string): string {
  try {
    return readTextFile(file);
  } catch (error) {
    throw new UserError(`${name} ${whyUnreadable(error)}.`);
  }
}
