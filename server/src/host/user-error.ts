/** A failure that the user can fix. Its message is shown as it is. */
export class UserError extends Error {}

/** Something wrong that stops nothing else. The message names the file and the fix. */
export interface Problem {
  path?: string;
  /** From 0. */
  line?: number;
  message: string;
  /** The cause is that the project is not trusted on this machine, so editing a file would not fix it. */
  needsTrust?: boolean;
  /** Whether a glossary, a thesaurus, a folder of concepts or the config that lists them could not be read. */
  losesGlossary?: boolean;
  /** Whether it is only advice, and everything was still read. */
  isAdvice?: boolean;
}
