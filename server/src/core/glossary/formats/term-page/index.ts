/** A site's page for each term, as Hugo, Jekyll, Docusaurus and MDN keep them. */
import { plainText } from '../../../documents/formats/markdown/inline';
import { withMacrosAsWords } from '../../../documents/formats/markdown/macros';
import { markdownOutline } from '../../../documents/formats/markdown/outline';
import { PageFields } from '../../../documents/page-fields';
import { isLabel } from '../../../language/page-labels';
import { LineIndex } from '../../../text/lines';
import { baseName, folderOf, stemOf } from '../../../text/paths';
import type { GlossaryEntry, Line } from '../../entry';
import { CONCEPT_FILE } from '../concept-file';
import { hasGlossaryName, isIndexPage } from '../finding';
import type { GlossaryFormat, GraphFile, Neighbours, SourceKind } from '../format';
import { isIndexHeading, isMarkdownPage, wholeFileEntry, withoutSiteAliases } from '../markdown/entries';
import { readPage, unlessEmpty, withoutPlaces } from '../markdown/page';
import { ONE_PAGE_GLOSSARY } from '../one-page';
import { mayHoldMystGlossary } from '../sphinx/myst';
import { findTermFolders } from './find';
import { whyLeftOut } from './left-out';

/** The fields that say in short what a term means: Kubernetes', and that of Docusaurus' terminology plugin. */
const SUMMARIES = ['short_description', 'hovertext'];
/** A term's own folder may hold pictures and a narrower term or two. */
const MOST_SUBFOLDERS = 4;

export const TERM_PAGE: GlossaryFormat = {
  name: 'a site’s glossary',
  claims: (path, kind) => kind === 'in-glossary' && isMarkdownPage(path) && !/^readme$/i.test(stemOf(path)),
  read,
  find: findTermFolders,
};

function read(saved: string, path = 'term.md', kind: SourceKind, neighbours: Neighbours): GraphFile {
  const text = saved.replace(/\r(?!\n)/g, '\n');
  const fields = new PageFields(text);
  const title = fields.text('title');
  const stem = isIndexPage(path) ? baseName(folderOf(path)).normalize() : stemOf(path);
  const leftOut = (reason: string): GraphFile => ({
    path,
    format: TERM_PAGE,
    concepts: [],
    unused: [{ entry: title || stem, reason, line: 0 }],
  });
  if (isIndexPage(path) && listsOthers(path, neighbours)) return leftOut('it is the index of the other pages');
  const heading = title || markdownOutline(text, 1).title;
  const reason = whyLeftOut(path, stem, fields);
  const isPart = [heading, stem].some(
    (name) => isLabel('glossaryTitle', name) || isLabel('termsName', name) || isIndexHeading(name),
  );
  // A page with a glossary's name is read even if it is in the site's menu, which would rule out a term's page.
  if (hasGlossaryName(path) || (!reason && (isPart || mayHoldMystGlossary(text)))) {
    const many = ONE_PAGE_GLOSSARY.read(text, path, kind, neighbours);
    // A page titled "C" with only one section is about the term "C", and is not an index letter.
    if (many.concepts.length > Number(isIndexHeading(heading))) return many;
  }
  if (reason) return leftOut(reason);
  if (!title && !isIndexPage(path)) return CONCEPT_FILE.read(text, path, kind, neighbours);

  const page = readPage(
    unlessEmpty(text),
    path,
    (outline) => [entryOf(wholeFileEntry(outline, text, stem), text, fields)],
    stem,
  );
  for (const concept of page.concepts) {
    const lastPartOf = (key: string): string => baseName(fields.text(key).replace(/\/$/, ''));
    const id = fields.text('id') || lastPartOf('slug');
    const addresses = ['url', 'permalink']
      .map((key) => fields.text(key))
      .filter((address) => /^\/[^:]*$/.test(address));
    concept.sources[0]!.slug = [...addresses, ...['url', 'slug'].map(lastPartOf)].find(Boolean);
    const link = fields.text('full_link');
    concept.id = id.normalize().toLowerCase() || concept.id;
    concept.trueSynonyms.push(...fields.list('aka').map(plainText));
    if (link && !link.startsWith('#')) concept.url ??= link;
  }
  return withoutPlaces(page, TERM_PAGE);
}

function listsOthers(path: string, neighbours: Neighbours): boolean {
  const entries = neighbours.entries(folderOf(path));
  const folders = entries.filter(({ isFolder }) => isFolder).length;
  const pages = entries.filter(({ name }) => isMarkdownPage(name) && !isIndexPage(name)).length;
  return hasGlossaryName(path) ? pages + folders > 0 : pages > 1 || folders > MOST_SUBFOLDERS;
}

function entryOf(entry: GlossaryEntry, text: string, fields: PageFields): GlossaryEntry {
  const summary = SUMMARIES.map((key) => fields.text(key)).find(Boolean);
  const description = summary ?? (entry.description || fields.text('description'));
  const name = fields.text('title');
  if (!name) return { ...entry, description };
  const valueStart = fields.startOf('title')!;
  const start = Math.max(valueStart, text.slice(0, valueStart + name.length + 20).indexOf(name, valueStart));
  const { line, character } = new LineIndex(text.slice(0, start)).positionAt(start);
  const title: Line = { text: name, start, end: start + name.length, number: line };
  // A title is shown as it is written, so the underscores of `__init__` stay.
  const givenName = withMacrosAsWords(name).replaceAll('`', '');
  return { ...withoutSiteAliases(entry), title, column: character, givenName, description };
}
