import { LineIndex } from '../../text/lines';
import { newConcept, SHORT_LIST_LIMIT, type Concept } from '../concept';
import type { GlossaryFormat, GraphFile } from './format';

type ThesaurusRecord = Partial<Record<'nterm' | 'display_value' | 'url' | 'trigger' | 'pinned', unknown>>;

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value.trim()) || undefined;

export const THESAURUS: GlossaryFormat = {
  name: 'a thesaurus',
  claims: (_, kind) => kind === 'thesaurus',
  read: parseThesaurus,
};

/** Reads Terraphim's thesaurus JSON, with `data` or flat. Throws an error whose message completes "The file …". */
export function parseThesaurus(text: string, path?: string): GraphFile {
  const concepts = new Map<string, Concept>();
  const lines = new LineIndex(text);
  let offset = 0;
  for (const [term, entry] of entriesOf(text)) {
    const id = textOf(entry?.nterm)?.normalize().toLowerCase();
    if (!entry || !id) throw new Error(`is not a thesaurus: "${term}" has no "nterm"`);
    let concept = concepts.get(id);
    if (!concept) {
      offset = Math.max(offset, text.indexOf(JSON.stringify(term), offset));
      const nameRange = lines.rangeOf({ start: offset, end: offset });
      const sources = path ? [{ path, nameRange, endLine: nameRange.end.line + 1 }] : [];
      concepts.set(id, (concept = newConcept(id, textOf(entry.display_value) ?? textOf(entry.nterm)!, sources)));
      concept.stems = [id];
    }
    if (term.trim() !== '' && term.trim().toLowerCase() !== id) concept.trueSynonyms.push(term.trim());
    concept.url ??= textOf(entry.url);
    concept.trigger ??= textOf(entry.trigger);
    concept.pinned ||= entry.pinned === true;
  }
  for (const concept of concepts.values()) {
    if (concept.trueSynonyms.length > SHORT_LIST_LIMIT) concept.topicTerms = concept.trueSynonyms.splice(0);
  }
  return { path: path ?? 'thesaurus', format: THESAURUS, concepts: [...concepts.values()] };
}

function entriesOf(text: string): [string, ThesaurusRecord | null][] {
  let json: { data?: ThesaurusRecord } | null;
  try {
    json = JSON.parse(text) as typeof json;
  } catch {
    throw new Error('is not valid JSON');
  }
  const data = json?.data && textOf(json.data.nterm) === undefined ? json.data : json;
  return Object.entries(data ?? {}) as [string, ThesaurusRecord | null][];
}
