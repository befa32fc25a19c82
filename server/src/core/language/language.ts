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
  /** Undefined for what is not a word. */
  wordRarity: (word: string) => Rarity | undefined;
  /** The plurals of a word or phrase, the usual one first. None if it is plural already, or does not end in a word. */
  pluralsOf: (term: string) => string[];
  singularOf: (word: string) => string;
  /** Undefined unless the name is the plural of a noun that means the same: "Containers", but not "Goods". */
  singularOfName: (name: string) => string | undefined;
  /** Whether the text has a vowel. Without one it is read letter by letter. */
  hasVowel: (text: string) => boolean;
  pluralOfAcronym: (acronym: string) => string;
  /** Cuts text into words, in a language whose spaces do not. A Korean word comes without its particles. */
  wordsOf?: (text: string) => Span[];
  /** For a language whose spaces do not show where a term ends. */
  writing?: Writing;
  usage: UsageRules;
  lowerCase: (text: string) => string;
  capitalize: (text: string) => string;
  /** For a language in which any word of a term may change its ending. */
  inflection?: Inflection;
  /** Whether a word may be another part of speech of a term's word, given the words of that term's definition. */
  isDerivation?: (word: string, listed: string, definition: () => string[]) => boolean;
  /** A team's rule to write `name` where its documents say `term`. */
  swap: (term: string, name: string, capitals?: ListCapitals) => Swap;
  discovery: DiscoveryRules;
  search: SearchRules;
  checklists: ChecklistWording;
}

/** In a place's text, this stands for each character of markup that a sentence reads across, such as `**`. */
export const MARKUP = '\u200b';

/** And this for each character of code, a formula or an address. */
export const NOT_WORDS = '\ufffc';

/** Some words in the text of their block. */
export interface Place extends Span {
  text: string;
  /** Whether the block is a heading or a title, where capitals may be no more than a style. */
  isTitle: boolean;
}

/** A written word is a form of a listed one if the two share a key. Each is given as it stands, with its capitals. */
export interface Inflection {
  keysOfWritten: (word: string) => string[];
  keysOfListed: (word: string, term: { isPhrase: boolean; isAvoided: boolean }) => string[];
  /** For an index that can only be asked for spellings. Many of them are no words. */
  formsOfNoun: (word: string) => string[];
  /** What is left of a word once its letter case, and the letters that writers may leave out, no longer matter. */
  fold: (word: string) => string;
  /** Whether what stands there may as well be another word, a verb or a piece of a name. */
  isDoubtful: (place: Place, term: string) => boolean;
}

/** The words on either side of a term, as written. */
export interface Neighbours {
  before?: string;
  after?: string;
}

/** What the words around a term show of how it is used. */
export interface UsageRules {
  /** Whether it is plainly not a noun. In doubt, it is one. */
  isVerbOrIdiom: (place: Place, inflected: boolean) => boolean;
  /** Whether it may as well be a verb or part of a set phrase. In doubt, it may. */
  mayBeOtherWord: (place: Place) => boolean;
  /** Whether the word means more than one thing in everyday use. */
  hasOtherSenses: (word: string) => boolean;
  /** The words that make a longer noun or name with it, in a place that holds no `MARKUP`. */
  compoundAround: (place: Place) => Neighbours;
  followsDeterminer: (place: Place) => boolean;
  /** Whether any word would have a capital there. */
  opensSentence: (place: Place) => boolean;
  /** Whether it is part of a command, or is said to be the name of something in code. */
  readsAsCode: (place: Place) => boolean;
  /** Whether it stands in running text, with nothing but ordinary words or names beside it. */
  standsAmongWords: (place: Place) => boolean;
  /** Whether it is the subject of something that only people do. */
  actsAsPerson: (place: Place) => boolean;
  /** Whether it is only the first half of a contraction: "won" in "won't". */
  isContracted: (after: string) => boolean;
  /** Whether it is the second half, given the two characters before it too: "re" in "they're". */
  isContractedEnding: (text: string) => boolean;
  /** Whether a bracket after it is an ending, and no call: "bill(s)". */
  hasOptionalPlural: (after: string) => boolean;
  /** Whether a word after a command in a sentence is prose again, and no operand. */
  endsCommand: (word: string) => boolean;
}

/** What a list that starts most of its names with a capital shows of one name. */
export interface ListCapitals {
  /** Whether the list gives a capital to the first word of nearly all names or to each word, or has no clear habit. */
  habit: 'first-word' | 'each-word' | 'unclear';
  /** Whether the list's definitions keep this name's capitals in the middle of a sentence. */
  areKeptInProse: boolean;
}

export interface Swap {
  /** The inflected forms of the term that the rule is about. */
  forms: string[];
  /** False if none of its replacements is `sure`, which saves working them out. */
  isEverSure: boolean;
  /** Whether the two are one word, in another spelling or letter case. */
  isRespelling: boolean;
  /** Whether it is the term that stands there, and not another part of speech, an idiom or a piece of a longer name. */
  isMeantAt: (place: Place) => boolean;
  /** Whether a hyphen makes a word of the term and what stands beside it ("non-", "-based"), and no identifier. */
  takesAffix: (affix: string, side: 'before' | 'after') => boolean;
  /** Undefined if it would change nothing. */
  replacementAt: (place: Place) => Replacement | undefined;
}

/** Its offsets are those of the place's text. */
export interface Replacement {
  /** The name, inflected as the term was. */
  words: Edit;
  /** What must follow suit: an article, a possessive ending, a verb. */
  agreements: Edit[];
  /** Whether there is evidence that the sentence stays right, so that nobody needs to look. */
  sure: boolean;
  /** Set if a gender, a case or an ending may be wrong afterwards. Even who asks for all replacements does not get it. */
  needsPerson?: boolean;
}

