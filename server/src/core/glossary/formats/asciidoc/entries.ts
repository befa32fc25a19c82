/** Finds the entries of an AsciiDoc glossary: the items of its description lists and the rows of its tables, or else its sections. */
import { asciidocInline } from '../../../documents/formats/asciidoc/inline';
import { headingOf, isAttributeList, listItemOf } from '../../../documents/formats/asciidoc/lines';
import { wordsOf } from '../../../documents/inline-piece';
import { fieldNamed, isLabel } from '../../../language/page-labels';
import { isGenericTitle, isIndexHeading } from '../markdown/entries';
import { idAbove, inlineIds } from './anchors';
import type { AsciidocLine } from './preprocess';
import { termTable } from './tables';

const LONGEST_TERM = 300;
/** `* Term - definition`, or `* *Term*: definition`. */
const BULLET_ITEM = /^[*-] +(\S.{0,80}?)(?: [-–—]{1,2}|(?<=\*):) +(\S.*)/;

export interface AsciidocEntry {
  /** Each term as it is written, with its line. */
  terms: { text: string; line: AsciidocLine }[];
  id?: string;
  isSection: boolean;
  body: AsciidocLine[];
}

interface Section extends AsciidocEntry {
  /** 0 for what comes before the first heading, and 1 for the document's title. */
  level: number;
  title: string;
  isGlossary: boolean;
}

/** With `mayBeOneTerm`, the file is one of many in a glossary's folder, so its title may be its only term. */
export function asciidocEntries(lines: AsciidocLine[], mayBeOneTerm: boolean): AsciidocEntry[] {
  const sections = glossaryPart(sectionsOf(lines));
  const tables = sections.flatMap(({ body }) => body.flatMap(({ table }) => (table && termTable(table)) ?? []));
  const others = listedOrSections(sections, mayBeOneTerm);
  const rows = tables
    .filter(({ isOfTerms }) => isOfTerms || others.length === 0)
    .flatMap((table) => table.rows)
    .map(({ text, line, body }) => ({ terms: [{ text, line }], id: idIn([text]), isSection: false, body }));
  // If most terms are table rows, a section with such a table is a group and not a term.
  const groupsRows = ({ isSection, body }: AsciidocEntry): boolean =>
    isSection && rows.length >= others.length && body.some(({ table }) => table && termTable(table)?.isOfTerms);
  return [...others.filter((entry) => !groupsRows(entry)), ...rows];
}

function listedOrSections(sections: Section[], mayBeOneTerm: boolean): AsciidocEntry[] {
  const items = sections.flatMap(({ body }) => listItems(body));
  const terms = termSections(sections, mayBeOneTerm);
  const bulleted = sections.flatMap(({ level, title, isGlossary, body }) =>
    level < 2 || isGlossary || isIndexHeading(title) ? bulletItems(body) : [],
  );
  if (bulleted.length > Math.max(1, items.length, terms.filter(({ title }) => !isIndexHeading(title)).length))
    return bulleted;
  // If most sections are terms, a list inside a section is part of that term's definition.
  const withoutList = terms.filter(({ body }) => listItems(body).length === 0);
  return items.length > 0 && 2 * withoutList.length <= Math.max(terms.length, items.length / 2) ? items : terms;
}

