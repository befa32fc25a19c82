/** A quick look that spares most English files the work of `recognise`. */
import { COMMON_WORDS } from './common-words';

/** Letters beyond ASCII, and the low quotation mark of German. English has dashes, curly quotes and emoji too. */
const FOREIGN_CHARACTER = /[\u00a1\u00bf-\u1fff\u201e\u3040-\ud7ff\uff66-\uff9f]/;

const SHORT_TEXT = 200;

let commonWord: RegExp | undefined;

/**
 * False only if the text has no foreign letter, and fewer than two different common words of other languages. In a
 * short text, one such word is enough.
 */
export function mayBeForeign(text: string): boolean {
  if (FOREIGN_CHARACTER.test(text)) return true;
  const pattern = (commonWord ??= patternOfCommonWords());
  pattern.lastIndex = 0;
  const first = pattern.exec(text)?.[0].toLowerCase();
  if (first && text.length <= SHORT_TEXT) return true;
  for (let next = first && pattern.exec(text); next; next = pattern.exec(text))
    if (next[0].toLowerCase() !== first) return true;
  return false;
}

/** Matches a common word of another language, unless it is part of a name, a path or an abbreviation. */
function patternOfCommonWords(): RegExp {
  const words = new Set(Object.values(COMMON_WORDS.Latin).join(' ').split(/\s+/));
  const plain = [...words].filter((word) => /^[a-z]+$/.test(word)).sort();
  return new RegExp(`(?<![\\w/.=-])(?:${plain.join('|')})(?![\\w/=(-]|[.:]\\w)`, 'gi');
}
