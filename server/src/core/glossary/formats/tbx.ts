/** TermBase eXchange, versions 2 and 3. */
import { baseLanguageOf } from '../../language/codes';
import { readsAs, statusNamed } from '../../language/labels';
import { LineIndex } from '../../text/lines';
import { folderOf, stemOf } from '../../text/paths';
import type { Concept } from '../concept';
import {
  DataFile,
  MOST_ENTRIES,
  onOneLine,
  refuseOtherEncoding,
  TOO_MANY_ENTRIES,
  type Entry,
  type RatedTerm,
} from './data/entries';
import { endingOf, mayBeDataFile, startOf } from './data/places';
import { elementsIn, readElements, textIn, type XmlElement } from './data/xml';
import type { FoundSource, GlossaryFormat, GraphFile, Neighbours } from './format';
import { unlessUnreadable } from './unreadable';

/** Version 2's names, then version 3's. */
const ROOTS = ['martif', 'tbx'];
const ENTRIES = ['termentry', 'conceptentry'];
const LANGUAGE_SECTIONS = ['langset', 'langsec'];
const TERM_SECTIONS = ['tig', 'ntig', 'termsec'];

const STATUSES = ['administrativestatus', 'normativeauthorization', 'usagestatus', 'status'];
const SHORT_FORMS = ['abbreviation', 'acronym', 'initialism', 'shortform', 'clippedterm'];

export const TBX: GlossaryFormat = {
  name: 'a TBX termbase',
  claims: (path, kind) =>
    mayBeDataFile(path, kind) && (endingOf(path) === 'tbx' || (endingOf(path) === 'xml' && kind === 'glossary')),
  read: (text, path, _kind, _neighbours, language) => read(text, path, language),
  find,
};

function read(text: string, path: string | undefined, wanted: string | undefined): GraphFile {
  refuseOtherEncoding(text, 'export it as UTF-8');
  const { entries, isComplete, languages } = parse(text);
  const language = wanted ? baseLanguageOf(wanted) : languages[0];
  if (entries.length > 0 && wanted && !languages.includes(language!))
    throw new Error(`has no terms in the language “${wanted}”; it has ${languages.join(', ')}`);

  const file = new DataFile(TBX, path);
  const lines = new LineIndex(text);
  const byId = new Map<string | undefined, Concept>();
  const references = new Map<Concept, XmlElement[]>();
  for (const element of entries) {
    const place = lines.positionAt(element.contentStart);
    const sections = sectionsIn(element, language);
    const terms = sections.flatMap((section) => termsIn(section, lines));
    const anyTerm = terms[0]?.text ?? valueOf(elementsIn(element), 'term');
    if (!element.isWhole) file.fault('has an entry that lacks a closing tag', place);
    else if (!anyTerm) file.fault('has an entry with no term', place);
    else if (terms.length === 0) file.leaveOut(anyTerm, `it has no term in the language “${language}”`, place);
    else {
      const facts = [...sections.flatMap(factsOf), ...factsOf(element)];
      const concept = file.add({ terms, ...detailsOf(element, sections, facts, languages[0]) });
      if (!concept) continue;
      byId.set(element.attributes.id, concept);
      references.set(
        concept,
        facts.filter((fact) => categoryOf(fact) === 'crossreference'),
      );
    }
  }
  for (const [concept, links] of references)
    concept.related = links.flatMap((link) => byId.get(link.attributes.target ?? '')?.name ?? []);
  if (!isComplete) file.fault('is cut short', lines.positionAt(text.trimEnd().length), 'export it again');
  return file.done(language);
}

/** The entries and their languages. The main language is first: the one that the file states, or else the commonest. */
function parse(text: string): { entries: XmlElement[]; isComplete: boolean; languages: string[] } {
  const entries: XmlElement[] = [];
  const counts = new Map<string, number>();
  const { root, isComplete } = readElements(text, ENTRIES, (entry) => {
    if (entries.push(entry) > MOST_ENTRIES) throw new Error(TOO_MANY_ENTRIES);
    for (const code of new Set(sectionsOf(entry).map(languageOf))) counts.set(code, (counts.get(code) ?? 0) + 1);
  });
  if (!root || !ROOTS.includes(root.name))
    throw new Error('is not TBX, which starts with <martif> or <tbx>; export it as TBX');
  const rank = (code: string): number => (code === languageOf(root) ? MOST_ENTRIES + 1 : counts.get(code)!);
  entries.sort((a, b) => a.contentStart - b.contentStart);
  return { entries, isComplete, languages: [...counts.keys()].sort((a, b) => rank(b) - rank(a)) };
}

