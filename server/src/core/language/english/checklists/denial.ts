/** Running prose denies an item only if the item itself is negated: "no tests", but not "no test failures". */
import { wordSet } from '../../../text/fold';
import type { Span } from '../../../text/span';
import { singularOf } from '../grammar';
import { isAuxiliary, isClosedClass } from '../word-class';
import {
  ABSENT,
  CONSEQUENCES,
  DONE,
  EFFECTS,
  INTENTIONS,
  LATER,
  LEAD_INS,
  MAKING,
  NONE,
  OCCASIONS,
  OWED,
  OWN_NOUNS,
  PONDERING,
} from '../words/checklist-answers';
import { DETERMINERS, PREPOSITIONS } from '../words/classes';
import { confesses } from './confession';
import { givesReason, isExcuse, isUnderWay, reportsWork, saysUndone } from './undone';
import {
  endsClause,
  endsWith,
  firstClause,
  hasPhrase,
  isChore,
  isFormOf,
  isPhrase,
  opensWith,
  lastClause,
  plainForms,
  skipping,
  wordsAround,
  wordsOf,
} from './words';
import type { Words } from './words';

/** The most words that one member of a list has: "any new unit tests". */
const LONGEST_MEMBER = 3;
/** Words that can follow an item without making it part of a longer phrase. */
const CLOSERS = wordSet('and nor if when once it here yet exist available right anywhere whatsoever');
/** Words that may come between "not" or "will" and its verb. */
const INTERPOSED = wordSet('yet been be also probably really even');
/**
 * After these, "no" admits nothing: "the old code had no tests" is about the past, and "it needs no migration" is an
 * answer.
 */
const NO_LACK = wordSet('had was were need needs require requires');
/** Words that open a question inside a sentence. */
const DOUBTS = wordSet('if whether what how');
const JOINERS = new Set([',', 'and', 'or', 'nor', '&']);

/** What the words before an item say of it. In order: "no tests", "did not add tests", "will add tests". */
type Governor = 'absent' | 'not done' | 'owed';

export function denies(sentence: string, term: Span, itemName: string): boolean {
  const { before, after: following } = wordsAround(sentence, term);
  const name = sentence.slice(term.start, term.end);
  const after = skipping(following, (word) => OWN_NOUNS.has(word));
  const isEffect = namesAnEffect(itemName) || namesAnEffect(name);
  const governor = governorOf(before, after, name.endsWith('ed')) ?? (confesses(before) ? 'not done' : undefined);
  // "Did not add any risk" is good news, whereas "did not look for risks" is an admission.
  const addsNone = governor === 'not done' && plainForms(before.findLast(isChore) ?? '').includes('add');
  if (isEffect && (governor === 'absent' || addsNone)) return false;
  if (isMadeUpFor(after)) return false;
  if (governor === 'owed') return standsAlone(after, governor) && !isExcused(after);
  if (governor) return standsAlone(after, governor) && !isExcused(after) && !followsReason(before, after);
  return (isSubjectOfUndone(before, after, isEffect) || isLeftOpen(before, after)) && !givesReason(after);
}

/** Whether other work makes up for the item: "I could not write a test, so I ran it by hand." */
function isMadeUpFor(after: Words): boolean {
  return after.includes('so') && reportsWork(after.slice(after.indexOf('so')));
}

/**
 * Whether a reason comes before the denial: "Only a comment changed, so no tests". An excuse does not count: "Ran out
 * of time, so no tests".
 */
function followsReason(before: Words, after: Words): boolean {
  const earlier = before.slice(0, before.length - lastClause(before).length);
  const hasReason = givesReason(earlier) || before.slice(1).some((word) => CONSEQUENCES.has(word));
  return hasReason && !isExcuse([...before, ...after]);
}

/**
 * Whether the item is left open: "Not sure whether it is compatible", "It does not handle errors yet". "Will check if"
 * is a plan, and does not count.
 */
