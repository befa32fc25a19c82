import { lazy } from '../../../text/lazy';

/** A backslash works only where markup would otherwise be read, so a sign is written as its attribute or entity. */
const ATTRIBUTES: Record<string, string> = {
  '++': 'pp',
  '::': 'two-colons',
  ';;': 'two-semicolons',
  '+': 'plus',
  '*': 'asterisk',
  '`': 'backtick',
  '^': 'caret',
  '~': 'tilde',
  '|': 'vbar',
  '[': 'startsb',
  ']': 'endsb',
  '\\': 'backslash',
};

/** An attribute in a word list's words, as in `Red{nbsp}Hat`, is meant as one, and stays. */
const MARKS = lazy(() => /\+\+|(?:::|;;)(?!\S)|[+*`^~|[\]\\]|<(?=<)|\$(?=\$)|_(?![\p{L}\d])|(?<![\p{L}\d])[_#]/gu);

export function escape(words: string): string {
  return words.replace(MARKS(), (mark) => (mark in ATTRIBUTES ? `{${ATTRIBUTES[mark]}}` : `&#${mark.charCodeAt(0)};`));
}
