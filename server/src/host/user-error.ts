/** A failure that the user can mend. Its message is shown as it is. */
export class UserError extends Error {}

/** Something wrong that stops nothing else. The message names the file and the fix. */
export interface Problem {
  path?: string;
  /** From 0. */
  line?: number;
  message: string;
  /** The project is not trusted. That is a fact about this machine, which no edit of a file would mend. */
  needsTrust?: boolean;
  /** A glossary, a thesaurus or a folder of concepts was not read, or the config that may name one. */
  losesGlossary?: boolean;
  /** Worth knowing, though nothing is lost by it. */
  isAdvice?: boolean;
}
