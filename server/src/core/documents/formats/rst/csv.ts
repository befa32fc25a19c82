/** The cells of a `csv-table`. A link could bring a comma or a quote with it, so they take words only. */
import { leaves, type Element } from './element';
import { trimmed, type Line } from './lines';

const NAMED_DELIMITERS: Record<string, string> = { space: ' ', tab: '\t' };

export function csvCells(content: Line[], options: ReadonlyMap<string, Line[]>): Element[] {
  const written = options.get('delim')?.[0]?.text ?? ',';
  const delimiter = NAMED_DELIMITERS[written] ?? written;
  const isUsual = /^[,;|]$/.test(delimiter) && !options.has('quote') && !options.has('escape');
  return [...cellsIn(options.get('header') ?? [], delimiter), ...cellsIn(content, delimiter)].flatMap((lines) => {
    // A cell of several lines may hold a list or code.
    const limit = isUsual && lines.length === 1 && !/^(?:\.\.|>>>) /.test(lines[0]!.text) ? 'words-only' : 'read-only';
    return leaves('csv-cell', lines, limit).map((cell) => ({ ...cell, name: delimiter }));
  });
}

function cellsIn(lines: Line[], delimiter: string): Line[][] {
  const cells: Line[][] = [];
  let cell: Line[] = [];
  let isQuoted = false;
  for (const { text, start } of lines) {
    let from = 0;
    const add = (end: number): unknown => cell.push(trimmed(text.slice(from, end), start + from, 0));
    for (let at = 0; at <= text.length; at++) {
      if (isQuoted && text.startsWith('""', at)) at++;
      else if (isQuoted && (text[at] === '"' || at === text.length)) {
        add(at);
        isQuoted = at === text.length;
        from = at + 1;
      } else if (!isQuoted && (text[at] === delimiter || at === text.length)) {
        if (at > from) add(at);
        cells.push(cell);
        [cell, from] = [[], at + 1];
      } else if (at === from && !isQuoted && (text[at] === ' ' || text[at] === '"')) {
        isQuoted = text[at] === '"';
        from++;
      }
    }
  }
  return [...cells, cell];
}
