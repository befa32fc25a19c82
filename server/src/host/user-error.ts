/** A failure that the user can mend. Its message is shown as it is. */
export class UserError extends Error {}

/** Something wrong that stops nothing else. The message names the file and the fix. */
export interface Problem {
  path?: string;
  /** From 0. */
  line?: number;
  message: string;
}
