/** Which phrase an acronym stands for. */
import type { Language } from '../../language/language';
import { isAcronym } from '../../text/fold';

export interface SpeltOut {
  acronym: string;
  phrase: string;
}

const BRACKETS = /[(（]([^()（）]{2,80})[)）]/g;
const WORD = /[\p{L}\d]+/gu;
/** Between the words of one phrase. */
const GAP = /^(?:\s+|[-/])$/;
const EMPHASIS = /[*_`]/g;
const REACH = 120;

/** Each "server-side rendering (SSR)" and "SSR (server-side rendering)" of a paragraph. */
export function acronymsSpeltOutIn(paragraph: string, language: Language): SpeltOut[] {
  const text = paragraph.replace(EMPHASIS, '');
  return [...text.matchAll(BRACKETS)].flatMap(({ 1: inside = '', index }) => {
    const before = endingsOf(text.slice(Math.max(0, index - REACH), index).trimEnd());
    const readings = [...before.map((phrase) => [inside, phrase]), [before[0] ?? '', inside]] as [string, string][];
    const found =
      readings.find(([short, phrase]) => standsFor(short, phrase, language)) ??
      readings.find(([short, phrase]) => abridges(singular(short), phrase, language));
    return found ? { acronym: singular(found[0]), phrase: found[1].replace(/\s+/g, ' ') } : [];
  });
}

/** Whether the letters are the phrase's initials. A small word inside it may be skipped, as in "Department of Energy". */
export function standsFor(short: string, phrase: string, language: Language): boolean {
  const acronym = singular(short);
  if (!isAcronym(acronym)) return false;
  const words = phrase.toLowerCase().match(WORD) ?? [];
  const isSmall = (word = ''): boolean => language.isFunctionWord(word);
  if (isSmall(words[0]) || isSmall(words.at(-1))) return false;
  return initialsOf(words, language).includes(acronym.toLowerCase());
}

/** Whether the acronym takes each word's first letter, and perhaps later ones: OTLP for "OpenTelemetry Protocol". */
function abridges(acronym: string, phrase: string, language: Language): boolean {
  const words = phrase.match(WORD) ?? [];
  if (words.length < 2 || acronym.length > 2 * words.length || !isAcronym(acronym)) return false;
  if (words.some((word) => language.isFunctionWord(word.toLowerCase()))) return false;
  // The initial of "eBPF" is its B.
  const starts = words.map((word) => word.replace(/^\p{Ll}(?=\p{Lu})/u, '').toLowerCase());
  return isSpreadOver(acronym.toLowerCase(), starts);
}

function isSpreadOver(letters: string, [word, ...later]: string[]): boolean {
  if (word === undefined || letters[0] !== word[0]) return word === undefined && letters === '';
  for (let taken = 1, at = 0; at >= 0 && taken <= letters.length; at = word.indexOf(letters[taken++] ?? ' ', at + 1))
    if (isSpreadOver(letters.slice(taken), later)) return true;
  return false;
}

/** The initials of a phrase in two forms: with its small words, and without them. */
export function initialsOf(words: string[], language: Language): string[] {
  return [words, words.filter((word) => !language.isFunctionWord(word))].map((taken) =>
    taken.map((word) => word[0]).join(''),
  );
}

function singular(acronym: string): string {
  return acronym.replace(/s$/, '');
}

/** The last word, the last two, and so on back to the nearest punctuation. */
function endingsOf(text: string): string[] {
  const endings: string[] = [];
  let next = text.length;
  for (const { 0: word, index } of [...text.matchAll(WORD)].reverse()) {
    const gap = text.slice(index + word.length, next);
    if (gap !== '' && !GAP.test(gap)) break;
    endings.push(text.slice(index));
    next = index;
  }
  return endings;
}
