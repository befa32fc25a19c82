/** A Markdown page with all the terms, written as headings, as a table, as a list of definitions or in MyST's directive. */
import { plainText } from '../../documents/formats/markdown/inline';
import { namesColumn, readsAs } from '../../language/labels';
import { appendLines, lineAround, lineEndOf } from '../../text/lines';
import { folderOf, isUnderFolder } from '../../text/paths';
import type { Edit } from '../../text/span';
import type { Concept } from '../concept';
import type { Value } from '../directives';
import type { GlossaryEntry, Line, Section } from '../entry';
import { isRuleDirective } from '../rule-directives';
import { findNamed, isIndexPage } from './finding';
import type {
  FoundSource,
  GlossaryFormat,
  GraphFile,
  GraphFileDetail,
  Neighbours,
  NewConcept,
  SourceKind,
} from './format';
import { MARKDOWN_AUTHORING, nameAsMarkdown, termList } from './markdown/authoring';
import { definitionEntries, impliedDirective } from './markdown/definitions';
import { foldGenericSections, isIndexHeading, isMarkdownPage, listsTerms, sectionEntry } from './markdown/entries';
import { firstParagraph } from './markdown/outline';
import { readPage, unlessEmpty, withoutPlaces } from './markdown/page';
import { isRuleCell, withoutForeignColumns } from './markdown/rule-columns';
import { mayHoldMystGlossary, mystConcepts } from './sphinx/myst';
import { hasRstGlossary, SPHINX_GLOSSARY } from './sphinx/rst';

const TABLE_RULE = /^(?=.*\|)[\s|:]*-[\s|:-]*$/;

export const ONE_PAGE_GLOSSARY: GlossaryFormat = {
  name: 'a glossary page',
  claims: (path, kind) => kind === 'glossary' || isFoundByName(path),
  isFoundByName,
  read,
  find,
  authoring: { ...MARKDOWN_AUTHORING, readDetail, addConcepts },
};

/** What a page is read as if it has MyST's directive, whose entries Lens does not write. */
const MYST_GLOSSARY: GlossaryFormat = { ...ONE_PAGE_GLOSSARY, name: 'a MyST glossary', authoring: undefined };

function isFoundByName(path: string): boolean {
  return /(?:^|\/)glossary\.md$/i.test(path);
}

