/** Only the dictionary shows where a Chinese word ends. */
import { scriptAt } from '../../text/cjk';
import { wordSet } from '../../text/fold';
import { lazy } from '../../text/lazy';
import { cutsAround } from '../segments';
import { isBreak, worseFit, type Fit, type Surrounded, type Writing } from '../writing';
import * as words from './words';

/** A term of this many characters is more likely a word that the dictionary lacks than a piece of other words. */
const TELLING_LENGTH = 4;

const lists = lazy(() => ({
  functionWords: wordSet(words.FUNCTION_WORDS),
  affixes: [wordSet(words.PREFIXES), wordSet(words.SUFFIXES)],
  afterVerb: wordSet(words.AFTER_VERB),
  namingBefore: words.BEFORE_A_NAMED_WORD.split(' '),
  namingAfter: words.AFTER_A_NAMED_WORD.split(' '),
}));

export const CHINESE_WRITING: Writing = {
  fitOf: (found) => worseFit(fitAt(found, 0), fitAt(found, 1)),
  isPlainNoun,
  isSpokenOf: ({ before, after }) =>
    lists().namingBefore.some((one) => before.endsWith(one)) ||
    lists().namingAfter.some((one) => after.startsWith(one)),
};

/** How well the match fits at one edge. Side 0 is its start, and side 1 its end. */
function fitAt(found: Surrounded, side: 0 | 1): Fit {
  const { before, word, after } = found;
  const other = side === 0 ? scriptAt(before, before.length - 1) : scriptAt(after, 0);
  if (!other || !scriptAt(word, side * (word.length - 1))) return 'whole';
  const { affixes } = lists();
  const { isEdge, beyond } = cutsAround(found)[side];
  if (!isEdge)
    return word.length >= TELLING_LENGTH || (word.length > 1 && isFunctionWord(beyond)) ? 'doubtful' : 'inside';
  if (isFunctionWord(beyond)) return 'whole';
  if (word.length === 1 || affixes[side]!.has(beyond)) return 'doubtful';
  // A single character beside the match is usually part of a compound with it.
  return beyond.length === 1 ? 'compound' : 'whole';
}

function isPlainNoun(found: Surrounded): boolean {
  const { afterVerb } = lists();
  const [start, end] = cutsAround(found);
  const opens =
    isBreak(found.before.at(-1)) || (isFunctionWord(start.beyond) && words.BEFORE_NOUN.includes(start.beyond.at(-1)!));
  return opens && (isBreak(found.after[0]) || (isFunctionWord(end.beyond) && !afterVerb.has(end.beyond)));
}

/** The dictionary reads some runs of function words as one word, such as 你的 and 中的. Those count too. */
function isFunctionWord(word: string): boolean {
  const { functionWords } = lists();
  return functionWords.has(word) || (word !== '' && [...word].every((one) => functionWords.has(one)));
}