function isLeftOpen(before: Words, after: Words): boolean {
  const [lead, tail] = [lastClause(before), firstClause(after)];
  if (tail.length < after.length) return false;
  const doubt = lead.findIndex((word) => DOUBTS.has(word));
  if (doubt > 0) return !lead.includes('will') && saysUndone(lead.slice(0, doubt));
  return tail.at(-1) === 'yet' && (endsWith(lead, [['does', 'not']]) || opensWith(tail, [['does', 'not']]));
}

export function namesAnEffect(name: string): boolean {
  return EFFECTS.has(singularOf(wordsOf(name).at(-1) ?? ''));
}

/** Finds what negates or postpones the item, walking back over its modifiers and the earlier members of its list. */
function governorOf(before: Words, after: Words, isParticiple: boolean): Governor | undefined {
  let modifiers = 0;
  for (let end = before.length; end > 0 && modifiers <= LONGEST_MEMBER; end--) {
    const [lead, passed] = [before.slice(0, end), before.slice(end)];
    const governor = governorEnding(lead, after, isParticiple);
    if (governor && describesTheChange(lead, passed)) return undefined;
    if (governor) return reachesOver(governor, passed, after) ? governor : undefined;
    const word = lead.at(-1)!;
    // In "did not add tests or update the docs" the negation applies to both verbs.
    const isSecondVerb = isChore(word) && lead.at(-2) === 'or';
    if (JOINERS.has(word)) modifiers = 0;
    else if (isModifier(word) || isSecondVerb || followsChore(lead)) modifiers++;
    else return undefined;
  }
  return undefined;
}

/** Whether the words end in a verb of work and then only prepositions or pronouns: "checked for", "tried it with". */
function followsChore(lead: Words): boolean {
  const verb = lead.findLastIndex((word) => !PREPOSITIONS.has(word) && word !== 'it' && word !== 'this');
  return verb < lead.length - 1 && isChore(lead[verb]);
}

/**
 * Whether the words describe the change and deny nothing: "no longer throws an exception", "works without a migration",
 * "needs a backfill".
 */
function describesTheChange(lead: Words, [next]: Words): boolean {
  const isIndefinite = (next === 'a' || next === 'an') && lead.at(-2) !== 'still';
  return next === 'longer' || next === 'no' || (isIndefinite && ['without', 'needs'].includes(lead.at(-1)!));
}

function isModifier(word: string): boolean {
  return DETERMINERS.has(word) || !(isClosedClass(word) || endsClause(word) || DONE.has(word));
}

function governorEnding(lead: Words, after: Words, isParticiple: boolean): Governor | undefined {
  const words = lead.at(-1) === ':' && endsWith(lead.slice(0, -1), OWED) ? lead.slice(0, -1) : lead;
  if (ABSENT.has(words.at(-1)!)) return NO_LACK.has(words.at(-2) ?? '') ? undefined : 'absent';
  if (isUnderWay(words.slice(-2))) return 'owed';
  if (endsWith(words, OWED)) {
    // "Added the missing tests" and "nothing needs docs" leave nothing to do.
    const earlier = words.slice(-4, -1);
    return earlier.some((word) => DONE.has(word) || ['add', 'not', 'no', 'nothing'].includes(word))
      ? undefined
      : 'owed';
  }
  const verbLength = isChore(words.at(-1)) ? 1 : PONDERING.find((phrase) => endsWith(words, [phrase]))?.length;
  // An item that is a participle needs no other verb: "not tested".
  if (verbLength === undefined && !isParticiple) return undefined;
  const helpers = words.slice(0, words.length - (verbLength ?? 0));
  const core = helpers.slice(0, helpers.findLastIndex((word) => !INTERPOSED.has(word)) + 1);
  if (core.at(-1) === 'not' || core.at(-1) === 'never') return core.at(-2) === 'can' ? undefined : 'not done';
  if (endsWith(core, [['nobody', 'has']])) return 'not done';
  if (endsWith(core, OCCASIONS)) return core.includes('not') || core.includes('no') ? 'owed' : undefined;
  // "Will add an alert" only promises the item, whereas "will check the dashboard" is a plan, which is an answer.
  const isPlan =
    !endsWith(words, PONDERING) &&
    isChore(words.at(-1)) &&
    !isFormOf(words.at(-1), MAKING) &&
    !hasPhrase([...core, ...after], LATER);
  const isOfThisChange = core.at(-1) === 'will' && ['this', 'pr', 'it', 'which'].includes(core.at(-2) ?? '');
  const isNegated = core.slice(-4).some((word) => word === 'not' || word === 'no');
  return endsWith(core, INTENTIONS) && !isPlan && !isOfThisChange && !isNegated ? 'owed' : undefined;
}

