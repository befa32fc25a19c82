import { isDictionaryWord } from './dictionary';
import { NEGATED_WITH_UN, SAID_TWO_WAYS, SAID_WITH_Y_OR_W, SILENT_H } from './words/grammar';

/** The letters whose names start with a vowel. */
const SPELT_WITH_VOWEL = /^[AEFHILMNORSX]/i;
const VOWEL = /^[aeiou]/i;

/** The article for a phrase, "a" or "an". It is not `sure` where people say both, as in "an SQL" and "a SQL". */
export function articleFor(phrase: string): { article: 'a' | 'an'; sure: boolean } {
  const word = /^[\p{L}\d]*/u.exec(phrase)![0];
  const lower = word.toLowerCase();
  const answer = (takesAn: boolean, sure: boolean): ReturnType<typeof articleFor> => ({
    article: takesAn ? 'an' : 'a',
    sure,
  });
  if (/^\d/.test(word)) return answer(/^(?:8|1[18]$)/.test(word), true);
  const isSaidWithVowel = startsWithVowelSound(lower);
  if (!/^[A-Z](?![a-z])/.test(word) && /[aeiouy]/.test(lower))
    return answer(
      isSaidWithVowel,
      /^[a-z]/.test(lower) && (isDictionaryWord(lower) || !/^[ux]/.test(lower) || !isSaidWithVowel),
    );

  const isSpeltWithVowel = SPELT_WITH_VOWEL.test(word);
  // "REST" and "SaaS" can be said as words, and "HTTP" and "SLA" cannot.
  const canBeSaid = /^.[aeiou]./.test(lower) || (word.length > 3 && /^..?[aeiou]/.test(lower));
  const agrees = isSpeltWithVowel === (isSaidWithVowel && !lower.startsWith('u'));
  if (canBeSaid && word.length > 3) return answer(isSaidWithVowel, agrees || isDictionaryWord(lower));
  return answer(isSpeltWithVowel, agrees || !(canBeSaid || SAID_TWO_WAYS.has(word)));
}

function startsWithVowelSound(word: string): boolean {
  const startsWithOne = (starts: string[]): boolean => starts.some((start) => word.startsWith(start));
  if (startsWithOne(SILENT_H) || startsWithOne(NEGATED_WITH_UN)) return true;
  return VOWEL.test(word) && word !== 'one' && !startsWithOne(SAID_WITH_Y_OR_W);
}
