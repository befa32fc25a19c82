/** The words that reStructuredText's inline markup shows. */
import type { InlinePiece } from '../../inline-piece';
import { labelOf, roleAsWords } from './roles';
import { tokensOf, type Token } from './tokens';

/** The text of each `|name|`. */
export type Substitutions = ReadonlyMap<string, string>;

export function rstInline(text: string, substitutions?: Substitutions): InlinePiece[] {
  let done = 0;
  const pieces = tokensOf(text).flatMap((token) => {
    const before = text.slice(done, token.start);
    done = token.end;
    return [{ text: before }, ...shownBy(token, text.slice(token.content.start, token.content.end), substitutions)];
  });
  return [...pieces, { text: text.slice(done) }];
}

function shownBy({ kind, role = '' }: Token, content: string, substitutions?: Substitutions): InlinePiece[] {
  switch (kind) {
    case 'literal':
      return [{ text: content, isCode: true }];
    case 'role':
      return [roleAsWords(role, content)];
    case 'reference':
    case 'anonymous':
      return [{ text: labelOf(content) }];
    case 'substitution':
      return rstInline(substitutions?.get(content) ?? content);
    case 'footnote':
      return /^(?:[#*]|\d+$)/.test(content) ? [] : [{ text: `[${content}]` }];
    default:
      return [{ text: content.replace(/\\(\S?)\s?/g, (escape, sign: string) => sign && escape.slice(1)).trim() }];
  }
}
