/** How terms are built in a language with spaces and endings. A list is words or endings in lower case. */
export interface TermGrammar {
  /** The phrases that may be terms. N is a noun, A an adjective, L a linking word, and X any other word but a verb. */
  shapes: string;
  /** Whether the last noun of a term takes its ending, and not the first. */
  isHeadLast?: boolean;
  /** Whether a noun that describes another is in its dictionary form, or never is. */
  modifiers?: 'bare' | 'inflected';
  capitalisesNouns?: boolean;
  /** Whether an apostrophe starts an ending, as in "API'ler". Else it ends an article. */
  hasSuffixAfterApostrophe?: boolean;
  links?: string;
  /** A noun or its adjective comes next. */
  beforeNouns: string;
  /** A verb comes next. */
  beforeVerbs: string;
  /** An article that makes a noun of any verb, and that verb's ending: "het toevoegen". No plural has this article. */
  infinitives?: { article: string; ending: string };
  /** The word before one of these is mostly a verb. */
  afterVerbs?: string;
  nounEndings: string;
  adjectiveEndings: string;
  /** Of verbs and adverbs. A word that is often used as a noun is one all the same. */
  verbEndings: string;
  /** An adjective with one of these is not in its dictionary form. */
  obliqueEndings?: string;
  /** A noun with one of these is not in its dictionary form, even where the project has no other. */
  caseEndings?: string;
  /** In a language with cases: the only endings that a name may have, if it is not the bare noun. */
  nameEndings?: string;
  /** No term holds one, in any of its forms. */
  fillers: string;
  /** Nouns that say something of a project only as part of a longer term. */
  generic: string;
}
