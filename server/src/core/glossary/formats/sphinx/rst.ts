/** Sphinx's `.. glossary::` in reStructuredText. Only blocks are read here; `rstInline` reads what is in them. */
import { rstInline } from '../../../documents/formats/rst/inline';
import { wordsOf } from '../../../documents/inline-piece';
import { isLabel } from '../../../language/page-labels';
import { wordSet } from '../../../text/fold';
import { extensionOf, folderOf, joinPath } from '../../../text/paths';
import type { Concept } from '../../concept';
import { findNamed, hasGlossaryName, readsAsGlossary } from '../finding';
import type { FoundSource, GlossaryFormat, GraphFile, Neighbours, SourceKind } from '../format';
import { isGenericTitle, isIndexHeading } from '../markdown/entries';
import { descriptionFrom, Includes, LONGEST_PARAGRAPH, sourceLines, type SourceLine } from '../source-lines';
import { conceptsOfTerms, indentOf, termEntries, type TermEntry, type TermMarkup } from './terms';

const ENDINGS = ['.rst', '.rest'];
const DIRECTIVE = /^\s*\.\.\s+([\w:-]+?)\s?::(?:\s+(.*))?$/;
const SUBSTITUTION = /^\s*\.\.\s+\|([^|]+)\|\s+replace::\s+(.*)/;
const ADORNMENT = /^([!-/:-@[-`{-~])\1{2,}$/;
/** Their content is shown as it is written. */
const VERBATIM = wordSet('code code-block sourcecode parsed-literal raw math doctest');
const NOTES = wordSet('seealso note tip hint important attention caution warning');
/** How many pages of a Sphinx project are opened, if none is named as a glossary. */
const MOST_SEARCHED = 300;

export const SPHINX_GLOSSARY: GlossaryFormat = {
  name: 'a Sphinx glossary',
  claims: (path, kind) => (kind === 'glossary' || kind === 'in-glossary') && isRst(path),
  read,
  find,
};

/** Some projects, such as Django, keep reStructuredText in `.txt` files. */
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

/** Those of every `glossary` directive in these lines, and in the files that they include. */
export function rstConcepts(lines: SourceLine[], includes: Includes, neighbours: Neighbours): Concept[] {
  const substitutions = new Map<string, string>();
  const included = (argument: string, at: SourceLine, body: SourceLine[]): string | undefined => {
    const isShownAsCode = body.some(({ text }) => /^\s*:(?:literal|code):/.test(text));
    // `<isonum.txt>` comes with Docutils.
    if (isShownAsCode || argument.startsWith('<')) return undefined;
    return joinPath(argument.startsWith('/') ? sourceFolderOf(at.path, neighbours) : folderOf(at.path), argument);
  };
  const entriesOf = (body: SourceLine[]): TermEntry[] => {
    const margin = body.find(({ text }) => text);
    const more = body.flatMap((line) => {
      const [, name, argument] = DIRECTIVE.exec(line.text) ?? [];
      const target =
        name === 'include' && argument && indentOf(line) <= indentOf(margin!) && included(argument, line, []);
      return (target && includes.follow(target, line, entriesOf)) || [];
    });
    return [...termEntries(body), ...more];
  };
  const search = (page: SourceLine[]): TermEntry[] => {
    const found: TermEntry[][] = [];
    for (let index = 0; index < page.length; index++) {
      const line = page[index]!;
      const [, written, argument = ''] = DIRECTIVE.exec(line.text) ?? [];
      const name = written?.toLowerCase();
      const [, substituted, value] = SUBSTITUTION.exec(line.text) ?? [];
      if (substituted) substitutions.set(substituted, value!);
      if (name !== 'glossary' && name !== 'include' && !hidesItsBlock(line, name)) continue;
      const body = blockUnder(page, index);
      index += body.length;
      if (name === 'glossary') found.push(entriesOf(body));
      const target = name === 'include' ? included(argument, line, body) : undefined;
      if (target && !includes.isReadAnyway(target)) found.push(includes.follow(target, line, search) ?? []);
    }
    return found.flat();
  };
  return conceptsOfTerms(search(lines), markupWith(substitutions));
}

/** A comment, a literal block or code. */
function hidesItsBlock({ text }: SourceLine, directive: string | undefined): boolean {
  return directive ? VERBATIM.has(directive) : /^\s*\.\.(?:\s|$)/.test(text) || text.endsWith('::');
}

function blockUnder(lines: SourceLine[], index: number): SourceLine[] {
  const indent = indentOf(lines[index]!);
  let end = index + 1;
  while (end < lines.length && (lines[end]!.text === '' || indentOf(lines[end]!) > indent)) end++;
  return lines.slice(index + 1, end);
}

/** Where `conf.py` is, which a path with a leading slash starts from. */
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
    descriptionOf: (definition) =>
      descriptionFrom(rstInline(firstParagraph(definition) || firstNote(definition), substitutions)),
  };
}

/** For an entry that has nothing but a box, such as `.. seealso::`. */
function firstNote(lines: SourceLine[]): string {
  for (const [index, line] of lines.entries()) {
    const [, name = '', argument = ''] = DIRECTIVE.exec(line.text) ?? [];
    if (!NOTES.has(name)) continue;
    const words = firstParagraph([{ ...line, text: argument }, ...blockUnder(lines, index)]);
    return words && name === 'seealso' ? `See also: ${words}` : words;
  }
  return '';
}

function firstParagraph(lines: SourceLine[]): string {
  let start = 0;
  while (start < lines.length && /^\s*(?:$|\.\.(?:\s|$)|>>>|[+=][-=]{2})/.test(lines[start]!.text))
    start += 1 + (lines[start]!.text ? blockUnder(lines, start).length : 0);
  const end = lines.findIndex(({ text }, index) => index > start && /^\s*(?:$|\.\. )/.test(text));
  return lines
    .slice(start, end < 0 ? undefined : end)
    .map(({ text }) => text.trim().replace(/^[-*|] /, ''))
    .join(' ')
    .slice(0, LONGEST_PARAGRAPH)
    .replace(/( ?)::$/, (_, space) => (space ? '' : ':'));
}

/** In a page with no directive: its definition list, or else its sections. Neither has Sphinx's anchors. */
function plainConcepts(lines: SourceLine[], includes: Includes): Concept[] {
  const isTitle = (index: number): boolean =>
    /[\p{L}\d]/u.test(lines[index]!.text) && ADORNMENT.test(lines[index + 1]?.text ?? '');
  const listed = lines.flatMap((line, index): TermEntry[] => {
    const isTerm = /^(?![-*+:|]\s|\.\.|\d+\. |:\w+: )\S/.test(line.text) && !lines[index - 1]?.text.match(/^\S/);
    const isDefined = /^\s+\S/.test(lines[index + 1]?.text ?? '') && !ADORNMENT.test(line.text);
    return isTerm && isDefined ? [{ terms: [line], definition: blockUnder(lines, index) }] : [];
  });
  const titles = lines.flatMap((_, index) => (isTitle(index) ? [index] : []));
  const labels: SourceLine[] = [];
  const sections = titles.slice(1).flatMap((index, position): TermEntry[] => {
    const title = lines[index]!;
    const definition = lines.slice(index + 2, titles[position + 2]).filter(({ text }) => !ADORNMENT.test(text));
    if (!firstParagraph(definition) || (isIndexHeading(title.text) && !/[/&]/.test(title.text))) return [];
    const isAmongTerms =
      position > 0 &&
      index !== titles.at(-1) &&
      !isLabel('pointer', title.text) &&
      lines[index + 1]!.text[0] === lines[titles[position]! + 1]!.text[0] &&
      lines[index + 1]!.text[0] === lines[titles[position + 2]! + 1]!.text[0];
    if (!isGenericTitle(title.text) || isAmongTerms) return [{ terms: [title], definition }];
    labels.push(title);
    return [];
  });
  if (listed.length < sections.length) {
    const mark = ({ number }: SourceLine): string | undefined => lines[number + 1]?.text[0];
    for (const label of labels.filter((one) => mark(one) === mark(sections.at(-1)!.terms[0]!)))
      includes.leaveOut(label.text, 'it reads as a label of the page, and no term', label);
  }
  const concepts = conceptsOfTerms(listed.length >= sections.length ? listed : sections, markupWith(new Map()));
  for (const { sources } of concepts) sources[0] = { ...sources[0]!, anchor: undefined, sphinxTerms: undefined };
  return concepts;
}

function find(paths: readonly string[], neighbours: Neighbours): FoundSource[] {
  const holdsDirective = (path: string): boolean => readsAsGlossary(() => hasRstGlossary(neighbours.text(path)));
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
      readsAsGlossary(() => read(neighbours.text(path), path, 'in-glossary', neighbours).concepts.length > 0),
    );
  return [...named, ...[...new Set(unnamed)].map((path) => ({ path }))];
}
