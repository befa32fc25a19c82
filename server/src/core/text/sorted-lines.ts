const LINE_FEED = 10;

/** In a text of sorted lines, the first that is not before `prefix`. A list kept as one string costs nothing to load. */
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
