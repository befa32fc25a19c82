/** Rules of thumb for the English of pull requests. If none of them applies, a text that mentions an item covers it. */
import { isQuestion } from '../../checklist-structure';
import type { ChecklistWording } from '../../checklist-wording';
import {
  CONDITIONS,
  DISMISSALS,
  OPTIONAL_HEADINGS,
  OWED_HEADINGS,
  PARTS,
  THE_CHANGE,
  WAIVERS,
} from '../words/checklist-answers';
import { BUILT_IN_CHECKLISTS } from '../words/checklists';
import { kindOfAnswer, mayBePrompt } from './answer';
import { denies, namesAnEffect } from './denial';
import { formsOf } from './forms';
import { hasOtherSense } from './senses';
import { givesReason, isExcuse, reportsWork } from './undone';
import { endsClause, firstClause, hasPhrase, isChore, isPhrase, opensWith, wordsOf } from './words';

export const ENGLISH_CHECKLISTS: ChecklistWording = {
  builtIn: BUILT_IN_CHECKLISTS,
  formsOf,
  kindOfAnswer,
  mayBePrompt,
  hasOtherSense,
  denies,
  justifies,
  acceptsNone,
  outweighsAdmission: (sentence) => [reportsWork, givesReason].some((holds) => holds(wordsOf(sentence))),
  waives,
  listsWhatIsOwed: (label) => isPhrase(firstClause(wordsOf(label)), OWED_HEADINGS),
  namesAPart: (label) => wordsOf(label).every((word) => PARTS.has(word) || endsClause(word)),
  isOptional,
};

function isOptional(heading: string, prompt: string): boolean {
  const first = wordsOf(prompt.split(/\.\s/, 1)[0]!);
  const isConditional = hasPhrase(first, CONDITIONS) && !first.includes('and');
  return isConditional || hasPhrase(wordsOf(heading), OPTIONAL_HEADINGS) || hasPhrase(wordsOf(prompt), DISMISSALS);
}

/** The reason must be about the change, which "Docs are not needed" is not. */
function justifies(denial: string, next: string): boolean {
  const reason = wordsOf(next);
  return opensWith(reason, THE_CHANGE) && givesReason(reason) && !isExcuse(wordsOf(denial));
}

/** "No" answers "Does this need a migration?", but after "Did you add tests?" it is an admission. */
function acceptsNone(label: string): boolean {
  const asksOfWork = wordsOf(label).slice(1).some(isChore);
  return namesAnEffect(label) || (isQuestion(label) && !asksOfWork);
}

/** Accepts "N/A" and "Docs (not needed)", but not a template's "Added tests, or they are not needed". */
function waives(sentence: string): boolean {
  const words = wordsOf(sentence);
  if (isPhrase(words, WAIVERS)) return true;
  return words.some((word, at) => endsClause(word) && opensWith(words.slice(at + 1, at + 3), WAIVERS));
}
