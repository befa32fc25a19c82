import { wordSet } from '../../text/fold';
import { cjkLanguage } from '../cjk-swap';
import type { Language } from '../language';
import { segmentsOf } from '../segments';
import { FUNCTION_WORDS } from './words';
import { JAPANESE_WRITING } from './writing';

export function japanese(): Language {
  const functionWords = wordSet(FUNCTION_WORDS);
  return {
    ...cjkLanguage('ja', JAPANESE_WRITING),
    isFunctionWord: (word) => functionWords.has(word),
    wordsOf: segmentsOf,
  };
}
