/** Some item names are also everyday words. A change to a "performance review" page says nothing about speed. */
import type { Span } from '../../../text/span';
import { NOT_WORDS } from '../../language';
import { singularOf } from '../grammar';
import { isClosedClass, sharesOf } from '../word-class';
import { CLOSING_VERBS, CONTROLS, EVERYDAY_WORDS, OTHER_SENSES, TRACKED } from '../words/checklist-senses';
import { endsClause, endsWith, isFormOf, opensWith, plainForms, wordsAround, wordsOf, type Words } from './words';

/** A reference to an issue: "#12" or "PAY-12". */
const REFERENCE = /#\d|\p{Lu}-\d/u;

export function hasOtherSense(sentence: string, term: Span, itemName: string): boolean {
  const [name = '', ...more] = wordsOf(sentence.slice(term.start, term.end));
  // A term of several words is not ambiguous.
  if (more.length > 0) return false;
  const { before, after } = wordsAround(sentence, term);
  const asksForIssue = wordsOf(itemName).some((word) => TRACKED.has(singularOf(word)));
  if (asksForIssue && isFormOf(name, CLOSING_VERBS)) return !REFERENCE.test(sentence) && !pointsToIssue(after);

  const word = [singularOf(name), ...plainForms(name)].find((form) => EVERYDAY_WORDS.has(form));
  if (word === undefined) return false;
  return namesControl(after) || describesFeature(before) || isInPhrase(before, word, after);
}

/** Whether an address or a number comes right after the verb, or a word such as "issue" soon after it. */
function pointsToIssue(after: Words): boolean {
  const [next = ''] = after;
  return next.startsWith(NOT_WORDS) || /\d/.test(next) || after.slice(0, 3).some((word) => TRACKED.has(word));
}

/**
 * Whether the word names something on a screen: "the Security tab" and "the security question field", but not "the
 * migration adds column 3".
 */
function namesControl([next = '', second = '']: Words): boolean {
  return CONTROLS.has(next) || (CONTROLS.has(second) && !next.endsWith('s') && sharesOf(next).noun > 0.5);
}

/** Whether the sentence describes a feature. What follows "Lets guests print a…" is a part of the product. */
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
