/** MDX: JavaScript and JSX in place of HTML, and indentation that means nothing. */
import type { BlockContext, BlockParser, Element, InlineContext, LeafBlockParser } from '@lezer/markdown';
import type { Line, MarkdownConfig } from '@lezer/markdown';
import { matchLine, staysInside, takeLines } from './blocks';
import { endOfExpression, endOfModule, endOfTag } from './javascript';
import { Lookahead } from './lookahead';
import { at, matchAt, unclosed } from './spans';

const MODULE = /(?:import|export)[\s{*]/y;
/** The imports and exports that cannot be a sentence. Only these count in a `.md` file. */
const SURE_MODULES = [
  /import (?:['"{*]|\w+(?:,\s*\{| from ['"]))/y,
  /export (?:const|let|var) [\w$]+ ?=/y,
  /export (?:default )?(?:async )?function[ \w$]*\(/y,
];
const JSX = /\{|<(?:[a-z/>]|!--)/iy;
const OPEN_COMPONENT = /<[A-Z][\w.]*(?:$|\s.*=\{)/y;
const FENCE = /`{3,}(?=[^`]*$)|~{3,}/y;
const OTHER_BLOCK = /#{1,6} |>|(?:[-*+]|\d+[.)]) |:::/y;
/** A blank line, and then one that is neither indented nor the end of something. */
const BACK_AT_MARGIN = /\n[ \t]*\n(?=[^\s})\]/>])|$/g;

const NODES = [
  { name: 'Script', block: true },
  { name: 'UnclosedScript', block: true },
  { name: 'Jsx', block: true },
];

/** Docusaurus and others compile `.md` files as MDX too. */
export const MDX_IN_MARKDOWN: MarkdownConfig = {
  defineNodes: NODES,
  parseBlock: [
    moduleParser(SURE_MODULES),
    { name: 'Jsx', parse: (cx, line) => matchLine(OPEN_COMPONENT, line) !== null && takeJsx(cx, line) },
  ],
};

export const MDX: MarkdownConfig = {
  defineNodes: NODES,
  remove: ['IndentedCode', 'HTMLBlock'],
  parseBlock: [
    moduleParser([MODULE]),
    { name: 'FencedCode', parse: takeFence },
    {
      name: 'Jsx',
      parse: (cx, line) => takeJsx(cx, line, takeUnclosed),
      endLeaf: (cx, line) => jsxAt(cx, line) !== undefined,
    },
    { name: 'IndentedBlock', before: 'LinkReference', leaf: () => END_AT_INDENTED_BLOCK },
  ],
  parseInline: [{ ...at('{<', 'InlineJsx', inlineJsx), before: 'Braces' }],
};

function moduleParser(patterns: RegExp[]): BlockParser {
  return {
    name: 'Module',
    parse(cx, line) {
      if (line.pos > 0 || cx.depth > 1 || !patterns.some((pattern) => matchLine(pattern, line))) return false;
      const end = Lookahead.of(cx).find((source) => endOfModule(source, cx.lineStart), cx.lineStart);
      return end < 0 ? takeUnclosed(cx, line) : takeLines(cx, line, 'Script', end);
    },
  };
}

function typeOfNode(text: string, offset: number): string {
  if (text.startsWith('{/*', offset) || text.startsWith('<!--', offset)) return 'Comment';
  return text[offset] === '{' ? 'Braces' : 'HTMLTag';
}

function endOfNode(text: string, offset: number): number {
  if (text[offset] === '{') return endOfExpression(text, offset);
  if (!text.startsWith('<!--', offset)) return endOfTag(text, offset);
  const close = text.indexOf('-->', offset + 2);
  return close < 0 ? -1 : close + 3;
}

/**
 * The tags and expressions at this line, if they have their lines to themselves. In a quote they are left to the
 * paragraph, whose text is free of the `>` marks.
 */
function jsxAt(cx: BlockContext, line: Line): Element[] | 'unclosed' | undefined {
  if (!matchLine(JSX, line) || isQuoted(line)) return undefined;
  const lookahead = Lookahead.of(cx);
  const { source } = lookahead;
  const start = cx.lineStart + line.pos;
  const nodes: Element[] = [];
  let offset = start;
  for (JSX.lastIndex = offset; JSX.test(source); JSX.lastIndex = offset) {
    const end = lookahead.find((text) => endOfNode(text, offset), offset);
    if (end < 0) return 'unclosed';
    nodes.push(cx.elt(typeOfNode(source, offset), offset, end));
    for (offset = end; source[offset] === ' ' || source[offset] === '\t';) offset++;
  }
  // If they span a blank line, they cannot be part of a paragraph.
  return (source[offset] ?? '\n') === '\n' || /\n\s*\n/.test(source.slice(start, offset)) ? nodes : undefined;
}

function isQuoted(line: Line): boolean {
  return line.text.lastIndexOf('>', line.pos) >= 0;
}

function takeJsx(cx: BlockContext, line: Line, ifUnclosed?: typeof takeUnclosed): boolean {
  const nodes = jsxAt(cx, line);
  if (nodes === 'unclosed') return ifUnclosed?.(cx, line) ?? false;
  return nodes !== undefined && takeLines(cx, line, 'Jsx', nodes.at(-1)!.to, nodes);
}

/** Takes code that is never closed, and assumes that it continues for as long as it is indented. */
function takeUnclosed(cx: BlockContext, line: Line): true {
  BACK_AT_MARGIN.lastIndex = cx.lineStart;
  return takeLines(cx, line, 'UnclosedScript', BACK_AT_MARGIN.exec(Lookahead.of(cx).source)!.index);
}

/** Takes a code fence. Unlike Markdown's, MDX's may be closed at any indentation. */
function takeFence(cx: BlockContext, line: Line): boolean {
  const fence = matchLine(FENCE, line)?.[0];
  if (!fence) return false;
  const start = cx.lineStart + line.pos;
  let isClosed = false;
  while (cx.nextLine() && !isClosed && staysInside(cx, line))
    isClosed = line.text.startsWith(fence, line.pos) && matchLine(/(?:`+|~+)\s*$/y, line) !== null;
  cx.addElement(cx.elt('FencedCode', start, cx.prevLineEnd()));
  return true;
}

/** Lets an indented block end a paragraph, which Lezer does not allow at four columns or more. */
const END_AT_INDENTED_BLOCK: LeafBlockParser = {
  nextLine(cx, line, leaf) {
    if (line.indent < line.baseIndent + 4) return false;
    if (!matchLine(FENCE, line) && !matchLine(OTHER_BLOCK, line) && !jsxAt(cx, line)) return false;
    if (leaf.parsers.some((parser) => parser.finish(cx, leaf))) return true;
    const { start, content } = leaf;
    cx.addLeafElement(leaf, cx.elt('Paragraph', start, start + content.length, cx.parser.parseInline(content, start)));
    return true;
  },
  finish: () => false,
};

function inlineJsx(cx: InlineContext, position: number): number {
  if (!matchAt(JSX, cx, position)) return -1;
  const offset = position - cx.offset;
  const end = endOfNode(cx.text, offset);
  return end < 0
    ? unclosed(cx, position)
    : cx.addElement(cx.elt(typeOfNode(cx.text, offset), position, cx.offset + end));
}
