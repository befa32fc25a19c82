/** In running prose an item is denied only when it is itself what is negated: "no tests", but not "no test failures". */
import type { Span } from '../../../text/span';
import { singularOf } from '../grammar';
import { isAuxiliary, isClosedClass } from '../word-class';
import {
  ABSENT,
  DONE,
  EFFECTS,
  INTENTIONS,
  LATER,
  LEAD_INS,
  NONE,
  OWED,
  OWN_NOUNS,
  PONDERING,
} from '../words/checklist-answers';
import { DETERMINERS, PREPOSITIONS } from '../words/classes';
import { givesReason, isExcuse, saysUndone } from './undone';
import { endsClause, endsWith, firstClause, hasPhrase, isChore, isPhrase, opensWith, skipping, wordsOf } from './words';
import type { Words } from './words';

/** In characters. Further away, nothing is about the item. */
const REACH = 200;
/** The most words that one member of a list has: "any new unit tests". */
const LONGEST_MEMBER = 3;
const JOINERS = new Set([',', 'and', 'or', 'nor', '&']);

/** How the words before an item govern it: "no tests", "did not add tests", "will add tests". */
type Governor = 'absent' | 'not done' | 'owed';

export function denies(sentence: string, term: Span, itemName: string): boolean {
  const before = wordsOf(sentence.slice(Math.max(0, term.start - REACH), term.start));
  const name = sentence.slice(term.start, term.end);
  const after = skipping(wordsOf(sentence.slice(term.end, term.end + REACH)), (word) => OWN_NOUNS.has(word));
  const isEffect = namesAnEffect(itemName) || namesAnEffect(name);
  const governor = governorOf(before, after, name.endsWith('ed'));
  if (governor === 'absent' && isEffect) return false;
  if (governor) return standsAlone(after) && !isExcused(after);
  return isSubjectOfUndone(before, after, isEffect) && !givesReason(after);
}

export function namesAnEffect(name: string): boolean {
  return EFFECTS.has(singularOf(wordsOf(name).at(-1) ?? ''));
}

/** Walks back from the item, over its modifiers and the earlier members of its list. */
function governorOf(before: Words, after: Words, isParticiple: boolean): Governor | undefined {
  let modifiers = 0;
  for (let end = before.length; end > 0 && modifiers <= LONGEST_MEMBER; end--) {
    const [lead, passed] = [before.slice(0, end), before.slice(end)];
    const governor = governorEnding(lead, isParticiple);
    if (governor) return reachesOver(governor, passed, after) ? governor : undefined;
    const word = lead.at(-1)!;
    // In "did not add tests or update the docs" the negation holds for both verbs.
    const isSecondVerb = isChore(word) && lead.at(-2) === 'or';
    const followsItsVerb = PREPOSITIONS.has(word) && (isChore(lead.at(-2)) || endsWith(lead, PONDERING));
    if (JOINERS.has(word)) modifiers = 0;
    else if (isModifier(word) || isSecondVerb || followsItsVerb) modifiers++;
    else return undefined;
  }
  return undefined;
}

function isModifier(word: string): boolean {
  return DETERMINERS.has(word) || !(isClosedClass(word) || endsClause(word) || DONE.has(word));
}

function governorEnding(lead: Words, isParticiple: boolean): Governor | undefined {
  const words = lead.at(-1) === ':' && endsWith(lead.slice(0, -1), OWED) ? lead.slice(0, -1) : lead;
  if (ABSENT.has(words.at(-1)!)) return 'absent';
  if (endsWith(words, OWED)) {
    // "Added the missing tests" and "nothing needs docs" owe nothing.
    const earlier = words.slice(-4, -1);
    return earlier.some((word) => DONE.has(word) || ['add', 'not', 'no', 'nothing'].includes(word))
      ? undefined
      : 'owed';
  }
  const verbLength = isChore(words.at(-1)) ? 1 : PONDERING.find((phrase) => endsWith(words, [phrase]))?.length;
  // A participle is its own verb: "not tested".
  if (verbLength === undefined && !isParticiple) return undefined;
  const helpers = words.slice(0, words.length - (verbLength ?? 0));
  const core = helpers.slice(0, helpers.findLastIndex((word) => !['yet', 'been', 'be', 'also'].includes(word)) + 1);
  if (core.at(-1) === 'not' || core.at(-1) === 'never') return core.at(-2) === 'can' ? undefined : 'not done';
  const isPromise = core.at(-1) === 'to' ? isNeed(core) : endsWith(core, INTENTIONS);
  return isPromise && !core.slice(-4).some((word) => word === 'not' || word === 'no') ? 'owed' : undefined;
}

/** "Need to" and "forgot to", but not the "to" of "easier to test". */
function isNeed(words: Words): boolean {
  const phrases = INTENTIONS.filter((phrase) => phrase.length > 1);
  return endsWith(words, phrases) || words.at(-2) === 'forgot';
}

/** "No tests or docs" negates both. "No crashes and better docs" and "no docs, tests added" do not. */
function reachesOver(governor: Governor, passed: Words, after: Words): boolean {
  if (!passed.some((word) => JOINERS.has(word))) return true;
  if (governor === 'owed') return !DONE.has(after[0] ?? '');
  return [...passed, ...after.slice(0, LONGEST_MEMBER + 1)].some((word) => word === 'or' || word === 'nor');
}

/** Whether the item ends its phrase. In "no security impact" and "no tests fail" something else is negated. */
function standsAlone(after: Words): boolean {
  const [first, ...others] = after;
  if (first === 'or') return !firstClause(others).some((word) => EFFECTS.has(singularOf(word)));
  const [next] = skipping(after, isAuxiliary);
  if (next === undefined || endsClause(next) || isClosedClass(next) || opensWith(after, LATER)) return true;
  return (isChore(next) && !next.endsWith('s')) || ['exist', 'available', 'right', 'anywhere'].includes(next);
}

/** A reason makes it an answer: "No screenshots, as nothing on screen changes." */
function isExcused(after: Words): boolean {
  const mark = after.findIndex((word) => [':', '(', '-', '—', '–'].includes(word));
  const isExplained = mark >= 0 && after.length - mark > 3 && !isExcuse(after);
  return isExplained || givesReason(after);
}

/** "Tests and docs are missing", "Tests for the parser will follow", "Docs (none)". */
function isSubjectOfUndone(before: Words, after: Words, isEffect: boolean): boolean {
  const clause = before.slice(before.findLastIndex(endsClause) + 1);
  if (clause.some((word) => DONE.has(word) || ['if', 'when', 'where'].includes(word))) return false;
  if (after[0] !== ',' && endsClause(after[0] ?? '')) {
    const aside = after.slice(1);
    return saysUndone(aside) || (!isEffect && isPhrase(aside, NONE));
  }
  const hasLongerSubject = JOINERS.has(after[0] ?? '') || ['for', 'of', 'on'].includes(after[0] ?? '');
  const verb = after.findIndex((word) => isAuxiliary(word) || word === 'still' || word === 'to');
  const predicate = hasLongerSubject && verb >= 0 && isOneSubject(after.slice(0, verb)) ? after.slice(verb) : after;
  // "The migration will run later tonight" is a plan, where "the docs will be written later" is a promise.
  return saysUndone(predicate) && !(predicate[1] === 'run' && hasPhrase(predicate, LATER));
}

function isOneSubject(words: Words): boolean {
  const opensClause = (word: string): boolean => LEAD_INS.has(word) && !DETERMINERS.has(word);
  return words.length <= 2 * LONGEST_MEMBER && words.at(-2) !== ',' && !words.some(opensClause);
}
