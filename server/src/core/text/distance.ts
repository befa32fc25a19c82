/**
 * How many insertions, deletions, substitutions and swaps of neighbours turn `a` into `b`, or `limit + 1` if it takes
 * more.
 */
export function editDistance(a: string, b: string, limit: number): number {
  return Math.abs(a.length - b.length) > limit ? limit + 1 : distanceFrom(a, 0, b, 0, limit, false);
}

/** The smallest edit distance from `a` to any prefix of `b`. */
export function prefixDistance(a: string, b: string, limit: number): number {
  return distanceFrom(a, 0, b, 0, limit, true);
}

/** Tries each kind of edit at the first difference. For a limit of one or two, this is faster than the usual table. */
function distanceFrom(a: string, i: number, b: string, j: number, limit: number, toPrefix: boolean): number {
  while (i < a.length && j < b.length && a.charCodeAt(i) === b.charCodeAt(j)) {
    i++;
    j++;
  }
  if (i === a.length) return toPrefix ? 0 : Math.min(b.length - j, limit + 1);
  if (j === b.length) return Math.min(a.length - i, limit + 1);
  if (limit === 0) return 1;
  const isSwap = a[i] === b[j + 1] && a[i + 1] === b[j];
  return (
    1 +
    Math.min(
      distanceFrom(a, i + 1, b, j + 1, limit - 1, toPrefix),
      distanceFrom(a, i + 1, b, j, limit - 1, toPrefix),
      distanceFrom(a, i, b, j + 1, limit - 1, toPrefix),
      isSwap ? distanceFrom(a, i + 2, b, j + 2, limit - 1, toPrefix) : limit,
    )
  );
}

/** The first candidate within one edit of the word, or else within two if the candidate has more than five letters. */
export function likelyMeant(word: string, candidates: string[]): string | undefined {
  for (const limit of [1, 2]) {
    const found = candidates.find(
      (candidate) => (limit === 1 || candidate.length > 5) && editDistance(word, candidate, limit) <= limit,
    );
    if (found) return found;
  }
  return undefined;
}
