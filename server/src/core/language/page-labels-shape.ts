/** A labelled part of an entry, such as `*See also*: Invoice`. */
export type EntryField = 'description' | 'usage' | 'incorrect' | 'aliases' | 'related';

/** The words that identify a site's glossary pages, and the parts of a style guide's entries. */
export interface PageLabels {
  /** The name of a file or folder that holds a glossary. */
  glossaryName: RegExp;
  /** A name that says "glossary" and nothing else, except perhaps a language: `glossary.de`. */
  exactName: RegExp;
  /** A word in a file's name which shows that the page is only about a glossary. */
  aboutName: RegExp;
  abbreviationsName: RegExp;
  /** A heading of a page that gives instructions. */
  instruction: RegExp;
  /** A heading over links to other pages, such as "See also". It is never a term. */
  pointer: RegExp;
  /** The header of a column that can only contain terms. */
  termHeader: RegExp;
  /** The start of a heading that lists other names for the term above it. */
  otherNames: RegExp;
  /** The separator between two forms of a name. */
  alternative: RegExp;
  glossaryTitle: RegExp;
  /** The name `terms`, which may be a glossary or a site's legal terms. */
  termsName: RegExp;
  /** The name of a page that is about the site itself. */
  sitePage: RegExp;
  /** The name of a page that authors copy. */
  template: RegExp;
  /** A layout that no term's page has. */
  siteLayout: RegExp;
  draft: RegExp;
  deprecated: RegExp;
  /** A word in brackets after a term that is a remark and not another name: "Ledger (legacy)". */
  qualifier: RegExp;
  partOfSpeech: RegExp;
  /** The start of a bracket that gives another name, such as "also called". */
  otherName: RegExp;
  /** The answers to whether a term may be used. */
  refusal: RegExp;
  consent: RegExp;
  /** The word before a list's last item. */
  lastOfList: RegExp;
  /** An item in a list of terms that is a remark and not a term, such as "unless quoted". */
  remark: RegExp;
  fields: Record<EntryField, RegExp>;
}
