import { singularOf } from './grammar';
import type { Sentence } from './sentence';
import { verbsBehind } from './verbs';
import { NEUTRAL_DETERMINERS } from './words/classes';
import { FIXED_PHRASES, IDIOMS } from './words/idioms';

/** A phrase, as seen from one of its words. */
export interface Phrase {
  /** The nearest word first. */
  before: string[];
  after: string[];
  /** Whether its first word is a verb, which takes any form. */
  isVerb: boolean;
  /** Whether it names a kind of the word, which thus keeps its meaning: "phone bill". */
  isKind: boolean;
}

const idioms = byWord(IDIOMS);
const fixedPhrases = byWord(FIXED_PHRASES);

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
  const isAt = (distance: number, listed: string): boolean => {
    const { word } = sentence.at(distance);
    if (word === listed) return true;
    if (listed === "one's") return NEUTRAL_DETERMINERS.has(word);
    // The cheap test first: a form keeps the first letter of its word, but for "went".
    if (word[0] !== listed[0]) return false;
    const mayBeVerb = isVerb && distance === -before.length;
    return singularOf(word) === listed || (mayBeVerb && verbsBehind(word).includes(listed));
  };
  const possessive = sentence.at(1).text === "'" || sentence.at(1).text === '’' ? 2 : 0;
  return (
    before.every((listed, index) => isAt(-1 - index, listed)) &&
    after.every((listed, index) => isAt(1 + possessive + index, listed))
  );
}

function byWord(list: string): Map<string, Phrase[]> {
  const phrases = new Map<string, Phrase[]>();
  for (const entry of list.split(',')) {
    const [before = '', word = '', after = ''] = entry.trim().split(/[[\]]/);
    phrases.set(word, [...(phrases.get(word) ?? []), parsePhrase(`${before}_${after}`)]);
  }
  return phrases;
}
