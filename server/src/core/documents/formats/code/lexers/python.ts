import { blanked } from '../../../../text/span';
import type { CommentOrString } from '../../format';
import type { Lexed } from './lexer';
import { lezerLexer } from './lezer';
import { SKIM } from './skim';

/** The grammar wants a value after `yield`, and loses its way in the rest of the function without one. */
const BARE_YIELD = /\byield(?=[ \t]*[\r\n#)])/g;
const LONG_QUOTE = /^[ru]?(?:"""|''')/i;
const DEFINITION = /^[ \t]*(?:async[ \t]+)?(?:def|class)[ \t]/gm;
const SPACE = /\s*/y;
const END_OF_STATEMENT = /[ \t]*(?:[\r\n;]|$)/y;

const PYTHON = lezerLexer('python', {
  strings: ['String', 'FormatString'],
  quotes: /["']/,
});

export function lexPython(text: string, earlier?: unknown): Lexed {
  return withDocstrings(text, PYTHON(text.replace(BARE_YIELD, 'value'), earlier));
}

export function skimPython(text: string): Lexed {
  return withDocstrings(text, SKIM.python(text));
}

/**
 * Marks the docstrings as comments. A docstring is a string that is the whole first statement of a module, a class or a
 * function. We go by the tokens, since after one error the tree can lack every later function.
 */
function withDocstrings(text: string, lexed: Lexed): Lexed {
  const whole = { start: 0, end: text.length };
  const comments = lexed.lexemes.filter(({ isComment }) => isComment);
  const strings = lexed.lexemes.filter(({ isComment }) => !isComment);
  const code = blanked(blanked(text, whole, comments, ' '), whole, strings, '"');
  const firstStatements = new Set(bodiesIn(code).map((body) => endOfMatch(SPACE, code, body)));
  const isDocstring = ({ start, end }: CommentOrString): boolean =>
    firstStatements.has(start) &&
    LONG_QUOTE.test(text.slice(start, start + 4)) &&
    endOfMatch(END_OF_STATEMENT, code, end) > 0;
  for (const string of strings) string.isComment = isDocstring(string);
  return lexed;
}

/** Where the module starts, and the body of each definition: after the first colon outside brackets. */
function bodiesIn(code: string): number[] {
  const bodies = [0];
  let at = 0;
  for (const { index } of code.matchAll(DEFINITION)) {
    if (index < at) continue;
    at = index;
    for (let depth = 0; at < code.length && (depth > 0 || code[at] !== ':'); at++)
      depth += Number('([{'.includes(code[at]!)) - Number(')]}'.includes(code[at]!));
    bodies.push(at + 1);
  }
  return bodies;
}

/** The end of a sticky pattern's match at `offset`, or 0 if it does not match there. */
function endOfMatch(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : 0;
}
