import type { Edit, Span } from '../text/span';
import type { Writing } from './writing';

/** From 10, the commonest words, to 60. */
export type Rarity = 10 | 20 | 35 | 60;

/** All that the core knows of one human language. A `word` is in lower case, and `before` and `after` are the text around it. */
export interface Language {
  /** Its ISO 639-1 code. */
  code: string;
  isFunctionWord: (word: string) => boolean;
  isDictionaryWord: (word: string) => boolean;
  startsDictionaryWord: (prefix: string) => boolean;
  /** Undefined for a word that is not in the dictionary. */
  wordRarity: (word: string) => Rarity | undefined;
  /** The plurals of a word or phrase, the usual one first. None if it is plural already, or does not end in a word. */
  pluralsOf: (term: string) => string[];
  singularOf: (word: string) => string;
  /** The singular of a plural name such as "Containers". Undefined if it would mean something else, as for "Goods". */
  singularOfName: (name: string) => string | undefined;
  /** Whether the text has a vowel. Without one it is read letter by letter. */
  hasVowel: (text: string) => boolean;
  pluralOfAcronym: (acronym: string) => string;
  /** Splits text into words, in a language where spaces do not. A Korean word comes without its particles. */
  wordsOf?: (text: string) => Span[];
  /** For a language whose spaces do not show where a term ends. */
  writing?: Writing;
  usage: UsageRules;
  lowerCase: (text: string) => string;
  capitalize: (text: string) => string;
  /** For a language in which any word of a term may change its ending. */
  inflection?: Inflection;
  /**
   * Whether `word` is another part of speech of the term's word `listed`. `definition` gives the words of the term's
   * definition.
   */
  isDerivation?: (word: string, listed: string, definition: () => string[]) => boolean;
  /** A team's rule to write `name` where its documents say `term`. */
  swap: (term: string, name: string, capitals?: ListCapitals) => Swap;
  discovery: DiscoveryRules;
  search: SearchRules;
  checklists: ChecklistWording;
}

/** In a place's text, this stands for each character of markup that a sentence reads across, such as `**`. */
export const MARKUP = '\u200b';

/** In a place's text, this stands for each character of code, a formula or an address. */
export const NOT_WORDS = '\ufffc';

/** The span of some words, with the text of the block that they are in. */
export interface Place extends Span {
  text: string;
  /** Whether the block is a heading or a title, where capitals may be no more than a style. */
  isTitle: boolean;
}

/**
 * A written word is a form of a listed word if the two share a key. Both are passed as written, with their capitals.
 */
export interface Inflection {
  keysOfWritten: (word: string) => string[];
  keysOfListed: (word: string, term: { isPhrase: boolean; isAvoided: boolean }) => string[];
  /** The forms of a noun, for an index that can only be searched by exact spelling. Many of them are not real words. */
  formsOfNoun: (word: string) => string[];
  /** The word in lower case, with plain letters in place of those that writers may simplify, such as ß and ё. */
  fold: (word: string) => string;
  /** Whether the match at this place could just as well be another word, a verb or a piece of a name. */
  isDoubtful: (place: Place, term: string) => boolean;
}

/** The words on either side of a term, as written. */
export interface Neighbours {
  before?: string;
  after?: string;
}

/** What the words around a term show of how it is used. */
export interface UsageRules {
  /** Whether the term is clearly not a noun here. False in doubt. */
  isVerbOrIdiom: (place: Place, inflected: boolean) => boolean;
  /** Whether the term could be a verb or part of a set phrase here. True in doubt. */
  mayBeOtherWord: (place: Place) => boolean;
  /** Whether the word means more than one thing in everyday use. */
  hasOtherSenses: (word: string) => boolean;
  /** The neighbours that form a longer noun or name with the term. The place must contain no `MARKUP`. */
  compoundAround: (place: Place) => Neighbours;
  followsDeterminer: (place: Place) => boolean;
  /** Whether the place opens a sentence, so that any word would have a capital there. */
  opensSentence: (place: Place) => boolean;
  /** Whether the term is part of a command, or is described as the name of something in code. */
  readsAsCode: (place: Place) => boolean;
  /** Whether the term is in running text, with only ordinary words or names beside it. */
  standsAmongWords: (place: Place) => boolean;
  /** Whether the term is the subject of something that only people do. */
  actsAsPerson: (place: Place) => boolean;
  /** Whether the term is only the first half of a contraction: "won" in "won't". */
  isContracted: (after: string) => boolean;
  /**
   * Whether the term is the second half of a contraction: "re" in "they're". `text` starts two characters before it.
   */
  isContractedEnding: (text: string) => boolean;
  /** Whether a bracket after the term is an optional ending, as in "bill(s)", and not a function call. */
  hasOptionalPlural: (after: string) => boolean;
  /** Whether a word after a command in a sentence is prose again, and not an operand. */
  endsCommand: (word: string) => boolean;
}

