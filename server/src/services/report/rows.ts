/** What a terminology report holds. Every format is written from this, and adds no fact of its own. */
import type { LineRange } from '../../core/text/lines';
import type { Span } from '../../core/text/span';
import type { Omission } from '../omissions';

/** The most places that a row lists. Its count still covers all uses. */
export const MOST_PLACES = 50;
/** The most undefined terms that a report looks for. */
export const MOST_UNDEFINED = 50;

export interface Place {
  /** From the project's folder, with forward slashes. */
  path: string;
  range: LineRange;
  /** The words around it, on one line. */
  preview: string;
  /** Where its own words are in `preview`. */
  inPreview: Span;
}

/** One spelling of a word or phrase, with its uses. */
export interface Uses {
  text: string;
  count: number;
  files: number;
  /** The places that are most worth opening come first. */
  places: Place[];
}

/** One word that is spelt in several ways. */
export interface VariantRow {
  /** The commonest first. */
  forms: Uses[];
}

/** A term in wide use that no glossary has. */
export interface UndefinedRow extends Uses {
  /** Its acronym or long form, and its other spellings. */
  aliases: string[];
  /** How many of `count` are inside identifiers. The rest is what the concept's lens would show. */
  inIdentifiers: number;
  /** A sentence of the project that says what it is. */
  definition?: { text: string; place: Place };
}

/** A concept that nothing mentions. */
export interface UnusedRow {
  name: string;
  /** Its entry in the glossary, if that is a file of the project. */
  place?: Place;
}

/** An avoided term that is still in use. */
export interface AvoidedRow extends Uses {
  /** What to write instead. A word list may offer several words, or none. */
  instead: string[];
  /** How many of `count` are inside identifiers. */
  inIdentifiers: number;
  /** How many of `count` are in hidden or vendored files, word lists, and historical records such as a change log. */
  inSideFiles: number;
  /** How many of `count` can be fixed by `check --fix`. */
  fixable: number;
  /** How many of `count` are listed only by `check --hints`. */
  hints: number;
  /** The folders that have uses, with the most uses first. The project's own folder is `.`. */
  folders: { path: string; count: number }[];
  /** With `--shared`, the repositories of the shared index that use it, with the most files first. */
  repositories?: { name: string; files: number }[];
}

/**
 * A sentence in parts. Strings are our own words. Objects are what a format must escape: a user's word, code or a path.
 */
export type Phrase = (string | { word: string } | { code: string } | { path: string; line?: number })[];

/** One of the few things most worth doing. */
export type FirstStep = {
  /** What to do, as a whole sentence. */
  says: Phrase;
  /** How to do it without an editor. */
  how: Phrase;
} & (
  | { kind: 'variant'; row: VariantRow }
  | { kind: 'undefined'; row: UndefinedRow }
  | { kind: 'avoided'; row: AvoidedRow }
  | { kind: 'adopt' }
);

/** Each list starts with its most important row. */
export interface TerminologyReport {
  /** The name of the project's folder. */
  project: string;
  /** The files and folders that it was narrowed to, if any. */
  within?: string[];
  files: number;
  concepts: number;
  /** The number of rules in the word lists. */
  rules?: number;
  firstSteps: FirstStep[];
  variants: VariantRow[];
  undefined: UndefinedRow[];
  unused: UnusedRow[];
  avoided: AvoidedRow[];
  omissions: Omission[];
}
