/** The automaton reads Chinese, Japanese and Korean letter by letter, so the edges of their words are checked here. */
import type { Block } from '../documents/structure';
import type { Term } from '../glossary/concept';
import { acrossMarkup } from '../language/across-markup';
import { fitOf } from '../language/by-script';
import type { Language } from '../language/language';
import { surrounded } from '../language/writing';
import { scriptAt } from '../text/cjk';
import type { Span } from '../text/span';
import { placeOf } from './place';

/** A term this long is a compound itself, and keeps its meaning in a longer one. */
const LONG_TERM = 8;

/** Whether a match is a word of its own. It is not inside another word: ログ in ブログ, or 로그 in 로그인. */
export function standsAsWord(text: string, span: Span, terms: readonly Term[], language: Language): boolean {
  if (!hasCjkEdge(text, span)) return true;
  if (isTwoWords(text, span, terms)) return false;
  const touches = scriptAt(text, span.start - 1) ?? scriptAt(text, span.end);
  return !touches || fitOf(surrounded(text, span), language) !== 'inside';
}

/** Whether a match is only a part of a compound: サービス in サービス提供者, or 服务 in 服务器. */
export function isInCompound(text: string, block: Block, span: Span, language: Language): boolean {
  if (!hasCjkEdge(text, span)) return language.writing !== undefined && isInLatinPhrase(text, span);
  const found = acrossMarkup(placeOf(text, block, span));
  const fit = fitOf(found, language);
  return fit === 'compound' ? found.word.length < LONG_TERM : fit !== 'whole';
}

/** Whether a match is an ordinary word of a quoted phrase or a command: "service" in "as a service". */
function isInLatinPhrase(text: string, { start, end }: Span): boolean {
  const hasNeighbour = /[a-z] $/.test(text.substring(start - 2, start)) || /^ [a-z]/.test(text.slice(end, end + 2));
  return hasNeighbour && /^[a-z]+$/.test(text.slice(start, end));
}

function hasCjkEdge(text: string, { start, end }: Span): boolean {
  return (scriptAt(text, start) ?? scriptAt(text, end - 1)) !== undefined;
}

/** Spaces inside a term are optional, but two letters with a space between them are two words: 한 글 is not 한글. */
function isTwoWords(text: string, { start, end }: Span, terms: readonly Term[]): boolean {
  if (terms[0]?.key.length !== 2) return false;
  return /^\S+ \S+$/.test(text.slice(start, end)) && !terms.some(({ key }) => key.includes(' '));
}
