/** Which lines of a file differ from an earlier text of it. */
import { diffArrays } from 'diff';
import { DIAGNOSTICS } from '../../core/features/diagnostics/index';
import type { LineRange } from '../../core/text/lines';
import type { View } from '../../project/view';
import type { FileFinding } from './file-findings';

/**
 * A diff takes time quadratic in its changes. Past this many, a line counts as old if the earlier text had it anywhere.
 */
const MOST_EDITS = 2000;

export class ChangedLines {
  /** Whether the file is new, or any line was added or removed. */
  readonly any: boolean;
  /** The changed lines, counted from 0. */
  readonly #lines = new Set<number>();

  constructor(before: string, after: string) {
    const [old, fresh] = [linesOf(before), linesOf(after)];
    const changes = diffArrays(old, fresh, { maxEditLength: MOST_EDITS });
    this.any = before === '' || (changes?.some(({ added, removed }) => added || removed) ?? true);
    if (changes) {
      let line = 0;
      for (const { added, removed, count } of changes) {
        if (added) for (let more = 0; more < count; more++) this.#lines.add(line + more);
        if (!removed) line += count;
      }
    } else {
      const known = new Set(old);
      for (const [line, text] of fresh.entries()) if (!known.has(text)) this.#lines.add(line);
    }
  }

  touches({ start, end }: LineRange): boolean {
    for (let line = start.line; line <= end.line; line++) if (this.#lines.has(line)) return true;
    return false;
  }
}

/** The findings that the changes since `before` can have caused. */
export function findingsOnChanges(view: View, path: string, findings: FileFinding[], before: string): FileFinding[] {
  if (findings.length === 0) return findings;
  const changed = new ChangedLines(before, textOrNothing(view, path));
  // Deleting a section can leave a checklist's item uncovered, far from any line that is new.
  return findings.filter(({ code, range }) => (DIAGNOSTICS[code].isAboutFile ? changed.any : changed.touches(range)));
}

/** A file's text, or nothing if it cannot be read. The check itself reports that. */
export function textOrNothing(view: View, path: string): string {
  try {
    return view.read(path);
  } catch {
    return '';
  }
}

/** The lines without their line ends, which in a checkout may differ from those in the repository. */
export function linesOf(text: string): string[] {
  return text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
}
