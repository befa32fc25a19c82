import { singularOf } from './grammar';
import type { Sentence } from './sentence';
import { verbsBehind } from './verbs';
import { NEUTRAL_DETERMINERS } from './words/classes';
import { FIXED_PHRASES, IDIOMS } from './words/idioms';

/** A set phrase, as the words before and after one of its words. */
export interface Phrase {
  /** The nearest word first. */
  before: string[];
  after: string[];
  /** Whether its first word is a verb, which may then be in any form. */
  isVerb: boolean;
  /** Whether the phrase names a kind of the word, so that the word keeps its meaning: "phone bill". */
  isKind: boolean;
}

const idioms = indexed(IDIOMS);
const fixedPhrases = indexed(FIXED_PHRASES);

export function idiomsOf(word: string): Phrase[] {
  return idioms.get(word) ?? [];
}

export function fixedPhrasesOf(word: string): Phrase[] {
  return fixedPhrases.get(word) ?? [];
}

/** Reads `>fit the _` or `=phone _`. */
export function parsePhrase(listed: string): Phrase {
  const words = listed.replace(/^[>=]/, '').split(' ');
  const own = words.indexOf('_');
  const [before, after] = [words.slice(0, own).reverse(), words.slice(own + 1)];
  return { before, after, isVerb: listed.startsWith('>'), isKind: listed.startsWith('=') };
}

/** Whether the words around the place are the rest of the phrase. */
export function standsIn(sentence: Sentence, { before, after, isVerb }: Phrase): boolean {
  for (let index = 0; index < before.length; index++)
    if (!isFormOf(sentence.at(-1 - index).word, before[index]!, isVerb && index === before.length - 1)) return false;
  if (after.length === 0) return true;
  // A possessive ending is skipped, as in "master's degree".
  const first = sentence.at(1).word === "'" ? 3 : 1;
  for (let index = 0; index < after.length; index++)
    if (!isFormOf(sentence.at(first + index).word, after[index]!, false)) return false;
  return true;
}

function isFormOf(word: string, listed: string, mayBeVerb: boolean): boolean {
  if (word === listed) return true;
  if (listed === "one's") return NEUTRAL_DETERMINERS.has(word);
  // Comparing first letters is cheap, and misses only forms such as "went".
  return word[0] === listed[0] && (singularOf(word) === listed || (mayBeVerb && verbsBehind(word).includes(listed)));
}

function indexed(list: string): Map<string, Phrase[]> {
  const phrases = new Map<string, Phrase[]>();
  for (const entry of list.split(',')) {
    const [before = '', word = '', after = ''] = entry.trim().split(/[[\]]/);
    phrases.set(word, [...(phrases.get(word) ?? []), parsePhrase(`${before}_${after}`)]);
  }
  return phrases;
}