function sectionsOf(lines: AsciidocLine[]): Section[] {
  const sections: Section[] = [{ level: 0, title: '', terms: [], isSection: true, isGlossary: false, body: [] }];
  for (const [index, line] of lines.entries()) {
    const { body } = sections.at(-1)!;
    const heading = headingOf(line.expanded);
    if (!heading) {
      body.push(line);
      continue;
    }
    const text = line.expanded.slice(heading.start, heading.end);
    const above = takeAttributes(body);
    const below = lines[index + 1]?.expanded ?? '';
    const title = wordsOf(asciidocInline(text));
    sections.push({
      level: heading.level,
      title,
      terms: [{ text, line }],
      id: idIn([
        text,
        ...above,
        ...(isAttributeList(below) && !headingOf(lines[index + 2]?.expanded ?? '') ? [below] : []),
      ]),
      isSection: true,
      isGlossary: above.some((list) => /^\[glossary\b/.test(list)) || isLabel('glossaryTitle', title),
      body: [],
    });
  }
  return sections;
}

/** Removes and returns the attribute lines at the end of `body`, since they belong to the next block. */
function takeAttributes(body: AsciidocLine[]): string[] {
  const start =
    body.findLastIndex(({ expanded, table }) => table || (expanded !== '' && !isAttributeList(expanded))) + 1;
  return body.splice(start).flatMap(({ expanded }) => expanded || []);
}

function idIn(texts: string[]): string | undefined {
  return texts.map((text) => (isAttributeList(text) ? idAbove(text) : inlineIds(text)[0])).find(Boolean);
}

/**
 * The sections of a book's glossary chapter, or else all sections. An entry for the word "glossary" is not such a
 * chapter.
 */
function glossaryPart(sections: Section[]): Section[] {
  let within = Infinity;
  const part = sections.filter(({ level, isGlossary, body }, index) => {
    if (level <= within) within = Infinity;
    const holdsTerms =
      isGlossary &&
      ((sections[index + 1]?.level ?? 0) > level ||
        listItems(body).length > 1 ||
        body.some(({ table }) => table && termTable(table)));
    if (holdsTerms) within = Math.min(within, level);
    return within < Infinity;
  });
  return part.length > 0 ? part : sections;
}

/** The sections that are terms: those at the commonest level. A deeper section is part of the term above it. */
function termSections(sections: Section[], mayBeOneTerm: boolean): Section[] {
  const named = sections.filter(({ title }) => title !== '' && !isGenericTitle(title));
  const titles = sections.filter(({ level }) => level === 1);
  const groups = new Set(sections.filter(({ level }, index) => (sections[index + 1]?.level ?? 0) > level));
  const candidates = named.filter(
    (section) =>
      !(section === titles[0] && titles.length === 1) &&
      !(isIndexHeading(section.title) && (groups.has(section) || listItems(section.body).length > 0)) &&
      section.body.some(({ expanded }) => expanded),
  );
  if (candidates.length === 0)
    return mayBeOneTerm ? named.filter(({ level, isGlossary }) => level === 1 && !isGlossary) : [];
  const countAt = (level: number): number =>
    new Set(candidates.flatMap((section) => (section.level === level ? section.title : []))).size;
  const level = [1, 2, 3, 4, 5, 6].reduce((best, other) => (countAt(other) > countAt(best) ? other : best));
  const isCandidate = new Set(candidates);
  const terms: Section[] = [];
  let open: Section | undefined;
  for (const section of sections) {
    if (open && section.level > open.level) {
      open.body.push(...section.body);
      continue;
    }
    const hasParts = groups.has(section);
    // A generic title such as "Source" or "Note" is a term if it is among terms and does not end the page.
    const isAmongTerms = section.level === level && terms.length > 0 && section !== sections.at(-1) && !hasParts;
    const isTerm = isCandidate.has(section)
      ? section.level >= level || !hasParts
      : isAmongTerms && section.body.length > 0;
    open = isTerm ? { ...section, body: [...section.body] } : undefined;
    if (open) terms.push(open);
  }
  return terms;
}

/** The items of the outermost list. An item with no definition is another term for the next item. */
function listItems(body: AsciidocLine[]): AsciidocEntry[] {
  const items: AsciidocEntry[] = [];
  const before: AsciidocLine[] = [];
  let marker: string | undefined;
  for (const line of body) {
    const last = items.at(-1);
    const { text, mark, rest = '' } = termItemOf(line.expanded) ?? {};
    const isItem = text !== undefined && mark === (marker ?? mark) && !isField(text);
    if (!isItem) {
      (last?.body ?? before).push(line);
      continue;
    }
    marker = mark;
    const id = idIn([text, ...takeAttributes(last?.body ?? before)]);
    const item: AsciidocEntry = last?.body.length === 0 ? last : { terms: [], isSection: false, body: [] };
    if (item !== last) items.push(item);
    item.terms.push({ text, line });
    item.id ??= id;
    if (rest) item.body.push({ ...line, expanded: rest });
  }
  return items;
}

/** Parses a `Term:: definition` line. */
export function termItemOf(line: string): { text: string; mark: string; rest: string } | undefined {
  const { term, marker = '', textAt } = listItemOf(line) ?? {};
  if (!term || term.end > LONGEST_TERM) return undefined;
  return { text: line.slice(term.start, term.end), mark: marker, rest: line.slice(textAt) };
}

function bulletItems(body: AsciidocLine[]): AsciidocEntry[] {
  const items: AsciidocEntry[] = [];
  let open: AsciidocEntry | undefined;
  for (const line of body) {
    const [, text, rest = ''] = BULLET_ITEM.exec(line.expanded) ?? [];
    if (text && !isField(text)) {
      open = { terms: [{ text, line }], id: idIn([text]), isSection: false, body: [{ ...line, expanded: rest }] };
      items.push(open);
    } else if (/^[*-] /.test(line.expanded)) open = undefined;
    else open?.body.push(line);
  }
  return items;
}

/** Whether the label, such as "Description" or "See also", opens a part of an entry. */
function isField(label: string): boolean {
  return fieldNamed(wordsOf(asciidocInline(label))) !== undefined;
}
