import { readFields } from '../../documents/front-matter';
import { newConcept } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import { termsOf } from '../../glossary/terms';
import { DEFAULT_LANGUAGE } from '../../language/index';
import { MARKUP, type Language } from '../../language/language';
import { newTermFinder } from '../../language/terms/index';
import { matcherOf } from '../../match/graph-matcher';
import { placeOf } from '../../match/place';
import { TermMatcher } from '../../match/term-matcher';
import { termKey } from '../../text/fold';
import { groupedBy } from '../../text/groups';
import { acronymsSpeltOutIn, type SpeltOut } from './acronyms';
import { foldTerms } from './fold-terms';
import { languagesInTurn, mixed } from './languages';
import { tallyNames } from './names';
import { discoverPhrases, type Passage } from './phrases';
import { tallyBlock } from './prose';
import { rankCandidates, type DiscoveredTerm } from './rank';
import { Tally, type SourceFile } from './tally';
import { keyOf, type WordReader } from './words';

/** This many extra terms are ranked, since an acronym may rank far below the phrase that it is merged with. */
const SPARE_TERMS = 100;

export interface Discovery {
  files: SourceFile[];
  graph: Graph;
  limit: number;
  /** A reader of English words. */
  reader: WordReader;
  /** The language of the file that the user works on, if known. */
  language?: Language;
}

/**
 * The terms that a project uses and its graph lacks, best first. Paths are relative to the project.
 * It yields between small steps, so that the caller can let other work run, or give up.
 */
export function* discoverTerms(discovery: Discovery): Generator<void, DiscoveredTerm[]> {
  const { files, limit } = discovery;
  const { languages, mixesInCode } = languagesInTurn(files, discovery.language);
  let terms: DiscoveredTerm[] = [];
  for (const [turn, language] of languages.entries()) {
    const isMixedIn = mixesInCode && turn === 1;
    if (terms.length >= limit && !isMixedIn) break;
    const found = yield* language === DEFAULT_LANGUAGE ? inEnglish(discovery) : inOther(discovery, language);
    const named = new Set(terms.map(({ name }) => termKey(name)));
    const more = found.filter(({ name }) => !named.has(termKey(name)));
    terms = isMixedIn ? mixed(terms, more) : [...terms, ...more];
  }
  return terms.slice(0, limit);
}

/** The names in code are read as English, whatever the language of its comments. */
function* inEnglish({ files, graph, limit, reader }: Discovery): Generator<void, DiscoveredTerm[]> {
  const speltOut: SpeltOut[] = [];
  const tally = new Tally(
    reader,
    files.map(({ path }) => path),
  );
  for (const file of files) {
    yield;
    const isEnglish = file.language === DEFAULT_LANGUAGE;
    if (!isEnglish && !file.isCode) continue;
    const { structure } = file;
    tallyTitles(tally, file);
    for (const block of isEnglish ? structure.blocks : []) {
      speltOut.push(...speltOutIn({ file, block }));
      yield tallyBlock(tally, file, structure, block);
    }
    tallyNames(tally, file, structure.code);
  }
  const english = graph.inLanguage(DEFAULT_LANGUAGE);
  return folded(yield* rankCandidates(tally, english, limit + SPARE_TERMS), speltOut, english);
}

/** A language with no term finder gives no suggestions, since nothing tells its nouns from its other words. */
function* inOther(discovery: Discovery, language: Language): Generator<void, DiscoveredTerm[]> {
  const finder = newTermFinder(language);
  if (!finder) return [];
  const passages: Passage[] = [];
  const speltOut: SpeltOut[] = [];
  for (const file of discovery.files) {
    yield;
    for (const block of file.language === language ? file.structure.blocks : []) {
      passages.push({ file, block });
      speltOut.push(...speltOutIn({ file, block }));
    }
  }
  const graph = discovery.graph.inLanguage(language);
  const ignored = new TermMatcher(
    graph.ignoredTerms.flatMap((term) => termsOf(newConcept(term, term, []))),
    [],
    language,
  );
  const terms: DiscoveredTerm[] = [];
  for (const term of yield* discoverPhrases(passages, language, finder)) {
    if (terms.length >= discovery.limit + SPARE_TERMS) break;
    if (!matcherOf(graph).whole(term.name) && !ignored.whole(term.name)) terms.push(term);
    yield;
  }
  return folded(terms, speltOut, graph);
}

function speltOutIn({ file: { text, language }, block }: Passage): SpeltOut[] {
  if (!/[(（]/.test(text.slice(block.start, block.end))) return [];
  return acronymsSpeltOutIn(placeOf(text, block, block).text.replaceAll(MARKUP, ''), language);
}

/** One suggestion for each term. A term whose acronym or phrase the glossary has is no new concept. */
function folded(terms: DiscoveredTerm[], speltOut: SpeltOut[], graph: Graph): DiscoveredTerm[] {
  const ignored = new Set(graph.ignoredTerms.map(termKey));
  return foldTerms(terms, speltOut, graph.language).flatMap(({ members, otherForms }) => {
    if (otherForms.some((form) => matcherOf(graph).whole(form))) return [];
    const forms = [...members.flatMap(({ name, aliases }) => [name, ...aliases]), ...otherForms];
    const distinct = Array.from(groupedBy(forms, termKey).values(), ([first]) => first!);
    return { ...members[0]!, aliases: distinct.slice(1).filter((form) => !ignored.has(termKey(form))) };
  });
}

function tallyTitles(tally: Tally, { path, text, isCode, isTest, structure }: SourceFile): void {
  if (isTest) return;
  const { frontMatter, blocks } = structure;
  const keyOfTitle = (title: string): string => keyOf(tally.reader.wordsOfText(title.replaceAll('`', '')));
  const names = path.split('/').map((name) => name.replace(/^\d+[-_. ]*|(?:\.\w+)+$/g, ''));
  const stated = frontMatter ? readFields(text, frontMatter, /^title$/).flatMap(({ values }) => values) : [];
  const headings = blocks.filter(({ level }) => level === 1).map(({ start, end }) => text.slice(start, end));
  for (const title of [...names, ...stated, ...headings]) tally.titles.add(keyOfTitle(title));
  if (isCode) return;
  tally.pages++;
  for (const title of [names.at(-1)!, ...stated, ...headings]) tally.pageTitles.add(keyOfTitle(title));
}
