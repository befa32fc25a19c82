import { plainText } from '../../../documents/formats/markdown/inline';
import { findFrontMatter } from '../../../documents/front-matter';
import { escapeMarkdown } from '../../../text/escapes';
import { capitalize, termKey } from '../../../text/fold';
import { lineEndOf } from '../../../text/lines';
import type { Edit } from '../../../text/span';
import { SHORT_LIST_LIMIT } from '../../concept';
import { quotedIfNeeded } from '../../directives';
import type { GlossaryEntry } from '../../entry';
import type { GlossaryAuthoring } from '../format';
import { addCell } from './add-cell';
import { addListItem, isDoubleColon, removeListItem } from './lists';

/** MDX reads a paragraph that starts with one of these words as JavaScript. */
const MDX_STATEMENT = /^(?:import|export) /;

export const MARKDOWN_AUTHORING: Omit<GlossaryAuthoring, 'readDetail'> = {
  writeName: nameAsMarkdown,
  addTitle,
  addSynonym,
  synonymsAfterRename,
  addListItem,
  addRule,
  removeListItem,
};

/** The name as Markdown that reads back as the same name. */
export function nameAsMarkdown(name: string): string {
  return plainText(name) === name && !/[|<]|\s#+$/.test(name) ? name : escapeMarkdown(name);
}

/** The description as one line, escaped so that it cannot be read as a directive, a macro, a link or a new block. */
export function descriptionAsMarkdown(description: string): string {
  return escapeMarkdown(description.replace(/\p{Cc}/gu, ' ').trim())
    .replace(/^[:!=%(]|(?<=^\d+)\)|:(?=:)|(?<=Also):|[{}]/g, '\\$&')
    .replace(MDX_STATEMENT, capitalize);
}

export function termList(terms: string[]): string {
  return terms.map(quotedIfNeeded).join(', ');
}

function addTitle(text: string, name: string): Edit {
  const at = findFrontMatter(text)?.end ?? 0;
  const lineEnd = lineEndOf(text);
  const heading = `# ${nameAsMarkdown(name)}`;
  return { start: at, end: at, text: at === 0 ? heading + lineEnd + lineEnd : lineEnd + heading };
}

/** A ninth synonym would turn true synonyms into a topic list, so from there on it is an alias. */
function addSynonym(text: string, entry: GlossaryEntry, term: string): Edit {
  const count = (name: string): number =>
    entry.directives.flatMap((directive) => (directive.name === name ? directive.items : [])).length;
  const hasList = (name: string): boolean => entry.directives.some((directive) => directive.name === name);
  const isAlias =
    count('synonyms') >= SHORT_LIST_LIMIT ||
    (hasList('aliases') && (!hasList('synonyms') || count('aliases') > 0)) ||
    entry.layout === 'table-row';
  return addListItem(text, entry, isAlias ? 'aliases' : 'synonyms', term);
}

function addRule(text: string, entry: GlossaryEntry, directive: 'avoid' | 'fix' | 'link', value: string): Edit[] {
  const lacksCell = entry.layout === 'table-row' && !entry.directives.some(({ name }) => name === directive);
  return lacksCell ? addCell(text, entry, directive, value) : [addListItem(text, entry, directive, value)];
}

function synonymsAfterRename(text: string, entry: GlossaryEntry, name: string, kept?: string): Edit | undefined {
  // A topic list is not touched, since removing an item could turn the rest into true synonyms.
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
