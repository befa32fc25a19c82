import { wordSet } from '../../text/fold';
import type { Language } from '../language';
import { neutralLanguage } from '../neutral';
import { koreanWordsOf } from './particles';
import { FUNCTION_WORDS } from './words';

export function korean(): Language {
  const functionWords = wordSet(FUNCTION_WORDS);
  return {
    ...neutralLanguage('ko'),
    isFunctionWord: (word) => functionWords.has(word),
    wordsOf: koreanWordsOf,
  };
}
