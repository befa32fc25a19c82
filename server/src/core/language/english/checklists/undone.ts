/** Putting a thing off, admitting that it was not done, and the reasons that make either an answer after all. */
import { isClosedClass } from '../word-class';
import {
  DONE,
  EXCUSES,
  INTENTIONS,
  LATER,
  LEAD_INS,
  PONDERING,
  REASONS,
  UNDONE,
  UNDONE_STATES,
} from '../words/checklist-answers';
import { afterPhrase, firstClause, hasPhrase, isChore, isPhrase, opensWith, plainForms, skipping } from './words';
import type { Words } from './words';

/** Whether words that are said of an item open by putting it off, or by admitting that it was not done. */
export function saysUndone(words: Words): boolean {
  const clause = firstClause(words);
  // "Is still to be written" is tried as it stands, and then without each of its lead-ins.
  for (let rest = clause; rest.length > 0; rest = rest.slice(1)) {
    if (opensWith(rest, UNDONE) || isUndoneState(rest) || admits(rest) || promises(rest, words)) return true;
    if (isPhrase(rest, LATER)) return true;
    if (!LEAD_INS.has(rest[0]!) && !['still', 'in', 'for', 'as'].includes(rest[0]!)) break;
  }
  return false;
}

/** "Missing", "pending review", "skipped for now". */
function isUndoneState([state = '', ...rest]: Words): boolean {
  if (!UNDONE_STATES.has(state)) return false;
  return rest.length <= 1 || isClosedClass(rest[0]!) || isChore(rest[0]) || opensWith(rest, LATER);
}

/** "Not measured", "not looked into it", "never been run". */
function admits([negation, ...rest]: Words): boolean {
  if (negation !== 'not' && negation !== 'never') return false;
  const [verb, next] = skipping(rest, (word) => LEAD_INS.has(word) || word === 'fully');
  // "Did not add any overhead" is about something else, and "did not add any" is not.
  const hasOwnObject = verb === 'add' && next !== undefined && !isClosedClass(rest.at(-1)!);
  return (isChore(verb) && !hasOwnObject) || rest.at(-1) === 'yet';
}

/** "Will add them later" and "need to think". A plan, such as "will run the old image again", is an answer. */
function promises(words: Words, sentence: Words): boolean {
  const intended = afterPhrase(words, INTENTIONS) ?? (words[0]!.startsWith('need') ? words.slice(1) : undefined);
  if (!intended) return false;
  const isPassive = intended[0] === 'be';
  const [verb = '', ...rest] = skipping(intended, (word) => LEAD_INS.has(word));
  if (plainForms(verb).some((plain) => opensWith([plain, ...rest], PONDERING))) return true;
  if (!isChore(verb)) return words[0] === 'will' && rest.length <= 4 && rest.at(-1) === 'later';
  const isBare = rest.every((word) => isClosedClass(word) || word === 'one');
  return isBare || hasPhrase(sentence, LATER) || (isPassive && words[0] === 'to');
}

/** Whether the words say why a thing can be done without: "as only a typo changed", but not "as I ran out of time". */
export function givesReason(words: Words): boolean {
  return words.some((word) => REASONS.has(word)) && !isExcuse(words);
}

export function isExcuse(words: Words): boolean {
  const withoutStill = words.filter((word) => word !== 'still' && word !== 'once');
  return words.some((word) => EXCUSES.has(word)) || hasPhrase(withoutStill, LATER);
}

/** "Checked it by hand", with nothing in it that is negated or promised. */
export function reportsWork(words: Words): boolean {
  const isUnreal = words.some((word) => ['not', 'no', 'never', 'will', 'be'].includes(word));
  return !isUnreal && words.some((word) => DONE.has(word));
}