/**
 * Whether the negation extends to a later member of a list. It does in "no tests or docs", but not in "no crashes and
 * better docs" or "no docs, tests added".
 */
function reachesOver(governor: Governor, passed: Words, after: Words): boolean {
  if (!passed.some((word) => JOINERS.has(word))) return true;
  if (governor === 'owed') return !DONE.has(after[0] ?? '');
  return [...passed, ...after.slice(0, LONGEST_MEMBER + 1)].some((word) => word === 'or' || word === 'nor');
}

/** Whether the item ends its phrase. In "no security impact" and "no tests fail" something else is negated. */
function standsAlone(after: Words, governor: Governor): boolean {
  const [first, ...others] = after;
  if (first === 'or') {
    const member = firstClause(others);
    const end = member.findIndex(isClosedClass);
    return !EFFECTS.has(singularOf(member.at(end > 0 ? end - 1 : -1) ?? ''));
  }
  const [next] = skipping(after, isAuxiliary);
  // "Missing tests are now reported" describes the product.
  if (governor === 'owed' && isAuxiliary(first ?? '')) return false;
  if (next === undefined || endsClause(next) || PREPOSITIONS.has(next) || opensWith(after, LATER)) return true;
  return (isChore(next) && !next.endsWith('s')) || CLOSERS.has(next);
}

/** Whether a reason follows, which makes the denial an answer: "No screenshots, as nothing on screen changes." */
function isExcused(after: Words): boolean {
  const mark = after.findIndex(endsClause);
  const rest = mark < 0 ? [] : after.slice(mark + 1);
  // What follows a comma may be more of a list, so it counts as a reason only if it has a verb.
  const isClause = after[mark] === ',' ? firstClause(rest).some(isAuxiliary) : rest.length > 2 && after[mark] !== 'but';
  return (isClause && !isExcuse(after)) || givesReason(after);
}

/**
 * Whether the item is the subject of an admission: "Tests and docs are missing", "Tests for the parser will follow",
 * "Docs (none)".
 */
function isSubjectOfUndone(before: Words, after: Words, isEffect: boolean): boolean {
  const clause = lastClause(before);
  // "The tests that were skipped" only says which tests are meant.
  if (after[0] === 'that') return false;
  if (clause.some((word) => DONE.has(word) || ['if', 'when', 'where'].includes(word))) return false;
  if (after[0] !== ',' && endsClause(after[0] ?? '')) {
    const aside = after.slice(1);
    return saysUndone(aside) || (!isEffect && isPhrase(aside, NONE));
  }
  const hasLongerSubject = JOINERS.has(after[0] ?? '') || ['for', 'of', 'on'].includes(after[0] ?? '');
  const verb = after.findIndex((word) => isAuxiliary(word) || word === 'still' || word === 'to');
  const predicate = hasLongerSubject && verb >= 0 && isOneSubject(after.slice(0, verb)) ? after.slice(verb) : after;
  const still = firstClause(predicate).indexOf('still');
  if (still > 0 && predicate[still - 1] === 'and') return saysUndone(predicate.slice(still));
  return saysUndone(skipping(predicate, (word) => word === 'impact' || word === 'implications'));
}

function isOneSubject(words: Words): boolean {
  const opensClause = (word: string): boolean => LEAD_INS.has(word) && !DETERMINERS.has(word);
  return words.length <= 2 * LONGEST_MEMBER && words.at(-2) !== ',' && !words.some(opensClause);
}
