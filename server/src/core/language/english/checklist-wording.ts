/** What a sentence says of a term in it. These are rules of thumb for the English of pull requests. */
import type { Span } from '../../text/span';
import type { ChecklistWording } from '../language';
import { BUILT_IN_CHECKLISTS } from './words/checklists';

const words = (list: string): string => `(?:${list.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;

const NEGATION = words(`no not never without neither nor none zero cannot \\w+n't`);
const ABSENCE = words(`
  lacks? lacking missing skip(?:s|ped|ping)? omit(?:s|ted)? forgot(?:ten)? needs? needing requires? todo fixme tbd wip
  pending yet_to plan(?:s|ned|ning)?_to going_to ha(?:s|ve)_to left_out defer(?:s|red)? postponed? could_use
  (?:will|should|must|\\w+'ll)(?:_\\w+)?_(?:add|write|update|do|include|have|handle|cover|look)`);
const EFFECT_NOUN = words(`
  impacts? effects? regressions? failures? issues? risks? concerns? implications? problems? holes? vulnerabilit(?:y|ies)
  costs? overhead penalty hit loss changes? differences? degradation bugs? warnings? errors?`);
const EFFECT_VERB = words(`
  affect\\w* impact\\w* chang\\w* touch\\w* hurt\\w* harm\\w* degrad\\w* break\\w* broken? regress\\w* weaken\\w* compromis\\w*
  alter\\w* fail\\w* slow\\w* suffer\\w* worse flaky`);
const DONE = words(`
  add(?:s|ed)? wr[io]te written updat(?:es?|ed) fix(?:es|ed)? includ(?:es?|ed) cover(?:s|ed) restor(?:es|ed) ran filled_in
  improv(?:es|ed) implement(?:s|ed)`);
const SHOWS = `${words('cover check show prove verify confirm explain describe catch ensure')}(?= ?$| ${words('it this the them both all how')}\\b)`;
const VERB = new RegExp(
  `\\b(?:${DONE}|${words('is are was were has have had does do did will pass(?:es)? live see now \\w{3,}ed')}|${SHOWS})\\b`,
);

const CLAUSE_BREAK = new RegExp(
  `[;(—–]|\\s-\\s|\\b${words('but however though although whereas because since so while when where which that thanks_to after as_shown except')}\\b`,
  'g',
);
const LIST_BREAK = /,|\b(?:and|or|nor)\b|&/g;

