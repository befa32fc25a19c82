import { wordSet } from '../../../text/fold';

/** The verbs besides "is" and "are" that define their subject, anywhere on a page. */
export const DEFINING_VERBS = wordSet('represents represent refers refer means denotes denote stands');

/**
 * Verbs, in their plain form, that say what a thing is for. They count only at the start of its own section or comment.
 */
export const DESCRIBING_VERBS = wordSet(`
  allow capture consist contain control define describe determine enable encapsulate group hold identify let model
  offer provide record specify store`);

/** After "is a", these words give an opinion, a comparison or news, so the sentence is not a definition. */
export const NO_KIND = wordSet(`
  bad best better bit common convenient core crucial default easiest easy essential excellent fantastic first good great
  hot important last little lot main more most much new next nice only optional perfect preferred problem recommended
  required same second special name useful very`);

/** Near the start of a comment, these show that it describes the code, and not the concept behind it. */
export const CODE_WORDS = wordSet(
  'class enum generic implementation interface methods object shape struct trait type wrapper',
);

/** A sentence with one of these words depends on its page, argues, or gives advice or a rule. */
export const POINTING_WORDS = wordSet(`
  above already also because below currently following follows here however just may must now should so still this these
  todo we`);
