/** Some names of items are everyday words too, and a change to a "performance review" says nothing of its speed. */
import type { Span } from '../../../text/span';
import { NOT_WORDS } from '../../language';
import { singularOf } from '../grammar';
import { isClosedClass, sharesOf } from '../word-class';
import { CLOSING_VERBS, CONTROLS, EVERYDAY_WORDS, OTHER_SENSES, TRACKED } from '../words/checklist-senses';
import { endsClause, endsWith, isFormOf, opensWith, plainForms, wordsAround, wordsOf, type Words } from './words';

/** "#12" or "PAY-12". */
const REFERENCE = /#\d|\p{Lu}-\d/u;

export function hasOtherSense(sentence: string, term: Span, itemName: string): boolean {
  const [name = '', ...more] = wordsOf(sentence.slice(term.start, term.end));
  // A term of several words is plain enough.
  if (more.length > 0) return false;
  const { before, after } = wordsAround(sentence, term);
  const asksForIssue = wordsOf(itemName).some((word) => TRACKED.has(singularOf(word)));
  if (asksForIssue && isFormOf(name, CLOSING_VERBS)) return !REFERENCE.test(sentence) && !pointsToIssue(after);

  const word = [singularOf(name), ...plainForms(name)].find((form) => EVERYDAY_WORDS.has(form));
  if (word === undefined) return false;
  return namesControl(after) || describesFeature(before) || isInPhrase(before, word, after);
}

/** An address or a number right after the verb, or a word such as "issue". */
function pointsToIssue(after: Words): boolean {
  const [next = ''] = after;
  return next.startsWith(NOT_WORDS) || /\d/.test(next) || after.slice(0, 3).some((word) => TRACKED.has(word));
}

/** "The Security tab" and "the security question field", but not "the migration adds column 3". */
function namesControl([next = '', second = '']: Words): boolean {
  return CONTROLS.has(next) || (CONTROLS.has(second) && !next.endsWith('s') && sharesOf(next).noun > 0.5);
}

/** "Lets guests print a…" goes on to name a part of the product. */
function describesFeature([verb, who = '', ...rest]: Words): boolean {
  const isOneClause = !rest.some((word) => endsClause(word) || word === 'and' || word === 'with');
  return (verb === 'lets' || verb === 'allows') && !isClosedClass(who) && isOneClause;
}

function isInPhrase(before: Words, word: string, after: Words): boolean {
  return OTHER_SENSES.some((phrase) => {
    const at = phrase.indexOf(word);
    return at >= 0 && endsWith(before, [phrase.slice(0, at)]) && opensWith(after, [phrase.slice(at + 1)]);
  });
}
