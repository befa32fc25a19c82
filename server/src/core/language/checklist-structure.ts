/** Checklist rules for languages other than English. They judge only structure, and never read wording as a denial. */
import type { AnswerKind, ChecklistWording } from './checklist-wording';
import { NOT_WORDS } from './language';

const SAYS_SOMETHING = /[\p{L}\d✅✔✓☑👍]/u;
/** Programmers write these in every language. In lower case "todo" is Spanish. */
const PLACEHOLDER = /^[\s(]*(?:TODO|TBD|FIXME|WIP)\b/;
const NOT_APPLICABLE = /^[\s(]*n\/a[\s.)]*$/i;
const QUESTION = /[?？؟][\s)"”“»」]*$/;

export const CHECKLISTS_BY_STRUCTURE: ChecklistWording = {
  builtIn: {},
  formsOf: () => [],
  kindOfAnswer: kindByShape,
  mayBePrompt: () => false,
  hasOtherSense: () => false,
  denies: () => false,
  justifies: () => false,
  acceptsNone: () => false,
  outweighsAdmission: () => false,
  waives: (sentence) => NOT_APPLICABLE.test(sentence),
  listsWhatIsOwed: (label) => PLACEHOLDER.test(label),
  namesAPart: () => false,
  isOptional: () => false,
};

/** What kind of answer a sentence is, as far as that can be seen without knowing its language. */
export function kindByShape(sentence: string): AnswerKind {
  if (!SAYS_SOMETHING.test(sentence) && !sentence.includes(NOT_WORDS)) return 'blank';
  if (PLACEHOLDER.test(sentence) || isQuestion(sentence)) return 'blank';
  return NOT_APPLICABLE.test(sentence) ? 'none' : 'answer';
}

export function isQuestion(sentence: string): boolean {
  return QUESTION.test(sentence);
}
