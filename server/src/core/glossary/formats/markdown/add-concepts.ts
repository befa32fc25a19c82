import { appendLines, lineAround, lineEndOf } from '../../../text/lines';
import type { Edit } from '../../../text/span';
import type { GlossaryEntry } from '../../entry';
import type { NewConcept } from '../format';
import { nameAsMarkdown, termList } from './authoring';

/** In the layout that the last entry has. */
export function addConceptsAfter(last: GlossaryEntry | undefined, text: string, concepts: NewConcept[]): Edit {
  const line = last && lineAround(text, last.title.start);
  const lead = last ? text.slice(line!.start, last.title.start) : '## ';
  if (last?.layout === 'table-row') {
    const cells = text.slice(last.title.end, line!.end).split(/(?<!\\)\|/).length - 1;
    const closed = text.slice(line!.start, line!.end).trimEnd().endsWith('|');
    const rows = concepts.map(({ name, aliases }) => {
      const also = aliases.length > 0 ? ` Also: ${termList(aliases).replaceAll('|', '\\|')}` : '';
      return `${lead.replace(/[^|]+(?=\|)/g, ' ')}${nameAsMarkdown(name)}${' |'.repeat(cells - Number(closed))}${also}${closed ? ' |' : ''}`;
    });
    return { start: line!.end, end: line!.end, text: rows.map((row) => lineEndOf(text) + row).join('') };
  }
  const blocks = concepts.map(({ name, aliases }) => {
    const list = aliases.length > 0 ? [`aliases:: ${termList(aliases)}`] : [];
    const isListed = last?.layout === 'definition';
    if (isListed && /[*_]$/.test(lead)) return [`${lead}${nameAsMarkdown(name)}${lead.slice(-2)}:`, ...list];
    if (isListed && !lead.includes('<')) return [nameAsMarkdown(name), ':', ...list];
    return [`${(!isListed && lead) || '## '}${nameAsMarkdown(name)}`, ...list.flatMap((entry) => ['', entry])];
  });
  return appendLines(text, ...blocks.flatMap((block, index) => (index === 0 ? block : ['', ...block])));
}
