/** The text that adds a concept or a synonym to a graph, in the layout that its file already has. */
import { appendLines } from '../findings/suppression';
import { SHORT_LIST_LIMIT } from '../graph/concept';
import { quotedIfNeeded } from '../graph/directives';
import { addListItem } from '../graph/edit-file';
import type { Entry } from '../graph/entries';
import type { GraphFileDetail } from '../graph/graph-file';
import { lineAround, lineEndOf } from '../text/lines';
import type { Edit } from '../text/span';
import { nameAsMarkdown } from './names';

export interface NewConcept {
  name: string;
  aliases: string[];
}

export function conceptFileText({ name, aliases }: NewConcept): string {
  return `# ${nameAsMarkdown(name)}\n\n${aliases.length > 0 ? `aliases:: ${listOf(aliases)}\n` : ''}`;
}

export function appendToGlossary(text: string, glossary: GraphFileDetail, concepts: NewConcept[]): Edit {
  const last = glossary.entries.at(-1);
  const line = last && lineAround(text, last.title.start);
  const lead = last ? text.slice(line!.start, last.title.start) : '## ';
  if (last?.layout === 'table-row') {
    const cells = text.slice(last.title.end, line!.end).split(/(?<!\\)\|/).length - 1;
    const closed = text.slice(line!.start, line!.end).trimEnd().endsWith('|');
    const rows = concepts.map(({ name, aliases }) => {
      const also = aliases.length > 0 ? ` Also: ${listOf(aliases).replaceAll('|', '\\|')}` : '';
      return `${lead.replace(/[^|]+(?=\|)/g, ' ')}${nameAsMarkdown(name)}${' |'.repeat(cells - Number(closed))}${also}${closed ? ' |' : ''}`;
    });
    return { start: line!.end, end: line!.end, text: rows.map((row) => lineEndOf(text) + row).join('') };
  }
  const blocks = concepts.map(({ name, aliases }) => {
    const list = aliases.length > 0 ? [`aliases:: ${listOf(aliases)}`] : [];
    if (last?.layout === 'definition') return [`${lead}${nameAsMarkdown(name)}${lead.slice(-2)}:`, ...list];
    return [`${lead || '## '}${nameAsMarkdown(name)}`, ...list.flatMap((entry) => ['', entry])];
  });
  return appendLines(text, ...blocks.flatMap((block, index) => (index === 0 ? block : ['', ...block])));
}

/** A ninth synonym would turn true synonyms into a topic list, so from there on it is an alias. */
export function addSynonym(text: string, entry: Entry, term: string): Edit {
  const count = (name: string): number =>
    entry.directives.flatMap((directive) => (directive.name === name ? directive.items : [])).length;
  const hasList = (name: string): boolean => entry.directives.some((directive) => directive.name === name);
  const isAlias =
    count('synonyms') >= SHORT_LIST_LIMIT ||
    (hasList('aliases') && (!hasList('synonyms') || count('aliases') > 0)) ||
    entry.layout === 'table-row';
  return addListItem(text, entry, isAlias ? 'aliases' : 'synonyms', term);
}

function listOf(terms: string[]): string {
  return terms.map(quotedIfNeeded).join(', ');
}
