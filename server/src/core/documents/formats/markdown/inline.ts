import { either } from '../../../text/either';
import type { InlinePiece } from '../../inline-piece';
import { splitAttributes } from './heading-attributes';

/** An escape, or a code span. */
const LITERAL = /\\([!-/:-@[-`{-~])|(?<!`)(`+)(?!`)([^]{1,2000}?)(?<!`)\2(?!`)/g;
/** A placeholder for an escape or a code span, while the markup around it is removed. */
const HELD = /\uE000(\d+)\uE001/;
/** Pandoc's `[words]{#id}`. */
const SPAN = /\[([^[\]]*)\]\{[#.][^{}]*\}/g;
const NOT_SHOWN = either(
  [
    /!\[[^[\]]*\]\([^)[]*\)/, // A picture
    /\{#[\w-]+\}/, // An anchor
    /<\/?(?:a|b|i|em|strong|code|span|dfn|img|br)\b[^<>]*>/,
  ],
  'g',
);
const WIKI_LINK = /\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g;
const LINK = /\[([^[\]]*)\]\((?:[^()[]|\([^()[]*\))*\)/g;
/** Asterisks make emphasis even inside a word. */
const ASTERISKS = /(\*{1,3})(?=[^\s*])(.{1,1000}?)(?<![\s*])\1/g;

/** Inline Markdown as the words that it shows. */
export function plainText(markdown: string): string {
  if (!/[`*_[\\<{~]/.test(markdown)) return markdown.trim();
  return markdownInline(markdown)
    .map(({ text }) => text)
    .join('')
    .trim();
}

export function markdownInline(markdown: string): InlinePiece[] {
  const held: InlinePiece[] = [];
  const hold = (_: string, escaped?: string, marks?: string, code = ''): string => {
    const text = escaped ?? (marks!.length > 1 ? code.replace(/^ (.+) $/, '$1') : code);
    return `\uE000${held.push({ text, isCode: escaped === undefined }) - 1}\uE001`;
  };
  return splitAttributes(markdown.trim().replace(SPAN, '$1'))
    .words.replace(LITERAL, hold)
    .replace(WIKI_LINK, '$1')
    .replace(NOT_SHOWN, '')
    .replace(LINK, '$1')
    .replace(ASTERISKS, '$2')
    .replace(/(?<![\p{L}\d])(\*{1,3}|_{1,3}|~~)(?=\S)(.{1,1000}?)\1(?![\p{L}\d])/gu, '$2')
    .split(HELD)
    .map((piece, index) => (index % 2 === 1 ? (held[Number(piece)] ?? { text: '' }) : { text: piece }));
}
