/** The closed classes of English, which a lexicon of nouns and verbs lacks. */
import { wordSet } from '../../../text/fold';

export const SINGULAR_DETERMINERS = wordSet('a an this that each every another one either neither');

export const PLURAL_DETERMINERS = wordSet(`
  these those both several many few fewer various multiple numerous two three four five six seven eight nine ten
  eleven twelve twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million dozen`);

/** Determiners that go with singular, plural and uncountable nouns alike. */
export const NEUTRAL_DETERMINERS = wordSet('the my your his her its our their whose');

export const DETERMINERS: ReadonlySet<string> = new Set([
  ...SINGULAR_DETERMINERS,
  ...PLURAL_DETERMINERS,
  ...NEUTRAL_DETERMINERS,
  ...wordSet('all any some no more most much less other which what enough such'),
]);

export const DEMONSTRATIVES: [singular: string, plural: string][] = [
  ['this', 'these'],
  ['that', 'those'],
];

export const PREPOSITIONS = wordSet(`
  about above across after against along alongside amid amidst among amongst around as at before behind below beneath
  beside between beyond by despite down during except for from in inside into like near of off on onto out outside over
  past per since through throughout thru till to toward towards under underneath unlike until up upon versus via vs with
  within without`);

/** Words that combine with a verb to make another verb: "set up". */
export const PARTICLES = wordSet('up out off down back away over in on through around along');

/** The particles that are seldom prepositions. */
export const PLAIN_PARTICLES = wordSet('up out off down back away');

export const CONJUNCTIONS = wordSet(`
  after although and as because before but if nor once or since so than that though unless until when whenever where
  whereas whether while whilst`);

export const MODALS = wordSet(`
  can cannot can't could couldn't may might must mustn't shall should shouldn't will won't would wouldn't`);

export const FORMS_OF_BE = wordSet("am is are was were be been being isn't aren't wasn't weren't it's that's");

export const FORMS_OF_HAVE = wordSet("have has had having haven't hasn't hadn't i've we've you've they've");

export const FORMS_OF_DO = wordSet("do does did don't doesn't didn't");

export const PLURAL_SUBJECTS = wordSet('i we you they');

export const SINGULAR_SUBJECTS = wordSet('he she it');

export const OBJECT_PRONOUNS = wordSet(`
  me you him her it us them itself themselves yourself something anything everything nothing someone anyone everyone`);

/** Phrases that a team may avoid or prefer, by grammatical role. The role cannot be worked out from their words. */
export const CLOSED_PHRASES = {
  subject: ['he', 'she', 'they', 'he or she', 'she or he', 'he/she', 's/he', '(s)he'],
  object: ['him', 'them', 'him or her', 'her or him', 'him/her'],
  possessive: ['his', 'their', 'his or her', 'her or his', 'his/her'],
  aside: ['e.g.', 'e.g', 'eg', 'i.e.', 'i.e', 'ie', 'viz.', 'for example', 'for instance', 'that is', 'in other words'],
  adverb: ['etc.', 'etc', 'and so on', 'and so forth', 'and more', 'asap', 'as soon as possible', 'now', 'then'],
  conjunction: ['and/or'],
  infinitive: ['to', 'in order to', 'so as to', 'in an effort to', 'in an attempt to'],
};
