/** A sentence as a list of words and marks, and the few questions that the rules ask of such a list. */
import { either } from '../../../text/either';
import { foldCase } from '../../../text/fold';
import type { Span } from '../../../text/span';
import { withoutS } from '../word-class';
import { verbsBehind } from '../verbs';
import { CHECKING, MAKING } from '../words/checklist-answers';

export type Words = readonly string[];

const TOKEN = either(
  [
    // A word, such as "didn't" or "n/a"
    /[\p{L}\d]+(?:['/][\p{L}\d]+)*/u,
    // A run of `NOT_WORDS`
    /\ufffc+/,
    // Any one mark. Hyphens count only between spaces, as a dash.
    /[^\s-]|(?<!\S)-+(?!\S)/,
  ],
  'gu',
);
const SILENT_MARKS = new Set('.!?…"“”\'‘*_~`)[]>\ufe0f');
const CLAUSE_ENDS = new Set([...',;:(—–-', 'but', 'though', 'although', 'so', 'because', 'since', 'which', 'while']);
const IRREGULAR: Record<string, Words> = { "won't": ['will', 'not'], "can't": ['can', 'not'], cannot: ['can', 'not'] };
const ENDINGS = Object.entries({ "n't": 'not', "'ll": 'will', "'ve": 'have', "'m": 'am', "'re": 'are', "'s": 'is' });
/** How many characters are read on each side of an item. Words further away are not about it. */
const REACH = 200;

/** The words and marks of a text, in lower case and with contractions spelt out. */
export function wordsOf(text: string): Words {
  return (foldCase(text).match(TOKEN) ?? []).filter((token) => !SILENT_MARKS.has(token)).flatMap(speltOut);
}

export function wordsAround(sentence: string, { start, end }: Span): { before: Words; after: Words } {
  return {
    before: wordsOf(sentence.slice(Math.max(0, start - REACH), start)),
    after: wordsOf(sentence.slice(end, end + REACH)),
  };
}

function speltOut(word: string): Words {
  if (Object.hasOwn(IRREGULAR, word)) return IRREGULAR[word]!;
  const [ending, full] = ENDINGS.find(([short]) => word.endsWith(short)) ?? [];
  return ending ? [word.slice(0, -ending.length), full!] : [word];
}

export function endsClause(word: string): boolean {
  return CLAUSE_ENDS.has(word);
}

export function firstClause(words: Words): Words {
  const end = words.findIndex(endsClause);
  return end < 0 ? words : words.slice(0, end);
}

export function lastClause(words: Words): Words {
  return words.slice(words.findLastIndex(endsClause) + 1);
}

/** Drops the leading words for which `skips` is true. */
export function skipping(words: Words, skips: (word: string) => boolean): Words {
  const first = words.findIndex((word) => !skips(word));
  return first < 0 ? [] : words.slice(first);
}

/** The words after the opening phrase, or undefined if they start with none of `phrases`. */
export function afterPhrase(words: Words, phrases: Words[]): Words | undefined {
  const phrase = phrases.find((one) => standsAt(words, one, 0));
  return phrase && words.slice(phrase.length);
}

export function opensWith(words: Words, phrases: Words[]): boolean {
  return afterPhrase(words, phrases) !== undefined;
}

export function endsWith(words: Words, phrases: Words[]): boolean {
  return phrases.some((phrase) => standsAt(words, phrase, words.length - phrase.length));
}

export function isPhrase(words: Words, phrases: Words[]): boolean {
  return phrases.some((phrase) => phrase.length === words.length && standsAt(words, phrase, 0));
}

export function hasPhrase(words: Words, phrases: Words[]): boolean {
  return words.some((_, at) => phrases.some((phrase) => standsAt(words, phrase, at)));
}

function standsAt(words: Words, phrase: Words, at: number): boolean {
  return phrase.every((word, index) => words[at + index] === word);
}

/** The verbs that a word may be a form of, itself first. */
export function plainForms(word: string): string[] {
  return [word, ...verbsBehind(word), withoutS(word) ?? word];
}

export function isFormOf(word: string | undefined, verbs: ReadonlySet<string>): boolean {
  return word !== undefined && plainForms(word).some((verb) => verbs.has(verb));
}

/** Whether the word is a verb for working on an item, such as "add" or "check". */
export function isChore(word: string | undefined): boolean {
  return word === 'run' || isFormOf(word, MAKING) || isFormOf(word, CHECKING);
}
