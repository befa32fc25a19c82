import { plainText } from '../../../documents/formats/markdown/inline';
import { isGenericHeading, readsAs } from '../../../language/labels';
import { termKey } from '../../../text/fold';
import { extensionOf } from '../../../text/paths';
import { isTermList, type Directive } from '../../directives';
import type { GlossaryEntry, Line, Section } from '../../entry';
import { firstParagraph } from './outline';

/** `/old/url`, `../old`, `old/` or `docs/old-page`, but not `CI/CD`. */
const ADDRESS = /^\.{0,2}\/|\/$|\.html?$|^[a-z\d_-]{3,}(?:\/[a-z\d_-]{3,})+$/;

export function isMarkdownPage(path: string): boolean {
  return ['.md', '.markdown', '.mdx'].includes(extensionOf(path).toLowerCase());
}

/** Whether the heading only sorts the terms, as "A", "A–C" and "Symbols" do. */
export function isIndexHeading(text: string): boolean {
  const letters = /^[\p{Lu}\p{Ll}\d#](?:\s*[-–—,/&]\s*[\p{Lu}\p{Ll}\d])*$/iu;
  return letters.test(text) || readsAs('indexHeading', text);
}

/** Drops the `aliases` in front matter that are URLs. In Hugo, that field lists a page's old addresses. */
export function withoutSiteAliases(entry: GlossaryEntry): GlossaryEntry {
  const directives = entry.directives.map((directive) =>
    directive.inFrontMatter && directive.name === 'aliases'
      ? { ...directive, items: directive.items.filter(({ text }) => !ADDRESS.test(text)) }
      : directive,
  );
  return { ...entry, directives };
}

/** A heading or label that organises a page, and names no concept. */
export function isGenericTitle(title: string): boolean {
  return isGenericHeading(plainText(title).toLowerCase().replace(/:$/, '').replaceAll(' ', '-'));
}

export function listsTerms(section: Section): boolean {
  return section.directives.some(({ name }) => isTermList(name));
}

export function wholeFileEntry(outline: Section[], text: string, stem: string): GlossaryEntry {
  const heading = namingSection(outline, stem);
  let description = firstParagraph(heading.body);
  for (const section of outline) description ||= firstParagraph(section.body);
  return {
    layout: 'file',
    title: heading.title,
    column: columnOf(heading.title, text),
    description,
    directives: ([] as Directive[]).concat(...outline.map((section) => section.directives)),
    body: ([] as Line[]).concat(...outline.map((section) => section.body)),
    endLine: outline.at(-1)!.endLine,
  };
}

/**
 * The section whose title names the concept. A `#` heading that follows text, or is generic like "Overview", counts
 * only if it lists terms or shares a word with the file's name.
 */
function namingSection(outline: Section[], stem: string): Section {
  const top = outline[0]!;
  const heading = outline.find((section) => section.level === 1 && section.title.text !== '');
  if (!heading) return top;
  const followsText = /^(?!.*::)./.test(firstParagraph(top.body));
  if (!followsText && !isGenericTitle(heading.title.text)) return heading;
  const words = termKey(plainText(heading.title.text)).split(' ');
  return listsTerms(heading) || words.some((word) => termKey(stem).split(' ').includes(word)) ? heading : top;
}

export function sectionEntry({ title, directives, body, endLine }: Section, text: string): GlossaryEntry {
  return {
    layout: 'section',
    title,
    column: columnOf(title, text),
    description: firstParagraph(body),
    directives,
    body,
    endLine,
  };
}

/** Makes a subsection such as "Examples" part of the section above it. */
export function foldGenericSections(
  outline: Section[],
  isGeneric = ({ title }: Section): boolean => isGenericTitle(title.text),
): Section[] {
  const sections: Section[] = [];
  for (const section of outline) {
    const parent = sections.at(-1);
    if (!isGeneric(section) || !parent) sections.push({ ...section });
    else if (parent.level > 0 && parent.level < section.level) {
      parent.directives = parent.directives.concat(section.directives);
      parent.body = parent.body.concat(section.body);
      parent.endLine = section.endLine;
    } else sections.push({ ...section, level: listsTerms(section) ? section.level : 0 });
  }
  return sections;
}

function columnOf(title: Line, text: string): number {
  const lineStart = title.number === 0 ? Number(text.startsWith('\uFEFF')) : text.lastIndexOf('\n', title.start) + 1;
  return Math.max(0, title.start - lineStart);
}
