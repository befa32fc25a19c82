/** Signs that a word in a sentence is code that has lost its backticks. */
import { hasCapital } from '../../text/fold';
import type { Place } from '../language';
import { isDictionaryWord } from './dictionary';
import { isFunctionWord } from './grammar';
import { Sentence, type Token } from './sentence';
import { FILE_THINGS, NAMED_THINGS, PROGRAMS, VERBS_OF_RUNNING } from './words/usage';

/** "Run npm install graphql", "pass -o yaml", "the json module". */
export function readsAsCode(place: Place): boolean {
  const sentence = new Sentence(place);
  const next = sentence.at(1).word;
  return NAMED_THINGS.has(next) || FILE_THINGS.has(next) || isInCommand(sentence);
}

/** A word such as "the" or "on" must stand before it, as no command has one there. */
export function standsAmongWords(place: Place): boolean {
  const sentence = new Sentence(place);
  const { text, start, end } = place;
  const [previous, next] = [sentence.at(-1), sentence.at(1)];
  const isSetApart = text[start - 1] !== ' ' && !/[\s.,]/.test(text[end] ?? ' ');
  const isJargon = next.kind === 'word' && !hasCapital(next.text) && !isDictionaryWord(next.word);
  return isFunctionWord(previous.word) && !isSetApart && !isJargon;
}

function isInCommand(sentence: Sentence): boolean {
  const { text, start } = sentence.place;
  const isFlag = (token: Token): boolean => /^\s--?\p{L}/u.test(text.substring(token.start - 1, token.start + 3));
  const isOperand = ({ kind, text, word }: Token): boolean =>
    kind === 'word' && !hasCapital(text) && !isFunctionWord(word);
  const opensCommand = (token: Token): boolean => PROGRAMS.has(token.text) || token.text === '$';
  const first = sentence.at(sentence.past(-1, (token) => isOperand(token) && !opensCommand(token)));
  if (opensCommand(first) || VERBS_OF_RUNNING.has(sentence.at(-1).word)) return true;
  return (
    /(?:^|\s)--?\p{L}[\w-]* $/u.test(text.substring(start - 40, start)) ||
    isFlag(sentence.at(sentence.past(1, isOperand)))
  );
}
