/** Insertions, deletions, substitutions and swaps of neighbours that turn `a` into `b`; `limit + 1` when over. */
export function editDistance(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return limit + 1;
  return Math.min(distancesToPrefixes(a, b, limit)?.[b.length] ?? Infinity, limit + 1);
}

/** The same, to the nearest beginning of `b`. */
export function prefixDistance(a: string, b: string, limit: number): number {
  return Math.min(...(distancesToPrefixes(a, b.slice(0, a.length + limit), limit) ?? []), limit + 1);
}

function distancesToPrefixes(a: string, b: string, limit: number): number[] | undefined {
  let older: number[] = [];
  let previous: number[] = [];
  for (let j = 0; j <= b.length; j++) previous.push(j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    let least = i;
    for (let j = 1; j <= b.length; j++) {
      let cost = Math.min(previous[j]! + 1, row[j - 1]! + 1, previous[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) cost = Math.min(cost, older[j - 2]! + 1);
      row.push(cost);
      least = Math.min(least, cost);
    }
    if (least > limit) return undefined;
    older = previous;
    previous = row;
  }
  return previous;
}
