import { wordSet } from '../../../text/fold';

export const BEFORE_BARE_VERB = wordSet(`
  can cannot can't could couldn't may might must mustn't shall should shouldn't will won't would wouldn't
  don't doesn't didn't please let's i we they you i'll we'll you'll they'll it'll i'd we'd you'd they'd who`);

export const AUXILIARIES = wordSet('do does did');

export const BEFORE_VERB_IN_S = wordSet('he she it which who');

export const BEFORE_INFINITIVE = wordSet(`
  how want wants wanted need needs needed have has had able going try tries trying tried order ought likely tend tends
  ready decide decided forget forgot remember sure possible not wish seem seems`);

export const ADVERBS = wordSet('not also never always often just still then only now even sometimes first');

export const OBJECTS = wordSet(
  'the a an them it him her us me you your our their its this these those each every all any',
);

/** The word in the middle of each is not meant as a noun. `_` stands for it. */
export const IDIOMS: Record<string, string> = {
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
};

/** In "run npm install first" the last word is not a package. */
export const SENTENCE_WORDS = wordSet(`
  first again now once twice later locally instead afterwards here there then fails failed works hangs takes`);
