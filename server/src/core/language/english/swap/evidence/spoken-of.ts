import { termKey } from '../../../../text/fold';
import type { Sentence } from '../../sentence';
import { isClosedClass } from '../../word-class';
import { NAMING_WORDS, VERBS_OF_WORDING } from '../../words/usage';
import { isDeterminer } from '../../noun-phrase';
import { inflect, type Rule } from '../rule';

/** How far back a quotation may have opened, and how far off the name is looked for. */
const REACH = 400;
const ANY_QUOTATION_MARK = /["“”«»'‘’]/;
const QUOTATION_MARKS = [/["“”«»]/g, /(?<![\p{L}\d])['‘]|['’](?![\p{L}\d])/gu];

/** Whether the sentence is about the word itself: in a quotation, in "sometimes called flags", or beside the name. */
export function isSpokenOf(sentence: Sentence, rule: Rule): boolean {
  const isAloneInBrackets = sentence.at(-1).text === '(' && sentence.at(1).text === ')';
  return isAloneInBrackets || isIntroduced(sentence) || isQuoted(sentence) || isBesideName(sentence, rule);
}

function isIntroduced(sentence: Sentence): boolean {
  const distance = sentence.past(-1, isDeterminer);
  const { word } = sentence.at(distance);
  const standsAlone = sentence.at(1).kind !== 'word' || isClosedClass(sentence.at(1).word);
  if (distance === -1 && VERBS_OF_WORDING.has(word) && standsAlone) return true;
  // "Known as", "referred to as".
  return NAMING_WORDS.has(word) || (word === 'as' && /^(?:known|to)$/.test(sentence.at(distance - 1).word));
}

/** Whether the nearest quotation mark before the place opens a quotation. */
function isQuoted({ place: { text, start } }: Sentence): boolean {
  const before = text.slice(Math.max(0, start - REACH), start + 1);
  if (!ANY_QUOTATION_MARK.test(before)) return false;
  return QUOTATION_MARKS.some((mark) => {
    const index = [...before.matchAll(mark)].at(-1)?.index;
    if (index === undefined) return false;
    return !/[\p{L}\d.,!?)]/u.test(before[index - 1] ?? ' ') && /\S/.test(before[index + 1] ?? ' ');
  });
}

function isBesideName(sentence: Sentence, { name, change }: Rule): boolean {
  const isLikeFunctionWord = name.words.every(isClosedClass);
  if (isLikeFunctionWord && !name.isProper) return false;
  const { text, start, end } = sentence.place;
  const near = `${text.slice(Math.max(0, start - REACH), start)}|${text.slice(end, end + REACH)}`;
  // Most sentences hold nothing like the name, and need not be read to their ends.
  if (!near.toLowerCase().includes(name.words[0]!.slice(0, 3))) return false;

  const outermost = (side: number): number => sentence.past(side, () => true) - side;
  const [first, last] = [outermost(-1), outermost(1)];
  const others = `${first ? text.slice(sentence.at(first).start, start) : ''}|${last ? text.slice(end, sentence.at(last).end) : ''}`;
  if (change === 'case' || isLikeFunctionWord) return others.includes(name.text);
  const inOthers = wordsOf(others);
  return [name.text, ...inflect(name, 'plural')].some((form) => inOthers.includes(wordsOf(form)));
}

function wordsOf(text: string): string {
  return ` ${termKey(text)
    .replaceAll('|', ' | ')
    .replace(/[^\p{L}\p{N}|]+/gu, ' ')} `;
}
