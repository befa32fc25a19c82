/** Finds where MDX's JavaScript and JSX end. Each function returns the offset after the end, or -1 if there is none. */
import { DEEPEST } from '../../../../text/nesting';

const CLOSERS: Partial<Record<string, string>> = { '{': '}', '(': ')', '[': ']' };
const WORD_OR_STRING = /[\p{L}\d_$]+|"(?:[^"\\\n]|\\[^]){0,9999}"|'(?:[^'\\\n]|\\[^]){0,9999}'|\\[^]/uy;
const REGULAR_EXPRESSION = /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,99}\]){1,299}\//y;
const BLANK_LINE = /\n[ \t]*(?:\n|$)/y;
/** The tokens that a value must follow. After one, `/` starts a regular expression and `<` an element. */
const BEFORE_VALUE = /^(?:[-+*/%=<>&|^!~?:;,]?|return|default|yield|await|case)$/;

/** The end of a run of `import` and `export` statements. An unfinished statement continues past a blank line. */
export function endOfModule(text: string, start: number): number {
  return endOfCode(text, start, undefined, 0);
}

/** The end of the expression whose opening brace is at `start`. */
export function endOfExpression(text: string, start: number, depth = 0): number {
  return endOfCode(text, start + 1, '}', depth + 1);
}

/** The end of the tag, with its props, whose `<` is at `start`. */
export function endOfTag(text: string, start: number, depth = 0): number {
  let followsEquals = false;
  for (let at = start + 1; at > 0 && at < text.length && text[at] !== '<';) {
    const character = text[at]!;
    if (character === '>') return at + 1;
    if (character === '{') at = endOfExpression(text, at, depth);
    else if (followsEquals && (character === '"' || character === "'")) at = text.indexOf(character, at + 1) + 1;
    else at++;
    if (character > ' ') followsEquals = character === '=';
  }
  return -1;
}

function endOfCode(text: string, start: number, closer: string | undefined, depth: number): number {
  if (depth > DEEPEST) return -1;
  let last = '';
  let at = start;
  while (at < text.length) {
    const character = text[at]!;
    if (character === closer) return at + 1;
    if (!closer && endOfMatch(BLANK_LINE, text, at) && !/^[=>,]$/.test(last)) return at;
    let end = endOfSpace(text, at);
    if (end === at) {
      end = endOfToken(text, at, last, depth);
      last = text.slice(at, end);
    }
    if (end < 0) return -1;
    at = end;
  }
  return closer ? -1 : at;
}

/** The end of a space or a comment, or `at` if there is neither. */
function endOfSpace(text: string, at: number): number {
  if (text[at]! <= ' ') return at + 1;
  if (!text.startsWith('/*', at)) return endOfMatch(/\/\/.*/y, text, at) ?? at;
  const close = text.indexOf('*/', at + 2);
  return close < 0 ? -1 : close + 2;
}

function endOfToken(text: string, at: number, last: string, depth: number): number {
  const character = text[at]!;
  if (CLOSERS[character]) return endOfCode(text, at + 1, CLOSERS[character], depth + 1);
  if ('})]'.includes(character)) return -1;
  if (character === '`') return endOfTemplate(text, at, depth);
  if (character === '/' && BEFORE_VALUE.test(last)) return endOfMatch(REGULAR_EXPRESSION, text, at) ?? at + 1;
  if (endOfMatch(/<[a-z>]/iy, text, at) && last !== '<' && BEFORE_VALUE.test(last))
    return endOfElement(text, at, depth);
  return endOfMatch(WORD_OR_STRING, text, at) ?? at + 1;
}

function endOfTemplate(text: string, start: number, depth: number): number {
  for (let at = start + 1; at > 0 && at < text.length;) {
    if (text[at] === '`') return at + 1;
    at = text.startsWith('${', at) ? endOfExpression(text, at + 1, depth) : at + (text[at] === '\\' ? 2 : 1);
  }
  return -1;
}

/** The end of a JSX element. Between its tags, quotes and brackets are only text. */
function endOfElement(text: string, start: number, depth: number): number {
  let open = 0;
  for (let at = start; at >= 0 && at < text.length;) {
    if (text[at] === '{') at = endOfExpression(text, at, depth);
    else if (text[at] !== '<') at++;
    else {
      const closes = text[at + 1] === '/';
      at = endOfTag(text, at, depth);
      open += closes ? -1 : Number(text[at - 2] !== '/');
      if (open === 0) return at;
    }
  }
  return -1;
}

function endOfMatch(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}
