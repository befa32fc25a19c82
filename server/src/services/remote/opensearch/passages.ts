/** A file's text in pieces that say where they begin, so that a reply need hold only a few of them. */

export interface Passage {
  /** From 0, as is the column. */
  line: number;
  column: number;
  text: string;
}

const PASSAGE_LENGTH = 1000;
const PASSAGE = /^(\d+):(\d+) /;

/** Each ends with a line if it can, else with a word. */
export function passagesOf(source: string): string[] {
  const text = source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const passages: string[] = [];
  for (let start = 0, line = 0, column = 0; start < text.length;) {
    const piece = firstPieceOf(text.slice(start, start + PASSAGE_LENGTH));
    passages.push(`${line}:${column} ${piece}`);
    column = piece.endsWith('\n') ? 0 : column + piece.length;
    line += piece.split('\n').length - 1;
    start += piece.length;
  }
  return passages;
}

export function readPassage(stored: unknown): Passage | undefined {
  const head = typeof stored === 'string' ? PASSAGE.exec(stored) : null;
  return head ? { line: Number(head[1]), column: Number(head[2]), text: head.input.slice(head[0].length) } : undefined;
}

function firstPieceOf(text: string): string {
  if (text.length < PASSAGE_LENGTH) return text;
  const end = text.lastIndexOf('\n') + 1 || text.lastIndexOf(' ') + 1;
  return end ? text.slice(0, end) : text.replace(/[\ud800-\udbff]$/, '');
}
