/** Labels are written as lists with commas between them, and match in any case. */
const patternsOf = (list: string): string => list.trim().split(/,\s+/).join('|');

/** A text that is one of these. */
export const oneOf = (list: string): RegExp => new RegExp(`^(?:${patternsOf(list)})$`, 'i');

/** A text that holds one of these. */
export const holding = (list: string): RegExp => new RegExp(patternsOf(list), 'i');

/** A text that starts with one of these, followed by `then`. */
export const startingWith = (list: string, then: RegExp): RegExp =>
  new RegExp(`^(?:${patternsOf(list)})${then.source}`, 'i');

/** A file's name in which one of these is a word. */
export const nameWith = (list: string): RegExp => new RegExp(`(?:^|[-_ ])(?:${patternsOf(list)})(?:[-_. ]|$)`, 'i');
