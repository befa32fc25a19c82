/**
 * Under an item's heading or label, every sentence counts as an answer, except the few kinds that this file detects.
 */
import type { Span } from '../../../text/span';
import { isQuestion, kindByShape } from '../../checklist-structure';
import type { AnswerKind } from '../../checklist-wording';
import {
  ADDRESSING,
  ASKING,
  BLANKS,
  CHOOSING,
  LATER,
  NONE,
  PLACEHOLDERS,
  PUTTING,
  QUESTION_WORDS,
  UNDONE,
} from '../words/checklist-answers';
import { denies } from './denial';
import { givesReason, isExcuse, reportsWork, saysUndone } from './undone';
import { afterPhrase, endsClause, firstClause, hasPhrase, isPhrase, opensWith, skipping, wordsOf } from './words';
import type { Words } from './words';

/** What a template has in place of an issue's number. */
const DUMMY_NUMBER = /(?:\(|issue)\D*|x+|n+|0+/.source;
/** An issue reference whose number was not filled in: "Fixes #", "Closes #(issue)", "Fixes #XXX". */
const NO_NUMBER = new RegExp(String.raw`^(?:\w+ (?:: )?){0,2}#(?: (?:${DUMMY_NUMBER}))?$`);

export function kindOfAnswer(sentence: string, term?: Span): AnswerKind {
  const words = skipping(wordsOf(sentence), endsClause);
  if (isPhrase(words, NONE) && !isQuestion(sentence)) return 'none';
  const shape = kindByShape(sentence);
  if (shape !== 'answer') return shape;
  if (isPlaceholder(words) || NO_NUMBER.test(words.join(' ')) || isPrompt(words)) return 'blank';

  const clause = firstClause(words);
  const rest = words.slice(clause.length);
  if (reportsWork(rest) || turnsAround(rest)) return 'answer';
  if (term && denies(sentence, term, '')) return words[0] === 'no' && !isExcuse(words) ? 'none' : 'undone';
  // After "None," or "Sorry," the rest of the sentence decides.
  const isPreface = isPhrase(clause, NONE) || isPhrase(clause, PLACEHOLDERS);
  if (isPreface && (saysUndone(rest.slice(1)) || isPhrase(rest.slice(1), PLACEHOLDERS))) return 'undone';
  return (saysUndone(words) || isPromisedThing(clause)) && !givesReason(rest) ? 'undone' : 'answer';
}

/** Whether a later clause gives an answer after all: "…, but I clicked through it", "…, so paths may break there". */
function turnsAround(rest: Words): boolean {
  const turn = rest.findIndex((word) => word === 'but' || word === 'so');
  const other = rest.slice(turn + 1);
  return turn >= 0 && other[0] !== 'far' && !saysUndone(other) && !isExcuse(other);
}

/** Whether the clause only promises something: "Numbers to come", "Details TBD", "None for now". */
function isPromisedThing(clause: Words): boolean {
  const [, ...rest] = clause;
  if (isPhrase(clause.slice(0, 1), NONE)) return isPhrase(rest, LATER) || (clause.length <= 4 && rest.at(-1) === 'yet');
  const isStub = opensWith(rest, UNDONE) && ['to', 'will', 'tbd', 'tbc', 'coming'].includes(rest[0]!);
  return isStub || (rest[0] === 'to' && rest[1] === 'be' && saysUndone(rest));
}

function isPlaceholder(words: Words): boolean {
  const isDummyId = words.some((word) => /^xx+$/.test(word)) && words.length <= 2;
  return isPhrase(words, PLACEHOLDERS) || isDummyId || words[0] === 'lorem';
}

/** "Link to the dashboard" and "Who is affected" are prompts in italics or brackets, but may be answers elsewhere. */
export function mayBePrompt(sentence: string): boolean {
  const [first = ''] = skipping(wordsOf(sentence), endsClause);
  return [ASKING, PUTTING, QUESTION_WORDS].some((openers) => openers.has(first));
}

/**
 * Whether this is a template's prompt: "Describe your tests" and "Link goes here", but not "List prices go up" or "Add
 * a way to save your cart".
 */
function isPrompt(words: Words): boolean {
  const request = afterPhrase(words, [['if', 'applicable']]) ?? words;
  const [verb = '', ...rest] = skipping(request, (word) => ['please', 'briefly', ','].includes(word));
  const isRequest = ASKING.has(verb) || PUTTING.has(verb);
  if (isPhrase(words, ADDRESSING) || hasPhrase(words, CHOOSING) || (isRequest && request[0] === 'please')) return true;
  if (rest[0] === 'here' && (isRequest || verb === 'note')) return true;
  if (words.at(-1) === 'here') return isRequest || verb === 'your' || words.at(-2) === 'goes';
  if (ASKING.has(verb)) return QUESTION_WORDS.has(rest[0] ?? '') || hasPhrase(rest, ADDRESSING);
  return isRequest && opensWith(rest, BLANKS);
}
