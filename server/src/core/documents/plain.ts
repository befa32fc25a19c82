/** The prose in plain text, commit messages and code. */
import { spansOf, subtract, type Span } from '../text/span';
import type { CodeSyntax } from './code-syntax';
import { addressesIn, backtickSpansIn } from './not-prose';
import type { Block, Structure } from './structure';

/** Lines up to a blank line or the next bullet. */
const PARAGRAPH = /\S.*(?:\r?\n(?![ \t]*(?:[-*+] |#))[ \t]*\S.*)*/g;
const MARKER = /^(?:(#{1,6}) +|[-*+] +(?:\[([ xX])\] +)?)/;
const TOOL_COMMENT = /(?:terraphim-ignore|eslint-|@ts-|noqa|prettier-ignore).*|\{@\w+[^}]*\}/g;
/** Code inside a comment: an example, and the type or name after a tag such as `@param` or `:param`. */
const CODE_IN_COMMENT =
  /@example\b[^]*?(?=^[ \t*/]*@[a-z]|(?![^]))|```[^]*?(?:```|(?![^]))|>>> .*|(?<!\w)[@\\](?:t?param(?:\[\w+\])?|arg|argument|prop|property|typedef|template|throws|see|callback)\b[ \t]*(?:\{.{0,300}\}[ \t]*)?\S*|@\w+(?: \{.{0,300}\})?|:(?:param|type|raises) [^:\n]*:/gm;

export function textStructure(text: string, isCommit: boolean): Partial<Structure> {
  // Git drops comment lines, and the diff below the scissors.
  const comments = isCommit ? spansOf(text, 0, /^# -+ >8 -+[^]*|^#(?!#|\d).*/gm) : [];
  const codeBlocks = spansOf(text, 0, /^```[^]*?^```/gm);
  const blocks = subtract({ start: 0, end: text.length }, [...comments, ...codeBlocks])
    .flatMap((part) => spansOf(text.slice(part.start, part.end), part.start, PARAGRAPH))
    .flatMap((paragraph): Block[] => {
      const [marker = '', hashes, box] = MARKER.exec(text.slice(paragraph.start, paragraph.end)) ?? [];
      const start = paragraph.start + marker.length;
      if (!hashes)
        return [{ ...proseBlock(text, { start, end: paragraph.end }), ticked: box ? box !== ' ' : undefined }];
      const end = start + /.*/.exec(text.slice(start, paragraph.end))![0].length;
      const heading: Block = { ...proseBlock(text, { start, end }), kind: 'heading', level: hashes.length };
      return end < paragraph.end ? [heading, proseBlock(text, { start: end, end: paragraph.end })] : [heading];
    });
  return { blocks, comments, codeBlocks };
}

export function codeStructure(text: string, syntax: CodeSyntax): Partial<Structure> {
  const comments: Span[] = [];
  const notCode: Span[] = [];
  for (const { 0: found, 1: comment, index } of text.matchAll(syntax.commentOrString)) {
    const span = { start: index, end: index + found.length };
    notCode.push(span);
    if (comment) comments.push(span);
  }
  const blocks = comments.map(({ start, end }) => {
    const opener = /^(?:<!--|"""|'''|[/*#!-]+)/.exec(text.slice(start, end))![0];
    return proseBlock(text, { start: start + opener.length, end }, CODE_IN_COMMENT);
  });
  return { blocks, comments, code: subtract({ start: 0, end: text.length }, notCode.concat(addressesIn(text, 0))) };
}

function proseBlock(text: string, span: Span, ...notProse: RegExp[]): Block {
  const content = text.slice(span.start, span.end);
  const holes = addressesIn(content, span.start).concat(
    backtickSpansIn(content, span.start),
    ...[TOOL_COMMENT, ...notProse].map((pattern) => spansOf(content, span.start, pattern)),
  );
  return { ...span, kind: 'paragraph', level: 0, runs: subtract(span, holes) };
}
