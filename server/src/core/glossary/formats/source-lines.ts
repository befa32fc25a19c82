/**
 * Lines that record their file, since an include may bring them in. The Sphinx, MyST and AsciiDoc readers share them.
 */
import { plainText } from '../../documents/formats/markdown/inline';
import type { InlinePiece } from '../../documents/inline-piece';
import { escapeMarkdown } from '../../text/escapes';
import { baseName, extensionOf, folderOf, isUnderFolder } from '../../text/paths';
import type { ConceptSource } from '../concept';
import type { GraphFile, Neighbours, SourceKind } from './format';

const MOST_INCLUDES = 1000;
const MOST_INCLUDED_TEXT = 10 * 2 ** 20;
const DEEPEST_INCLUDE = 16;
/** A paragraph is cut at this length, which is several times what a hover shows. */
export const LONGEST_PARAGRAPH = 5000;

export interface SourceLine {
  text: string;
  path: string;
  /** From 0. */
  number: number;
}

export function sourceLines(text: string, path: string): SourceLine[] {
  return text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map((line, number) => ({ text: line.trimEnd(), path, number }));
}

/**
 * The source of an entry whose name appears as `written` on its `first` line. It has no layout, so is not linked to.
 */
export function sourceAt(first: SourceLine, written: string, last: SourceLine, anchor?: string): ConceptSource {
  const character = Math.max(0, first.text.indexOf(written));
  const nameRange = {
    start: { line: first.number, character },
    end: { line: first.number, character: Math.min(first.text.length, character + written.length) },
  };
  return { path: first.path, anchor, nameRange, endLine: (last.path === first.path ? last : first).number + 1 };
}

/** Writes the pieces as inline Markdown, which is how a concept keeps its description. */
export function descriptionFrom(pieces: readonly InlinePiece[]): string {
  const runs = pieces.map(({ text, isCode }) => (isCode && !text.includes('`') ? `\0${text}\0` : text));
  return runs
    .join('')
    .replace(/\s+/g, ' ')
    .trim()
    .split('\0')
    .map((run, index) => (index % 2 === 1 || plainText(run) === run.trim() ? run : escapeMarkdown(run)))
    .join('`');
}

/** Reads what one file includes, and notes what it could not. */
export class Includes {
  readonly faults: NonNullable<GraphFile['faults']> = [];
  readonly unused: NonNullable<GraphFile['unused']> = [];
  readonly #open: string[];
  #count = 0;
  #length = 0;

  constructor(
    private readonly path: string,
    private readonly kind: SourceKind,
    private readonly neighbours: Pick<Neighbours, 'text'>,
  ) {
    this.#open = [path];
  }

  /** Whether the loader will read this file anyway, as it walks the folder. */
  isReadAnyway(target: string): boolean {
    return (
      this.kind === 'in-glossary' &&
      isUnderFolder(folderOf(this.path), target) &&
      extensionOf(target) === extensionOf(this.path)
    );
  }

  /** Runs `read` on the file that the line `at` includes. Undefined if that file cannot be read. */
  follow<T>(target: string, at: SourceLine, read: (lines: SourceLine[]) => T, isOptional = false): T | undefined {
    const text = this.#textOf(target, at, isOptional);
    if (text === undefined) return undefined;
    this.#open.push(target);
    const result = read(sourceLines(text, target));
    this.#open.pop();
    return result;
  }

  leaveOut(entry: string, reason: string, { path, number }: SourceLine): void {
    this.unused.push({ entry, reason, path, line: number });
  }

  #textOf(target: string, at: SourceLine, isOptional: boolean): string | undefined {
    if (++this.#count > MOST_INCLUDES || this.#length > MOST_INCLUDED_TEXT || this.#open.length > DEEPEST_INCLUDE)
      throw new Error('includes too much: the most is 1,000 files and 10 MiB, 16 deep');
    try {
      if (this.#open.includes(target)) throw new Error('includes it in turn; remove one of the two lines');
      const text = this.neighbours.text(target);
      this.#length += text.length;
      return text;
    } catch (error) {
      const cause = `includes ${baseName(target)}, which ${(error as Error).message}`;
      if (!isOptional) this.faults.push({ cause, line: at.path === this.path ? at.number : undefined });
      return undefined;
    }
  }
}
