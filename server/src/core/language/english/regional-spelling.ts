import { isDictionaryWord } from './dictionary';
import { REGIONAL_SPELLINGS } from './words/grammar';
import { REGIONAL_WORDS } from './words/variants';

const MAY_BE_BRITISH = new RegExp(REGIONAL_SPELLINGS.map(([british]) => british).join('|'));

/** The American spelling of a word in lower case, under which the spellings of both regions are counted together. */
export function commonSpellingOf(letters: string): string {
  if (!MAY_BE_BRITISH.test(letters)) return letters;
  const pair = REGIONAL_SPELLINGS.find(
    ([british]) => letters.includes(british) && REGIONAL_WORDS[british]?.test(letters),
  );
  if (!pair) return letters;
  const [british, american] = pair;
  const at = letters.lastIndexOf(british);
  const respelt = letters.slice(0, at) + american + letters.slice(at + british.length);
  // Any word can take "-ize", and the dictionary lacks most of those that software has coined, so it is not asked.
  return british === 'is' || isDictionaryWord(respelt) ? respelt : letters;
}
