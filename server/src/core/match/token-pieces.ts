import type { Language, UsageRules } from '../language/language';
import { CharacterClass, classAt, isLetterAt, isWordAt } from '../text/characters';
import { scriptAt } from '../text/cjk';
import { either } from '../text/either';
import type { Span } from '../text/span';

const GLUE = /[-_./\\@=&*~+:]/;
const SIGIL = /[$@#%]/;
const CODE_PREFIX = either([
  /(?:^|[\s(])[-.]$/, // -bill, .bill
  /(?:^|[\s(,|'"[])--$/, // --bill
  /::$/, // fleet::bill
]);

/**
 * Whether the span is only a part of a longer token: `vite.config.js`, `flex-basis`, `#bill`, `--bill`, `bill()`,
 * `bill/`, `bill="7"`, `fleet:bill:42` or "won't".
 */
export function isPieceOfToken(text: string, { start, end }: Span, { usage }: Language): boolean {
  if (classAt(text, start - 1) === CharacterClass.Word && classAt(text, start) !== CharacterClass.Unspaced) return true;
  if (isWordAt(text, start)) {
    const sign = text[start - 1] ?? ' ';
    if (sign !== ' ' && gluesOnLeft(text, start, sign, usage)) return true;
  }
  if (gluesCjk(text, start - 1) || gluesCjk(text, end)) return true;
  if (scriptAt(text, start) && /[#@\\]/.test(text[start - 1] ?? '')) return true;
  if (scriptAt(text, end - 1)) return text.startsWith('()', end);
  if (!isWordAt(text, end - 1) || text[end] === ' ') return false;
  const after = text.slice(end, end + 4);
  if (after[0] === '(' && !usage.hasOptionalPlural(after)) return true;
  if (/^(?:::|\/(?:\s|$)|\+\+|#|=(?!=))/.test(after) || usage.isContracted(after)) return true;
  const glueLength = /^(?:\*+|~+|_+|.)/.exec(after)?.[0].length ?? 0;
  return isWordAt(text, end) || (GLUE.test(after[0] ?? '') && isWordAt(text, end + glueLength));
}

/**
 * Whether a sign joins Chinese, Japanese or Korean words into a name. Such prose has signs right beside its words, so
 * only a few count: `請求書.pdf`, `docs/請求書`.
 */
function gluesCjk(text: string, index: number): boolean {
  const sign = text[index];
  if (sign !== '_' && sign !== '.' && sign !== '/') return false;
  const [left, right] = [scriptAt(text, index - 1), scriptAt(text, index + 1)];
  if (sign === '_') return (left ?? right) !== undefined && isLetterAt(text, index - 1) && isLetterAt(text, index + 1);
  const other = sign === '.' ? left && text[index + 1] : right && text[index - 1];
  return /[a-z]/.test(other ?? '');
}

function gluesOnLeft(text: string, start: number, sign: string, usage: UsageRules): boolean {
  if (sign === "'" || sign === '’') return usage.isContractedEnding(text.substring(start - 2, start + 3));
  if (SIGIL.test(sign) || sign === '/' || sign === '\\') return true;
  const before = text.slice(Math.max(0, start - 4), start);
  if (CODE_PREFIX.test(before)) return true;
  const glueLength = /(?:\*+|~+|_+|.)$/.exec(before)?.[0].length ?? 0;
  return GLUE.test(sign) && isWordAt(text, start - glueLength - 1);
}

/**
 * Widens the span over a suffix after a straight apostrophe, as in "API'den". After a link, sites would turn the
 * apostrophe into a quotation mark.
 */
export function withSuffix<T extends Span>(text: string, span: T, { inflection, usage }: Language): T {
  const suffix = inflection && /^'\p{Ll}+/u.exec(text.slice(span.end, span.end + 30))?.[0];
  const isSuffix = suffix && usage.isContractedEnding(text.slice(span.end - 1, span.end + 4));
  return isSuffix ? { ...span, end: span.end + suffix.length } : span;
}

/**
 * The span with the word that is joined to it on each side, if `belongs` says that they are prose together.
 * "Javascript-based" and "master/slave" are, and `javascript-api` is not.
 */
export function withJoinedWords(
  text: string,
  { start, end }: Span,
  belongs: (word: string, joint: string, side: 'before' | 'after') => boolean,
): Span {
  const isJoint = (index: number): boolean => text[index] === '-' || text[index] === '/';
  const before =
    isJoint(start - 1) && /[\p{sc=Latin}\p{sc=Cyrillic}]+$/u.exec(text.slice(Math.max(0, start - 20), start - 1))?.[0];
  const after = isJoint(end) && /^[\p{sc=Latin}\p{sc=Cyrillic}]+/u.exec(text.slice(end + 1, end + 20))?.[0];
  return {
    start: before && belongs(before, text[start - 1]!, 'before') ? start - before.length - 1 : start,
    end: after && belongs(after, text[end]!, 'after') ? end + after.length + 1 : end,
  };
}
