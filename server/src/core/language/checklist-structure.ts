/** Outside English only structure counts: no wording is taken for a denial. */
import { lazy } from '../text/lazy';
import type { ChecklistWording } from './language';

/** Programmers write these in every language. In lower case "todo" is Spanish. */
const PLACEHOLDER = lazy(() => /^[^\p{L}\d]*(?:(?:TODO|TBD|FIXME|WIP)(?:[:：][^]*)?|N\/A)[^\p{L}\d]*$/u);
const QUESTION = /[?？؟][\s)"”“»」]*$/;

export const CHECKLISTS_BY_STRUCTURE: ChecklistWording = {
  builtIn: {},
  denies: () => false,
  namesAnEffect: () => false,
  saysNone: () => false,
  saysSomething: (sentence) => /[\p{L}\d]/u.test(sentence) && !PLACEHOLDER().test(sentence) && !QUESTION.test(sentence),
  isPrompt: (sentence) => QUESTION.test(sentence),
};
