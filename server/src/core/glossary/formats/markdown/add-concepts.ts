import { appendLines, lineAround, lineEndOf, LineIndex } from '../../../text/lines';
import type { GlossaryEntry } from '../../entry';
import type { Addition, NewConcept } from '../format';
import { descriptionAsMarkdown, nameAsMarkdown, termList } from './authoring';

/** Marks where a description goes while the text is put together. No term has a control character. */
const DESCRIPTION = '\0';

/** Adds the concepts after the last entry, in that entry's layout. */
export function addConceptsAfter(last: GlossaryEntry | undefined, text: string, concepts: NewConcept[]): Addition {
  const edit = last?.columns ? addRows(last, last.columns, text, concepts) : addBlocks(last, text, concepts);
  const parts = edit.text.split(DESCRIPTION);
  const added = parts.join('');
  return { ...edit, text: added, describeAt: parts.length > 1 ? added.length - parts.at(-1)!.length : undefined };
}

function addRows(last: GlossaryEntry, columns: (string | undefined)[], text: string, concepts: NewConcept[]): Addition {
  const line = lineAround(text, last.title.start);
  const model = text.slice(line.start, line.end);
  const indent = /^\s*/.exec(model)![0];
  const rows = concepts.map(({ name, aliases, description = '' }) => {
    const described = descriptionAsMarkdown(description) + DESCRIPTION;
    const cells: string[] = columns.map((role) => (role === 'description' ? described : ''));
    cells[columns.indexOf('term')] = nameAsMarkdown(name);
    const list = termList(aliases).replaceAll('|', '\\|');
    if (columns.includes('aliases')) cells[columns.indexOf('aliases')] = list;
    else if (list) cells.push(`${cells.pop()} Also: ${list}`.trimStart());
    // An empty cell at either end needs its outer pipe.
    const isBare = !model.trimStart().startsWith('|') && columns[0] === 'term';
    const row = cells.map((cell) => (cell ? ` ${cell} ` : ' ')).join('|');
    return `${indent}${isBare ? row.trimStart() : `|${row}`}|`;
  });
  return { start: line.end, end: line.end, text: rows.map((row) => lineEndOf(text) + row).join('') };
}

function addBlocks(last: GlossaryEntry | undefined, text: string, concepts: NewConcept[]): Addition {
  const lead = last ? text.slice(lineAround(text, last.title.start).start, last.title.start).replace('\uFEFF', '') : '';
  const isListed = last?.layout === 'definition';
  const isBold = isListed && /[*_]$/.test(lead);
  const isHeading = !isBold && (!isListed || lead.includes('<'));
  const blocks = concepts.map(({ name, aliases, description = '' }) => {
    const words = descriptionAsMarkdown(description);
    const list = aliases.length > 0 ? [`aliases:: ${termList(aliases)}`] : [];
    const title = nameAsMarkdown(name);
    if (isBold) return [`${lead}${title}${lead.slice(-2)}: ${words}${DESCRIPTION}`, ...list];
    if (!isHeading) return [title, `: ${words}${DESCRIPTION}`, ...list];
    const paragraphs = words ? [words + DESCRIPTION, ...list] : list;
    return [`${(!isListed && lead) || '## '}${title}`, ...paragraphs.flatMap((line) => ['', line])];
  });
  const lines = blocks.flatMap((block, index) => (index === 0 ? block : ['', ...block]));
  const awaitsDescription = !blocks.at(-1)!.some((line) => line.includes(DESCRIPTION));
  if (awaitsDescription && concepts.at(-1)!.aliases.length === 0) lines.push('');

  // What follows the terms, such as a list of references, stays last.
  const end = last ? new LineIndex(text).offsetAt({ line: last.endLine, character: 0 }) : text.length;
  if (text.slice(end).trim() !== '')
    return appendLines(text.slice(0, end), ...lines, ...(awaitsDescription ? [DESCRIPTION] : []), '');
  const edit = appendLines(text, ...lines);
  return awaitsDescription ? { ...edit, text: edit.text + DESCRIPTION } : edit;
}
