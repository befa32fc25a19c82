/** How terms are built in a language with spaces and endings. A list is words or endings in lower case. */
export interface TermGrammar {
  /** The phrases that may be terms. N is a noun, A an adjective, L a linking word, and X any other word but a verb. */
  shapes: string;
  /** Whether a term's ending goes on its last noun, and not on its first. */
  isHeadLast?: boolean;
  /** Whether a noun that modifies another is always in its dictionary form (`bare`) or never (`inflected`). */
  modifiers?: 'bare' | 'inflected';
  capitalisesNouns?: boolean;
  /** Whether an apostrophe starts an ending, as in "API'ler". Else it ends an article. */
  hasSuffixAfterApostrophe?: boolean;
  links?: string;
  /** Words that a noun or its adjective follows. */
  beforeNouns: string;
  /** Words that a verb follows. */
  beforeVerbs: string;
  /** An article that makes a noun of any verb, and that verb's ending: "het toevoegen". No plural has this article. */
  infinitives?: { article: string; ending: string };
  /** The word before one of these is mostly a verb. */
  afterVerbs?: string;
  nounEndings: string;
  adjectiveEndings: string;
  /** The endings of verbs and adverbs. A word with one still counts as a noun if it is often used as one. */
  verbEndings: string;
  /** An adjective with one of these is not in its dictionary form. */
  obliqueEndings?: string;
  /** A noun with one of these endings is not in its dictionary form, even if the project has no other form of it. */
  caseEndings?: string;
  /** In a language with cases: the only endings that a name may have, if it is not the bare noun. */
  nameEndings?: string;
  /** Words that no term contains, in any of their forms. */
  fillers: string;
  /** Nouns that are specific to a project only as part of a longer term. */
  generic: string;
}
