/** A Korean noun starts after a space, and ends where its particles start. */
import { runLength, scriptAt } from '../../text/cjk';
import { wordSet } from '../../text/fold';
import { lazy } from '../../text/lazy';
import { isBreak, worseFit, type Fit, type Surrounded, type Writing } from '../writing';
import { agreementWith, endingAfter } from './agreement';
import { isEnding } from './particles';
import * as words from './words';

/** A term of this many syllables is seldom in another word by chance. */
const TELLING_LENGTH = 3;

const lists = lazy(() => ({
  functionWords: wordSet(words.FUNCTION_WORDS),
  unclear: wordSet(words.UNCLEAR_ENDINGS),
  suffixes: wordSet(words.SUFFIXES),
  naming: wordSet(words.NAMING_ENDINGS),
  verbStems: words.VERB_STEMS.split(' '),
  verbForms: wordSet(words.VERB_FORMS),
  afterVerbForms: wordSet(words.AFTER_VERB_FORMS),
}));

export const KOREAN_WRITING: Writing = {
  fitOf: (found) => worseFit(fitAtStart(found), fitAtEnd(found)),
  isPlainNoun,
  isSpokenOf: ({ after }) => lists().naming.has(endingIn(after)),
  agreementWith,
};

function fitAtStart({ before, word }: Surrounded): Fit {
  const lead = runLength(before, before.length - 1, -1, 'hangul');
  if (scriptAt(word, 0) !== 'hangul') return lead > 0 ? 'compound' : 'whole';
  if (lead > 0) return word.length >= TELLING_LENGTH ? 'doubtful' : 'inside';
  return /[a-z\d]$/i.test(before) ? 'compound' : 'whole';
}

function fitAtEnd({ word, after }: Surrounded): Fit {
  const ending = endingIn(after);
  if (scriptAt(word, word.length - 1) !== 'hangul') return ending === '' || isEnding(ending) ? 'whole' : 'compound';
  if (ending === '') return /^[a-z]/i.test(after) ? 'compound' : 'whole';
  const isTelling = word.length >= TELLING_LENGTH;
  if (isEnding(ending)) {
    if (isTelling) return 'whole';
    // The 가 of 전문가 is not a particle, since after 문 the particle would be 이.
    if (lists().unclear.has(ending) || !canFollow(word, ending)) return 'inside';
    return word.length > 1 || /^(?:[을를은는에들]|으로)/.test(ending) ? 'whole' : 'doubtful';
  }
  if (word.length === 1) return 'inside';
  if (makesVerb(ending)) return 'whole';
  const rest = ending.slice(1);
  if (lists().suffixes.has(ending[0]!) && (rest === '' || isEnding(rest) || makesVerb(rest)))
    return isTelling ? 'compound' : 'doubtful';
  return isTelling && rest !== '' && !isEnding(rest) ? 'doubtful' : 'inside';
}

/** The copula may keep its 이 after a vowel. */
function canFollow(word: string, ending: string): boolean {
  return endingAfter(word, ending) === ending || /^이./.test(ending);
}

function makesVerb(ending: string): boolean {
  const { verbStems, verbForms, afterVerbForms } = lists();
  const rest = ending.slice(1);
  if (verbStems.some((stem) => ending.startsWith(stem))) return true;
  return verbForms.has(ending[0]!) && (rest === '' || afterVerbForms.has(rest) || isEnding(rest));
}

/**
 * A noun with only a space between it and another is part of a compound. 도 is not trusted as a particle, since it also
 * ends words such as 신뢰도.
 */
function isPlainNoun({ before, after }: Surrounded): boolean {
  const previous = /\S*$/.exec(before.trimEnd())![0];
  const last = previous.at(-1) ?? '';
  const opens = isBreak(last) || words.PHRASE_ENDS.includes(last) || lists().functionWords.has(previous);
  const ending = endingIn(after);
  return opens && (isBreak(after[0]) || (isEnding(ending) && ending !== '도' && !lists().unclear.has(ending)));
}

function endingIn(after: string): string {
  return after.slice(0, runLength(after, 0, 1, 'hangul'));
}
