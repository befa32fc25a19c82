import { wordSet } from '../../text/fold';
import { cjkLanguage } from '../cjk-swap';
import type { Language } from '../language';
import { segmentsOf } from '../segments';
import { FUNCTION_WORDS } from './words';
import { CHINESE_WRITING } from './writing';

export function chinese(): Language {
  const functionWords = wordSet(FUNCTION_WORDS);
  return {
    ...cjkLanguage('zh', CHINESE_WRITING),
    isFunctionWord: (word) => functionWords.has(word),
    wordsOf: segmentsOf,
  };
}
