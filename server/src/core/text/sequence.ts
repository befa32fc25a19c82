/**
 * A pattern that matches `parts` one after the other, so that each can have a line and a comment of its own.
 * Their own flags are dropped, and their groups are numbered in one series.
 */
export function sequence(parts: RegExp[], flags = ''): RegExp {
  return new RegExp(parts.map(({ source }) => `(?:${source})`).join(''), flags);
}
