import { either } from '../../../text/either';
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

/**
 * The signs that could start markup. Braces are left out, since `Red{nbsp}Hat` in a word list is meant as an attribute.
 */
const MARKS = lazy(() =>
  either(
    [
      /\+\+/,
      /(?:::|;;)(?!\S)/, // The marker of a description list
      /[+*`^~|[\]\\]/,
      /<(?=<)|\$(?=\$)/, // The first of a pair
      /_(?![\p{L}\d])|(?<![\p{L}\d])[_#]/u, // At the edge of a word
    ],
    'gu',
  ),
);

export function escape(words: string): string {
  return words.replace(MARKS(), (mark) => (mark in ATTRIBUTES ? `{${ATTRIBUTES[mark]}}` : `&#${mark.charCodeAt(0)};`));
}
