import { wordSet } from '../../text/fold';
import type { Language } from '../language';
import { neutralLanguage } from '../neutral';
import { segmentsOf } from '../segments';
import { FUNCTION_WORDS } from './words';

export function japanese(): Language {
  const functionWords = wordSet(FUNCTION_WORDS);
  return {
    ...neutralLanguage('ja'),
    isFunctionWord: (word) => functionWords.has(word),
    wordsOf: segmentsOf,
  };
}
