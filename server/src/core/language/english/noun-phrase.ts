/** The noun phrase that a place is part of, as far as the words beside it show. */
import { singularOf } from './grammar';
import type { Sentence, Token } from './sentence';
import { isAdverb } from './verb-signs';
import { isAuxiliary, shareOf } from './word-class';
import { DETERMINERS } from './words/classes';

/** The distance to the nearest token before the place that is not one of its modifiers. */
export function beforeModifiers(sentence: Sentence): number {
  return sentence.past(-1, (token) => !isDeterminer(token) && (isAdjective(token) || isNoun(token) || isAdverb(token)));
}

/** Numbers and possessives count too: "3 folders", "the user's folder". */
export function isDeterminer({ kind, word }: Token): boolean {
  return kind === 'number' || DETERMINERS.has(word) || (word.endsWith("'s") && !isAuxiliary(word) && word !== "let's");
}

export function isAdjective(token: Token): boolean {
  return shareOf(token, 'adjective') > 0.4 || (shareOf(token, 'participle') > 0.5 && !token.word.endsWith('ing'));
}

export function isNoun(token: Token): boolean {
  return shareOf(token, 'noun') >= 0.5;
}

export function isPlural({ word }: Token): boolean {
  return singularOf(word) !== word;
}

/** Whether it is likely the verb of a clause. */
export function isFiniteVerb(token: Token): boolean {
  return isAuxiliary(token.word) || (shareOf(token, 'verb', 'participle') > 0.6 && !token.word.endsWith('ing'));
}

/** Whether the words at the place modify a noun that follows them: "folder names". */
export function describesNext(sentence: Sentence): boolean {
  const next = sentence.at(1);
  if (sentence.place.text[sentence.place.end] === '-') return true;
  if (isNoun(next)) return !isPlural(next) || shareOf(next, 'verb') < 0.2 || !opensAnObject(sentence.at(2));
  // "Requests" is usually a verb, but it is a noun before another verb or at the end of the sentence.
  return shareOf(next, 'noun') > 0.1 && (isFiniteVerb(sentence.at(2)) || sentence.at(2).kind === 'edge');
}

function opensAnObject(token: Token): boolean {
  return token.kind === 'thing' || isDeterminer(token);
}

export function hasPossessiveEnding({ place: { text, end } }: Sentence): boolean {
  return text[end] === "'" || text[end] === '’';
}
