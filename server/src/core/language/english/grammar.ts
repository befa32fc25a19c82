import { byWord } from '../../text/by-word';
import { isWordAt } from '../../text/characters';
import { isAcronym } from '../../text/fold';
import { isDictionaryWord } from './dictionary';
import { FUNCTION_WORDS, IRREGULAR_PLURALS, NOT_MEN, WITHOUT_PLURAL } from './words/grammar';

const LONGEST_FUNCTION_WORD = Math.max(...Array.from(FUNCTION_WORDS, (word) => word.length));
const irregularPlurals = new Map(Object.entries(IRREGULAR_PLURALS));
const irregularSingulars = new Map(
  [...irregularPlurals].flatMap(([singular, plurals]) => plurals.map((plural) => [plural, singular] as const)),
);

export function isFunctionWord(word: string): boolean {
  return word.length <= LONGEST_FUNCTION_WORD && FUNCTION_WORDS.has(word);
}

export function pluralsOf(term: string): string[] {
  const headEnd = endOfHead(term);
  const inHead = headEnd < term.length ? pluralsOf(term.slice(0, headEnd)).map((one) => one + term.slice(headEnd)) : [];
  if (term.startsWith(' of ', headEnd)) return inHead;
  // With a preposition, either word may take the plural: "vehicles in transit", but "sign in pages".
  return inHead.length > 0 ? [...inHead, ...withLastWordPlural(term)] : withLastWordPlural(term);
}

/** Where the words before a phrase's first preposition end. The plural goes there: "rules of thumb". */
export function endOfHead(phrase: string): number {
  return / (?:of|in|on|at|for|to|by|per) \S/.exec(phrase)?.index ?? phrase.length;
}

function withLastWordPlural(term: string): string[] {
  let start = term.length;
  while (isWordAt(term, start - 1)) start--;
  // Setting this bit puts an ASCII letter in lower case. Only a word that ends in a to z gets a plural.
  const last = term.charCodeAt(term.length - 1) | 32;
  if (term.length - start < 2 || last < 97 || last > 122) return [];

  const word = term.slice(start);
  const lower = word.toLowerCase();
  if (word !== lower && isAcronym(word)) return [term + 's'];
  const irregular = irregularPlurals.get(lower);
  if (irregular) return irregular.map((plural) => term.slice(0, start + 1) + plural.slice(1));
  switch (lower[lower.length - 1]) {
    case 's':
      if (lower.endsWith('sis')) return [term.slice(0, -2) + 'es'];
      return lower.endsWith('ss') || lower.endsWith('us') ? [term + 'es'] : [];
    case 'n':
      return lower.endsWith('man') && isMan(lower) ? [term.slice(0, -2) + 'en'] : [term + 's'];
    case 'x':
    case 'z':
      return [term + 'es'];
    case 'h':
      return [term + (/[cs]h$/.test(lower) ? 'es' : 's')];
    case 'y':
      return [/[aeiou]y$/.test(lower) ? term + 's' : term.slice(0, -1) + 'ies'];
    default:
      return WITHOUT_PLURAL.has(lower) ? [] : [term + 's'];
  }
}

function isMan(word: string): boolean {
  return !NOT_MEN.has(word) && isDictionaryWord(`${word.slice(0, -2)}en`);
}

export const singularOf: (word: string) => string = byWord(findSingular);

function findSingular(word: string): string {
  const irregular = irregularSingulars.get(word);
  if (irregular) return irregular;
  if (!word.endsWith('s') || word.length < 3) return word;
  const singulars = [
    word.replace(/(?<=ly|the|gno)ses$/, 'sis'),
    word.slice(0, -1),
    word.slice(0, -2),
    word.replace(/ies$/, 'y'),
  ].filter((singular) => pluralsOf(singular).includes(word));
  return singulars.find(isDictionaryWord) ?? (isDictionaryWord(word) ? word : (singulars[0] ?? word));
}
