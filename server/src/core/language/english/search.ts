import { stemmer } from 'stemmer';
import type { SearchRules } from '../language';
import { STOP_WORDS } from './words/search';

/** In "how do I make an option required", the verb is only part of the question, and is not searched for. */
const QUESTION_VERBS = 'make|get|use|do|have|go|let|put';
const QUESTION = new RegExp(String.raw`^\s*how (?:to|(?:do|can|should) (?:i|we|you)) (?:${QUESTION_VERBS})\b`, 'i');
const ASKS_FOR_TESTS = /(?<![a-z])(?:test(?:s|ing|data)?|specs?|fixtures?|e2e)(?![a-z])/i;

export const ENGLISH_SEARCH: SearchRules = {
  stemOf: stemmer,
  formsCountAlike: true,
  questionLength: (query) => QUESTION.exec(query)?.[0].length ?? 0,
  asksForTests: (query) => ASKS_FOR_TESTS.test(query),
  isStopWord: (word) => STOP_WORDS.has(word),
};
