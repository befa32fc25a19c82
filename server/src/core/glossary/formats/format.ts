import type { Scope } from '../../text/scope';
import type { Edit } from '../../text/span';
import type { Checklist, Concept } from '../concept';
import type { Directive, Value } from '../directives';
import type { GlossaryEntry, Section } from '../entry';
import type { WordList } from '../word-rules';

/**
 * How a file came to the loader: found in a folder of concepts or in a folder that `lens.glossaries` lists, or named as
 * a concept file, a glossary or a thesaurus.
 */
export type SourceKind = 'in-folder' | 'in-glossary' | 'concept-file' | 'glossary' | 'thesaurus';

/** Access to other files while one is read. If a file that was asked for changes, the first is read again. */
export interface Neighbours {
  /** `text` and `bytes` throw errors whose messages complete "The file …". */
  text: (path: string) => string;
  bytes: (path: string) => Uint8Array;
  /** A folder's entries, sorted. Empty if there is no such folder. */
  entries: (folder: string) => { name: string; isFolder: boolean }[];
}

/** Something in a project that `lens.glossaries` could list. Its paths are absolute. */
export interface FoundSource {
  /** A file, a folder or a glob. */
  path: string;
  /** Globs of the documents that it applies to, if not to all. */
  scope?: string[];
  /** An ISO 639-1 code, if the format states one. */
  language?: string;
}

/** One way to keep a glossary in a file. */
export interface GlossaryFormat {
  /** Completes "It comes from …". */
  name: string;
  /** Whether this format reads such a file. */
  claims: (path: string, kind: SourceKind) => boolean;
  /** Whether a file of this name is read with no config. */
  isFoundByName?: (path: string) => boolean;
  /** If its files are pages in a folder of concepts: the endings that a link to one may have, or leave out. */
  pageEndings?: readonly string[];
  /**
   * `path` is undefined for a download. `language` is the one that the config gives the source, for a file that holds
   * several. Throws an error whose message completes "The file …".
   */
  read: (
    text: string,
    path: string | undefined,
    kind: SourceKind,
    neighbours: Neighbours,
    language?: string,
  ) => GraphFile;
  /** If true, `read` is given no text, and gets the file's bytes from `neighbours`. */
  isBinary?: boolean;
  /** Finds this format's sources among a project's files, for `adopt`. It should open few of them. */
  find?: (paths: readonly string[], neighbours: Neighbours) => FoundSource[];
  /** Undefined if the format is read-only. */
  authoring?: GlossaryAuthoring;
}

/** What other tools' formats make of a page that was listed as a glossary. */
export interface ForeignInPages {
  /** The format of a page that is not Markdown, going by its text. */
  formatOf: (text: string) => GlossaryFormat | undefined;
  /** The concepts of the `{glossary}` directives in a Markdown page. */
  conceptsIn: (text: string, path: string, neighbours: Neighbours) => Concept[];
}

/** What one file adds to a graph. */
export interface GraphFile {
  path: string;
  /** Undefined if no format read it, as when the concepts were handed over from another thread. */
  format?: GlossaryFormat;
  /** Set by the loader, if its source has a scope. */
  holdsIn?: Scope;
  /** Set by the loader, if the config states its source's language. */
  language?: string;
  /** Set by the loader for a package's file or a download, which is never checked or changed. Completes "It comes from …". */
  origin?: string;
  concepts: Concept[];
  checklist?: Checklist;
  wordLists?: WordList[];
  /** The anchors that a link can name, when it holds several concepts. */
  anchors?: string[];
  /** What is wrong in it, though the rest was read. A `cause` completes "The file …", and a `line` counts from 0. */
  faults?: { cause: string; path?: string; line?: number }[];
  /** The entries that Lens has no use for, though nothing is wrong with them. A `reason` completes "It is left out: …". */
  unused?: { entry: string; reason: string; path?: string; line?: number }[];
}

/** A file with the place of everything in it, for the features that point into one. `entries[i]` defines `concepts[i]`. */
export interface GraphFileDetail extends GraphFile {
  outline: Section[];
  entries: GlossaryEntry[];
}

export interface NewConcept {
  name: string;
  aliases: string[];
  /** Plain text. */
  description?: string;
}

export interface Addition extends Edit {
  /** Where in the added text the last concept's description is to be typed. Undefined if it has no place for one. */
  describeAt?: number;
}

/** How a format reads a file with positions, and edits it while keeping its layout and line ends. */
export interface GlossaryAuthoring {
  readDetail: (text: string, path: string) => GraphFileDetail;
  /** Undefined if each new concept gets a file of its own. */
  addConcepts?: (text: string, path: string, concepts: NewConcept[]) => Addition;
  /** The name as a title that reads back as the same name. */
  writeName: (name: string) => string;
  /** Adds a title to a file that has none, and so is named by its stem. */
  addTitle: (text: string, name: string) => Edit;
  /** Adds a true synonym, to whichever list keeps it one. */
  addSynonym: (text: string, entry: GlossaryEntry, term: string) => Edit;
  /** Updates the synonyms after a rename. The new name is removed from them, and the old one, if `kept`, is added. */
  synonymsAfterRename: (text: string, entry: GlossaryEntry, name: string, kept?: string) => Edit | undefined;
  addListItem: (text: string, entry: GlossaryEntry, list: 'aliases' | 'synonyms', term: string) => Edit;
  /** Adds a rule's directive to the entry. In a table, it adds the column if that is missing. */
  addRule: (text: string, entry: GlossaryEntry, directive: 'avoid' | 'fix' | 'link', value: string) => Edit[];
  removeListItem: (text: string, directive: Directive, item: Value) => Edit;
}
