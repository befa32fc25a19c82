import { subtract } from '../../../text/span';
import { addressesIn, proseBlock } from '../../not-prose';
import type { Structure } from '../../structure';
import type { CommentOrString } from '../format';
import type { CodeSyntax } from './syntax';

/** Code inside a comment: an example, and the type or name after a tag such as `@param` or `:param`. */
const CODE_IN_COMMENT =
  /@example\b[^]*?(?=^[ \t*/]*@[a-z]|(?![^]))|```[^]*?(?:```|(?![^]))|>>> .*|(?<!\w)[@\\](?:t?param(?:\[\w+\])?|arg|argument|prop|property|typedef|template|throws|see|callback)\b[ \t]*(?:\{.{0,300}\}[ \t]*)?\S*|@\w+(?: \{.{0,300}\})?|:(?:param|type|raises) [^:\n]*:/gm;

export function codeStructure(text: string, syntax: CodeSyntax): Partial<Structure> {
  const notCode = commentsAndStrings(text, syntax);
  const comments = notCode.filter(({ isComment }) => isComment);
  const blocks = comments.map(({ start, end }) => {
    const opener = /^(?:<!--|"""|'''|[/*#!-]+)/.exec(text.slice(start, end))![0];
    return proseBlock(text, { start: start + opener.length, end }, CODE_IN_COMMENT);
  });
  return { blocks, comments, code: subtract({ start: 0, end: text.length }, addressesIn(text, 0).concat(notCode)) };
}

export function commentsAndStrings(text: string, syntax: CodeSyntax): CommentOrString[] {
  return Array.from(text.matchAll(syntax.commentOrString), ({ 0: found, 1: comment, index }) => ({
    start: index,
    end: index + found.length,
    isComment: comment !== undefined,
  }));
}
