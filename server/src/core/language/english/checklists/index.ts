/** Rules of thumb for the English of pull requests. Where none of them holds, a text covers its item. */
import { isQuestion } from '../../checklist-structure';
import type { ChecklistWording } from '../../language';
import { OPTIONAL_HEADINGS, OPTIONAL_PROMPTS, PARTS, WAIVERS } from '../words/checklist-answers';
import { BUILT_IN_CHECKLISTS } from '../words/checklists';
import { kindOfAnswer } from './answer';
import { denies, namesAnEffect } from './denial';
import { formsOf } from './forms';
import { reportsWork } from './undone';
import { endsClause, hasPhrase, isChore, opensWith, wordsOf } from './words';

export const ENGLISH_CHECKLISTS: ChecklistWording = {
  builtIn: BUILT_IN_CHECKLISTS,
  formsOf,
  kindOfAnswer,
  denies,
  acceptsNone,
  reportsWork: (sentence) => reportsWork(wordsOf(sentence)),
  waives,
  namesAPart: (label) => wordsOf(label).every((word) => PARTS.has(word) || endsClause(word)),
  isOptional: (heading, prompt) =>
    hasPhrase(wordsOf(heading), OPTIONAL_HEADINGS) || hasPhrase(wordsOf(prompt), OPTIONAL_PROMPTS),
};

/** "No" answers "Does this need a migration?", but to "Did you add tests?" it is an admission. */
function acceptsNone(label: string): boolean {
  const asksOfWork = wordsOf(label).slice(1).some(isChore);
  return namesAnEffect(label) || (isQuestion(label) && !asksOfWork);
}

/** "Docs (not needed)", but not a template's "Added tests, or they are not needed". */
function waives(sentence: string): boolean {
  const words = wordsOf(sentence);
  return words.some((word, at) => endsClause(word) && opensWith(words.slice(at + 1, at + 3), WAIVERS));
}
