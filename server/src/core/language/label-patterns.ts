/** Labels are written as lists with commas between them, and match in any case. */
const patternsOf = (list: string): string => list.trim().split(/,\s+/).join('|');

/** Matches a text that is exactly one of the labels. */
export const oneOf = (list: string): RegExp => new RegExp(`^(?:${patternsOf(list)})$`, 'i');

/** Matches a text that contains one of the labels. */
export const holding = (list: string): RegExp => new RegExp(patternsOf(list), 'i');

/** Matches a text that starts with one of the labels, followed by `then`. */
export const startingWith = (list: string, then: RegExp): RegExp =>
  new RegExp(`^(?:${patternsOf(list)})${then.source}`, 'i');

/** Matches a file name that has one of the labels as a word. */
export const nameWith = (list: string): RegExp => new RegExp(`(?:^|[-_ ])(?:${patternsOf(list)})(?:[-_. ]|$)`, 'i');
