/** Works out how a name is written in mid-sentence, if its list capitalises every name. */
import { hasCapital, isAcronym, termKey } from '../../../text/fold';
import type { ListCapitals } from '../../language';
import { halvesOf, isDictionaryWord } from '../dictionary';
import { singularOf } from '../grammar';

const WORDS = /[\p{L}\p{M}\d+#.]+/gu;
const CAPITALISED = /^\p{Lu}\p{Ll}+$/u;

/** The name as a sentence has it. It is not `sure` if it could be either a proper name or ordinary words. */
export function nameInSentence(name: string, term: string, capitals?: ListCapitals): { text: string; sure: boolean } {
  const words: string[] = name.match(WORDS) ?? [];
  const inQuestion = words.filter((word) => CAPITALISED.test(word)).map((word) => word.toLowerCase());
  // A team that avoids "python" for "Python" means the capital.
  if (!capitals || inQuestion.length === 0 || name.toLowerCase() === term.toLowerCase())
    return { text: name, sure: true };
  const { habit, areKeptInProse } = capitals;
  if (!inQuestion.every((word) => isKnown(word) || halvesOf(word))) return { text: name, sure: areKeptInProse };

  const hasLaterCapital = words.slice(1).some((word) => CAPITALISED.test(word));
  const mayBeProper =
    habit === 'unclear' ||
    areKeptInProse ||
    // "Active Directory" among "Sales tax" and "Credit note", or "GitHub Actions" anywhere.
    (hasLaterCapital && (habit !== 'each-word' || words.some(isBrand))) ||
    namesProduct(term, inQuestion);
  if (mayBeProper) return { text: name, sure: false };
  return {
    text: name.replace(WORDS, (word) => (CAPITALISED.test(word) ? word.toLowerCase() : word)),
    sure: inQuestion.every((word) => isKnown(word) || isCoinedFrom(term, word)),
  };
}

function isKnown(word: string): boolean {
  return isDictionaryWord(word) || isDictionaryWord(singularOf(word));
}

function isBrand(word: string): boolean {
  return hasCapital(word.slice(1)) && !isAcronym(word);
}

/**
 * Whether the term names a product, as "HipChat", "golang" and "MS Teams" do. Its replacement is then a product too.
 */
function namesProduct(term: string, nameWords: string[]): boolean {
  const words: string[] = term.match(WORDS) ?? [];
  const holdsName = (word: string): boolean => nameWords.some((part) => word.toLowerCase().includes(part));
  return words.some((word) => {
    if (isAcronym(word)) return words.some(holdsName);
    const lower = word.toLowerCase();
    return isBrand(word) || (!isKnown(lower) && !halvesOf(lower) && (hasCapital(word) || holdsName(word)));
  });
}

/**
 * Whether a word was coined from the term, as "allowlist" was from "whitelist". "Dropbox" is two everyday words too,
 * but was not.
 */
function isCoinedFrom(term: string, word: string): boolean {
  const [first = '', second = ''] = halvesOf(word) ?? [];
  return termKey(term).startsWith(first) || termKey(term).endsWith(second);
}
