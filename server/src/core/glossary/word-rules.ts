/** The rules of a word list, such as Vale's. They give warnings but are not concepts, so nothing links to them. */
import type { Block, Enclosure } from '../documents/structure';
import type { Form, Passage } from '../text/patterns/form';

export type ListLevel = 'error' | 'warning' | 'information';

/** A rule's objection to some words. */
export interface Verdict {
  message: string;
  /** What may be written instead. None if the rule only gives advice. */
  wanted: string[];
}

export interface FoundWords {
  /** The words, with a space where a line was wrapped. */
  text: string;
  /** What each group of the pattern matched, by its number. */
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

/** Where in a document some words are. */
export interface Surroundings {
  block: Block;
  /** A `label` is the text of a picture or an attribute, and a `comment` is one in code. */
  within: ReadonlySet<Enclosure | 'link' | 'label' | 'comment'>;
}

/** How a comment turns a list off or on for the rest of a page. The list is off while any `key` is off. */
export interface Switch {
  key: string;
  isOff: boolean;
  /** Set if the switch applies only to these words. */
  only?: string[];
}

/** Entries that share a name, a level and a way of matching. */
export interface WordList {
  /** What its tool calls it, such as `House.Terms`. */
  name: string;
  tool: string;
  link?: string;
  /** If two match at one place and `takesFirstMatch` is set, only the earlier one is reported. */
  rules: WordRule[];
  takesFirstMatch: boolean;
  /** What its patterns run on: a block's plain text, a block's `source` with the markup, or each run of prose alone. */
  reads: 'block' | 'source' | 'run';
  isWordAt: Passage['isWordAt'];
  /** Undefined if the list is off for the document. With no `level`, it is reported like any avoided term. */
  holdsFor: (document: ListedDocument) => { level?: ListLevel } | undefined;
  checks: (surroundings: Surroundings) => boolean;
  /** Nothing is reported inside a match of one of these. */
  allowed: Form[];
  /** Reads a comment, given without its markers, as a switch. */
  switchOf: (comment: string) => Switch | undefined;
}
