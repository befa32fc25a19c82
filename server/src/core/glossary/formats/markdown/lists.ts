/** Edits of a concept's lists that keep its file's layout and line ends. */
import { lineAround, lineEndOf, LineIndex } from '../../../text/lines';
import type { Edit } from '../../../text/span';
import { quotedIfNeeded, type Directive, type DirectiveName, type Value } from '../../directives';
import type { GlossaryEntry } from '../../entry';

/** Appends a term to the entry's last list of that name, or starts such a list. */
export function addListItem(text: string, entry: GlossaryEntry, name: DirectiveName, term: string): Edit {
  const lineEnd = lineEndOf(text);
  const insert = (at: number, inserted: string): Edit => ({ start: at, end: at, text: inserted });
  const item = quotedIfNeeded(term).replaceAll('|', entry.layout === 'table-row' ? '\\|' : '|');
  const list = entry.directives.findLast((directive) => directive.name === name && isEditable(directive, entry));
  if (list)
    return appendTo(
      text,
      list,
      list.inFrontMatter && !isDoubleColon(text, list) && /[^\p{L}\d .-]/u.test(term) ? JSON.stringify(term) : item,
    );

  const sibling = entry.directives.findLast((directive) => !directive.inFrontMatter && isDoubleColon(text, directive));
  if (sibling) {
    const lead = text.slice(sibling.start, sibling.nameSpan.start).replace(/[[*_]+$/, '');
    return insert(lineAround(text, sibling.end).end, `${lineEnd}${lead}${name}:: ${item}`);
  }
  if (entry.layout === 'table-row') {
    // If the table has no column for synonyms, they go at the end of the row's last cell.
    const row = lineAround(text, entry.title.start);
    return insert(row.start + text.slice(row.start, row.end).replace(/\s*(?<!\\)\|?\s*$/, '').length, ` Also: ${item}`);
  }
  const lines = new LineIndex(text);
  const end = text.slice(0, lines.offsetAt({ line: entry.endLine, character: 0 })).trimEnd().length;
  const indent =
    /^\s*(?:[-*+]|\d+[.)])\s+/.exec(text.slice(lineAround(text, entry.title.start).start, entry.title.start))?.[0]
      .length ?? 0;
  const gap = entry.layout === 'definition' ? lineEnd + ' '.repeat(indent) : lineEnd + lineEnd;
  return insert(lineAround(text, end).end, `${gap}${name}:: ${item}`);
}

/** Takes the item out with its quotes and one separator, or with its line if it has one to itself. */
export function removeListItem(text: string, directive: Directive, item: Value): Edit {
  const line = lineAround(text, item.start);
  const before = /(?:([,;，、；])\s*)?(?:\[\[|["'`“]|\*+)?$/.exec(text.slice(line.start, item.start))!;
  const after = /^(?:\]\]|["'`”]|\*+)?(?: \([^()]*\))?(\s*[,;，、；]\s*)?/.exec(text.slice(item.end, line.end))!;
  const start = item.start - before[0].length;
  const end = item.end + after[0].length;
  const isWholeDirective =
    directive.items.length === 1 && isDoubleColon(text, directive) && line.start === directive.start;
  if (isWholeDirective || (/^\s*[-*+]\s+$/.test(text.slice(line.start, start)) && !after[1])) {
    return {
      start: line.start,
      end: line.end + /^\r?\n?/.exec(text.slice(line.end, line.end + 2))![0].length,
      text: '',
    };
  }
  return { start, end: before[1] ? end - (after[1]?.length ?? 0) : end, text: '' };
}

function appendTo(text: string, list: Directive, item: string): Edit {
  const last = list.items.at(-1);
  if (!last) {
    const { start, end } = list.value;
    return { start, end, text: `${text[start - 1] === ' ' ? '' : ' '}${item}${text[end] === '|' ? ' ' : ''}` };
  }
  const line = lineAround(text, last.start);
  const bullet = line.start === list.start ? undefined : /^\s*[-*+]\s+/.exec(text.slice(line.start, last.start))?.[0];
  if (bullet) return { start: line.end, end: line.end, text: lineEndOf(text) + bullet + item };
  const end =
    last.end + /^(?:\]\]|["'`”]|\*+|\]\([^)]*\))?(?: \([^()]*\))?/.exec(text.slice(last.end, line.end))![0].length;
  const separator = /[,;，、；] ?/.exec(text.slice(list.items.at(-2)?.end ?? last.start, last.start))?.[0] ?? ', ';
  return { start: end, end, text: separator + item };
}

export function isDoubleColon(text: string, { nameSpan }: Directive): boolean {
  return nameSpan.end > nameSpan.start && /^[*_ \t]*::/.test(text.slice(nameSpan.end, nameSpan.end + 6));
}

/**
 * Whether items can be added to it. An abbreviation in brackets is not a list, and an empty YAML field has no style to
 * copy.
 */
function isEditable(directive: Directive, entry: GlossaryEntry): boolean {
  if (directive.inFrontMatter) return directive.items.length > 0;
  return entry.layout === 'table-row' || directive.nameSpan.end > directive.nameSpan.start;
}
