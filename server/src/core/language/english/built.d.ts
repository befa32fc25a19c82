/** The build generates this module from WordNet, with scripts/support/lexicon.mjs. */
declare module '#built/lexicon-text' {
  export const LEXICON: string;
}
