/** Under an item's heading or label, every sentence is an answer but for the few kinds that are told here. */
import type { Span } from '../../../text/span';
import { kindByShape } from '../../checklist-structure';
import type { AnswerKind } from '../../language';
import { ADDRESSING, ASKING, LATER, NONE, PLACEHOLDERS, QUESTION_WORDS, UNDONE } from '../words/checklist-answers';
import { denies } from './denial';
import { givesReason, isExcuse, reportsWork, saysUndone } from './undone';
import { endsClause, endsWith, firstClause, hasPhrase, isPhrase, opensWith, skipping, wordsOf } from './words';
import type { Words } from './words';

/** "Fixes #", "Closes #(issue)", "Fixes #XXX". */
const NO_NUMBER = /^\W*(?:\w+:? ){0,2}\s*#\s*(?:\(\D*\)|x+|n+|issue\D*)?[\s.]*$/i;

export function kindOfAnswer(sentence: string, term?: Span): AnswerKind {
  const words = skipping(wordsOf(sentence), endsClause);
  if (isPhrase(words, NONE)) return 'none';
  const shape = kindByShape(sentence);
  if (shape !== 'answer') return shape;
  if (isPhrase(words, PLACEHOLDERS) || words[0] === 'lorem' || NO_NUMBER.test(sentence) || isPrompt(words))
    return 'blank';

  const clause = firstClause(words);
  const rest = words.slice(clause.length);
  if (reportsWork(rest)) return 'answer';
  if (term && denies(sentence, term, '')) return words[0] === 'no' && !isExcuse(words) ? 'none' : 'undone';
  // After "None," or "Sorry," it is the rest that tells.
  const isPreface = isPhrase(clause, NONE) || isPhrase(clause, PLACEHOLDERS);
  if (isPreface && (saysUndone(rest.slice(1)) || isPhrase(rest.slice(1), PLACEHOLDERS))) return 'undone';
  return (saysUndone(words) || isPromisedThing(clause)) && !givesReason(rest) ? 'undone' : 'answer';
}

/** "Numbers to come", "Details TBD", "None for now". */
function isPromisedThing(clause: Words): boolean {
  const [, ...rest] = clause;
  if (isPhrase(clause.slice(0, 1), NONE)) return isPhrase(rest, LATER) || (clause.length <= 4 && rest.at(-1) === 'yet');
  const isStub = opensWith(rest, UNDONE) && ['to', 'will', 'tbd', 'tbc', 'coming'].includes(rest[0]!);
  return isStub || (rest[0] === 'to' && rest[1] === 'be' && saysUndone(rest));
}

/** "Describe your tests" and "Link goes here", but not "List prices go up" or "Add a cache". */
function isPrompt(words: Words): boolean {
  if (isPhrase(words, ADDRESSING) || (endsWith(words, [['here']]) && (words[0] === 'your' || words.at(-2) === 'goes')))
    return true;
  const request = opensWith(words, [['if', 'applicable']]) ? words.slice(2) : words;
  const [verb = '', ...rest] = skipping(request, (word) => ['please', 'briefly', ','].includes(word));
  if (!ASKING.has(verb)) return false;
  const isPolite = request[0] === 'please' && verb !== 'note';
  return isPolite || QUESTION_WORDS.has(rest[0] ?? '') || hasPhrase(rest, ADDRESSING);
}
