/** Signs that a word in a sentence is code that has lost its backticks. */
import { hasCapital } from '../../text/fold';
import type { Place } from '../language';
import { isDictionaryWord } from './dictionary';
import { isFunctionWord } from './grammar';
import { Sentence, type Token } from './sentence';
import { DETERMINERS, PREPOSITIONS } from './words/classes';
import { FILE_THINGS, NAMED_THINGS, PROGRAMS, VERBS_OF_RUNNING } from './words/usage';

/** How far back a flag or the bracket of a call is looked for. */
const REACH = 60;
const ENDS_WITH_FLAG = /(?:^|\s)--?\p{L}[\w-]* $/u;
const STARTS_WITH_FLAG = /^\s--?\p{L}/u;
const OPEN_CALL = /\w\([^()]*$/;

/**
 * Whether the word is used as code: "run npm install graphql", "pass -o yaml", "the json module", "parse(text, url)".
 */
export function readsAsCode(place: Place): boolean {
  const sentence = new Sentence(place);
  const next = sentence.at(1).word;
  const before = place.text.substring(place.start - REACH, place.start);
  if (NAMED_THINGS.has(next) || FILE_THINGS.has(next) || OPEN_CALL.test(before) || ENDS_WITH_FLAG.test(before))
    return true;
  return isInCommand(sentence);
}

/**
 * Whether the word is in ordinary prose: "on github", "we use github." In "then github sync starts" it may open a
 * command.
 */
export function standsAmongWords(place: Place): boolean {
  const sentence = new Sentence(place);
  const [previous, next] = [sentence.at(-1), sentence.at(1)];
  if (next.kind !== 'word' || isFunctionWord(next.word)) return isDictionaryWord(previous.word);
  const isJargon = !hasCapital(next.text) && !isDictionaryWord(next.word);
  return (DETERMINERS.has(previous.word) || PREPOSITIONS.has(previous.word)) && !isJargon;
}

function isInCommand(sentence: Sentence): boolean {
  const first = sentence.at(sentence.past(-1, (token) => isOperand(token) && !opensCommand(token)));
  if (opensCommand(first) || VERBS_OF_RUNNING.has(sentence.at(-1).word)) return true;
  const { start } = sentence.at(sentence.past(1, isOperand));
  return start > 0 && STARTS_WITH_FLAG.test(sentence.place.text.slice(start - 1, start + 3));
}

function isOperand({ kind, text, word }: Token): boolean {
  return kind === 'word' && !hasCapital(text) && !isFunctionWord(word);
}

function opensCommand({ text }: Token): boolean {
  return text === '$' || PROGRAMS.has(text);
}
