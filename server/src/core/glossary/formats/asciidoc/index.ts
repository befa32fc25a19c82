/** A glossary in AsciiDoc. Only blocks are read in this folder; `asciidocInline` reads what is in them. */
import { asciidocInline, type Labels } from '../../../documents/formats/asciidoc/inline';
import { wordsOf } from '../../../documents/inline-piece';
import { isLabel, withoutLabel } from '../../../language/page-labels';
import { baseName, extensionOf, folderOf, isUnderFolder } from '../../../text/paths';
import type { Concept } from '../../concept';
import { formsOf, readTitle } from '../../title';
import { findNamed, hasGlossaryName } from '../finding';
import type { FoundSource, GlossaryFormat, GraphFile, Neighbours, SourceKind } from '../format';
import { conceptOfEntry } from '../read-only';
import { descriptionFrom, Includes, LONGEST_PARAGRAPH, sourceAt, sourceLines } from '../source-lines';
import { unlessUnreadable } from '../unreadable';
import { sectionId } from './anchors';
import { antoraPlaceOf, antoraSettings, type AntoraSettings } from './antora';
import { asciidocEntries, type AsciidocEntry } from './entries';
import { fieldsOf, type Field } from './fields';
import { Preprocessor } from './preprocess';

export const ENDINGS = ['.adoc', '.asciidoc', '.asc'];
const TRADE_MARKS = /[®™]/g;
/** How many files of a folder are opened to see whether it holds terms. */
const SAMPLED = 4;

export const ASCIIDOC_GLOSSARY: GlossaryFormat = {
  name: 'an AsciiDoc glossary',
  claims: (path, kind) => (kind === 'glossary' || kind === 'in-glossary') && isAsciidoc(path),
  read,
  find,
};

export function isAsciidoc(path: string): boolean {
  return ENDINGS.includes(extensionOf(path).toLowerCase());
}

function read(text: string, path = 'glossary.adoc', kind: SourceKind, neighbours: Neighbours): GraphFile {
  const includes = new Includes(path, kind, neighbours);
  const page = new Preprocessor(includes, componentAttributes(path, neighbours));
  page.add(sourceLines(text, path));
  const entries = asciidocEntries(page.lines, kind === 'in-glossary' && !hasGlossaryName(path));
  for (const entry of entries)
    if (entry.isSection) entry.id ??= sectionId(entry.terms[0]!.text, entry.terms[0]!.line.idStyle);
  const labels = new Map(entries.map(({ id = '', terms }) => [id, readTitle(termOf(terms[0]!.text)).name]));
  const concepts = entries.flatMap((entry) => {
    const [{ text: written, line }] = entry.terms as [AsciidocEntry['terms'][number]];
    const unset = /(?<!\\)\{\w[\w-]*\}/.exec(written.replace(/\S+\[/g, ''))?.[0];
    if (unset) includes.leaveOut(written, `only the site's build knows the value of ${unset}`, line);
    else if (termOf(written) === '') includes.leaveOut(written, 'it has no name', line);
    else return [conceptOf(entry, labels)];
    return [];
  });
  const { faults, unused } = includes;
  if (entries.length === 0 && kind === 'glossary' && faults.length === 0)
    faults.push({
      cause:
        'has no terms that can be read; write them as sections, as a table headed "Term" or as "Term:: definition" lines',
    });
  return { path, format: ASCIIDOC_GLOSSARY, concepts, faults, unused };
}

/** A term without its markup, and without a superscript or a part of speech after it. */
function termOf(written: string): string {
  return wordsOf(asciidocInline(written.replace(/ \^\S+\^$/, ''))).replace(
    / ?\(([^()]+)\)$/,
    (bracket, inside: string) => (inside.split(/[,/] ?/).every((word) => isLabel('partOfSpeech', word)) ? '' : bracket),
  );
}

/** What the `antora.yml` of a page's component sets for all its pages. */
function componentAttributes(path: string, neighbours: Neighbours): AntoraSettings['attributes'] {
  const place = antoraPlaceOf(path);
  try {
    return place ? antoraSettings(neighbours.text(`${place.component}/antora.yml`)).attributes : [];
  } catch {
    // There is no `antora.yml`, so the page is not in an Antora component.
    return [];
  }
}

function conceptOf({ terms, id, body }: AsciidocEntry, labels: Labels): Concept {
  const { text, line } = terms[0]!;
  const last = body.findLast(({ expanded }) => expanded) ?? line;
  const [name, ...forms] = formsOf(termOf(text));
  const concept = conceptOfEntry(name, sourceAt(line, line.text.includes(name) ? name : text, last, id));
  const { description, usage, incorrect, aliases, related } = fieldsOf(body);
  const itemsOf = (field: Field | undefined): string[] =>
    wordsOf(asciidocInline(field?.text.slice(0, LONGEST_PARAGRAPH) ?? '', labels))
      .split(/[,;] (?![^(]*\))/)
      .map((item) => withoutLabel('lastOfList', item).replace(/^["“](.*)["”]$/, '$1'))
      .filter(Boolean);

  const others = terms.slice(1).map((term) => readTitle(termOf(term.text)));
  const unmarked = concept.name.replace(TRADE_MARKS, '');
  concept.trueSynonyms.push(
    ...forms,
    ...others.flatMap((other) => [other.name, ...other.aliases]),
    ...itemsOf(aliases),
  );
  if (unmarked !== concept.name) concept.trueSynonyms.push(unmarked);
  concept.related = itemsOf(related);
  if (incorrect) concept.incorrectForms = itemsOf(incorrect).filter((form) => !isLabel('remark', form));
  if (usage && isLabel('refusal', usage.text)) concept.isDiscouraged = true;
  const advice =
    usage?.text && !isLabel('consent', usage.text) ? `${usage.label}: ${usage.text.replace(/\.?$/, '.')} ` : '';
  concept.description = descriptionFrom(
    asciidocInline((advice + description!.text).slice(0, LONGEST_PARAGRAPH), labels),
  );
  return concept;
}

function find(paths: readonly string[], neighbours: Neighbours): FoundSource[] {
  const readAs = (path: string, kind: SourceKind): GraphFile => read(neighbours.text(path), path, kind, neighbours);
  const byFolder = new Map<string, string[]>();
  for (const path of paths.filter(isAsciidoc)) {
    // A folder that is named like a glossary may keep its files one level down, as Antora's modules do.
    const folder = [folderOf(path), folderOf(folderOf(path))].find((one) => isLabel('glossaryName', baseName(one)));
    if (folder && !paths.every((other) => isUnderFolder(folder, other)))
      byFolder.set(folder, [...(byFolder.get(folder) ?? []), path]);
  }
  const holdsTerms = (path: string): boolean =>
    unlessUnreadable(() => readAs(path, 'in-glossary').concepts.length > 0) ?? false;
  const folders = [...byFolder]
    .filter(([, files]) => files.length > 2 && files.slice(0, SAMPLED).filter(holdsTerms).length > 1)
    .map(([folder]) => folder);
  const outside = paths.filter((path) => !folders.some((folder) => isUnderFolder(folder, path)));
  return [...folders.map((path) => ({ path })), ...findNamed(outside, isAsciidoc, (path) => readAs(path, 'glossary'))];
}
