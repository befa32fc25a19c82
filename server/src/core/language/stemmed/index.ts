/** The rules that the languages with a Snowball stemmer share. */
import { wordSet } from '../../text/fold';
import type { Language } from '../language';
import { neutralLanguage } from '../neutral';
import type { Description } from './description';
import { snowballOf } from './stemmers';

export function stemmedLanguage(description: Description): Language {
  const neutral = neutralLanguage(description.code);
  const functionWords = wordSet(description.functionWords);
  const isFunctionWord = (word: string): boolean => functionWords.has(word);
  return {
    ...neutral,
    isFunctionWord,
    search: { ...neutral.search, stemOf: snowballOf(description.code), isStopWord: isFunctionWord },
  };
}
