import { isWordAt } from '../../text/characters';
import { isAcronym } from '../../text/fold';
import { isDictionaryWord } from './dictionary';
import { FUNCTION_WORDS, IRREGULAR_PLURALS, WITHOUT_PLURAL } from './words/grammar';

const LONGEST_FUNCTION_WORD = Math.max(...Array.from(FUNCTION_WORDS, (word) => word.length));
const irregularPlurals = new Map(Object.entries(IRREGULAR_PLURALS));

export function isFunctionWord(word: string): boolean {
  return word.length <= LONGEST_FUNCTION_WORD && FUNCTION_WORDS.has(word);
}

export function pluralsOf(term: string): string[] {
  const preposition = term.indexOf(' of ');
  if (preposition > 0) return pluralsOf(term.slice(0, preposition)).map((head) => head + term.slice(preposition));
  let start = term.length;
  while (isWordAt(term, start - 1)) start--;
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

export function singularOf(word: string): string {
  if (word === 'children') return 'child';
  if (!word.endsWith('s') || word.length < 3) return word;
  const singulars = [word.slice(0, -1), word.slice(0, -2), word.replace(/ies$/, 'y')].filter((singular) =>
    pluralsOf(singular).includes(word),
  );
  return singulars.find(isDictionaryWord) ?? (isDictionaryWord(word) ? word : (singulars[0] ?? word));
}
