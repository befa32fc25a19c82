/** A failure that the user can mend. Its message is shown as it is. */
export class UserError extends Error {}

/** Something wrong that stops nothing else. The message names the file and the fix. */
export interface Problem {
  path?: string;
  /** From 0. */
  line?: number;
  message: string;
  /**
   * `untrusted` is a fact about this machine, which no edit of a file would mend. `source-lost` is a whole glossary,
   * thesaurus or folder of concepts that did not load.
   */
  kind?: 'untrusted' | 'source-lost';
}