function read(text: string, path: string | undefined, kind: SourceKind, neighbours: Neighbours): GraphFile {
  if (!isMarkdownPage(path ?? '') && hasRstGlossary(text)) return SPHINX_GLOSSARY.read(text, path, kind, neighbours);
  const file = withoutPlaces(readDetail(unlessEmpty(text), path!), ONE_PAGE_GLOSSARY);
  const inDirectives = mayHoldMystGlossary(text) ? mystConcepts(text, path!, neighbours) : [];
  if (inDirectives.length > 0) return withDirectives(file, inDirectives);
  if (kind !== 'glossary' || file.concepts.length > 0 || file.checklist || !/\n\s*[^\s#]/.test(text)) return file;
  const cause = 'has no terms that can be read; write them as headings, a table or "**Term**: definition" lines';
  return { ...file, faults: [...(file.faults ?? []), { cause }] };
}

/** A heading over a directive only groups its terms. */
function withDirectives(file: GraphFile, inDirectives: Concept[]): GraphFile {
  const lineOf = ({ sources }: Concept): number => sources[0]!.nameRange.start.line;
  const holds = (outer: Concept, inner: Concept): boolean =>
    lineOf(outer) <= lineOf(inner) && lineOf(inner) < outer.sources[0]!.endLine;
  const others = file.concepts.filter((one) => !inDirectives.some((other) => holds(one, other) || holds(other, one)));
  const concepts = [...inDirectives, ...others].sort((a, b) => lineOf(a) - lineOf(b));
  const anchors = [...(file.anchors ?? []), ...inDirectives.flatMap(({ sources }) => sources[0]!.anchor ?? [])];
  return { ...file, format: MYST_GLOSSARY, concepts, anchors };
}

function find(paths: readonly string[], neighbours: Neighbours): FoundSource[] {
  // An index page among others is that of a folder with a page for each term.
  const isAlone = (path: string): boolean =>
    !isIndexPage(path) ||
    paths.filter((other) => isUnderFolder(folderOf(path), other) && isMarkdownPage(other)).length < 3;
  return findNamed(
    paths,
    (path) => isMarkdownPage(path) && isAlone(path),
    (path) => read(neighbours.text(path), path, 'glossary', neighbours),
  );
}

function readDetail(text: string, path: string): GraphFileDetail {
  return readPage(text, path, glossaryEntries);
}

function glossaryEntries(outline: Section[], text: string): GlossaryEntry[] {
  const sections = foldGenericSections(outline);
  const pageTitle = sections.filter((section) => section.level === 1);
  const canBeTerm = (section: Section): boolean =>
    section.level > 0 &&
    !isIndexHeading(plainText(section.title.text)) &&
    !(section === pageTitle[0] && (pageTitle.length === 1 || readsAs('pageTitle', section.title.text)));
  const headingsDefine = sections.filter((section) => canBeTerm(section) && firstParagraph(section.body)).length > 1;

  const lists = sections.map((section) =>
    [...tableEntries(section, headingsDefine), ...definitionEntries(section)].sort(
      (a, b) => a.title.start - b.title.start,
    ),
  );
  // Where most headings are terms, a list or a table under one is part of its definition.
  const listSizes = sections.flatMap((section, index) =>
    canBeTerm(section) && section.body.some((line) => line.text.trim()) ? [lists[index]!.length] : [],
  );
  const headingsGroup = 2 * listSizes.filter((size) => size > 1).length > listSizes.length;

  // A reference page may have its definition list under "Glossary", and other matter under its other headings.
  const hasOwnSection = sections.some(
    (section, index) =>
      section !== pageTitle[0] &&
      readsAs('pageTitle', section.title.text) &&
      lists[index]!.filter(({ layout, column }) => layout === 'definition' && column === 0).length > 1,
  );

  return sections.flatMap((section, index) => {
    const listed = lists[index]!;
    const opening = section.body.find((line) => line.text.trim());
    const opensWithList = listed.some(({ title }) => title.number === opening?.number);
    const isGroup = listed.length > 1 && (headingsGroup || !firstParagraph(section.body));
    if (hasOwnSection && !listsTerms(section)) return listed;
    if (!canBeTerm(section) || isGroup || opensWithList) return listed;
    const groupsOthers = !opening && !listsTerms(section) && (sections[index + 1]?.level ?? 0) > section.level;
    return groupsOthers ? [] : [sectionEntry(section, text)];
  });
}

function tableEntries({ body }: Section, needsTermColumn: boolean): GlossaryEntry[] {
  return body.flatMap((rule, index) => {
    const header = body[index - 1];
    if (!header || !TABLE_RULE.test(rule.text)) return [];
    const names = cellsOf(header).map((cell) => plainText(cell.text));
    const named = names.findIndex((name) => namesColumn('term', name));
    if (named < 0 && needsTermColumn) return [];
    const end = body.findIndex((line, at) => at > index && !line.text.includes('|'));
    const rows = body.slice(index + 1, end < 0 ? undefined : end);
    return withoutForeignColumns(rows.flatMap((row) => rowEntry(row, names, Math.max(0, named)) ?? []));
  });
}

function rowEntry(row: Line, names: string[], termColumn: number): GlossaryEntry | undefined {
  const cells = cellsOf(row);
  const title = cells[termColumn];
  if (
    !title ||
    plainText(title.text) === '' ||
    (cells.length > 1 && cells.every((cell) => cell === title || !cell.text) && isIndexHeading(plainText(title.text)))
  )
    return undefined;
  const roles = names.map((name, column) =>
    column === termColumn
      ? 'term'
      : (['related', 'avoid', 'aliases', 'description'] as const).find((role) => namesColumn(role, name)),
  );
  const isSpare = (cell: Value, column: number): boolean =>
    column < names.length && !roles[column] && !isRuleCell(names[column]!, cell);
  const description = roles.includes('description') ? cells[roles.indexOf('description')] : cells.find(isSpare);
  const last = cells.at(-1)!;
  const also = /(?<=(?:^|\s)Also: ).+/.exec(last.text);
  const inline = also
    ? [impliedDirective('aliases', { text: also[0], start: last.start + also.index, end: last.end })]
    : [];
  return {
    layout: 'table-row',
    title: { ...title, number: row.number },
    column: title.start - row.start,
    description: description?.text.replace(/(?:^|\s)Also: .+/, '').replaceAll('\\|', '|') ?? '',
    directives: cells
      .flatMap((cell, column) => {
        const name = names[column]?.toLowerCase() ?? '';
        const role = roles[column] ?? (isRuleDirective(name) ? name : undefined);
        const list = cell === last && also ? { ...cell, text: cell.text.slice(0, also.index - 'Also: '.length) } : cell;
        return role && role !== 'term' && role !== 'description' ? [impliedDirective(role, list)] : [];
      })
      .concat(inline),
    body: [row],
    endLine: row.number + 1,
  };
}

function cellsOf(row: Line): Value[] {
  let start = row.start;
  const cells = row.text.split(/(?<!\\)\|/).map((written) => {
    const text = written.trim();
    const cell = { text, start: start + (text ? written.indexOf(text) : Math.min(1, written.length)), end: 0 };
    start += written.length + 1;
    return { ...cell, end: cell.start + text.length };
  });
  return cells.slice(/^\s*\|/.test(row.text) ? 1 : 0, /(?<!\\)\|\s*$/.test(row.text) ? -1 : undefined);
}

/** In the layout that the last entry has. */
function addConcepts(text: string, path: string, concepts: NewConcept[]): Edit {
  const last = readDetail(text, path).entries.at(-1);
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