/** What tells a project's terms from its other words. */
export interface DiscoveryRules {
  /** Whether no term holds the word. */
  isFiller: (word: string) => boolean;
  /** Whether the word says something of a project only as part of a longer term. */
  isGeneric: (singular: string) => boolean;
  /** Whether the word names a part of any framework's programs, unless it is a project's own subject. */
  isRole: (singular: string) => boolean;
  /** Whether every developer knows the acronym, or the tool, that the word names. */
  isCommonKnowledge: (singular: string) => boolean;
  /** Whether it makes another verb of the one before it. */
  isParticle: (word: string) => boolean;
  precedesNoun: (word: string) => boolean;
  withoutPossessive: (written: string) => string;
  /** The same for "hydrate", "hydrated" and "hydration". */
  familyOf: (word: string) => string;
  /** The same for "colour" and "color". */
  commonSpellingOf: (word: string) => string;
  /** Without them, no sentence is taken for a definition. */
  definitions?: DefinitionRules;
}

/** How a sentence says what something is. Each is given plain text. */
export interface DefinitionRules {
  /** A quick test of a paragraph with its markup, which all that `definedIn` accepts passes. */
  mayDefine: (paragraph: string) => boolean;
  /** What the sentence may define, in each of its wordings: "A bill of lading (BOL) is a receipt for cargo." */
  definedIn: (sentence: string) => string[];
  /** Whether it says what the term is, given that it opens the term's own section or the comment of its type. */
  describes: (sentence: string, isTerm: (words: string) => boolean, opens: 'section' | 'comment') => boolean;
}

export interface SearchRules {
  /** It may cut a word short and change the last letters that it keeps, but no earlier one. */
  stemOf: (word: string) => string;
  /** Whether the form of a word that was typed ranks no higher than its other forms. */
  formsCountAlike?: boolean;
  /** How much of a query's start only frames a question. */
  questionLength: (query: string) => number;
  asksForTests: (query: string) => boolean;
  /** Whether the word counts for nothing in a `trigger::`. */
  isStopWord: (word: string) => boolean;
}

/** The items of a checklist, by id. */
export type BuiltInItems = Record<string, [description: string, ...terms: string[]]>;

/**
 * What a sentence under an item's heading or label is. `none` is a bare "None" or "N/A", `blank` is a placeholder or a
 * template's prompt, and `undone` puts the item off or admits that it was not done.
 */
export type AnswerKind = 'answer' | 'none' | 'blank' | 'undone';

/** What words say of a checklist's item. In a sentence, `NOT_WORDS` stands for code, a picture or an address. */
export interface ChecklistWording {
  /** The checklists that every project has, by name. */
  builtIn: Record<string, BuiltInItems>;
  /** The forms of an item's term that the matcher would not find by itself. */
  formsOf: (term: string) => string[];
  /** `term` is where the sentence names the item, if it does. */
  kindOfAnswer: (sentence: string, term?: Span) => AnswerKind;
  /** Whether it asks the writer for something, given that it stands in italics or in brackets. */
  mayBePrompt: (sentence: string) => boolean;
  /** Whether running prose means something else by the item's term, as in "Social Security". */
  hasOtherSense: (sentence: string, term: Span, itemName: string) => boolean;
  /** Whether running prose says that the item itself is absent or still to do. */
  denies: (sentence: string, term: Span, itemName: string) => boolean;
  /** Whether the sentence after a denial says why the item can be done without. */
  justifies: (denial: string, next: string) => boolean;
  /** Whether "none" is a full answer under this name or label, as it is for "Breaking changes". */
  acceptsNone: (label: string) => boolean;
  /** Whether it tells of work that was done, or gives a reason to do without. */
  outweighsAdmission: (sentence: string) => boolean;
  /** Whether it says that the item does not apply, as the words of an unticked box may. */
  waives: (sentence: string) => boolean;
  /** Whether a heading or label stands over things that are still to do. */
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
  /** That of the row's term. */
  | 'language'
  | 'reason'
  | 'url'
  /** Stands in for a definition. */
  | 'note'
  /** Rows that agree in it are terms of one concept. */
  | 'conceptId'
  /** Says something about another column, as "Definition source" does, and is not read. */
  | 'aside';

/** How a termbase rates a term. */
export type TermStatus = 'preferred' | 'admitted' | 'deprecated' | 'draft';

/** The words of a glossary that is a table or a termbase. */
export interface TableLabels {
  columns: Record<ColumnRole, RegExp>;
  /** The usual header of each column, for a message about a table that has none. */
  usualHeaders: string[];
  /** A header for the terms that a table of data would not have, as it might have "Name". */
  glossaryColumn: RegExp;
  statuses: Record<TermStatus, RegExp>;
  /** The cells of a column that is only ticked. */
  yes: RegExp;
  no: RegExp;
  /** The name of a file or a folder that is a glossary, and of one that may be. */
  glossaryFile: RegExp;
  possibleGlossaryFile: RegExp;
}

/** The words that lay a glossary file out. They stand apart from `Language`, since the hook reads them and needs no dictionary. */
export interface GlossaryLabels extends TableLabels {
  /** Headings that organise a page and name no concept, in lower case with hyphens. */
  genericHeadings: ReadonlySet<string>;
  /** Headings of an index that are not a letter. */
  indexHeading: RegExp;
  pageTitle: RegExp;
  /** A cell that says that there is nothing to list. */
  emptyCell: RegExp;
  /** A heading that gives advice where a command should stand. */
  advice: RegExp;
}
