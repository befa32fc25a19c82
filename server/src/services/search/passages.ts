import { currentText } from './current-text';
import type { WideResult } from './everywhere';

export interface PassageLine {
  /** From 1. */
  line: number;
  text: string;
  match: boolean;
}

const LONGEST_LINE = 240;

/** The lines of a file's best matches and those around them, in the file's order. */
export function passageLines({ path, snippets }: WideResult, context: number): PassageLine[] {
  const previews = new Map(snippets.map(({ range, preview }) => [range.start.line, preview]));
  const matched = [...previews.keys()];
  return (currentText(path, new Map()) ?? '').split(/\r\n?|\n/).flatMap((whole, at) => {
    if (!matched.some((line) => Math.abs(line - at) <= context) || !whole.trim()) return [];
    const cut = (): string => previews.get(at) ?? `${whole.slice(0, LONGEST_LINE).replace(/[\ud800-\udbff]$/, '')}…`;
    return { line: at + 1, text: whole.length > LONGEST_LINE ? cut() : whole.trimEnd(), match: previews.has(at) };
  });
}
