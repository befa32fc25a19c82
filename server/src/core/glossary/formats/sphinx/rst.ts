/** Sphinx's `.. glossary::` in reStructuredText. */
import { partsOf } from '../../../documents/formats/rst/directives';
import type { Element } from '../../../documents/formats/rst/element';
import { rstInline } from '../../../documents/formats/rst/inline';
import { wordsOf } from '../../../documents/inline-piece';
import { isLabel } from '../../../language/page-labels';
import { wordSet } from '../../../text/fold';
import { extensionOf, folderOf, joinPath } from '../../../text/paths';
import type { Concept } from '../../concept';
import { findNamed, hasGlossaryName } from '../finding';
import type { FoundSource, GlossaryFormat, GraphFile, Neighbours, SourceKind } from '../format';
import { isGenericTitle, isIndexHeading } from '../markdown/entries';
import { descriptionFrom, Includes, LONGEST_PARAGRAPH, sourceLines, type SourceLine } from '../source-lines';
import { unlessUnreadable } from '../unreadable';
import { ParsedLines, textOf } from './parsed-lines';
import { conceptsOfTerms, termEntries, type TermEntry, type TermMarkup } from './terms';

const ENDINGS = ['.rst', '.rest'];
const NOTES = wordSet('seealso note tip hint important attention caution warning');
/** How many pages of a Sphinx project are opened, if none is named as a glossary. */
const MOST_SEARCHED = 300;

export const SPHINX_GLOSSARY: GlossaryFormat = {
  name: 'a Sphinx glossary',
  claims: (path, kind) => (kind === 'glossary' || kind === 'in-glossary') && isRst(path),
  read,
  find,
};

/** Whether the text has the directive. The ending is not enough: Django keeps reStructuredText in `.txt` files. */
export function hasRstGlossary(text: string): boolean {
  return /^\uFEFF?[ \t]*\.\. +glossary ?::/im.test(text);
}

function isRst(path: string): boolean {
  return ENDINGS.includes(extensionOf(path).toLowerCase());
}

function read(text: string, path = 'glossary.rst', kind: SourceKind, neighbours: Neighbours): GraphFile {
  const includes = new Includes(path, kind, neighbours);
  const lines = sourceLines(text, path);
  const concepts = rstConcepts(lines, includes, neighbours);
  if (concepts.length === 0 && (kind === 'glossary' || hasGlossaryName(path)))
    concepts.push(...plainConcepts(lines, includes));
  const { faults, unused } = includes;
  if (concepts.length === 0 && kind === 'glossary' && faults.length === 0)
    faults.push({
      cause: 'has no terms that can be read; list them under ".. glossary::", each with its definition indented',
    });
  return { path, format: SPHINX_GLOSSARY, concepts, faults, unused };
}

/** The concepts of every `glossary` directive in these lines, and in the files that they include. */
export function rstConcepts(lines: SourceLine[], includes: Includes, neighbours: Neighbours): Concept[] {
  const substitutions = new Map<string, string>();
  const follow = (include: Element, page: ParsedLines, read: typeof search): TermEntry[] => {
    const { argument, options } = partsOf(include.lines);
    const [written, at] = [textOf(argument), page.lineOf(include)];
    // `<isonum.txt>` comes with Docutils.
    if (options.has('literal') || options.has('code') || /^(?:<|$)/.test(written)) return [];
    const target = joinPath(written.startsWith('/') ? sourceFolderOf(at.path, neighbours) : folderOf(at.path), written);
    return (read === search && includes.isReadAnyway(target) ? undefined : includes.follow(target, at, read)) ?? [];
  };
  const entriesOf = (body: SourceLine[]): TermEntry[] => {
    const page = new ParsedLines(body);
    const more = page.elements.filter(({ name }) => name === 'include').flatMap((one) => follow(one, page, entriesOf));
    return [...termEntries(body), ...more];
  };
  const search = (source: SourceLine[]): TermEntry[] => {
    const page = new ParsedLines(source);
    return page.all.flatMap((element) => {
      const { kind, name = '', children } = element;
      if (kind === 'substitution' && children[0]?.name === 'replace')
        substitutions.set(name, textOf(children[0].lines));
      if (kind === 'directive' && name === 'glossary') return entriesOf(page.linesOf(element).slice(1));
      return kind === 'directive' && name === 'include' ? follow(element, page, search) : [];
    });
  };
  return conceptsOfTerms(search(lines), markupWith(substitutions));
}

/** The folder of `conf.py`. Sphinx resolves a path with a leading slash from there. */
function sourceFolderOf(path: string, neighbours: Neighbours): string {
  for (let folder = folderOf(path); folder !== folderOf(folder); folder = folderOf(folder)) {
    const entries = neighbours.entries(folder);
    if (entries.length === 0) break;
    if (entries.some(({ name }) => name === 'conf.py')) return folder;
  }
  return folderOf(path);
}

