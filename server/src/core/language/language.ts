import type { Edit, Span } from '../text/span';

/** From 10, the commonest words, to 60. */
export type Rarity = 10 | 20 | 35 | 60;

/** All that the core knows of one human language. A `word` is in lower case, and `before` and `after` are the text around it. */
export interface Language {
  isFunctionWord: (word: string) => boolean;
  isDictionaryWord: (word: string) => boolean;
  startsDictionaryWord: (prefix: string) => boolean;
  /** Undefined for what is not a word. */
  wordRarity: (word: string) => Rarity | undefined;
  /** The plurals of a word or phrase, the usual one first. None if it is plural already, or does not end in a word. */
  pluralsOf: (term: string) => string[];
  singularOf: (word: string) => string;
  /** Whether the text has a vowel. Without one it is read letter by letter. */
  hasVowel: (text: string) => boolean;
  pluralOfAcronym: (acronym: string) => string;
  usage: UsageRules;
  agreement: AgreementRules;
  discovery: DiscoveryRules;
  search: SearchRules;
  checklists: ChecklistWording;
}

/** What the words around a term show of how it is used. */
export interface UsageRules {
  /** Whether it is plainly not a noun. In doubt, it is one. */
  isVerbOrIdiom: (before: string, written: string, after: string, plural: boolean) => boolean;
  /** Whether the word can be nothing but a verb. */
  isOnlyVerb: (word: string) => boolean;
  mayBeInfinitive: (before: string) => boolean;
  followsDeterminer: (before: string) => boolean;
  /** Whether it is the subject of something that only people do. */
  actsAsPerson: (after: string) => boolean;
  /** Whether the word itself is spoken of: "sometimes called flags". */
  isIntroducedAsName: (before: string) => boolean;
  /** Whether it is only the first half of a contraction: "won" in "won't". */
  isContracted: (after: string) => boolean;
  /** Whether a bracket after it is an ending, and no call: "bill(s)". */
  hasOptionalPlural: (after: string) => boolean;
  /** Whether a word after a command in a sentence is prose again, and no operand. */
  endsCommand: (word: string) => boolean;
}

/** What must change when a concept's name takes the place of another term. `sure` is false where a person should look. */
export interface AgreementRules {
  /** The name in the number that the term had. */
  inNumber: (name: string, term: string, plural: boolean) => { words: string; sure: boolean };
  /** The edit of the article in `before`, if the new words need another. Its offsets are into `before`. */
  article: (before: string, words: string, name: string) => { edit?: Edit; sure: boolean };
  /** The possessive ending that is there, and the one that the new words need. Both are empty if it can stay. */
  possessive: (after: string, before: string, written: string, words: string, plural: boolean) => [string, string];
}

/** What tells a project's terms from its other words. */
export interface DiscoveryRules {
  /** Whether no term holds the word. */
  isFiller: (word: string) => boolean;
  /** Whether the word says something of a project only as part of a longer term. */
  isGeneric: (singular: string) => boolean;
  precedesNoun: (word: string) => boolean;
  withoutPossessive: (written: string) => string;
  /** The same for "hydrate", "hydrated" and "hydration". */
  familyOf: (word: string) => string;
}

export interface SearchRules {
  /** It may cut a word short and change the last letter that it keeps, but no earlier one. */
  stemOf: (word: string) => string;
  /** How much of a query's start only frames a question. */
  questionLength: (query: string) => number;
  asksForTests: (query: string) => boolean;
  /** Whether the word counts for nothing in a `trigger::`. */
  isStopWord: (word: string) => boolean;
}

/** The items of a checklist, by id. */
export type BuiltInItems = Record<string, [description: string, ...terms: string[]]>;

/** What a sentence says of a checklist's item. */
export interface ChecklistWording {
  /** The checklists that every project has, by name. */
  builtIn: Record<string, BuiltInItems>;
  /** Whether the sentence says that the thing is absent or still to do, as opposed to unharmed. */
  denies: (sentence: string, term: Span, itemId: string) => boolean;
  /** Whether the best that can be said of the item is that there is none. */
  namesAnEffect: (itemId: string) => boolean;
  saysNone: (sentence: string) => boolean;
  /** Whether it is more than a placeholder, a question or a template's prompt. */
  saysSomething: (sentence: string) => boolean;
  isPrompt: (sentence: string) => boolean;
}

export type ColumnRole = 'term' | 'description' | 'aliases' | 'avoid' | 'related';

/** The words that lay a glossary file out. They stand apart from `Language`, since the hook reads them and needs no dictionary. */
export interface GlossaryLabels {
  /** Headings that organise a page and name no concept, in lower case with hyphens. */
  genericHeadings: ReadonlySet<string>;
  /** Headings of an index that are not a letter. */
  indexHeading: RegExp;
  pageTitle: RegExp;
  columns: Record<ColumnRole, RegExp>;
  /** A cell that says that there is nothing to list. */
  emptyCell: RegExp;
  /** A heading that gives advice where a command should stand. */
  advice: RegExp;
}
