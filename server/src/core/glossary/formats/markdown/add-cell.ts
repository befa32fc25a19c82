import { capitalize } from '../../../text/fold';
import { lineAround, LineIndex } from '../../../text/lines';
import type { Edit } from '../../../text/span';
import { quotedIfNeeded } from '../../directives';
import type { GlossaryEntry } from '../../entry';
import { cellsOf } from './tables';

/** Gives a row its cell for a directive, and the table that column if it has none. Other rows may stay short. */
export function addCell(
  text: string,
  { title, headerLine, columns }: GlossaryEntry,
  name: string,
  value: string,
): Edit[] {
  const lines = new LineIndex(text);
  const known = columns!.indexOf(name);
  const column = known >= 0 ? known : columns!.length;
  const put = (number: number, content: string): Edit => {
    const { start, end } = lineAround(text, lines.offsetAt({ line: number, character: 0 }));
    const row = text.slice(start, end).trimEnd();
    const missing = Math.max(0, column - cellsOf({ text: row, start, end, number }).length);
    const at = start + row.length;
    const isClosed = /(?<!\\)\|$/.test(row);
    return {
      start: at,
      end: at,
      text: `${isClosed ? '' : ' |'}${' |'.repeat(missing)} ${content}${isClosed ? ' |' : ''}`,
    };
  };
  const head = known >= 0 ? [] : [put(headerLine!, capitalize(name)), put(headerLine! + 1, '-'.repeat(name.length))];
  return [...head, put(title.number, quotedIfNeeded(value).replaceAll('|', '\\|'))];
}
