/** Where the noun ends in a Korean word, for search. */
import { isEnding } from './particles';

/** Suffixes that make a verb or an adjective of the noun before them: 배포합니다, 배포된, 자동적. */
const SUFFIX = /^(?:[하합한할함해했되됩된될됨돼됐적]|시[키킨킬킵켜])/;
/** These forms of the copula also end many borrowed nouns: 로그인 is not a form of 로그. */
const ALSO_IN_NOUNS = /^[인일임](?!가요|데|지|까|수록)/;

/** Whether what is left of a word is only particles, or a verb's ending. */
export function followsKoreanNoun(rest: string): boolean {
  return SUFFIX.test(rest) || (isEnding(rest) && !ALSO_IN_NOUNS.test(rest));
}
