/** A number or an emoji before a name, and a colon after it. */
const DECORATION =
  /^(?:\d+(?:\.\d+)*[.)]|\p{Extended_Pictographic}[\p{Extended_Pictographic}\uFE0F\u200D]*)\s+|(?<=\p{L})[:：]$/gu;
const ABBREVIATION = /^\p{Lu}[\p{Lu}\d]+$/u;

/** The name in a heading or a glossary's label, and the other term that it may give beside it. */
export function readTitle(title: string): { name: string; alias?: string } {
  const name = title.replace(DECORATION, '') || title;
  const [, first, bracketed, afterSlash] = /^(.+) (?:\(([^()]+)\)|\/ (.+))$/.exec(name) ?? [];
  const second = bracketed ?? afterSlash;
  if (!first || !second) return { name };
  const isPair =
    (bracketed && ABBREVIATION.test(bracketed)) || abbreviates(first, second) || abbreviates(second, first);
  if (isPair) return { name: first, alias: second };
  // The brackets of "Ledger (deprecated)" tell two concepts apart, and nobody writes them in a sentence.
  return { name, alias: bracketed && first };
}

/** Whether `short` is made of letters of `long`, in order and from its first. */
function abbreviates(short: string, long: string): boolean {
  if (!/^\p{Lu}\p{L}*\p{Lu}\d*$/u.test(short) || long.length <= short.length) return false;
  return new RegExp(`^${[...short].join('.*?')}`, 'iu').test(long);
}
