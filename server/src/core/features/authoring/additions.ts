/** The text that adds a concept or a synonym to a graph, in the layout that its file already has. */
import { SHORT_LIST_LIMIT } from '../../glossary/concept';
import { quotedIfNeeded } from '../../glossary/directives';
import { addListItem, isDoubleColon, removeListItem } from '../../glossary/edit-file';
import type { GlossaryEntry } from '../../glossary/entries';
import type { GraphFileDetail } from '../../glossary/graph-file';
import { termKey } from '../../text/fold';
import { appendLines, lineAround, lineEndOf } from '../../text/lines';
import type { Edit } from '../../text/span';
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
export function addSynonym(text: string, entry: GlossaryEntry, term: string): Edit {
  const count = (name: string): number =>
    entry.directives.flatMap((directive) => (directive.name === name ? directive.items : [])).length;
  const hasList = (name: string): boolean => entry.directives.some((directive) => directive.name === name);
  const isAlias =
    count('synonyms') >= SHORT_LIST_LIMIT ||
    (hasList('aliases') && (!hasList('synonyms') || count('aliases') > 0)) ||
    entry.layout === 'table-row';
  return addListItem(text, entry, isAlias ? 'aliases' : 'synonyms', term);
}

/** A synonym that becomes the name leaves its list, and an old name that is to be kept takes its place. */
export function synonymsAfterRename(text: string, entry: GlossaryEntry, name: string, kept?: string): Edit | undefined {
  // One item fewer could turn a topic list into true synonyms.
  const lists = entry.directives.filter(
    (list) =>
      isDoubleColon(text, list) &&
      (list.name === 'aliases' || (list.name === 'synonyms' && list.items.length <= SHORT_LIST_LIMIT)),
  );
  for (const list of lists) {
    const item = list.items.find((listed) => termKey(listed.text) === termKey(name));
    if (item && kept === undefined) return removeListItem(text, list, item);
    if (item && kept === quotedIfNeeded(kept!)) return { start: item.start, end: item.end, text: kept };
  }
  return kept === undefined ? undefined : addSynonym(text, entry, kept);
}

function listOf(terms: string[]): string {
  return terms.map(quotedIfNeeded).join(', ');
}