/** For a list in which most names start with a capital, the evidence on whether one name's capitals are its own. */
export interface ListCapitals {
  /** Whether the list gives a capital to the first word of nearly all names or to each word, or has no clear habit. */
  habit: 'first-word' | 'each-word' | 'unclear';
  /** Whether the list's definitions keep this name's capitals in the middle of a sentence. */
  areKeptInProse: boolean;
}

export interface Swap {
  /** The inflected forms of the term, which the rule also applies to. */
  forms: string[];
  /** False if no replacement can be `sure`, so that a caller can skip working them out. */
  isEverSure: boolean;
  /** Whether the term and the name are the same word, in another spelling or letter case. */
  isRespelling: boolean;
  /** Whether the match is really the term, and not another part of speech, an idiom or a piece of a longer name. */
  isMeantAt: (place: Place) => boolean;
  /** Whether the term with this hyphenated affix ("non-", "-based") is a word of prose, and not an identifier. */
  takesAffix: (affix: string, side: 'before' | 'after') => boolean;
  /** Undefined if it would change nothing. */
  replacementAt: (place: Place) => Replacement | undefined;
}

/** The edits that replace a term with the name. Their offsets are into the place's text. */
export interface Replacement {
  /** The name, inflected as the term was. */
  words: Edit;
  /** The other edits that grammar then requires: to an article, a possessive ending or a verb. */
  agreements: Edit[];
  /** Whether there is evidence that the sentence stays right, so that the fix can be automatic. */
  sure: boolean;
  /**
   * Set if a gender, a case or an ending may be wrong afterwards. Even a request to replace all uses skips such a fix.
   */
  needsPerson?: boolean;
}

/** The rules that separate a project's terms from its other words. */
export interface DiscoveryRules {
  /** Whether the word can never be part of a term. */
  isFiller: (word: string) => boolean;
  /** Whether the word is specific to a project only as part of a longer term. */
  isGeneric: (singular: string) => boolean;
  /** Whether the word names a part of programs in any framework, such as "controller". */
  isRole: (singular: string) => boolean;
  /** Whether every developer knows the acronym, or the tool, that the word names. */
  isCommonKnowledge: (singular: string) => boolean;
  /** Whether the word combines with a verb before it to make another verb, as "up" does. */
  isParticle: (word: string) => boolean;
  precedesNoun: (word: string) => boolean;
  withoutPossessive: (written: string) => string;
  /** A key that "hydrate", "hydrated" and "hydration" share. */
  familyOf: (word: string) => string;
  /** A key that "colour" and "color" share. */
  commonSpellingOf: (word: string) => string;
  /** Absent for a language in which no sentence is recognised as a definition. */
  definitions?: DefinitionRules;
}

/** Recognises sentences that define a term. The sentences are passed as plain text. */
export interface DefinitionRules {
  /**
   * A quick first test of a paragraph, markup included. It is true for every paragraph in which `definedIn` finds a
   * term.
   */
  mayDefine: (paragraph: string) => boolean;
  /** The names that the sentence may define. "A bill of lading (BOL) is a receipt for cargo" gives two. */
  definedIn: (sentence: string) => string[];
  /** Whether the sentence defines the term, given that it opens the term's own section or the comment on its type. */
  describes: (sentence: string, isTerm: (words: string) => boolean, opens: 'section' | 'comment') => boolean;
}

export interface SearchRules {
  /** A stem may be shorter than its word and differ in its last letters, but its earlier letters must be the word's. */
  stemOf: (word: string) => string;
  /** Whether all forms of a query's word rank equally, with no advantage for the form that was typed. */
  formsCountAlike?: boolean;
  /** The length of a query's opening words that only make it a question, such as "how do I make". */
  questionLength: (query: string) => number;
  asksForTests: (query: string) => boolean;
  /** Whether the word is ignored in a `trigger::`. */
  isStopWord: (word: string) => boolean;
}

