/** The rules of a word list, such as Vale's. They give warnings, and are no concepts: nothing links to them. */
import type { Block, Enclosure } from '../documents/structure';
import type { Form, Passage } from '../text/patterns/form';

export type ListLevel = 'error' | 'warning' | 'information';

/** What a list says of some words. */
export interface Verdict {
  message: string;
  /** What may be written instead. None if the rule only gives advice. */
  wanted: string[];
}

export interface FoundWords {
  /** With a space where a line was wrapped. */
  text: string;
  /** What each group of the pattern took, by its number. */
  groups: (string | undefined)[];
}

/** One entry of a list. */
export interface WordRule {
  forms: Form[];
  /** Undefined if the words are right as they are. */
  judge: (found: FoundWords) => Verdict | undefined;
  path: string;
  /** Counts from 0. */
  line: number;
}

/** A document, as far as a list needs to know it. Its paths are absolute. */
export interface ListedDocument {
  path: string;
  root: string;
  isCode: boolean;
  /** Whether the list has a scope in the project's config, and the document lies in it. */
  isInScope?: boolean;
}

/** Where in a document some words stand. */
export interface Surroundings {
  block: Block;
  /** A `label` is the text of a picture or an attribute, and a `comment` is one in code. */
  within: ReadonlySet<Enclosure | 'link' | 'label' | 'comment'>;
}

/** What a comment in a page does to a list, from there on. The list is off while any `key` is. */
export interface Switch {
  key: string;
  isOff: boolean;
  /** If it is about some words only. */
  only?: string[];
}

/** Entries that share a name, a level and a way of matching. */
export interface WordList {
  /** What its tool calls it, such as `House.Terms`. */
  name: string;
  tool: string;
  link?: string;
  /** Where two match at one place and `takesFirstMatch` is set, the earlier one speaks. */
  rules: WordRule[];
  takesFirstMatch: boolean;
  /** What its patterns see: a block as it reads, a block's `source` with the markup, or each run of prose alone. */
  reads: 'block' | 'source' | 'run';
  isWordAt: Passage['isWordAt'];
  /** Undefined where it is off. With no `level`, it has that of any avoided term. */
  holdsFor: (document: ListedDocument) => { level?: ListLevel } | undefined;
  checks: (surroundings: Surroundings) => boolean;
  /** Nothing is reported where one of these stands. */
  allowed: Form[];
  /** `comment` is without its marks. */
  switchOf: (comment: string) => Switch | undefined;
}
