/** The words around a replacement that must change with it. */
import { capitalize, hasCapital } from '../../../text/fold';
import type { Edit } from '../../../text/span';
import { articleFor } from '../article';
import type { Sentence, Token } from '../sentence';
import { isAdverb } from '../verb-signs';
import { conjugate } from '../verbs';
import { shareOf, withoutS } from '../word-class';
import { DEMONSTRATIVES, PREPOSITIONS } from '../words/classes';
import { VERBS_BY_NUMBER } from '../words/verbs';
import { isInTitleCase } from './capitals';
import { beforeModifiers, describesNext, isDeterminer } from '../noun-phrase';
import type { NounNumber } from './profile';

export interface Agreement {
  edits: Edit[];
  sure: boolean;
}

const NOTHING: Agreement = { edits: [], sure: true };

/** Changes "a" or "an" to suit the new words, or removes it if they are plural or uncountable. */
export function articleBefore(sentence: Sentence, words: string, number: NounNumber): Agreement {
  const distance = sentence.past(-1, ({ text }) => /^["“'‘(]$/.test(text));
  const article = sentence.at(distance);
  if (article.word !== 'a' && article.word !== 'an') return NOTHING;
  // In "plan A basket" the capital is a label.
  const opens = sentence.opensAfter(distance - 1);
  if (article.text === 'A' && !opens && !isInTitleCase(sentence)) return NOTHING;
  const isBeforeSpace = sentence.place.text[article.end] === ' ';
  if (number !== 'one' && !describesNext(sentence) && !opens && isBeforeSpace)
    return { edits: [{ start: article.start, end: article.end + 1, text: '' }], sure: false };
  const { article: wanted, sure } = articleFor(words);
  return { edits: replacing(article, wanted), sure };
}

/** Makes the following verb and an earlier "this" agree with a subject whose number has changed. */
export function inNumber(sentence: Sentence, isPlural: boolean, isPronoun: boolean): Edit[] {
  const pick = (pairs: [string, string][], { word }: Token): string | undefined =>
    pairs.find((pair) => pair.includes(word))?.[Number(isPlural)];
  const distance = beforeModifiers(sentence);
  const determiner = sentence.at(distance);
  const edits = isPronoun ? [] : replacing(determiner, pick(DEMONSTRATIVES, determiner));
  const isSubject =
    isPronoun || !PREPOSITIONS.has(sentence.at(isDeterminer(determiner) ? distance - 1 : distance).word);
  if (!isSubject) return edits;
  const verb = sentence.at(sentence.past(1, isAdverb));
  const regular = isPlural ? withoutS(verb.word) : withoutS(verb.word) ? undefined : conjugate(verb.word, 's')[0];
  return [
    ...edits,
    ...replacing(verb, pick(VERBS_BY_NUMBER, verb) ?? (shareOf(verb, 'verb') > 0.5 ? regular : undefined)),
  ];
}

/** Makes a possessive ending suit the new words: "the carts' totals", but "the people's time". */
export function possessiveAfter({ place, written }: Sentence, words: string, isPlural: boolean): Edit[] {
  const [ending, apostrophe] = /^(['’])(?:s(?!\p{L})|(?=\s))/u.exec(place.text.slice(place.end, place.end + 3)) ?? [];
  if (!ending) return [];
  const before = place.text.slice(Math.max(0, place.start - 40), place.start);
  const closesQuote = ending === apostrophe && (!written.endsWith('s') || /(?:^|\s)['‘][^'’]*$/.test(before));
  const text = isPlural && words.endsWith('s') ? apostrophe! : `${apostrophe}s`;
  return closesQuote || text === ending ? [] : [{ start: place.end, end: place.end + ending.length, text }];
}

function replacing({ start, end, word, text }: Token, wanted: string | undefined): Edit[] {
  if (wanted === undefined || wanted === word) return [];
  const typed = text.includes('’') ? wanted.replace("'", '’') : wanted;
  return [{ start, end, text: hasCapital(text) ? capitalize(typed) : typed }];
}
