/** Rules for replacing a term in Chinese, Japanese or Korean. The name is never inflected. */
import { hasCjk, scriptAt } from '../text/cjk';
import { capitalize, hasCapital } from '../text/fold';
import { acrossMarkup } from './across-markup';
import { isDictionaryWord } from './english/dictionary';
import type { Language, Place, Swap } from './language';
import { nameAround } from './names';
import { englishPluralsOf, neutralLanguage, standsAlone, withOwnEnding } from './neutral';
import { mayBeQuoted } from './quotation';
import { isJoinedKatakana, isRespelt } from './respelling';
import { surrounded, type Surrounded, type Writing } from './writing';

/** The base that the Chinese, Japanese and Korean languages build on. */
export function cjkLanguage(code: string, writing: Writing): Language {
  const neutral = neutralLanguage(code);
  return {
    ...neutral,
    writing,
    usage: {
      ...neutral.usage,
      opensSentence: () => false,
      compoundAround: (place) => nameAround(place, () => false),
      // These languages put no space before an explanation in brackets, so such a bracket is not a function call.
      hasOptionalPlural: (after) => neutral.usage.hasOptionalPlural(after) || hasCjk(after) || /^\(\p{Lu}/u.test(after),
      standsAmongWords: ({ text, start, end }) =>
        !/[a-z] $/i.test(text.substring(start - 2, start)) && !/^ [a-z-]/i.test(text.slice(end, end + 2)),
    },
    swap: (term, name) => cjkSwap(term, name, writing),
  };
}

export function cjkSwap(term: string, name: string, writing: Writing): Swap {
  const isRespelling = isRespelt(term, name);
  // A name in another script is never an automatic fix, since only a person can judge whether it fits.
  const isEverSure = (isRespelling || (hasCjk(name) && term.length > 1)) && /^[\p{L}\d].*[\p{L}\p{M}\d]$/u.test(name);

  // The author gave "Front-end" its capital, so the replacement "Frontend" keeps it.
  const keepsCapital = isRespelling && !hasCapital(term + name);

  const isSure = (place: Place): boolean => {
    const found = asRead(place);
    if (!isEverSure || mayBeQuoted(place) || writing.isSpokenOf(found) || found.before + found.after === '')
      return false;
    const fit = writing.fitOf(found);
    if (isRespelling) return (fit === 'whole' || fit === 'compound') && !isJoinedKatakana(place);
    return fit === 'whole' && writing.isPlainNoun(found, name);
  };
  return {
    forms: englishPluralsOf(term),
    isEverSure,
    isRespelling,
    isMeantAt(place) {
      const found = surrounded(place.text, place);
      const fit = writing.fitOf(found);
      // A rule about katakana spelling applies even where the term may be part of a longer word.
      return fit !== 'inside' && (fit !== 'doubtful' || (isRespelling && hasKatakana(term))) && !isGloss(place, name);
    },
    takesAffix: () => false,
    replacementAt(place) {
      const span = withNameAround(place, name);
      const written = place.text.slice(span.start, span.end);
      const words = withOwnEnding(written, term, name);
      const text = keepsCapital && /^\p{Lu}\p{Ll}/u.test(written) ? capitalize(words) : words;
      if (text === written || isGloss(place, name)) return undefined;
      const { edits, sure } = writing.agreementWith?.(text, place.text, span) ?? { edits: [], sure: true };
      const isExact = span.end - span.start === place.end - place.start && !written.includes('\n');
      const isEnglish = !isRespelling && name.toLowerCase().split(' ').every(isDictionaryWord);
      const needsPerson = !standsAlone(place) && ((!sure && !hasCjk(name)) || isEnglish || mayBeQuoted(place));
      return { words: { ...span, text }, agreements: edits, sure: sure && isExact && isSure(place), needsPerson };
    },
  };
}

/** The words and their neighbours without markup. Except in Korean, adjacent spaces and line breaks are dropped too. */
function asRead(place: Place): Surrounded {
  const found = acrossMarkup(place);
  const { before, word, after } = found;
  return /[가-힣]/.test(before + word + after) ? found : { word, before: before.trimEnd(), after: after.trimStart() };
}

function hasKatakana(term: string): boolean {
  return scriptAt(term, 0) === 'katakana';
}

/** Whether the term and the name explain each other, as in 請求書（インボイス）. A fix would put the same word in both places. */
function isGloss({ text, start, end }: Place, name: string): boolean {
  const bare = (part: string): string =>
    part
      .normalize('NFKC')
      .replace(/[\s\u200b]/g, '')
      .toLowerCase();
  const reach = 3 * name.length + 10;
  const [before, after, own] = [
    bare(text.substring(start - reach, start)),
    bare(text.slice(end, end + reach)),
    bare(name),
  ];
  return (before.endsWith(`${own}(`) && after.startsWith(')')) || after.startsWith(`(${own})`);
}

/**
 * The span, widened over any part of the name that is already beside the term. So replacing 得意先 with 顧客番号 does not turn
 * 得意先番号 into 顧客番号番号.
 */
function withNameAround({ text, start, end }: Place, name: string): { start: number; end: number } {
  const span = { start, end };
  for (let length = name.length - 1; length > 1; length--) {
    if (span.start === start && hasCjk(name[0]!) && text.endsWith(name.slice(0, length), start)) span.start -= length;
    if (span.end === end && hasCjk(name.at(-1)!) && text.startsWith(name.slice(-length), end)) span.end += length;
  }
  return span;
}
