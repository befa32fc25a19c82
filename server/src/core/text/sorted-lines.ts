const LINE_FEED = 10;

/**
 * Binary search in a text of sorted lines, for the first that does not sort before `prefix`. A list that is kept as one
 * string costs nothing to load.
 */
export function firstLineFrom(lines: string, prefix: string): string {
  let [low, high] = [0, lines.length];
  while (low < high) {
    let start = (low + high) >> 1;
    while (start > low && lines.charCodeAt(start - 1) !== LINE_FEED) start--;
    // Comparing in place spares a string for each step.
    let same = 0;
    while (same < prefix.length && lines.charCodeAt(start + same) === prefix.charCodeAt(same)) same++;
    const isBefore = same < prefix.length && lines.charCodeAt(start + same) < prefix.charCodeAt(same);
    if (isBefore) low = lines.indexOf('\n', start) + 1 || high;
    else high = start;
  }
  return lines.slice(low, lines.indexOf('\n', low));
}
