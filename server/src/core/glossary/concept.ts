import type { ListCapitals } from '../language/language';
import type { LineRange } from '../text/lines';
import type { Scope } from '../text/scope';

/** How much of a page defines one concept. */
export type PageLayout = 'file' | 'section' | 'table-row' | 'definition';

/** Where a concept is defined. */
export interface ConceptSource {
  path: string;
  /** The entry's anchor, when the file holds several concepts. */
  anchor?: string;
  /** Written out, as `{#tax}`. */
  hasFixedAnchor?: boolean;
  /** Set if the page does not really have `anchor`, as for a table's row: that of the section around it, or else empty. */
  nearestAnchor?: string;
  /** The words of its heading, if generators differ in the anchor that they make of them. */
  oddHeading?: string;
  /** The page's address from the site's root, or else the last part of it, if its front matter gives one. */
  slug?: string;
  /** Undefined in a data file, which is no page: nothing links to it, and its concepts have no headings. */
  layout?: PageLayout;
  /** In a `glossary` directive: the entry's terms, as `:term:` must name them. */
  sphinxTerms?: string[];
  /** In a workbook. The lines of `nameRange` are then the rows of this sheet. */
  sheet?: string;
  /** The name as written; empty at the top of a file that has no heading. */
  nameRange: LineRange;
  /** The line after the last one that belongs to this concept. */
  endLine: number;
}

/** The `link` of a concept's source. */
export interface ConceptTemplate {
  text: string;
  /** What `{id}` stands for. */
  id: string;
  /** The file or folder that the config lists. */
  folder: string;
}

export interface Definition {
  /** Empty if it has no name. */
  context: string;
  description: string;
}

export interface Concept {
  id: string;
  name: string;
  /** Set if the capitals of the name may be its list's, and not its own. */
  capitals?: ListCapitals;
  description: string;
  /** From a format that has contexts: what each of those that were merged here says. */
  definitions?: Definition[];
  /** Terms that mean the concept itself: its aliases and a short list of synonyms. */
  trueSynonyms: string[];
  /** The stems of the files that are about it alone. They match like true synonyms, but are never shown. */
  stems: string[];
  /** A long list of synonyms, which names things that belong to the topic. */
  topicTerms: string[];
  avoided: string[];
  /** The level at which its avoided terms and its miswritten capitals are reported. */
  severity?: 'error' | 'warning' | 'information' | 'hint' | 'off';
  /** Why the team prefers the name, as plain text. */
  reason?: string;
  /** Whether a person must pick each fix. */
  fixAsks?: boolean;
  /** Whether an avoided term that is another spelling of a synonym is replaced with that, and not with the name. */
  fixRespells?: boolean;
  /** Whether it is linked only where somebody asks at that spot. */
  neverLinked?: boolean;
  /** What a style guide calls incorrect for it. The graph adds those that can mean nothing else to `avoided`. */
  incorrectForms?: string[];
  /** A style guide explains the term, and says not to use it. */
  isDiscouraged?: boolean;
  /** The terms that release 1.0 did not read in its glossary. That one is unlinked or in conflict is only a hint. */
  hintedTerms?: string[];
  /** What `related::` lists: names, ids or terms. */
  related: string[];
  /** The destinations of the links in its text, as written. Wiki links are kept as `[[name]]`. */
  links: string[];
  url?: string;
  /** Set by the loader. */
  template?: ConceptTemplate;
  trigger?: string;
  pinned: boolean;
  /** Absolute globs of the documents that this one concept holds for. Undefined means wherever its source holds. */
  scope?: string[];
  /** Set by the loader, from `scope` and from that of its source. Undefined if it holds everywhere. */
  holdsIn?: Scope;
  /** What `rewrite::`, `bare::` and `flags::` say, if any of them is there. */
  rewrite?: { enabled?: boolean; bare?: string; flags: string[] };
  /** More than one when concepts of one name were merged. None for a thesaurus from a URL. */
  sources: ConceptSource[];
}

export type TermKind = 'name' | 'synonym' | 'topic' | 'avoided';

export interface Term {
  /** As the graph writes it. */
  text: string;
  /** Its `termKey`. */
  key: string;
  kind: TermKind;
  concept: Concept;
}

export interface ChecklistItem {
  /** Lower case with underscores, such as `error_handling`. */
  id: string;
  description: string;
  terms: string[];
  /** Set if it is a heading of a pull request template. */
  section?: TemplateSection;
}

export interface TemplateSection {
  heading: string;
  /** The lines of its list, if a writer answers by deleting those that do not apply. */
  choices: string[];
  /** Whether it is the first, which the text above all headings answers too. */
  isOpening: boolean;
  /** Whether a bare "None" or "No" answers it. */
  acceptsNone: boolean;
}

export interface Checklist {
  name: string;
  items: ChecklistItem[];
  appliesTo: string[];
  /** The lines of the template that it was read from, each as `lineKey` gives it. They answer nothing. */
  templateLines?: string[];
  path?: string;
}

/** `synonyms::` up to this long is a list of true synonyms; a longer one is a topic list. */
export const SHORT_LIST_LIMIT = 8;

export function isOnPage(source: ConceptSource | undefined): source is ConceptSource & { layout: PageLayout } {
  return source?.layout !== undefined;
}

/** The description, or if several contexts define the concept, that of each. */
export function definitionsOf({ description, definitions = [] }: Concept): Definition[] {
  if (definitions.length < 2) return [{ context: '', description }];
  const isFromPage = !definitions.some((one) => one.description === description);
  return isFromPage ? [{ context: '', description }, ...definitions] : definitions;
}

export function newConcept(id: string, name: string, sources: ConceptSource[]): Concept {
  return {
    id,
    name,
    description: '',
    trueSynonyms: [],
    stems: [],
    topicTerms: [],
    avoided: [],
    related: [],
    links: [],
    url: undefined,
    trigger: undefined,
    pinned: false,
    sources,
  };
}
