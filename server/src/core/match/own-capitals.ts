/** The capitals of a name that no sentence or title would explain, as in `GitHub`, `YAML` and `macOS`. */
import type { Language } from '../language/language';
import { hasCapital, isAcronym } from '../text/fold';

/**
 * A word in a script with capitals. The letters from U+3000 on have none, and join a Latin word with no space:
 * `APIゲートウェイ`.
 */
const WORD = /(?:(?![\u3000-\ud7ff])[\p{L}\p{M}\d])+/gu;
/** A longer word in capitals is a heading's style, as in `## KUBERNETES`. */
const LONGEST_ACRONYM = 6;
/** A rarer word, such as "typescript", means the name in a project that defines one. */
const EVERYDAY_RARITY = 20;

export function hasOwnCapitals(text: string): boolean {
  return (text.match(WORD) ?? []).some(isOwnSpelling);
}

/** The written words with the name's own capitals. Its other words stay as they are: "api gateway" gives "API gateway". */
export function recased(written: string, name: string): string {
  const words = name.match(WORD) ?? [];
  if (written.match(WORD)?.length !== words.length) return written;
  let index = 0;
  return written.replace(WORD, (word) => {
    const own = words[index++]!;
    if (!isOwnSpelling(own)) return word;
    // One of the two may be a plural.
    const length = Math.min(own.length, word.length);
    const isSameWord = own.slice(0, length).toLowerCase() === word.slice(0, length).toLowerCase();
    return isSameWord ? own.slice(0, length) + word.slice(length) : word;
  });
}

/** Whether each word with such capitals is also an ordinary word, as REST is "rest". */
export function hasOrdinaryTwin(name: string, language: Language): boolean {
  return (name.match(WORD) ?? []).filter(isOwnSpelling).every((word) => {
    const rarity = language.wordRarity(word.toLowerCase());
    return rarity !== undefined && (rarity <= EVERYDAY_RARITY || !/\p{Ll}./u.test(word));
  });
}

function isOwnSpelling(word: string): boolean {
  return isAcronym(word) ? word.length <= LONGEST_ACRONYM : hasCapital(word.slice(1));
}
