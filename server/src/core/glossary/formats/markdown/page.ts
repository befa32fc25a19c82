import GithubSlugger from 'github-slugger';
import { splitAttributes } from '../../../documents/formats/markdown/heading-attributes';
import { plainText } from '../../../documents/formats/markdown/inline';
import { marksOf, withMacrosAsWords } from '../../../documents/formats/markdown/macros';
import { stemOf } from '../../../text/paths';
import { firstIndex } from '../../../text/span';
import { checklistKey } from '../../checklists';
import { newConcept, SHORT_LIST_LIMIT, type Checklist, type Concept } from '../../concept';
import type { Directive, DirectiveName } from '../../directives';
import type { GlossaryEntry, Section } from '../../entry';
import { rulesIn } from '../../rule-directives';
import { readTitle } from '../../title';
import type { GlossaryFormat, GraphFile, GraphFileDetail } from '../format';
import { listsTerms, wholeFileEntry } from './entries';
import { MergeConflicts } from './merge-conflicts';
import { firstParagraph, outlineOf } from './outline';

/** A heading from which every site generator makes the same anchor. */
const PLAIN_HEADING = /^[a-z][a-z\d]*(?:[ -][a-z\d]+)*$/i;

/** Picks the parts of a page that define concepts. */
type EntryFinder = (outline: Section[], text: string, stem: string) => GlossaryEntry[];

export function readPage(
  text: string,
  path: string,
  findEntries: EntryFinder,
  stem = stemOf(path),
  headingsInLists = false,
): GraphFileDetail {
  const conflicts = new MergeConflicts(text);
  const file = pageOf(outlineOf(text, conflicts, headingsInLists), text, path, stem, findEntries);
  if (conflicts.firstLine === undefined) return file;
  const cause = 'has a merge conflict; keep the right text, and delete the <<<<<<<, ======= and >>>>>>> lines';
  return { ...file, faults: [{ cause, line: conflicts.firstLine }] };
}

export function unlessEmpty(text: string): string {
  if (text.trim() === '') throw new Error('is empty; give it a "# Name" heading, or delete it');
  return text;
}

/** Drops the outline and the entries. A graph keeps its files, and these would take most of its memory. */
export function withoutPlaces(
  { path, concepts, checklist, anchors, faults }: GraphFileDetail,
  format: GlossaryFormat,
): GraphFile {
  return { path, format, concepts, checklist, anchors, faults };
}

