/**
 * A pattern that matches what any of `alternatives` does, so that each can have a line and a comment of its own.
 * Their own flags are dropped, and their groups are numbered in one series.
 */
export function either(alternatives: RegExp[], flags = ''): RegExp {
  return new RegExp(alternatives.map(({ source }) => source).join('|'), flags);
}
