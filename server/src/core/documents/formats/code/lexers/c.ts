import { blanked, overlapping, shifted, spansOf, type Span } from '../../../../text/span';
import type { Lexed } from './lexer';
import { lezerLexer } from './lezer';
import { guessingLexer } from './marks';

const DIRECTIVE = /^[ \t]*#[ \t]*(?:define|pragma|error|warning|if|elif)\b(?:.*\\\r?\n)*.*/gm;

const C_AND_CPP = lezerLexer('cpp', { strings: ['String', 'RawString', 'CharLiteral'], quotes: /"/ });
const IN_DIRECTIVE = guessingLexer({ line: ['//'], block: [['/*', '*/']] });

/**
 * Lexes C and C++. The grammar ends a directive at its first comment mark, even one in a string, so marks in the middle
 * of a directive are hidden from it.
 */
export function lexC(text: string, earlier?: unknown): Lexed {
  const inner = Array.from(text.matchAll(DIRECTIVE)).flatMap(({ 0: directive, index }) =>
    IN_DIRECTIVE(directive)
      .lexemes.filter(({ start, end, isComment }) =>
        isComment ? end < directive.trimEnd().length : /\/[/*]/.test(directive.slice(start, end)),
      )
      .map((lexeme) => shifted(lexeme, index)),
  );
  const marks = inner.flatMap(({ start, end }): Span[] => spansOf(text.slice(start, end), start, /(?<!\*)\/(?=[/*])/g));
  const { lexemes, doubts, state } = C_AND_CPP(blanked(text, { start: 0, end: text.length }, marks, '_'), earlier);
  const hidden = inner.filter((lexeme) => overlapping(lexemes, lexeme).length === 0);
  return { lexemes: lexemes.concat(hidden).sort((a, b) => a.start - b.start), doubts: [...hidden, ...doubts], state };
}
