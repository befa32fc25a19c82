/** Which headings of a glossary page may be terms, and not its title, its letters or its labels. */
import { plainText } from '../../../documents/formats/markdown/inline';
import { readsAs } from '../../../language/labels';
import { isLabel, withoutLabel } from '../../../language/page-labels';
import type { Section } from '../../entry';
import { definitionEntries } from './definitions';
import { foldGenericSections, isGenericTitle, isIndexHeading } from './entries';
import { firstParagraph } from './outline';
import { tablesIn } from './tables';

export interface Headings {
  /** With each label's section folded into the one above it. */
  sections: Section[];
  pageTitle?: Section;
  possibleTerms: Set<Section>;
  /** The lines of the terms that look like a label or a letter, such as "Synonyms" and "I/O". */
  lookalikes: Set<number>;
}

export function headingsOf(outline: Section[]): Headings {
  const letters = new Set(outline.filter(isLetter).map(({ title }) => title));
  const labels = new Set(outline.map(({ title }) => title).filter(({ text }) => isGenericTitle(text)));
  const doubtful = new Set(outline.filter(({ title }) => letters.has(title) || labels.has(title)));
  const lookalikes = new Set(lookalikesIn(outline, doubtful).map(({ title }) => title.number));
  const sections = foldGenericSections(
    foldOtherNames(outline),
    ({ title }) => labels.has(title) && !lookalikes.has(title.number),
  );
  const [top, ...otherTops] = sections.filter(({ level }) => level === 1);
  const headsList = !sections[1]?.isListItem && sections[2]?.isListItem;
  const pageTitle = top ?? (headsList ? sections[1] : undefined);
  const isTitle = (section: Section): boolean =>
    section === pageTitle && (otherTops.length === 0 || readsAs('pageTitle', section.title.text));
  const possibleTerms = sections.filter(
    (section) =>
      section.level > 0 && !isTitle(section) && (!letters.has(section.title) || lookalikes.has(section.title.number)),
  );
  return { sections, pageTitle, possibleTerms: new Set(possibleTerms), lookalikes };
}

function foldOtherNames(outline: Section[]): Section[] {
  const sections: Section[] = [];
  for (const section of outline) {
    const parent = sections.at(-1);
    const words = section.title.text.includes(':') ? plainText(section.title.text) : '';
    if (!parent || parent.level < 2 || parent.level >= section.level || !isLabel('otherNames', words)) {
      sections.push(section);
      continue;
    }
    // A name with a note, as in "code (deprecated)", is dropped, since it may not be one to use.
    const names = withoutLabel('otherNames', words)
      .split(/[,;] */)
      .filter((name) => /^[^()]+$/.test(name));
    sections[sections.length - 1] = {
      ...parent,
      aliases: [...(parent.aliases ?? []), ...names],
      directives: parent.directives.concat(section.directives),
      body: parent.body.concat(section.body),
      endLine: section.endLine,
    };
  }
  return sections;
}

export function isLetter({ title }: Section): boolean {
  return isIndexHeading(plainText(title.text));
}

/** The `doubtful` headings that are terms after all: they are among terms, at their level, and have a definition. */
function lookalikesIn(outline: Section[], doubtful: Set<Section>): Section[] {
  const isDefined = (section: Section): boolean =>
    firstParagraph(section.body) !== '' &&
    definitionEntries(section).length === 0 &&
    tablesIn(section).every(({ hasTermColumn }) => !hasTermColumn);
  const defined = [...doubtful].filter((section) => section.level > 0 && section !== outline[1] && isDefined(section));
  if (defined.length === 0) return [];

  const plain = outline.filter((section) => section.level > 0 && !doubtful.has(section));
  const countAt = (level: number): number => plain.filter((section) => section.level === level).length;
  const level = [1, 2, 3, 4, 5, 6].reduce((best, other) => (countAt(other) >= countAt(best) ? other : best));
  const terms = plain.filter((section) => section.level === level && firstParagraph(section.body));
  if (terms.length < 2) return [];
  const candidates = new Set(defined.filter((section) => section.level === level));
  const hasLetters = [...doubtful].some((one) => one.level === level && isLetter(one) && !candidates.has(one));
  const uses = new Map<string, number>();
  for (const { title } of candidates) uses.set(title.text, (uses.get(title.text) ?? 0) + 1);

  return outline.filter((section, index) => {
    if (!candidates.has(section)) return false;
    const { text, number } = section.title;
    if (isLetter(section)) return !hasLetters || /[/&]/.test(text);
    // A real label is repeated under each term, or is at the start or the end of the page.
    const isAmongTerms = terms[0]!.title.number < number && number < terms.at(-1)!.title.number;
    const above = outline[index - 1]!;
    const isUnderItsLetter = isLetter(above) && text.startsWith(above.title.text);
    return uses.get(text) === 1 && !isLabel('pointer', plainText(text)) && (isAmongTerms || isUnderItsLetter);
  });
}
