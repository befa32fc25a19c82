import { splitAttributes } from './heading-attributes';

/** Inline Markdown as the words that it shows. */
export function plainText(markdown: string): string {
  if (!/[`*_[\\<{~]/.test(markdown)) return markdown.trim();
  return splitAttributes(markdown.trim())
    .words.split(/(?<!`)`+([^`]+)`+/)
    .map((piece, index) =>
      index % 2 === 1
        ? piece
        : piece
            .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1')
            .replace(/!\[[^[\]]*\]\([^)[]*\)|\{#[\w-]+\}|<\/?(?:a|b|i|em|strong|code|span|dfn|img|br)\b[^<>]*>/g, '')
            .replace(/\[([^[\]]*)\]\([^)[]*\)/g, '$1')
            .replace(/(?<![\p{L}\d\\])(\*{1,3}|_{1,3}|~~)(?=\S)(.{1,1000}?)\1(?![\p{L}\d])/gu, '$2')
            .replace(/\\([!-/:-@[-`{-~])/g, '$1'),
    )
    .join('')
    .trim();
}
