import { wordSet } from '../../text/fold';
import { cjkLanguage } from '../cjk-swap';
import type { Language } from '../language';
import { koreanWordsOf } from './particles';
import { FUNCTION_WORDS } from './words';
import { KOREAN_WRITING } from './writing';

export function korean(): Language {
  const functionWords = wordSet(FUNCTION_WORDS);
  return {
    ...cjkLanguage('ko', KOREAN_WRITING),
    isFunctionWord: (word) => functionWords.has(word),
    wordsOf: koreanWordsOf,
  };
}