function pageOf(
  outline: Section[],
  text: string,
  path: string,
  stem: string,
  findEntries: EntryFinder,
): GraphFileDetail {
  if (outline.some((section) => section.directives.some(({ name }) => name === 'checklist'))) {
    // A checklist's items are not concepts. The checklist itself is a concept only if it lists terms.
    const top = outline.filter((section) => section.level <= 1);
    const entries = top.some(listsTerms) ? [wholeFileEntry(top, text, stem)] : [];
    const concepts = entries.map((entry) => ({ ...conceptOf(entry, path, stem), stems: [] }));
    return { path, outline, entries, concepts, checklist: checklistOf(outline, path) };
  }
  const found = findEntries(outline, text, stem);
  const marks = marksOf(text);
  for (const entry of found) entry.description = withMacrosAsWords(entry.description, marks);
  if (found[0]?.layout === 'file')
    return { path, outline, entries: found, concepts: [conceptOf(found[0], path, stem)] };

  const slugger = new GithubSlugger();
  const anchorByLine = new Map(outline.slice(1).map(({ title }) => [title.number, anchorOf(title.text, slugger)]));
  const entries = found.filter((entry) => plainText(entry.title.text) !== '');
  const sections = outline.filter(({ level }) => level > 1);
  const concepts = entries.map((entry) => {
    const own = entry.anchor ?? anchorByLine.get(entry.title.number) ?? fixedAnchorOf(entry.title.text);
    const concept = conceptOf(entry, path, stem, own ?? anchorOf(entry.title.text, slugger));
    const source = concept.sources[0]!;
    const isOdd = own !== undefined && !source.hasFixedAnchor && !PLAIN_HEADING.test(entry.title.text);
    if (isOdd) source.oddHeading = plainText(entry.title.text);
    if (own !== undefined) return concept;
    const above = firstIndex(sections.length, (index) => sections[index]!.title.number > entry.title.number) - 1;
    source.nearestAnchor = above < 0 ? '' : anchorByLine.get(sections[above]!.title.number)!;
    return concept;
  });
  const htmlIds = text.match(/(?<=\s(?:id|name)=["'])[^"']+/g) ?? [];
  return { path, outline, entries, concepts, anchors: [...anchorByLine.values(), ...htmlIds] };
}

function fixedAnchorOf(title: string): string | undefined {
  if (!title.includes('{')) return undefined;
  return splitAttributes(title).id ?? /\{#([\w-]+)\}/.exec(title)?.[1];
}

function anchorOf(title: string, slugger: GithubSlugger): string {
  return fixedAnchorOf(title) ?? slugger.slug(plainText(title).normalize());
}

/** The name in a heading, without badges and shortcodes. `<Transition>` and `{{ mustache }}` are kept. */
export function nameIn(title: string): string {
  const words = plainText(title);
  return (
    (/\{\{[<%]|\{%|\/>|<\/|&#?\w+;|\]\[|\}`/.test(title) && plainText(withMacrosAsWords(title, marksOf(title)))) ||
    words
  );
}

function conceptOf(entry: GlossaryEntry, path: string, stem: string, anchor?: string): Concept {
  const { title, column, layout, endLine } = entry;
  const { name, aliases } = readTitle(
    (entry.givenName ?? nameIn(title.text)).normalize() || stem,
    entry.givenName && stem,
  );
  const nameRange = {
    start: { line: title.number, character: column },
    end: { line: title.number, character: column + title.text.length },
  };
  const id = anchor === undefined ? stem.toLowerCase() : `${stem.toLowerCase()}#${anchor}`;
  const concept = newConcept(id, name, [{ path, anchor, layout, nameRange, endLine }]);
  const synonyms = itemsOf(entry.directives, 'synonyms');
  const isTopicList = synonyms.length > SHORT_LIST_LIMIT;
  concept.description = entry.description;
  if (entry.anchor ?? fixedAnchorOf(entry.title.text)) concept.sources[0]!.hasFixedAnchor = true;
  // A link or `related::` may name an entry by its whole title.
  concept.stems = anchor === undefined ? [stem] : entry.givenName ? [nameIn(title.text)] : [];
  concept.topicTerms = isTopicList ? synonyms : [];
  concept.avoided = itemsOf(entry.directives, 'avoid');
  const inTitle = aliases.concat(entry.aliases ?? []).filter((alias) => !concept.avoided.includes(alias));
  concept.trueSynonyms = itemsOf(entry.directives, 'aliases').concat(inTitle, isTopicList ? [] : synonyms);
  Object.assign(concept, rulesIn(entry.directives));
  concept.related = itemsOf(entry.directives, 'related');
  concept.url = valueOf(entry.directives, 'url')?.replace(/^<(.*)>$|^\[.*\]\((.*)\)$/, '$1$2');
  concept.trigger = valueOf(entry.directives, 'trigger');
  concept.pinned = switchOf(entry.directives, 'pinned') ?? false;
  if (entry.directives.some(({ name }) => name === 'rewrite' || name === 'bare' || name === 'flags')) {
    concept.rewrite = {
      enabled: switchOf(entry.directives, 'rewrite'),
      bare: itemsOf(entry.directives, 'bare')[0],
      flags: itemsOf(entry.directives, 'flags').flatMap((item) => item.split(/\s+/)),
    };
  }
  for (const { text } of entry.body) {
    if (!text.includes(']')) continue;
    for (const link of text.matchAll(/\[\[[^\]|]+|(?<=\]\()[^\s)]+/g))
      concept.links.push(link[0].replace(/^\[\[.*/, '$&]]'));
  }
  return concept;
}

function checklistOf(outline: Section[], path: string): Checklist {
  const directives = outline.flatMap((section) => section.directives);
  const ids = new Set(itemsOf(directives, 'checklist').map(checklistKey));
  const items = [...ids].map((id) => {
    const section = outline.find(({ level, title }) => level > 1 && checklistKey(plainText(title.text)) === id);
    const own = section?.directives ?? [];
    const terms = [id.replaceAll('_', ' '), ...itemsOf(own, 'synonyms'), ...itemsOf(own, 'aliases')];
    return { id, description: firstParagraph(section?.body ?? []), terms };
  });
  return { name: checklistKey(stemOf(path)), items, appliesTo: itemsOf(directives, 'applies-to'), path };
}

function itemsOf(directives: Directive[], name: DirectiveName): string[] {
  const items: string[] = [];
  for (const directive of directives)
    if (directive.name === name) for (const item of directive.items) items.push(item.text);
  // A copy has no spare capacity, which adds up over ten thousand concepts.
  return items.slice();
}

function switchOf(directives: Directive[], name: DirectiveName): boolean | undefined {
  const value = valueOf(directives, name);
  return value === undefined ? undefined : /^(?:true|yes|on|1)$/i.test(value);
}

function valueOf(directives: Directive[], name: DirectiveName): string | undefined {
  return directives.find((directive) => directive.name === name && directive.value.text !== '')?.value.text;
}
