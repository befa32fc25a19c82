/** Detects wording that postpones an item or admits that it was not done, and reasons that make either acceptable. */
import { isAuxiliary, isClosedClass } from '../word-class';
import {
  CHECKING,
  DONE,
  EFFECTS,
  EXCUSES,
  INTENTIONS,
  LATER,
  LEAD_INS,
  MAKING,
  PONDERING,
  REASONS,
  UNDONE,
  UNDONE_STATES,
} from '../words/checklist-answers';
import { PREPOSITIONS } from '../words/classes';
import { afterPhrase, firstClause, hasPhrase, isChore, isFormOf, opensWith, plainForms, skipping } from './words';
import type { Words } from './words';

/** Whether the words about an item begin by postponing it, or by admitting that it was not done. */
export function saysUndone(words: Words): boolean {
  // "Is still to be written" is tried whole, and then again after each leading filler word is dropped.
  for (let rest = firstClause(words); rest.length > 0; rest = rest.slice(1)) {
    if (opensWith(rest, UNDONE) || isUndoneState(rest) || isOnlyLater(rest)) return true;
    if (admits(rest) || isUnderWay(rest) || promises(rest, words)) return true;
    if (!LEAD_INS.has(rest[0]!) && !['still', 'in', 'for', 'as'].includes(rest[0]!)) break;
  }
  return false;
}

/**
 * Accepts "missing", "pending review" and "skipped for now", but not "missing this flag" or "missing files are
 * skipped".
 */
function isUndoneState([state = '', ...rest]: Words): boolean {
  if (!UNDONE_STATES.has(state)) return false;
  const [next = ''] = rest;
  if (rest.length <= 1 || PREPOSITIONS.has(next) || next === 'once' || opensWith(rest, LATER)) return true;
  return isChore(next) && !rest.some(isAuxiliary);
}

/** Whether the work is still going on: "still assessing", "still working out". */
export function isUnderWay([still, verb = '', ...object]: Words): boolean {
  const isWork = isFormOf(verb, CHECKING) || verb === 'writing' || ponders(verb, object);
  return still === 'still' && verb.endsWith('ing') && isWork;
}

function ponders(verb: string, object: Words): boolean {
  return plainForms(verb).some((plain) => opensWith([plain, ...object], PONDERING));
}

/** Whether the words name only a later time: "next sprint", "follow-up PR". */
function isOnlyLater(words: Words): boolean {
  return afterPhrase(words, LATER)?.every((word) => ['pr', 'commit', 'on'].includes(word)) ?? false;
}

/**
 * Whether the words admit to work not done: "not measured" and "not written any", but not "did not add any overhead".
 */
function admits([negation, ...rest]: Words): boolean {
  if (negation !== 'not' && negation !== 'never') return false;
  const [verb, ...object] = skipping(rest, (word) => LEAD_INS.has(word) || word === 'fully');
  // "We never check it on the client" describes how the code works.
  if (negation === 'never' && !verb?.endsWith('ed')) return false;
  // "Did not measure any slowdown" is a result, and a flag that is "not enabled yet" does exist.
  if ((object[0] === 'any' && EFFECTS.has(object[1] ?? '')) || verb === 'enabled') return false;
  if (isFormOf(verb, CHECKING) || (verb?.endsWith('ed') && ponders(verb, object))) return true;
  return (isChore(verb) && namesNothing(object)) || (rest.length <= 3 && rest.at(-1) === 'yet');
}

/**
 * Whether the words only promise the work: "will add them later", "need to think". A plan, such as "will run the old
 * image again", is an answer.
 */
function promises(words: Words, sentence: Words): boolean {
  const isPassive = words[1] === 'be' || words[2] === 'be';
  const isBareNeed = words[0] === 'needs' || (words[0] === 'to' && isPassive);
  const intended = afterPhrase(words, INTENTIONS) ?? (isBareNeed ? words.slice(1) : []);
  const [verb = '', ...object] = skipping(intended, (word) => LEAD_INS.has(word));
  if (ponders(verb, object)) return true;
  if (['run', 'land', 'happen'].includes(verb)) return object.at(-1) === 'later';
  if (!isChore(verb)) return false;
  const isToBeMade = isPassive && (words[0] === 'to' || verb === 'added' || verb === 'written');
  const isOfTheItem =
    isFormOf(verb, MAKING) && (['these', 'them', 'some'].includes(object[0] ?? '') || object.includes('once'));
  return isToBeMade || isOfTheItem || namesNothing(object) || hasPhrase(sentence, LATER);
}

/** Whether the words after a verb name no object other than the item: "them", "any of it". */
function namesNothing(words: Words): boolean {
  return words.every((word) => isClosedClass(word) || word === 'one');
}

/** Whether the words say why the item is not needed: "as only a typo changed", but not "as I ran out of time". */
export function givesReason(words: Words): boolean {
  return words.some((word) => REASONS.has(word)) && !isExcuse(words);
}

export function isExcuse(words: Words): boolean {
  const withoutStill = words.filter((word) => word !== 'still');
  return words.some((word) => EXCUSES.has(word) || UNDONE_STATES.has(word)) || hasPhrase(withoutStill, LATER);
}

/** Whether the words report work that was done, as "checked it by hand" does, with no negation or promise. */
export function reportsWork(words: Words): boolean {
  const isUnreal = words.some((word) => ['not', 'no', 'never', 'will', 'be'].includes(word));
  return !isUnreal && words.some((word) => DONE.has(word));
}
