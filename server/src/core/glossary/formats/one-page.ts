/** A Markdown page with all the terms, in one of the layouts of `markdown/layouts.ts` or in MyST's directive. */
import { markdownOutline } from '../../documents/formats/markdown/outline';
import { isLabel } from '../../language/page-labels';
import { folderOf, isUnderFolder, stemOf } from '../../text/paths';
import type { Concept } from '../concept';
import { findNamed, hasExactName, isIndexPage } from './finding';
import { IN_PAGES } from './foreign';
import type { FoundSource, GlossaryFormat, GraphFile, GraphFileDetail, Neighbours, SourceKind } from './format';
import { addConceptsAfter } from './markdown/add-concepts';
import { hasAbbreviations } from './markdown/asides';
import { MARKDOWN_AUTHORING } from './markdown/authoring';
import { isMarkdownPage } from './markdown/entries';
import { glossaryEntries, type PageEntries } from './markdown/layouts';
import { readPage, unlessEmpty, withoutPlaces } from './markdown/page';
import { unlessUnreadable } from './unreadable';

const NO_TERMS =
  'has no terms that can be read; write them as headings, a table, a definition list, "**Term**: definition" or "*[Term]: definition" lines, or <details> with a <summary>';

export const ONE_PAGE_GLOSSARY: GlossaryFormat = {
  name: 'a glossary page',
  claims: (path, kind) => kind === 'glossary' || isFoundByName(path),
  isFoundByName,
  read,
  find,
  authoring: {
    ...MARKDOWN_AUTHORING,
    readDetail,
    addConcepts: (text, path, concepts) => addConceptsAfter(readDetail(text, path).entries.at(-1), text, concepts),
  },
};

/** A read-only variant of this format, for a page whose kind of entry Lens cannot write. */
const readOnly = (name: string): GlossaryFormat => ({ ...ONE_PAGE_GLOSSARY, name, authoring: undefined });
const MYST_GLOSSARY = readOnly('a MyST glossary');
const ASIDES = { details: readOnly('a page of <details>'), abbreviations: readOnly('a list of abbreviations') };

function isFoundByName(path: string): boolean {
  return /(?:^|\/)glossary\.md$/i.test(path);
}

function read(text: string, path: string | undefined, kind: SourceKind, neighbours: Neighbours): GraphFile {
  const foreign = isMarkdownPage(path ?? '') ? undefined : IN_PAGES.formatOf(text);
  if (foreign) return foreign.read(text, path, kind, neighbours);
  const { aside, unused = [], ...detail } = readDetail(unlessEmpty(text), path!);
  const file = withoutPlaces(detail, aside ? ASIDES[aside] : ONE_PAGE_GLOSSARY);
  const inDirectives = IN_PAGES.conceptsIn(text, path!, neighbours);
  if (inDirectives.length > 0) return withDirectives(file, inDirectives);
  if (unused.length > 0) return { ...file, unused };
  if (kind !== 'glossary' || file.concepts.length > 0 || file.checklist || !/\n\s*[^\s#]/.test(text)) return file;
  return { ...file, faults: [...(file.faults ?? []), { cause: NO_TERMS }] };
}

/** Adds the concepts of MyST directives, and drops the headings that only enclose them. */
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
  // An index page with several pages beside it belongs to a folder that has a page for each term.
  const isAlone = (path: string): boolean =>
    !isIndexPage(path) ||
    paths.filter((other) => isUnderFolder(folderOf(path), other) && isMarkdownPage(other)).length < 3;
  const opened = (path: string, test: (text: string) => boolean): boolean =>
    unlessUnreadable(() => test(neighbours.text(path))) ?? false;
  const isHowTo = (path: string): boolean =>
    !hasExactName(path) && opened(path, (text) => isLabel('instruction', markdownOutline(text, 1).title));
  const named = findNamed(
    paths,
    (path) => isMarkdownPage(path) && isAlone(path) && !isHowTo(path),
    (path) => read(neighbours.text(path), path, 'glossary', neighbours),
  );
  // The content is checked, since a style guide's page of this name is only about how to write abbreviations.
  const lists = paths.filter(
    (path) => isMarkdownPage(path) && isLabel('abbreviationsName', stemOf(path)) && opened(path, hasAbbreviations),
  );
  return [...named, ...lists.map((path) => ({ path }))];
}

function readDetail(text: string, path: string): GraphFileDetail & Pick<PageEntries, 'aside'> {
  let found: PageEntries | undefined;
  const page = readPage(text, path, (outline) => (found = glossaryEntries(outline, text)).entries, stemOf(path), true);
  const { aside, unused } = found ?? {};
  // A site shows such a list as tooltips, so there is no page to link to.
  if (aside === 'abbreviations') for (const { sources } of page.concepts) sources[0]!.layout = undefined;
  if (
    isFoundByName(path) &&
    (unused?.length || page.entries.some(({ isNewlyRead }) => !isNewlyRead) || hasTableRows(page))
  )
    hintAtNewTerms(page);
  return { ...page, aside, unused };
}

function hasTableRows({ entries }: GraphFileDetail): boolean {
  return entries.some(({ layout }) => layout === 'table-row');
}

/**
 * Marks the terms that release 1.0 missed on this page, so that they give only hints and a project that passed then
 * still passes.
 */
function hintAtNewTerms({ entries, concepts }: GraphFileDetail): void {
  for (const [index, { isNewlyRead, givenName, aliases = [] }] of entries.entries()) {
    const concept = concepts[index]!;
    if (isNewlyRead) {
      concept.hintedTerms = [concept.name, ...concept.trueSynonyms, ...concept.topicTerms, ...concept.avoided];
      if (concept.avoided.length > 0) concept.severity ??= 'hint';
    } else if (givenName || aliases.length > 0) concept.hintedTerms = givenName ? [concept.name, ...aliases] : aliases;
  }
}
