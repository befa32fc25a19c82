/** What a terminology report holds. Every format is written from this, and adds no fact of its own. */
import type { LineRange } from '../../core/text/lines';
import type { Span } from '../../core/text/span';
import type { Omission } from '../omissions';

/** A row lists no more places than this, while its count covers all. */
export const MOST_PLACES = 50;
/** No more undefined terms than this are looked for. */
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

/** A word or phrase as it is written, and where. */
export interface Uses {
  text: string;
  count: number;
  files: number;
  /** Those most worth opening come first. */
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
  /** Its entry, unless the glossary is no file of the project. */
  place?: Place;
}

/** A dropped term that is still in use. */
export interface AvoidedRow extends Uses {
  /** What to write instead. A word list may offer several words, or none. */
  instead: string[];
  /** How many of `count` are inside identifiers. */
  inIdentifiers: number;
  /** How many of `count` are in hidden or borrowed files, lists of words and records of the past. */
  inSideFiles: number;
  /** How many of `count` `check --fix` would mend. */
  fixable: number;
  /** How many of `count` only `check --hints` lists. */
  hints: number;
  /** Those that hold its files, the fullest first. The project's own is `.`. */
  folders: { path: string; count: number }[];
  /** With `--shared`: the repositories of the shared index that have it, the fullest first. */
  repositories?: { name: string; files: number }[];
}

/** Our words as strings, and between them what each format must set apart: a user's word, a line to type, or a file. */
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

/** Each list has the row that matters most first. */
export interface TerminologyReport {
  /** The name of the project's folder. */
  project: string;
  /** The files and folders that it was narrowed to, if any. */
  within?: string[];
  files: number;
  concepts: number;
  /** Those of the word lists. */
  rules?: number;
  firstSteps: FirstStep[];
  variants: VariantRow[];
  undefined: UndefinedRow[];
  unused: UnusedRow[];
  avoided: AvoidedRow[];
  omissions: Omission[];
}
