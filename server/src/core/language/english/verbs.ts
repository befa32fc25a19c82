import { wordSet } from '../../text/fold';

const BEFORE_BARE_VERB = wordSet(`
  can cannot can't could couldn't may might must mustn't shall should shouldn't will won't would wouldn't
  don't doesn't didn't please let's i we they you i'll we'll you'll they'll it'll i'd we'd you'd they'd who`);
const AUXILIARIES = wordSet('do does did');
const BEFORE_VERB_IN_S = wordSet('he she it which who');
const BEFORE_INFINITIVE = wordSet(`
  how want wants wanted need needs needed have has had able going try tries trying tried order ought likely tend tends
  ready decide decided forget forgot remember sure possible not wish seem seems`);
const ADVERBS = wordSet('not also never always often just still then only now even sometimes first');
const OBJECTS = wordSet('the a an them it him her us me you your our their its this these those each every all any');

/** The word in the middle of each is not meant as a noun. `_` stands for it. */
const IDIOMS = new Map<string, RegExp>(
  Object.entries({
    account: '(into|on) _( of|$|[.,])|_ for',
    addition: 'in _',
    bill: '(fits?|foots?) the _',
    case: '(in|in (this|that|any|which)|is( not)? the) _',
    charge: 'in _|free of _',
    contrast: '(in|by) _',
    course: 'of _|in due _',
    default: 'by _',
    effect: '(in|takes?|took|into) _',
    event: 'in (the|any) _ (of|that)',
    example: 'for _',
    fact: 'in _',
    instance: 'for _',
    lead: '_ to',
    leads: '_ to',
    light: 'in (the )?_ of',
    line: 'in _ with',
    means: '(by|this|that) _',
    number: 'a _ of',
    order: '(in|out of) _|_ of magnitude',
    orders: '_ of magnitude',
    part: 'in _|as _ of',
    place: '(in|takes?|took|in the first) _',
    point: '(at (this|that|some)) _|_ of view',
    practice: 'in _',
    purpose: 'on _',
    respect: 'with _ to',
    response: 'in _ to',
    result: 'as a _|_ in',
    results: '_ in',
    return: 'in _',
    scale: 'at _',
    subject: '_ to',
    terms: 'in _ of',
    turn: 'in _',
    view: 'point of _|in _ of',
  }).map(([word, pattern]) => [word, new RegExp(`\\b(?:${pattern})(?![a-z])`)]),
);

/** Whether the words around `word` show plainly that it is not a noun. In doubt, it is one. */
export function isVerbOrIdiom(textBefore: string, word: string, textAfter: string, endsInS: boolean): boolean {
  const before = tidy(textBefore);
  const after = tidy(textAfter);
  if (IDIOMS.get(word.toLowerCase())?.test(`${before}_${after}`)) return true;

  const words = /[a-z' ]*$/.exec(before)![0].split(' ').filter(Boolean);
  const negated = words.at(-1) === 'not' && AUXILIARIES.has(words.at(-2) ?? '');
  while (ADVERBS.has(words.at(-1) ?? '') || /..ly$/.test(words.at(-1) ?? '')) words.pop();
  const previous = words.at(-1);
  const hasObject = OBJECTS.has(/^ ([a-z]+)/.exec(after)?.[1] ?? '');
  if (endsInS) return BEFORE_VERB_IN_S.has(previous ?? '') && (previous !== 'which' || hasObject);
  if (previous === undefined) return hasObject;
  if (previous === 'to') return hasObject || BEFORE_INFINITIVE.has(words.at(-2) ?? '');
  return negated || BEFORE_BARE_VERB.has(previous);
}

function tidy(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[*_~]/g, '')
    .replace(/[\s>]+/g, ' ');
}