function sectionsOf(entry: XmlElement): XmlElement[] {
  return elementsIn(entry, TERM_SECTIONS).filter(({ name }) => LANGUAGE_SECTIONS.includes(name));
}

function sectionsIn(entry: XmlElement, language: string | undefined): XmlElement[] {
  return sectionsOf(entry).filter((section) => languageOf(section) === language);
}

function languageOf({ attributes }: XmlElement): string {
  return baseLanguageOf(attributes.lang ?? '');
}

/** A section's terms. Short forms are sorted last, so that one becomes the name only if its status says so. */
function termsIn(section: XmlElement, lines: LineIndex): RatedTerm[] {
  const isShort = (facts: XmlElement[]): number =>
    Number(SHORT_FORMS.includes(valueOf(facts, 'termtype').toLowerCase()));
  return termFactsIn(section)
    .sort((a, b) => isShort(a) - isShort(b))
    .flatMap((facts) => {
      const term = facts.find(({ name }) => name === 'term');
      const text = valueOf(facts, 'term');
      return term && text ? { text, status: statusOf(facts), ...lines.positionAt(term.contentStart) } : [];
    });
}

function detailsOf(
  entry: XmlElement,
  sections: XmlElement[],
  facts: XmlElement[],
  main: string | undefined,
): Omit<Entry, 'terms'> {
  const isDeprecated = (term: XmlElement[]): boolean => statusOf(term) === 'deprecated';
  const terms = sections.flatMap(termFactsIn);
  const own = [...sections.flatMap(factsOf), ...terms.filter((term) => !isDeprecated(term)).flat(), ...facts];
  // Many termbases define a concept in their main language alone.
  const inMain = (): XmlElement[] => sectionsIn(entry, main).flatMap((section) => elementsIn(section));
  return {
    description:
      valueOf(own, 'definition') ||
      valueOf(own, 'explanation') ||
      valueOf(inMain(), 'definition') ||
      valueOf(own, 'descrip'),
    url: facts.find((fact) => categoryOf(fact) === 'externalcrossreference')?.attributes.target,
    reason: valueOf(terms.filter(isDeprecated).flat(), 'usagenote'),
  };
}

function statusOf(facts: XmlElement[]): RatedTerm['status'] {
  return STATUSES.map((category) => statusNamed(valueOf(facts, category))).find(Boolean);
}

/** The elements that describe an entry or a language section as a whole, and not one of its terms. */
function factsOf(element: XmlElement): XmlElement[] {
  return elementsIn(element, [...LANGUAGE_SECTIONS, ...TERM_SECTIONS]);
}

/** For each term, its own element and those that describe it. */
function termFactsIn(section: XmlElement): XmlElement[][] {
  return elementsIn(section)
    .filter(({ name }) => TERM_SECTIONS.includes(name))
    .map((term) => elementsIn(term, ['termcomplist', 'termcompsec']));
}

/** The DCA style writes `<descrip type="definition">`, and the DCT style `<basic:definition>`. */
function categoryOf({ name, attributes }: XmlElement): string {
  return name === 'term' ? name : (attributes.type?.toLowerCase() ?? name);
}

function valueOf(facts: XmlElement[], category: string): string {
  const values = facts.filter((fact) => categoryOf(fact) === category).map((fact) => onOneLine(textIn(fact)));
  return values.find(Boolean) ?? '';
}

/** ArcGIS keeps its toolboxes in `.tbx` files too, so the start of each is read. */
function find(paths: readonly string[], neighbours: Neighbours): FoundSource[] {
  const isNamed = (path: string): boolean => readsAs('glossaryFile', stemOf(path)) || /tbx/i.test(stemOf(path));
  const found = new Map<string, FoundSource>();
  for (const path of paths) {
    if (endingOf(path) !== 'tbx' && !(endingOf(path) === 'xml' && isNamed(path))) continue;
    const languages = unlessUnreadable(() => parse(startOf(neighbours.bytes(path))).languages);
    // A file that is too large, or is UTF-16, is still offered, so that the user learns why it is not read.
    if (!languages && !(endingOf(path) === 'tbx' && isNamed(path))) continue;
    // Weblate keeps `de.tbx`, `fr.tbx` and so on, and each repeats the terms of the main language.
    const named = baseLanguageOf(stemOf(path));
    const key = languages?.includes(named) ? folderOf(path) : path;
    if (!found.has(key) || named === languages?.[0]) found.set(key, { path, language: languages?.[0] || undefined });
  }
  return [...found.values()];
}
