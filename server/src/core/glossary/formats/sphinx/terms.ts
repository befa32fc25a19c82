/** The body of a `glossary` directive, which reStructuredText and MyST lay out alike. */
import type { Concept } from '../../concept';
import { formsOf, readTitle } from '../../title';
import { conceptOfEntry } from '../read-only';
import { LONGEST_PARAGRAPH, sourceAt, type SourceLine } from '../source-lines';

/** How Docutils spells the letters that do not become ASCII by losing an accent. */
const SPELT_OUT: Record<string, string> = { ß: 'sz', æ: 'ae', œ: 'oe', ø: 'o', đ: 'd', ħ: 'h', ı: 'i', ł: 'l' };

export interface TermEntry {
  terms: SourceLine[];
  definition: SourceLine[];
}

/** What differs between reStructuredText and MyST. */
export interface TermMarkup {
  nameOf: (term: string) => string;
  /** The first paragraph that is prose. */
  descriptionOf: (definition: SourceLine[]) => string;
}

export function indentOf({ text }: SourceLine): number {
  return /^[ \t]*/.exec(text)![0].replace(/ {0,7}\t/g, ' '.repeat(8)).length;
}

/** Splits the body into entries. Terms are at the margin, one a line, with the definition indented under the last. */
export function termEntries(body: SourceLine[]): TermEntry[] {
  const margin = body.reduce((least, line) => (line.text ? Math.min(least, indentOf(line)) : least), Infinity);
  const entries: TermEntry[] = [];
  let inComment = false;
  for (const line of body) {
    const last = entries.at(-1);
    const text = line.text.trimStart();
    if (text === '' || indentOf(line) > margin) {
      if (!inComment && (text || last?.definition.length)) last?.definition.push(line);
    } else if (/^:(?:\s|$)/.test(text)) last?.definition.push({ ...line, text: line.text.replace(':', ' ') });
    else {
      // An option, a comment or a label.
      inComment = /^(?:\.\.(?:\s|$)|%|<!--|\(.*\)=$)/.test(text) || (!last && /^:[\w-]+:(?:\s|$)/.test(text));
      if (inComment) continue;
      if (last?.definition.length === 0) last.terms.push(line);
      else entries.push({ terms: [line], definition: [] });
    }
  }
  return entries;
}

/** The first term names the concept, and the others are its aliases. */
export function conceptsOfTerms(entries: TermEntry[], markup: TermMarkup): Concept[] {
  const anchorOf = anchorMaker();
  return entries.flatMap(({ terms, definition }) => {
    // After " : " comes the key that sorts it in the index.
    const written = terms.map(({ text }) => text.trim().split(' : ')[0]!.trim());
    const names = written.map((term) => markup.nameOf(term.slice(0, LONGEST_PARAGRAPH)));
    const [anchor] = names.map(anchorOf);
    const [name, ...others] = names.flatMap(formsOf);
    if (!name) return [];
    const last = definition.findLast(({ text }) => text) ?? terms.at(-1)!;
    const concept = conceptOfEntry(name, {
      ...sourceAt(terms[0]!, written[0]!, last, anchor),
      sphinxTerms: names.filter(Boolean),
    });
    for (const other of others.filter(Boolean).map((term) => readTitle(term.normalize())))
      concept.trueSynonyms.push(other.name, ...other.aliases);
    concept.description = markup.descriptionOf(definition);
    return [concept];
  });
}

/** Sphinx numbers a term that has no ASCII in it, or whose anchor is taken. */
function anchorMaker(): (term: string) => string {
  const taken = new Set(['term']);
  let serial = 0;
  return (term) => {
    let anchor = `term-${term}`
      .replace(/[ßæœøđħıł]/g, (letter) => SPELT_OUT[letter]!)
      .normalize('NFKD')
      .replace(/\P{ASCII}/gu, '')
      .replace(/[^\w.]+/g, '-')
      .replace(/-$/, '');
    while (taken.has(anchor)) anchor = `term-${serial++}`;
    taken.add(anchor);
    return anchor;
  };
}