function markupWith(substitutions: ReadonlyMap<string, string>): TermMarkup {
  return {
    nameOf: (term) => wordsOf(rstInline(term, substitutions)),
    descriptionOf: (definition) => {
      const { elements } = new ParsedLines(definition);
      return descriptionFrom(rstInline(firstParagraph(elements) || firstNote(elements), substitutions));
    },
  };
}

/** The description of an entry that has nothing but a box, such as `.. seealso::`. */
function firstNote(elements: Element[]): string {
  const note = elements.find(({ kind, name = '' }) => kind === 'directive' && NOTES.has(name));
  const words = firstParagraph(note?.children ?? []);
  return words && note!.name === 'seealso' ? `See also: ${words}` : words;
}

function firstParagraph(elements: Element[]): string {
  for (const { kind, lines, children } of elements) {
    // A sentence with a line indented under it by mistake reads as a term and its definition.
    const isText = kind === 'paragraph' || kind === 'term';
    const words = isText ? textOf(lines) : /^(?:list|group|quote)$/.test(kind) ? firstParagraph(children) : '';
    const goesOn = kind === 'term' ? ` ${firstParagraph(elements.slice(1))}` : '';
    if (words) return (words + goesOn).slice(0, LONGEST_PARAGRAPH).replace(/( ?)::$/, (_, space) => (space ? '' : ':'));
  }
  return '';
}

/** The concepts of a page with no directive, from its definition list or its sections. They have no Sphinx anchors. */
function plainConcepts(lines: SourceLine[], includes: Includes): Concept[] {
  const page = new ParsedLines(lines);
  const listed = page.elements
    .flatMap(({ kind, children }) => (kind === 'group' ? children : []))
    .filter(({ children }) => children[0]?.kind === 'term')
    .map((item): TermEntry => ({ terms: [page.lineOf(item)], definition: page.linesOf(item).slice(1) }));
  const parts: { title: SourceLine; style: string; body: Element[] }[] = [];
  for (const element of page.elements) {
    if (element.kind !== 'title') parts.at(-1)?.body.push(element);
    else parts.push({ title: page.lineOf(element.lines[0]!), style: element.adornments![0]!.text[0]!, body: [] });
  }
  const labels: typeof parts = [];
  const sections = parts.filter((part, index) => {
    const { title, style, body } = part;
    const name = title.text.trim();
    if (index === 0 || !firstParagraph(body) || (isIndexHeading(name) && !/[/&]/.test(name))) return false;
    const isAmongTerms =
      index > 1 && !isLabel('pointer', name) && style === parts[index - 1]!.style && style === parts[index + 1]?.style;
    if (isGenericTitle(name) && !isAmongTerms) labels.push(part);
    return labels.at(-1) !== part;
  });
  const bySections = listed.length < sections.length;
  for (const { title } of labels.filter(({ style }) => bySections && style === sections.at(-1)!.style))
    includes.leaveOut(title.text, 'it looks like a label on the page, not a term', title);
  const entryOf = ({ title, body }: (typeof parts)[number]): TermEntry => ({
    terms: [title],
    definition: page.linesOf({ start: body[0]!.start, end: body.at(-1)!.end }),
  });
  const concepts = conceptsOfTerms(bySections ? sections.map(entryOf) : listed, markupWith(new Map()));
  for (const { sources } of concepts) sources[0] = { ...sources[0]!, anchor: undefined, sphinxTerms: undefined };
  return concepts;
}

function find(paths: readonly string[], neighbours: Neighbours): FoundSource[] {
  const holdsDirective = (path: string): boolean =>
    unlessUnreadable(() => hasRstGlossary(neighbours.text(path))) ?? false;
  const named = findNamed(
    paths,
    (path) => isRst(path) || (path.endsWith('.txt') && holdsDirective(path)),
    (path) => read(neighbours.text(path), path, 'glossary', neighbours),
  );
  const projects = paths.filter((path) => path.endsWith('/conf.py')).map((path) => `${folderOf(path)}/`);
  const unnamed = projects
    .filter((folder) => !named.some(({ path }) => path.startsWith(folder)))
    .flatMap((folder) => paths.filter((path) => path.startsWith(folder) && isRst(path)))
    .slice(0, MOST_SEARCHED)
    .filter(holdsDirective)
    .filter((path) =>
      unlessUnreadable(() => read(neighbours.text(path), path, 'in-glossary', neighbours).concepts.length > 0),
    );
  return [...named, ...[...new Set(unnamed)].map((path) => ({ path }))];
}
