/** When writers say what they themselves have not done, nearly any verb counts: "I have not estimated the impact". */
import { isClosedClass } from '../word-class';
import { FIRST_PERSON_ADMISSIONS, FIRST_PERSON_PROMISES, HARMLESS, USING } from '../words/checklist-answers';
import { CONJUNCTIONS } from '../words/classes';
import { afterPhrase, isFormOf, lastClause, type Words } from './words';

/** The most words that may come between the verb and the item, as in "come up with a good". */
const LONGEST_GAP = 4;

/** Whether the words before an item say that the writer has not dealt with it yet. */
export function confesses(before: Words): boolean {
  const [subject = '', ...said] = lastClause(before).filter((word) => !['still', 'yet', 'really'].includes(word));
  if (subject !== 'i' && subject !== 'we') return false;
  const admitted = afterPhrase(said, FIRST_PERSON_ADMISSIONS);
  const [verb, ...gap] = admitted ?? afterPhrase(said, FIRST_PERSON_PROMISES) ?? [];
  if (verb === undefined || isClosedClass(verb) || isFormOf(verb, admitted ? HARMLESS : USING)) return false;
  return gap.length <= LONGEST_GAP && !gap.some((word) => CONJUNCTIONS.has(word));
}
