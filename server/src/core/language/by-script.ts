/** A term in Chinese, Japanese or Korean text follows the rules of that script, whatever the document's language is. */
import { hasCjk } from '../text/cjk';
import { CHINESE_WRITING } from './chinese/writing';
import { cjkSwap } from './cjk-swap';
import { isInForeignSentence } from './foreign-words';
import { JAPANESE_WRITING } from './japanese/writing';
import { KOREAN_WRITING } from './korean/writing';
import type { Language, ListCapitals, Place, Swap } from './language';
import { neutralLanguage } from './neutral';
import { surrounded, type Fit, type Surrounded, type Writing } from './writing';

/** How far to look past spaces and markup for the letter beside a term. */
const NEAR = 6;

export function fitOf(found: Surrounded, language: Language): Fit {
  return writingOf(found, language).fitOf(found);
}

/**
 * The language's rule for replacing `term`, with two exceptions. Among Chinese, Japanese or Korean letters, that
 * script's rule applies. In a foreign sentence of an English document, the neutral rule gives the replacement.
 */
export function swapByScript(language: Language, term: string, name: string, capitals?: ListCapitals): Swap {
  const own = language.swap(term, name, capitals);
  const at = (place: Place): Swap =>
    isAmongCjk(place) ? cjkSwap(term, name, writingOf(surrounded(place.text, place), language)) : own;
  return {
    ...own,
    isMeantAt: (place) => at(place).isMeantAt(place),
    replacementAt(place) {
      const byScript = at(place);
      const isMisread = byScript === own && language.code === 'en' && isInForeignSentence(place, name);
      const swap = isMisread ? neutralLanguage('und').swap(term, name) : byScript;
      const found = swap.replacementAt(place);
      return found && swap !== own ? { ...found, sure: found.sure && own.isEverSure } : found;
    },
  };
}

function isAmongCjk({ text, start, end }: Place): boolean {
  if (!hasCjk(text.substring(start - NEAR, end + NEAR))) return false;
  const [before, after] = [
    /\p{L}\P{L}*$/u.exec(text.substring(start - NEAR, start)),
    /\p{L}/u.exec(text.slice(end, end + NEAR)),
  ];
  return hasCjk(`${before?.[0] ?? ''}${text.slice(start, end)}${after?.[0] ?? ''}`);
}

/**
 * The rules for the script of the nearest letters. Han alone counts as Chinese, unless the document has other rules.
 */
function writingOf({ before, word, after }: Surrounded, { writing }: Language): Writing {
  for (const text of [before.slice(-1) + word + after.slice(0, 1), before + after]) {
    if (/[가-힣]/.test(text)) return KOREAN_WRITING;
    if (/[ぁ-ヺ]/.test(text)) return JAPANESE_WRITING;
  }
  return writing ?? CHINESE_WRITING;
}
