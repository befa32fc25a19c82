/** Rules that only change a word's spelling, as from "Emails" to "E-Mails". */
import { hasCapital, isAcronym } from '../../text/fold';
import { withoutAccents } from '../../text/latin-spellings';
import { isDictionaryWord as isEnglishWord } from '../english/dictionary';
import type { Place } from '../language';
import { isPartOfName } from './doubt';
import { isCapitalised, writtenAt, type Grammar } from './grammar';
import { isQuoted, opensSentence } from './sentence';

const SEPARATOR = /([\s\-\u2010\u2011]+)/;
/** How many characters on each side `isBesideName` searches. */
const REACH = 200;

/** The name with the endings that the term has where it is written. Undefined if they do not fit it. */
export function respelt(written: string, term: string, name: string, grammar: Grammar): string | undefined {
  const [writtenWords, termWords] = [wordsOf(written), wordsOf(term.normalize())];
  if (writtenWords.length !== termWords.length) return undefined;
  // The pieces alternate between words and separators.
  const pieces = name.normalize().split(SEPARATOR);
  const isWordForWord = pieces.length === 2 * termWords.length - 1;
  for (const [index, word] of writtenWords.entries()) {
    const [from, to] = changeOfEnding(termWords[index]!, word, grammar);
    if (from === '' && to === '') continue;
    if (!isWordForWord && index < writtenWords.length - 1) return undefined;
    const at = isWordForWord ? 2 * index : pieces.length - 1;
    const piece = pieces[at]!;
    if (!grammar.lowerCase(piece).endsWith(from)) return undefined;
    pieces[at] = piece.slice(0, piece.length - from.length) + to;
  }
  return pieces.join('');
}

/** Whether the words at the place can only mean `wanted`, and are being used, not talked about. */
export function isSureRespelling(place: Place, wanted: string, term: string, name: string, grammar: Grammar): boolean {
  const written = writtenAt(place);
  const words = wordsOf(grammar.fold(written));
  if (isQuoted(place) || isBesideName(place, name) || /[\r\n]/.test(written)) return false;
  if ([written, wanted].some((one) => grammar.wordsOfTheirOwn.has(grammar.fold(one)))) return false;
  // "Sobre todo" is not "sobretodo", and two adjacent words may not belong together.
  const isJoined = written.split(/\s+/).length > wanted.split(' ').length;
  if (words.some((word) => grammar.functionWords.has(word)) && (words.length === 1 || /\s/.test(written + wanted)))
    return false;
  if (isJoined && !grammar.followsDeterminer(place) && !/\p{Ll}\p{Lu}/u.test(wanted)) return false;
  if (mayBeEnglishRule(written, name, grammar) || mayBeInName(place, term, name, grammar)) return false;
  const isInflected = grammar.skeletonOf(written) !== grammar.skeletonOf(term);
  if (isInflected && mayBeOtherForm(place, term, name, grammar)) return false;
  // An acronym that can be spoken may be a word too, and there is no dictionary to ask.
  if (isAcronym(name) && /^[^aeiou]?[aeiou]+[^aeiou]{1,2}e?$/i.test(name)) return false;
  if (grammar.skeletonOf(written) === grammar.skeletonOf(wanted)) return true;
  return !isInflected && isSameButForAccents(place, wanted, grammar);
}

/**
 * Whether the term and the name differ in their stress marks, as "платеж" and "платёж" do. Both have the plural
 * "платежи".
 */
export function isAboutStress(term: string, name: string, { description, lowerCase }: Grammar): boolean {
  const marksOf = (word: string): string =>
    [...lowerCase(word.normalize())].filter((letter) => description.stressedLetters?.includes(letter)).join('');
  return marksOf(term) !== marksOf(name);
}

function mayBeOtherForm(place: Place, term: string, name: string, grammar: Grammar): boolean {
  if (isAboutStress(term, name, grammar)) return true;
  if (!grammar.description.capitalisesNouns) return false;
  // Before an ending, ss and ß make different words: "Massen", "Maßen".
  if (grammar.lowerCase(term).at(-1) !== grammar.lowerCase(name).at(-1)) return true;
  // Only a capital in the middle of a sentence shows that the word is not a verb.
  const written = writtenAt(place);
  return hasCapital(name) && !written.endsWith('s') && (!hasCapital(written) || opensSentence(place));
}

/**
 * Whether the word may be part of a name that keeps its spelling, such as "Photo GmbH" or "Google Photos". A name's own
 * wrong capitals are still fixed, as in "Github Actions".
 */
function mayBeInName(place: Place, term: string, name: string, grammar: Grammar): boolean {
  const written = writtenAt(place);
  if (!isCapitalised(written) || grammar.lowerCase(term) === grammar.lowerCase(name) || /\p{Ll}\p{Lu}/u.test(name))
    return false;
  return /^\p{Lu}/u.test(grammar.wordAfter(place)) || isPartOfName(place, written, grammar);
}

/**
 * Whether the rule may be meant for a project's English pages. It also runs on their translations, where "E-Mail" must
 * not become "email".
 */
function mayBeEnglishRule(written: string, name: string, { description }: Grammar): boolean {
  if (/\p{Ll}\p{Lu}/u.test(name)) return false;
  if (description.capitalisesNouns && hasCapital(written[0]!) && !hasCapital(name)) return true;
  return !isAcronym(name) && wordsOf(name.toLowerCase()).every((word) => word.length > 1 && isEnglishWord(word));
}

/**
 * Whether only accents differ, and the word is surely the same. "Numero" (I count) is not "número", but after an
 * article only the noun can be meant. An accent in a short word or in the ending may still make another noun.
 */
function isSameButForAccents(place: Place, wanted: string, grammar: Grammar): boolean {
  const [found, right] = [grammar.skeletonOf(writtenAt(place)), grammar.skeletonOf(wanted)];
  if (!grammar.description.isRomance || withoutAccents(found) !== withoutAccents(right)) return false;
  const endOf = (word: string): string => word.replace(/s$/, '').slice(-1);
  return found.length > 5 && endOf(found) === endOf(right) && grammar.followsDeterminer(place);
}

/** Whether the name is in the same sentence, which is then probably about spelling: "Write E-Mail, and not Email." */
function isBesideName({ text, start, end }: Place, name: string): boolean {
  const before = text.slice(Math.max(0, start - REACH), start).replace(/^[^]*[.!?]\s/, '');
  const after = text.slice(end, end + REACH).replace(/[.!?]\s[^]*$/, '');
  return before.includes(name) || after.includes(name);
}

function wordsOf(text: string): string[] {
  return text.split(SEPARATOR).filter((_, index) => index % 2 === 0);
}

/** What the listed word loses and what it gains, to become the written one. */
export function changeOfEnding(listed: string, written: string, grammar: Grammar): [from: string, to: string] {
  if (grammar.fold(listed) === grammar.fold(written) || listed.toLowerCase() === written.toLowerCase()) return ['', ''];
  const [a, b] = [grammar.lowerCase(listed), grammar.lowerCase(written)];
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  return [a.slice(same), b.slice(same)];
}
