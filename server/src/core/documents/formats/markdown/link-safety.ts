import { isLetterAt, isSpaceAt } from '../../../text/characters';
import type { Span } from '../../../text/span';

const EMPHASIS = /[*_~]/;
const LONGEST_SEARCHED = 5000;

/**
 * Whether brackets around `span` leave the rest of its block rendering as it did. A link puts punctuation where
 * there were letters, and Markdown reads the neighbours of punctuation differently.
 */
export function canWrapInLink(text: string, span: Span, block: Span): boolean {
  const label = text.slice(span.start, span.end);
  const isCode = label.startsWith('`');
  if (isCode ? /[[\]|]/.test(label) : /[[\]<|\\`*~]|(?<![\p{L}\d])_|_(?![\p{L}\d])/u.test(label)) return false;
  // `![` is an image, `\[` a plain bracket, `][` a reference, `^[` a footnote, and `[[` a wiki link.
  if (span.start > block.start && /[!\\[\]^<]/.test(text[span.start - 1]!)) return false;
  const before = text.slice(Math.max(block.start, span.start - 20), span.start);
  // MkDocs reads `[a] [b]` as one reference, and Hugo picks a curly quote by the letter after it, except in "l'API".
  const isElided = /\p{L}'$/u.test(before) && /^\p{L}/u.test(label);
  if (!isElided && /\](?: |\r?\n[ \t>]*)$|'$|\S"$/.test(before)) return false;
  // An address that directly follows the word would become a link.
  if (/^(?:https?:|www\.)/i.test(text.slice(span.end, span.end + 6))) return false;
  // Braces after a link are its attributes.
  if (span.end < block.end && /[\]{]/.test(text[span.end]!)) return false;
  // `[$a](…) and [$b]` is a formula to some renderers.
  const touchesDollar = !isCode && text.slice(Math.max(0, span.start - 1), span.end + 1).includes('$');
  if (touchesDollar && mayHoldFormula(text, block)) return false;
  return keepsEmphasis(text, span, block);
}

/** A long block is assumed to hold one, since the search would be repeated for each term in it. */
function mayHoldFormula(text: string, { start, end }: Span): boolean {
  return end - start > LONGEST_SEARCHED || /\$[^]*\$/.test(text.slice(start, end).replace(/`[^`]*`/g, ''));
}

function keepsEmphasis(text: string, span: Span, block: Span): boolean {
  let { start, end } = span;
  while (start > block.start && EMPHASIS.test(text[start - 1]!)) start--;
  while (end < block.end && EMPHASIS.test(text[end]!)) end++;
  const [opening, closing] = [text.slice(start, span.start), text.slice(span.end, end)];
  const spaceBefore = start === block.start || isSpaceAt(text, start - 1);
  const spaceAfter = end === block.end || isSpaceAt(text, end);
  // A run of marks with a space on its far side can only open, or only close, whatever follows it.
  if ((opening === '' || (spaceBefore && isUniform(opening))) && (closing === '' || (spaceAfter && isUniform(closing))))
    return true;
  // Next to the link's brackets, a run can both open and close. That is harmless if the two runs can pair only with
  // each other.
  if (opening !== closing || !isUniform(opening) || isLetterAt(text, start - 1) || isLetterAt(text, end)) return false;
  if (!isLetterAt(text, span.start) || !isLetterAt(text, span.end - 1)) return false;
  const outside = `${text[start - 1] ?? ' '}${text[end] ?? ' '}`;
  const before = text
    .slice(block.start, start)
    .replace(/(?<=^|\s)(\*\*?|__?|~~)[\p{L}\d][\p{L}\d ]*(?<! )\1(?=[\s,.;:])/gu, '');
  return /^[\s!-[\]-~]+$/.test(outside) && !before.includes(opening[0]!);
}

function isUniform(marks: string): boolean {
  return /^(.)\1*$/.test(marks);
}
