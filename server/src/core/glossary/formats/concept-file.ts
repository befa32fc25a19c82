/** A Markdown page for each concept, or for a few that each have a section. */
import { PageFields } from '../../documents/page-fields';
import { extensionOf } from '../../text/paths';
import type { GlossaryEntry, Section } from '../entry';
import type { FoundSource, GlossaryFormat, GraphFileDetail, NewConcept } from './format';
import { descriptionAsMarkdown, MARKDOWN_AUTHORING, nameAsMarkdown, termList } from './markdown/authoring';
import { foldGenericSections, listsTerms, sectionEntry, wholeFileEntry, withoutSiteAliases } from './markdown/entries';
import { readPage, unlessEmpty, withoutPlaces } from './markdown/page';

const ENDINGS = ['.md', '.markdown'];

export const CONCEPT_FILE: GlossaryFormat = {
  name: 'a concept file',
  claims: (path, kind) =>
    kind === 'concept-file' ||
    (ENDINGS.includes(extensionOf(path).toLowerCase()) && !/(?:^|\/)readme\.\w+$/i.test(path)),
  pageEndings: ENDINGS,
  read: (text, path) => withoutPlaces(readDetail(unlessEmpty(text), path!), CONCEPT_FILE),
  find,
  authoring: { ...MARKDOWN_AUTHORING, readDetail },
};

export function conceptFileText({ name, aliases, description = '' }: NewConcept): string {
  const paragraphs = [descriptionAsMarkdown(description), aliases.length > 0 && `aliases:: ${termList(aliases)}`];
  return `# ${nameAsMarkdown(name)}\n\n${paragraphs.flatMap((line) => (line ? `${line}\n` : [])).join('\n')}`;
}

/** Finds the `kg` folders at any depth, since each package of a repository may have one. */
function find(paths: readonly string[]): FoundSource[] {
  const folders = paths.flatMap((path) => {
    const end = path.lastIndexOf('/kg/');
    return end >= 0 && CONCEPT_FILE.claims(path, 'in-folder') ? path.slice(0, end + '/kg'.length) : [];
  });
  return [...new Set(folders)].map((path) => ({ path }));
}

function readDetail(text: string, path: string): GraphFileDetail {
  return readPage(text, path, conceptFileEntries);
}

/** One entry for the file, or one for each section if two or more sections list terms of their own. */
function conceptFileEntries(outline: Section[], text: string, stem: string): GlossaryEntry[] {
  const sections = outline.length > 2 ? foldGenericSections(outline) : outline;
  const listing = sections.filter((section) => section.level > 0 && listsTerms(section));
  if (listing.length < 2) return [withFrontMatterName(wholeFileEntry(outline, text, stem), text)];
  const isConceptLevel = (level: number): boolean =>
    2 * listing.filter((section) => section.level === level).length >
    sections.filter((section) => section.level === level).length;
  const levels = [1, 2, 3, 4, 5, 6].filter(isConceptLevel);
  return sections
    .filter((section) => section.level > 0 && (listsTerms(section) || levels.includes(section.level)))
    .map((section) => sectionEntry(section, text));
}

/** A page with no heading is named by its `title`, unless a template has left that unfilled. */
function withFrontMatterName(entry: GlossaryEntry, text: string): GlossaryEntry {
  const givenName = entry.title.text === '' ? new PageFields(text).text('title') : '';
  return givenName === '' || /\{\{|<%/.test(givenName) ? entry : { ...withoutSiteAliases(entry), givenName };
}