/** The items of a checklist, by id. */
export type BuiltInItems = Record<string, [description: string, ...terms: string[]]>;

/**
 * What a sentence under an item's heading or label is. `none` is a bare "None" or "N/A", `blank` is a placeholder or a
 * template's prompt, and `undone` puts the item off or admits that it was not done.
 */
export type AnswerKind = 'answer' | 'none' | 'blank' | 'undone';

/**
 * Judges what a text says about a checklist's item. In a sentence, `NOT_WORDS` stands for code, a picture or an
 * address.
 */
export interface ChecklistWording {
  /** The checklists that every project has, by name. */
  builtIn: Record<string, BuiltInItems>;
  /** The forms of an item's term that the matcher would not find by itself. */
  formsOf: (term: string) => string[];
  /** `term` is where the sentence names the item, if it does. */
  kindOfAnswer: (sentence: string, term?: Span) => AnswerKind;
  /** Whether a sentence in italics or in brackets asks the writer for something. */
  mayBePrompt: (sentence: string) => boolean;
  /** Whether running prose means something else by the item's term, as in "Social Security". */
  hasOtherSense: (sentence: string, term: Span, itemName: string) => boolean;
  /** Whether running prose says that the item itself is absent or still to do. */
  denies: (sentence: string, term: Span, itemName: string) => boolean;
  /** Whether the sentence after a denial says why the item is not needed. */
  justifies: (denial: string, next: string) => boolean;
  /** Whether "none" is a full answer under this name or label, as it is for "Breaking changes". */
  acceptsNone: (label: string) => boolean;
  /** Whether the sentence reports work that was done, or gives a reason why the item is not needed. */
  outweighsAdmission: (sentence: string) => boolean;
  /** Whether the sentence says that the item does not apply, as the text of an unticked box may. */
  waives: (sentence: string) => boolean;
  /** Whether a heading or label introduces things that are still to do. */
  listsWhatIsOwed: (label: string) => boolean;
  /** Whether a label only divides an answer, as "Before" and "After" do. */
  namesAPart: (label: string) => boolean;
  /** Whether a template's section may be left empty, by its heading and the text below it. */
  isOptional: (heading: string, prompt: string) => boolean;
}

export type ColumnRole =
  | 'term'
  | 'description'
  | 'aliases'
  /** What the row's term is short for. */
  | 'fullName'
  | 'avoid'
  | 'related'
  /** What to write in place of the row's term. */
  | 'replacement'
  | 'status'
  /** The language of the row's term. */
  | 'language'
  | 'reason'
  | 'url'
  /** A note, which is used if there is no definition. */
  | 'note'
  /** Rows with the same id are terms of one concept. */
  | 'conceptId'
  /** Says something about another column, as "Definition source" does, and is not read. */
  | 'aside';

/** How a term base rates a term. */
export type TermStatus = 'preferred' | 'admitted' | 'deprecated' | 'draft';

/** The words of a glossary that is a table or a term base. */
export interface TableLabels {
  columns: Record<ColumnRole, RegExp>;
  /** The usual header of each column, for a message about a table that has none. */
  usualHeaders: string[];
  /** A header of the term column that only a glossary would have. Any table of data might have "Name". */
  glossaryColumn: RegExp;
  statuses: Record<TermStatus, RegExp>;
  /** The cells of a column that only says yes or no. */
  yes: RegExp;
  no: RegExp;
  /** The name of a file or a folder that is a glossary, and of one that may be. */
  glossaryFile: RegExp;
  possibleGlossaryFile: RegExp;
}

/**
 * The words that structure a glossary file. They are separate from `Language`, since the hook needs them and must not
 * load a dictionary.
 */
export interface GlossaryLabels extends TableLabels {
  /** Headings that organise a page and name no concept, in lower case with hyphens. */
  genericHeadings: ReadonlySet<string>;
  /** Headings of an index that are not a letter. */
  indexHeading: RegExp;
  pageTitle: RegExp;
  /** A cell that says that there is nothing to list. */
  emptyCell: RegExp;
  /** A heading that gives advice, such as "Use pnpm", where a command is expected. */
  advice: RegExp;
}
