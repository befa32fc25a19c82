import { either } from './either';

const MARKDOWN_SYNTAX = either(
  [
    /[\\`*_[\]<>|~$]/,
    // The start of an entity
    /&(?=[#\w]+;)/,
    // The marker of a heading or of a list's item
    /^[#+-]|(?<=^\d+)\./,
  ],
  'g',
);

/** Escapes text, on one line, so that Markdown shows it literally. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(MARKDOWN_SYNTAX, '\\$&');
}

function percentEncode(character: string): string {
  return /[()'*]/.test(character)
    ? `%${character.charCodeAt(0).toString(16).toUpperCase()}`
    : encodeURIComponent(character);
}

/** A URL that cannot end a link, an attribute or a table cell early. */
export function encodeUrl(url: string): string {
  return url.replace(/[\s\p{Cc}()<>[\]{}"'`|\\*$^]/gu, percentEncode);
}

/** A file's path as a URL. Letters of any script stay readable. */
export function encodePath(path: string): string {
  return encodeUrl(path.replace(/[%#?&:]/g, percentEncode));
}

export function decodeUrl(url: string): string {
  if (!/[&\\%]/.test(url)) return url;
  return url
    .replaceAll('&amp;', '&')
    .replace(/\\([!-/:-@[-`{-~])/g, '$1')
    .replace(/(?:%[\da-f]{2})+/gi, (bytes) => new URLSearchParams(`=${bytes}`).get('')!);
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
