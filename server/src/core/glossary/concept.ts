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
  /** Whether the page states the anchor, as in `{#tax}`. */
  hasFixedAnchor?: boolean;
  /**
   * Set if the page does not really have `anchor`, as for a table's row. It is the enclosing section's anchor, or
   * empty.
   */
  nearestAnchor?: string;
  /** The words of its heading, if site generators would make different anchors from them. */
  oddHeading?: string;
  /** The page's address from the site's root, or else the last part of it, if its front matter gives one. */
  slug?: string;
  /** Undefined for a data file, such as a CSV: it cannot be linked to, and its concepts have no headings. */
  layout?: PageLayout;
  /** In a `glossary` directive: the entry's terms, as `:term:` must name them. */
  sphinxTerms?: string[];
  /** The sheet's name, for a workbook. The lines of `nameRange` are then rows of this sheet. */
  sheet?: string;
  /** The name as written; empty at the top of a file that has no heading. */
  nameRange: LineRange;
  /** The line after the last one that belongs to this concept. */
  endLine: number;
}

/** The `link` template that the config gives to a concept's source. */
export interface ConceptTemplate {
  text: string;
  /** What `{id}` stands for. */
  id: string;
  /** The file or folder that the config lists. */
  folder: string;
}

export interface Definition {
  /** The name of the Contextive context, or empty. */
  context: string;
  description: string;
}

export interface Concept {
  id: string;
  name: string;
  /** Set if the name's capitals may be only a habit of the list that it comes from. */
  capitals?: ListCapitals;
  description: string;
  /** The definition in each context, for a format that has contexts. */
  definitions?: Definition[];
  /** Terms that mean the concept itself: its aliases and a short list of synonyms. */
  trueSynonyms: string[];
  /** Other names that match like true synonyms but are never shown, such as the stem of its own file. */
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
  /** Whether an avoided term that only misspells a synonym is replaced with that synonym instead of the name. */
  fixRespells?: boolean;
  /** Whether links to it are never suggested, and made only on request. */
  neverLinked?: boolean;
  /** The forms that a style guide calls incorrect. The graph adds the unambiguous ones to `avoided`. */
  incorrectForms?: string[];
  /** A style guide explains the term, and says not to use it. */
  isDiscouraged?: boolean;
  /** The terms that release 1.0 missed in this glossary. A missing link or a conflict is only a hint for them. */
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
  /** Absolute globs of the documents that this concept applies to. If undefined, its source's scope decides. */
  scope?: string[];
  /** Where it applies, or undefined for everywhere. The loader sets it from `scope` and its source's scope. */
  holdsIn?: Scope;
  /** What `rewrite::`, `bare::` and `flags::` say, if any of them is there. */
  rewrite?: { enabled?: boolean; bare?: string; flags: string[] };
  /** More than one when concepts of one name were merged. None for a thesaurus from a URL. */
  sources: ConceptSource[];
}

export type TermKind = 'name' | 'synonym' | 'topic' | 'avoided';

export interface Term {
  /** The term as the glossary spells it. */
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
  /** Whether it is the template's first section. Text above all headings also counts as its answer. */
  isOpening: boolean;
  /** Whether a bare "None" or "No" answers it. */
  acceptsNone: boolean;
}

export interface Checklist {
  name: string;
  items: ChecklistItem[];
  appliesTo: string[];
  /** The `lineKey` of each line of its template. A line that is copied from the template is not an answer. */
  templateLines?: string[];
  path?: string;
}

/** `synonyms::` up to this long is a list of true synonyms; a longer one is a topic list. */
export const SHORT_LIST_LIMIT = 8;

export function isOnPage(source: ConceptSource | undefined): source is ConceptSource & { layout: PageLayout } {
  return source?.layout !== undefined;
}

/** The definitions to show: the description alone, or one for each context if there are several. */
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
