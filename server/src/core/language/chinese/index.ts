import { wordSet } from '../../text/fold';
import type { Language } from '../language';
import { neutralLanguage } from '../neutral';
import { segmentsOf } from '../segments';
import { FUNCTION_WORDS } from './words';

export function chinese(): Language {
  const functionWords = wordSet(FUNCTION_WORDS);
  return {
    ...neutralLanguage('zh'),
    isFunctionWord: (word) => functionWords.has(word),
    wordsOf: segmentsOf,
  };
}
