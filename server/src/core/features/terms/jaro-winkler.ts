const LONGEST_PREFIX = 4;
const PREFIX_WEIGHT = 0.1;
/** Winkler's bonus for a shared beginning goes only to words that are alike already. */
const ALIKE = 0.7;

/** From 0, for nothing in common, to 1. */
export function jaroWinkler(a: string, b: string): number {
  const similarity = jaro(a, b);
  let prefix = 0;
  while (prefix < Math.min(LONGEST_PREFIX, a.length) && a[prefix] === b[prefix]) prefix++;
  return similarity > ALIKE ? similarity + prefix * PREFIX_WEIGHT * (1 - similarity) : similarity;
}

function jaro(a: string, b: string): number {
  const reach = Math.max(0, (Math.max(a.length, b.length) >> 1) - 1);
  const taken: number[] = [];
  for (let at = 0; at < a.length && at - reach < b.length; at++) {
    let found = b.indexOf(a[at]!, at - reach);
    while (taken.includes(found)) found = b.indexOf(a[at]!, found + 1);
    if (found >= 0 && found <= at + reach) taken.push(found);
  }
  const shared = taken.length;
  if (shared === 0) return 0;
  const misplaced = taken.toSorted((x, y) => x - y).filter((at, index) => b[at] !== b[taken[index]!]).length;
  return (shared / a.length + shared / b.length + (shared - (misplaced >> 1)) / shared) / 3;
}
