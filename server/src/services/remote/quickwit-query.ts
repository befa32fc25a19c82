/** A query in Quickwit's language, in which the user's text is only ever a quoted value. */
import type { Query } from '../../core/search/query';
import type { Keeps } from './remote-haystack';
import { knownText } from './sieve';

export interface QuickwitQuery {
  /** Empty if there is nothing to ask. */
  source: string;
  /** The words and phrases that a record must contain. */
  sought: string[];
  /** Checks the order of each phrase's words. */
  keeps?: Keeps;
}

interface Term {
  field?: string;
  text: string;
  isPhrase: boolean;
}

/** `level:`. The colon of a URL, a Windows drive or a `module::path` does not end a field. */
const FIELD = /([a-z_][\w.]*):(?![:/\\])/;
/** In straight or curly quotes. The closing quote may be missing at the end of the query. */
const PHRASE = /["“]([^"“”]+)(?:["”]|$)/;
const WORD = /(\S+)/;
const TERM = new RegExp(`(?:${FIELD.source})?(?:${PHRASE.source}|${WORD.source})`, 'gi');

export function quickwitQuery({ text, excluded }: Query): QuickwitQuery {
  const typed = termsOf(text);
  // Quickwit indexes no punctuation, and a term without a word would match no record at all.
  const worded = typed.filter((term) => term.field || wordsOf(term.text).length > 0);
  const terms = worded.length > 0 ? worded : typed;
  // Send only single excluded words. For a phrase, Quickwit would drop any record with all its words, in whatever
  // order.
  const unwanted = excluded
    .filter((one) => !/\s/.test(one))
    .flatMap(termsOf)
    .filter((term) => term.field || wordsOf(term.text)[0] === term.text);
  const phrases = terms
    .filter((term) => term.isPhrase && wordsOf(term.text).length > 1)
    .map((term) => inRow(term.text));
  const keeps: Keeps = (document) => phrases.every((phrase) => inRow(knownText(document)).includes(phrase));
  return {
    source: terms.length > 0 ? [...terms.map(quoted), ...unwanted.map((term) => `-${quoted(term)}`)].join(' ') : '',
    sought: terms.map((term) => term.text),
    keeps: phrases.length > 0 ? keeps : undefined,
  };
}

function termsOf(text: string): Term[] {
  return [...text.matchAll(TERM)].map(([, field, phrase, word]) => ({
    field,
    text: phrase ?? word!,
    isPhrase: !!phrase,
  }));
}

/** Single quotes ask for all the words. Double quotes would ask for a phrase, which a field refuses by default. */
function quoted({ field, text }: Term): string {
  return `${field ? `${field}:` : ''}'${text.replace(/['\\]/g, '\\$&')}'`;
}

function inRow(text: string): string {
  return wordsOf(text.toLowerCase()).join(' ');
}

/** Splits a text into words as Quickwit's default tokenizer does. */
function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
