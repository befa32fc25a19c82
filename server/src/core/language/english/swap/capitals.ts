/** What the capitals in a sentence mean, and which of them a replacement takes. */
import { capitalize, hasCapital } from '../../../text/fold';
import { MARKUP } from '../../language';
import { halvesOf, isDictionaryWord } from '../dictionary';
import { isFunctionWord, singularOf } from '../grammar';
import type { Sentence, Token } from '../sentence';
import type { Rule } from './rule';

const CAPITALISED = /^\p{Lu}\p{Ll}/u;
const OPENS_WITH_CAPITAL = /^\P{L}*\p{Lu}/u;
/** A title leaves only shorter words in lower case. */
const LONG_LOWER_CASE_WORD = /(?:^|\s)\p{Ll}{5}/u;
/** The most words in a label that comes before a new sentence, as in "**Note**: SLAs apply". */
const LONGEST_LABEL = 3;

export function isInTitleCase({ place }: Sentence): boolean {
  return place.isTitle && !LONG_LOWER_CASE_WORD.test(place.text);
}

/** Whether a word beside the place has a capital that only a name explains: "Mac OS X", "Internet of Things". */
export function isBesideCapital(sentence: Sentence): boolean {
  if (isInTitleCase(sentence)) return false;
  const isCapital = ({ text }: Token): boolean => hasCapital(text[0] ?? '') && !/^I(?:$|['’])/.test(text);
  const { text, start, end } = sentence.place;
  const distance = sentence.past(-1, ({ kind }) => kind === 'number');
  const previous = sentence.at(distance);
  // A name does not continue across the edge of bold text or a link.
  const isFirstWord = sentence.opensAfter(distance - 1) && isOrdinary(previous.word);
  if (isCapital(previous) && !isFirstWord && !text.slice(previous.end, start).includes(MARKUP)) return true;
  const next = sentence.at(sentence.at(1).word === 'of' && CAPITALISED.test(sentence.at(2).text) ? 2 : 1);
  return isCapital(next) && !text.slice(end, next.start).includes(MARKUP);
}

/**
 * Whether the term is part of a longer name: "Touch ID", "the Program Files folder". A proper name such as "Postgres"
 * still counts inside another.
 */
export function isInLongerName(sentence: Sentence, { term, name }: Rule): boolean {
  if (term.isProper || (name.isProper && !term.isEveryday) || !CAPITALISED.test(sentence.written)) return false;
  // In "Device IDs are unique", the capital comes from the start of the sentence.
  const mayOpenSentence = sentence.opensAfter(-1) && !CAPITALISED.test(sentence.at(1).text);
  return !mayOpenSentence && isBesideCapital(sentence);
}

/** The new words with the author's capitals. It is not `sure` where those may mark a label or a name. */
export function inCaseOf(sentence: Sentence, words: string, rule: Rule): { text: string; sure: boolean } {
  const { written } = sentence;
  const { term, name } = rule;
  const opens = sentence.opensAfter(-1);
  if (name.isProper || !OPENS_WITH_CAPITAL.test(written)) return { text: words, sure: true };

  const isAllCapitals = written === written.toUpperCase() && !term.isProper;
  if (isAllCapitals && [-1, 1].some((side) => /^\p{Lu}{2,}$/u.test(sentence.at(side).text)))
    return { text: words.toUpperCase(), sure: !sentence.has(1, isLowerCase) && !sentence.has(-1, isLowerCase) };
  if (isAllCapitals && term.words.every(isOrdinary)) return { text: words.toUpperCase(), sure: false };

  const isAuthors = !isAllCapitals && !OPENS_WITH_CAPITAL.test(term.text);
  const isTitle = isInTitleCase(sentence) && (!opens || CAPITALISED.test(sentence.at(1).text));
  const isEachCapital = isAuthors && /[\s-]\p{Lu}/u.test(written) && !hasCapital(term.text);
  const wantsCapital = isAuthors || isTitle || (opens && sentence.past(-1, () => true) >= -2 - LONGEST_LABEL);
  const sure = !isAuthors || isTitle || (opens && !isEachCapital);
  if (!wantsCapital) return { text: words, sure };
  // `npm` and `kubectl` keep their case everywhere. If the rule is about case alone, so does `webpack`.
  const [first = ''] = name.words;
  const takesCapital =
    rule.change === 'case' ? isDictionaryWord(first) : isOrdinary(first) || isFormOfTerm(first, rule);
  if (!takesCapital) {
    // But a team that writes "kubernetes" may well open a sentence with "Kubernetes".
    const isAsMeant = rule.change === 'case' ? !opens || !CAPITALISED.test(written) : !isAuthors;
    return { text: words, sure: sure && (isAsMeant || hasCapital(words)) };
  }
  return { text: isTitle || isEachCapital ? inTitleCase(words) : capitalize(words), sure };
}

function isLowerCase({ text }: Token): boolean {
  return /\p{Ll}/u.test(text);
}

function isOrdinary(word: string): boolean {
  return isDictionaryWord(singularOf(word)) || halvesOf(word) !== undefined || /[^\p{ASCII}]/u.test(word);
}

/** "Repo" is as much a word as "repository", and "ebook" as "e-book". */
function isFormOfTerm(word: string, { term, change }: Rule): boolean {
  return !term.isProper && (change === 'spelling' || term.words[0]!.startsWith(word));
}

function inTitleCase(words: string): string {
  return capitalize(words.replace(/\p{L}+/gu, (word) => (isFunctionWord(word) ? word : capitalize(word))));
}
