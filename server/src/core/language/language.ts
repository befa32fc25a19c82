import type { Edit, Span } from '../text/span';
import type { ChecklistWording } from './checklist-wording';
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
