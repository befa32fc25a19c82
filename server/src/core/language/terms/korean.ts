/** A Korean term is a few nouns in a row, of which only the last may have particles. */
import { wordSet } from '../../text/fold';
import { isAscii } from '../../text/plain-letters';
import type { TermFinder } from './finder';
import { LATIN_TOKEN, nounOf, phrasesOf, type NounRun } from './unspaced';
import { KOREAN_CASES, KOREAN_FILLERS, KOREAN_GENERIC } from './words/cjk';
import { isEnding } from '../korean/particles';
import { followsKoreanNoun } from '../korean/search';
import { FUNCTION_WORDS } from '../korean/words';

const WORD = new RegExp(`(?:(${LATIN_TOKEN.source})\\u200b*)?(\\p{sc=Hangul}{0,90})`, 'gu');
const GAP = /^[ \u200b]*$/;
/** The ends of verb stems and of verbs used as nouns, such as 사용하기. Their endings can look like particles. */
const VERB = /(?:[하되있없않었았였했됐겠]|[하되]기|니다|세요)$/;

export function koreanTermFinder(): TermFinder {
  const lists = { fillers: wordSet(`${FUNCTION_WORDS} ${KOREAN_FILLERS}`), generic: wordSet(KOREAN_GENERIC) };
  const cases = wordSet(KOREAN_CASES);
  /** The endings that each possible noun was seen with. The real noun has the most: 게이트웨이, and not 게이트웨. */
  const endings = new Map<string, Set<string>>();
  const stems = new Map<string, string | undefined>();
  const isNoun = (stem: string): boolean => {
    const seen = [...(endings.get(stem) ?? [])];
    const marks = seen.filter((ending) => cases.has(ending) || (ending === '을' && seen.length > 2));
    return marks.length > 0 && seen.length > 1 && !VERB.test(stem);
  };
  const stemOf = (word: string): string | undefined => {
    if (!stems.has(word)) {
      const possible = lists.fillers.has(word) || isEnding(word) ? [] : possibleStemsOf(word).filter(isNoun);
      stems.set(word, possible.sort((a, b) => endings.get(b)!.size - endings.get(a)!.size)[0]);
    }
    return stems.get(word);
  };

  function runsIn(text: string): NounRun[] {
    const runs: NounRun[] = [];
    let run: NounRun | undefined;
    for (const { 0: whole, 1: latin, 2: written = '', index: start } of text.matchAll(WORD)) {
      if (!whole) continue;
      const word = written.normalize();
      const stem = latin ?? stemOf(word);
      const ending = latin ? word : word.slice(stem?.length);
      const length = stem && (isAscii(stem) || word === written ? stem : stem.normalize('NFD')).length;
      const isNominal = ending === '' || isEnding(ending);
      const noun = length && isNominal ? nounOf(stem, { start, end: start + length }, lists) : undefined;
      if (!noun || !run || !GAP.test(text.slice(run.nouns.at(-1)!.end, start))) run = undefined;
      if (!noun) continue;
      if (!run) runs.push((run = { nouns: [], isMarked: false }));
      run.nouns.push(noun);
      run.isMarked = ending !== '' || !/^[ \u200b]*[\p{L}\ufffc]/u.test(text.slice(noun.end, noun.end + 9));
      if (ending) run = undefined;
    }
    return runs;
  }
  return {
    learn(text) {
      for (const { 1: latin, 2: written } of text.matchAll(WORD)) {
        const word = latin ? '' : written!.normalize();
        for (const stem of possibleStemsOf(word))
          endings.set(stem, (endings.get(stem) ?? new Set<string>()).add(word.slice(stem.length)));
      }
    },
    phrasesIn: (text) => runsIn(text).flatMap(phrasesOf),
  };
}

/** The nouns that a word may start with, shortest first. A single syllable is too often the start of another word. */
function possibleStemsOf(word: string): string[] {
  const stems: string[] = [];
  for (let end = 2; end <= word.length; end++)
    if (end === word.length || followsKoreanNoun(word.slice(end))) stems.push(word.slice(0, end));
  return stems;
}