const DENIES_WHAT_FOLLOWS = new RegExp(`\\b(?:${NEGATION}|${ABSENCE})\\b(?! only| just)`);
const MENDS_AN_ABSENCE = new RegExp(
  `^(?!.*\\b(?:${NEGATION}|will|should|must|to|todo)\\b).*\\b${DONE} (?:\\w+ )?(?:missing|skipped|pending)\\b`,
);
const DENIES_AN_EFFECT = new RegExp(`\\b${NEGATION} (?:\\w+ )*?(?:${EFFECT_VERB}|${EFFECT_NOUN} (?:on|to|in|for))\\b`);
const IS_AN_EFFECT = new RegExp(`^[ -](?:related |relevant |\\w+ )?(?:${EFFECT_NOUN}\\b|(?:\\w+ )?${EFFECT_VERB}\\b)`);
const DENIES_WHAT_PRECEDES = new RegExp(
  `^\\W*(?:\\w+ ){0,3}?(?:${NEGATION}\\b(?! only| (?:\\w+ ){0,2}(?:${EFFECT_VERB}|${EFFECT_NOUN})\\b)|${words(`
    missing lacking absent pending outstanding skipped omitted deferred postponed todo tbd wip later needed needs? to_follow
    to_come coming to_be yet_to (?:will|should|must)_(?:follow|come|land|be_(?:added|written|updated|done|handled))
    in_(?:a|the)_(?:follow|later|next|future|separate)`)}\\b)`,
);
/** "I didn't add tests or update the docs." */
const DENIES_BOTH_VERBS = new RegExp(`\\b${NEGATION} (?:yet )?${DONE} [\\w ,]*\\bn?or ${DONE} (?:\\w+ ){0,2}$`);
const NOT_NEEDED_BECAUSE =
  /\b(?:needs?|needed|required|necessary|applicable)\b[^:,;(—]*(?:[:,;(—]|\b(?:because|since|as)\b)(?:\W*\w+){2}/;

/** Whether the sentence says that the thing is absent or still to do, as opposed to unharmed. */
function denies(sentence: string, term: Span, itemId: string): boolean {
  const before = tidy(sentence.slice(0, term.start));
  const after = tidy(sentence.slice(term.end));
  if (new RegExp(`\\b${NEGATION}\\b`).test(before + after) && NOT_NEEDED_BECAUSE.test(`${before} ${after}`))
    return false;
  if (isMarkedUndone(before, after)) return true;
  if (namesAnEffect(itemId)) return /\b(?:todo|fixme|tbd)\b/.test(before + after);
  const clause = before.split(CLAUSE_BREAK).at(-1)!;
  if (DENIES_BOTH_VERBS.test(clause)) return true;
  const earlier = clause.split(LIST_BREAK);
  const later = after.split(CLAUSE_BREAK)[0]!.split(LIST_BREAK);
  const lead = earlier.pop()!;
  const tail = later.shift()!;

  // In a list, what stands before the first item or after the last is said of them all.
  const isBare = (part: string): boolean =>
    !VERB.test(part) && !DENIES_WHAT_FOLLOWS.test(part) && part.trim().split(' ').length <= 3;
  const governor = isBare(lead) && !VERB.test(tail) ? (earlier.findLast((part) => !isBare(part)) ?? lead) : lead;
  const predicate = tail.trim() === '' && !VERB.test(governor) ? (later.find((part) => !isBare(part)) ?? tail) : tail;
  const sharesPredicate =
    predicate === tail ||
    !new RegExp(`^ ?(?:${NEGATION}|${ABSENCE}|\\w+ )?${NEGATION}\\b|^ ?${ABSENCE}`).test(predicate) ||
    /^ ?\w+ not\b/.test(predicate);

  if (DENIES_WHAT_FOLLOWS.test(governor) && !MENDS_AN_ABSENCE.test(governor)) {
    const isNegation = new RegExp(`\\b${NEGATION}\\b`).test(governor);
    const effect = [tail, ...later.map((part) => part.replace(/^ ?\w+/, ''))].some((part) => IS_AN_EFFECT.test(part));
    const isInstrument = /\b(?:with|by|in|through|under|during) (?:\w+ ){0,2}$/.test(lead) && VERB.test(lead);
    return !isInstrument && !(isNegation && (effect || DENIES_AN_EFFECT.test(governor)));
  }
  // After "added tests for", the words that follow describe what was tested.
  if (
    /^ (?:for|of|on|to|about|against|with)\b(?! (?:follow|come|be|do)\b)/.test(predicate) &&
    (VERB.test(governor) || !VERB.test(predicate))
  )
    return false;
  return (
    sharesPredicate &&
    DENIES_WHAT_PRECEDES.test(predicate.replace(/^ (?:for|of|on) (?:\w+ )+?(?=(?:is|are|will)\b)/, ' '))
  );
}

/** Of "breaking changes" or "risks", the best that can be said is that there are none. */
function namesAnEffect(itemId: string): boolean {
  return /(?:^|_)(?:change|risk|regression|impact|effect|concern|issue|limitation|deprecation)s?$/.test(itemId);
}

function saysNone(sentence: string): boolean {
  return /^\W*(?:none|no|nope|nothing)\W*$/.test(tidy(sentence));
}

/** "❌ Tests", "Tests - TODO", "Tests (none)". */
function isMarkedUndone(before: string, after: string): boolean {
  if (/[❌✗✘] ?$/u.test(before) || /^\W{0,3}[❌✗✘]/u.test(after)) return true;
  return /^ ?[-(—–] ?\w/.test(after) && PLACEHOLDER.test(after);
}

const PLACEHOLDER = new RegExp(
  `^\\W*(?:${words(`
    tbd tbc tba none none_yet.* nil nothing nothing_yet no nope no_response n/a na n\\.a not_applicable not_needed not_required wip x+
    pending later skipped missing coming_soon lorem_ipsum.* (?:todo|fixme|tbd)\\b.* not_(?:yet|done|written|added|tested|started).*
    to_(?:do|follow|come|be_\\w+).* (?:i_|we_)?will_(?:add|write|follow|do|be_(?:added|written|done)).*
    (?:i_|we_)?(?:did|have)(?:n't|_not)_(?:${DONE}|run|done?)(?:_(?:any|them|it|yet))*`)})?\\W*$`,
);
const PROMPT =
  /^\W*(?:please\b|(?:briefly )?(?:describe|explain|list|say|state|tell|summari[sz]e|outline|mention|provide|specify|fill in|write here)\b|(?:add|include|note|write|document)\b.*\b(?:your|any|here)\b|if (?:applicable|any)\b)/;

/** Whether a sentence under a heading says something: not `TBD`, a bare `N/A`, a question or a template's prompt. */
function saysSomething(sentence: string): boolean {
  const text = tidy(sentence).trim();
  return /[\p{L}\d]/u.test(text) && !(/^[ -~]*$/.test(text) && PLACEHOLDER.test(text)) && !isPrompt(sentence);
}

function isPrompt(sentence: string): boolean {
  return /[?？][\s)"”]*$/.test(sentence) || PROMPT.test(tidy(sentence));
}

function tidy(text: string): string {
  return text.toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ');
}

export const ENGLISH_CHECKLISTS: ChecklistWording = {
  builtIn: BUILT_IN_CHECKLISTS,
  denies,
  namesAnEffect,
  saysNone,
  saysSomething,
  isPrompt,
};
