/** The automaton reads Chinese, Japanese and Korean letter by letter, so the edges of their words are checked here. */
import type { Term } from '../glossary/concept';
import { fitAt } from '../language/by-script';
import type { Language } from '../language/language';
import { scriptAt } from '../text/cjk';
import type { Span } from '../text/span';

/** A term this long is a compound itself, and keeps its meaning in a longer one. */
const LONG_TERM = 8;

/** False inside another word: ログ in ブログ, or 로그 in 로그인. */
export function standsAsWord(text: string, span: Span, terms: readonly Term[], language: Language): boolean {
  return !isTwoWords(text, span, terms) && fitAt(text, span, language) !== 'inside';
}

/** Whether it is only a part of what the sentence speaks of: サービス in サービス提供者, or 服务 in 服务器. */
export function isInCompound(text: string, span: Span, term: Term, language: Language): boolean {
  const fit = fitAt(text, span, language);
  return fit === 'doubtful' || (fit === 'compound' && term.key.length < LONG_TERM);
}

/** Spaces inside a term come and go, but two letters with a space between them are two words: 한 글 is not 한글. */
function isTwoWords(text: string, { start, end }: Span, terms: readonly Term[]): boolean {
  if (!scriptAt(text, start) || terms[0]?.key.length !== 2) return false;
  return /^\S+ \S+$/.test(text.slice(start, end)) && !terms.some(({ key }) => key.includes(' '));
}
