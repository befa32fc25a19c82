/** Which parts of a glossary page are its entries: its headings, or what is listed under them. */
import { plainText } from '../../../documents/formats/markdown/inline';
import { readsAs } from '../../../language/labels';
import { isLabel } from '../../../language/page-labels';
import type { GlossaryEntry, Section } from '../../entry';
import type { GraphFile } from '../format';
import { abbreviationEntries, detailsEntries, hasAbbreviations } from './asides';
import { definitionEntries } from './definitions';
import { isGenericTitle, listsTerms, sectionEntry } from './entries';
import { isPlaceholder, withCleanNames } from './names';
import { firstParagraph } from './outline';
import { tablesIn, type Table } from './tables';
import { headingsOf, isLetter, type Headings } from './term-headings';

export interface PageEntries {
  entries: GlossaryEntry[];
  unused: NonNullable<GraphFile['unused']>;
  /** Set if the page keeps its terms in a layout that Lens does not write. */
  aside?: 'details' | 'abbreviations';
}

interface Chosen {
  entries: GlossaryEntry[];
  /** Headings at the level of the page's chapters that have no table of terms under them. */
  remarks: Section[];
}

export function glossaryEntries(outline: Section[], text: string): PageEntries {
  const headings = headingsOf(outline);
  let chosen = choose(headings, text, definitionEntries);
  let aside: PageEntries['aside'];
  // In most pages, `<details>` only folds away an example.
  const summaries = /<summary/i.test(text) ? headings.sections.flatMap(detailsEntries) : [];
  if (new Set(summaries.map(({ title }) => title.text)).size > chosen.entries.length) {
    chosen = choose(headings, text, detailsEntries);
    aside = 'details';
  }
  const hasLoop = /\{%-?\s*for\b|\{\{-?\s*(?:range|#each)\b/.test(text);
  const placeholders = new Set(chosen.entries.filter(({ title }) => isPlaceholder(title.text, hasLoop)));
  let entries = withCleanNames(
    chosen.entries.filter((entry) => !placeholders.has(entry)),
    text,
  );
  if (hasAbbreviations(text)) {
    if (entries.length === 0) aside = 'abbreviations';
    const names = new Set(entries.map(({ title }) => plainText(title.text)));
    const others = outline.flatMap(abbreviationEntries).filter(({ title }) => !names.has(title.text));
    // Abbreviations go first, since new concepts copy the layout of the last entry.
    entries = [...others, ...entries];
  }
  const unused = [
    ...[...placeholders].map(({ title }) => ({ title, reason: "only the site's build knows its name" })),
    ...skippedHeadings(outline, headings, chosen),
  ].map(({ title, reason }) => ({ entry: plainText(title.text), reason, line: title.number }));
  return { entries, unused, aside };
}

function choose(
  { sections, pageTitle, possibleTerms, lookalikes }: Headings,
  text: string,
  listedIn: (section: Section) => GlossaryEntry[],
): Chosen {
  const defining = new Set([...possibleTerms].filter(({ body }) => firstParagraph(body)));
  const tables = sections.map(tablesIn);
  const rowsOf = (all: Table[], test: (table: Table) => boolean): GlossaryEntry[] =>
    all.flatMap((table) => (test(table) ? table.rows : []));
  const isPlain = (table: Table): boolean => table.hasTermColumn || defining.size < 2;
  const lists = sections.map((section, index) => inOrder([...rowsOf(tables[index]!, isPlain), ...listedIn(section)]));

  // If most headings are terms, a list or a table under a heading is part of its definition.
  const listSizes = sections.flatMap((section, index) =>
    possibleTerms.has(section) && section.body.some((line) => line.text.trim()) ? [lists[index]!.length] : [],
  );
  const headingsGroup = 2 * listSizes.filter((size) => size > 1).length > listSizes.length;

  // If most terms are in tables headed "Term", the headings are only the page's chapters.
  const holders = new Set(sections.filter((_, index) => tables[index]!.some(({ isOfTerms }) => isOfTerms)));
  const tablesLead =
    rowsOf(tables.flat(), ({ isOfTerms }) => isOfTerms).length >
    [...defining].filter((one) => !holders.has(one)).length;
  const chapters = tablesLead ? [...holders].filter((section) => possibleTerms.has(section)) : [];
  const chapterLevels = new Set(chapters.length > 1 ? chapters.map(({ level }) => level) : []);

  // A reference page may have its definition list under "Glossary", and other matter under its other headings.
  const hasOwnSection = sections.some(
    (section, index) =>
      section !== pageTitle &&
      readsAs('pageTitle', section.title.text) &&
      lists[index]!.filter(({ layout, column }) => layout === 'definition' && column === 0).length > 1,
  );

  const remarks: Section[] = [];
  const entries = sections.flatMap((section, index) => {
    const listed = lists[index]!;
    const isChapter =
      (chapterLevels.has(section.level) || (tablesLead && holders.has(section))) && !listsTerms(section);
    const own = tables[index]!;
    const givesRows = (table: Table): boolean => table.isOfTerms || (isChapter && table.hasDescriptions);
    const rowsWhere = (test: (table: Table) => boolean): GlossaryEntry[] =>
      rowsOf(own, (table) => givesRows(table) && test(table)).map((row) => ({ ...row, isNewlyRead: true }));

    const opening = section.body.find((line) => line.text.trim());
    const opensWithList = listed.some(({ title }) => title.number === opening?.number);
    const isGroup = listed.length > 1 && (headingsGroup || !firstParagraph(section.body));
    if ((hasOwnSection && !listsTerms(section)) || !possibleTerms.has(section) || isGroup || opensWithList)
      return inOrder([...listed, ...rowsWhere((table) => !isPlain(table))]);
    const rows = rowsWhere(() => true);
    const onlyIntroduces = !opening || isLabel('termsName', section.title.text);
    const groupsOthers = onlyIntroduces && !listsTerms(section) && (sections[index + 1]?.level ?? 0) > section.level;
    if (isChapter && rows.length === 0 && !groupsOthers) remarks.push(section);
    if (isChapter || groupsOthers) return rows;
    const entry = sectionEntry(section, text);
    entry.aliases = section.aliases;
    if (section.isListItem || lookalikes.has(section.title.number)) entry.isNewlyRead = true;
    return [entry, ...rows];
  });
  return { entries, remarks };
}

function inOrder(entries: GlossaryEntry[]): GlossaryEntry[] {
  return entries.sort((a, b) => a.title.start - b.title.start);
}

/** The headings that look like terms but gave no entry, each with the reason. */
function skippedHeadings(
  outline: Section[],
  { pageTitle }: Headings,
  { entries, remarks }: Chosen,
): { title: Section['title']; reason: string }[] {
  const read = new Set(entries.map(({ title }) => title.number));
  const counts = [0, 0, 0, 0, 0, 0, 0];
  for (const { level, title } of outline) if (level > 0 && read.has(title.number)) counts[level]!++;
  const termsLevel = counts.indexOf(Math.max(...counts));
  const remarkLines = new Set(remarks.map(({ title }) => title.number));
  const unread = outline.filter(({ title }) => !read.has(title.number));
  return unread.flatMap((section) => {
    const { level, title } = section;
    if (remarkLines.has(title.number) && level > 0)
      return { title, reason: 'the terms of this page are in its tables' };
    if (level === 0 || level !== termsLevel || title.text === '') return [];
    if (title === pageTitle?.title || (section === outline[1] && readsAs('pageTitle', title.text)) || isLetter(section))
      return [];
    const reason = isGenericTitle(title.text)
      ? 'it looks like a label on the page, not a term'
      : 'it only groups what is under it';
    return { title, reason };
  });
}
