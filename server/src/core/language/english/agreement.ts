import { capitalize, hasCapital, termKey } from '../../text/fold';
import { startsSentence } from '../../text/sentences';
import type { Edit } from '../../text/span';
import type { AgreementRules } from '../language';
import { isDictionaryWord } from './dictionary';
import { pluralsOf } from './grammar';
import { COLLECTIVE_NOUNS } from './words/grammar';

export const ENGLISH_AGREEMENT: AgreementRules = { inNumber, article, possessive };

function inNumber(name: string, term: string, plural: boolean): { words: string; sure: boolean } {
  const looksPlural = (phrase: string): boolean => /[^su]s$/.test(phrase) && pluralsOf(phrase).length === 0;
  if (!plural) return { words: name, sure: termKey(term) === termKey(name) || looksPlural(term) === looksPlural(name) };
  const [words = name, ...others] = pluralsOf(name);
  return isCountable(name) ? { words, sure: words !== name && others.length === 0 } : { words: name, sure: false };
}

function article(before: string, words: string, name: string): { edit?: Edit; sure: boolean } {
  const found = /(?<![\p{L}\d'’-])(an?)(?=\s[\s>*_"“]*$)/iu.exec(before);
  // In "plan A basket" the capital is a label, not an article.
  if (!found || (found[0] === 'A' && !startsSentence(before.slice(0, found.index)))) return { sure: true };
  const wanted = articleFor(words);
  const sure = wanted.sure && isCountable(name);
  if (found[0].toLowerCase() === wanted.article) return { sure };
  const text = hasCapital(found[0]) ? capitalize(wanted.article) : wanted.article;
  return { edit: { start: found.index, end: found.index + found[0].length, text }, sure };
}

/** "a" or "an", and whether the spelling settles it: "an SQL" and "a SQL" are both said. */
function articleFor(phrase: string): { article: 'a' | 'an'; sure: boolean } {
  const word = /^[\p{L}\d]*/u.exec(phrase)![0];
  if (/^[A-Z](?![a-z])/.test(word)) {
    const spelt = /^[AEFHILMNORSX]/.test(word);
    const said = word.length > 3 && /^.+[AEIOU]/.test(word) ? /^[AEIO]/.test(word) : spelt;
    return { article: said ? 'an' : 'a', sure: spelt === /^[AEIOU]/.test(word) };
  }
  if (/^(?:hour|honest|honou?r|heir|uni[dmn]|8)/i.test(word)) return { article: 'an', sure: true };
  if (/^(?:uni|us[aeu]|ut[io]|ur[ai]|ubi|eu|one$|once)/i.test(word)) return { article: 'a', sure: true };
  return { article: /^[aeiou]/i.test(word) ? 'an' : 'a', sure: /^[a-z]/i.test(word) && /[aeiouy]/i.test(word) };
}

/** Nouns such as "information" and "software" have no plural, and take no "a". */
function isCountable(name: string): boolean {
  const lastWord = termKey(name).split(' ').at(-1)!;
  const [plural] = pluralsOf(lastWord);
  if (COLLECTIVE_NOUNS.has(lastWord)) return false;
  return !plural || !isDictionaryWord(lastWord) || isDictionaryWord(plural);
}

function possessive(after: string, before: string, written: string, words: string, plural: boolean): [string, string] {
  const [ending, apostrophe] = /^(['’])(?:s(?!\p{L})|(?=\s))/u.exec(after) ?? [];
  const closesQuote = ending === apostrophe && (!written.endsWith('s') || /(?:^|\s)['‘][^'’]*$/.test(before));
  if (!ending || closesQuote) return ['', ''];
  const isPlural = plural || /[^su]s$/.test(words);
  const wanted = isPlural && words.endsWith('s') ? apostrophe! : `${apostrophe}s`;
  return wanted === ending ? ['', ''] : [ending, wanted];
}
