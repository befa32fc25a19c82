import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ROOT } from '../../../scripts/support/programs.mjs';
import { writeFiles } from '../../support/server';

export interface Contents {
  /** A folder of this repository to start from, such as `examples`. */
  copy?: string;
  /** A function is called as late as can be, for files that hold a port. */
  files?: Record<string, string> | (() => Record<string, string>);
}

/** A folder that outlives a test. Its maker removes it. */
export function scratchFolder() {
  return fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'lens-')));
}

export function fill(root: string, { copy, files = {} }: Contents) {
  fs.mkdirSync(root, { recursive: true });
  if (copy) fs.cpSync(path.join(ROOT, copy), root, { recursive: true });
  writeFiles(root, typeof files === 'function' ? files() : files);
}
