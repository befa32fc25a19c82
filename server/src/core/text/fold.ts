const PLAIN = /^[a-z\d]+(?: [a-z\d]+)*$/;
const PLAIN_WITH_JOINERS = /^[a-z\d]+(?:[ _-][a-z\d]+)*$/;

export function foldCase(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('’', "'");
}

/** A key that all spellings of a term share, whatever their case, Unicode normal form and separators. */
export function termKey(term: string): string {
  const lower = term.toLowerCase();
  if (PLAIN.test(lower)) return lower === term ? term : lower;
  if (PLAIN_WITH_JOINERS.test(lower)) return lower.replace(/[_-]/g, ' ');
  return foldCase(term).replace(/\s+|(?<=[\p{L}\p{M}\p{Nd}])[-_\u2010\u2011](?=[\p{L}\p{Nd}])/gu, ' ');
}

export function capitalize(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

export function hasCapital(text: string): boolean {
  return /\p{Lu}/u.test(text);
}

export function isAcronym(text: string): boolean {
  return /^\p{Lu}[\p{Lu}\d]+$/u.test(text);
}

/** Orders by code unit, so that no result depends on the machine's locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
