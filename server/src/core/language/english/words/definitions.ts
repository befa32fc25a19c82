import { wordSet } from '../../../text/fold';

/** Beside "is" and "are", these say what their subject is wherever they stand. */
export const DEFINING_VERBS = wordSet('represents represent refers refer means denotes denote stands');

/** In their plain form. They say what a thing is for, if the sentence opens that thing's own section or comment. */
export const DESCRIBING_VERBS = wordSet(`
  allow capture consist contain control define describe determine enable encapsulate group hold identify let model
  offer provide record specify store`);

/** After "is a", these pass judgement, compare or report news, and name no kind of thing. */
export const NO_KIND = wordSet(`
  bad best better bit common convenient core crucial default easiest easy essential excellent fantastic first good great
  hot important last little lot main more most much new next nice only optional perfect preferred problem recommended
  required same second special name useful very`);

/** Near its start, these show that a comment is about a piece of code, and not about what that stands for. */
export const CODE_WORDS = wordSet(
  'class enum generic implementation interface methods object shape struct trait type wrapper',
);

/** A sentence with one of these leans on its page, argues, or gives advice or a rule. */
export const POINTING_WORDS = wordSet(`
  above already also because below currently following follows here however just may must now should so still this these
  todo we`);
