/** Syntax that takes one whole line. */
import type { BlockContext, LeafBlock, Line, MarkdownConfig } from '@lezer/markdown';
import { isLetterAt } from '../../../../text/characters';
import { endsParagraph, isLong, matchLine, takeLines, titleOf } from './blocks';
import { Lookahead } from './lookahead';

const LINES: [type: string, pattern: RegExp][] = [
  // MyST
  ['LineComment', /%(?![>}])/y],
  ['Label', /\([^()]+\)=\s*$/y],
  // MkDocs, which shows an abbreviation's meaning as a tooltip.
  ['Abbreviation', /\*\[[^\]]+\] ?:[ \t]*(.*)/dy],
  ['Snippet', /;*-+8<-+(?:\s|$)/y],
];
const TEMPLATE_TAG = /\{\{?[<%][^{}]*[>%]\}\}?\s*$/y;
/** The tags for listings and comments, which Hugo and Jekyll both have built in. */
const VERBATIM_TAG = /\{\{?[<%]-? *(highlight|comment)\b[^{}]*\}\}?\s*$/y;

const endsAtSyntax = endsParagraph(syntaxOf)!;

export const LINE_SYNTAX: MarkdownConfig = {
  defineNodes: [...LINES.map(([name]) => name), 'TemplateTag'].map((name) => ({ name, block: true })),
  parseBlock: [
    {
      name: 'LineSyntax',
      parse(cx, line) {
        const [type, pattern] = syntaxOf(line) ?? [];
        return (
          type !== undefined &&
          takeLines(cx, line, type, 0, titleOf(cx, line, type, matchLine(pattern!, line)!.indices?.[1]))
        );
      },
      endLeaf: (cx, line, leaf) => !continuesSentence(line, leaf) && endsAtSyntax(cx, line, leaf),
    },
    // A tag on its own line is a block. Inside a paragraph it may stand for a word, so only a verbatim tag ends one.
    { name: 'TemplateTag', parse: takeTemplateTag, endLeaf: endsParagraph((line) => matchLine(VERBATIM_TAG, line)) },
  ],
};

function syntaxOf(line: Line): (typeof LINES)[number] | undefined {
  // Most lines start with a letter.
  return isLetterAt(line.text, line.pos) ? undefined : LINES.find(([, pattern]) => matchLine(pattern, line));
}

/** Whether a line that starts with `%` only continues a sentence, as when "50 % of them" is wrapped. */
function continuesSentence(line: Line, leaf: LeafBlock): boolean {
  return line.text[line.pos] === '%' && (isLong(leaf) || !/[.!?:]$/.test(leaf.content.trimEnd()));
}

/** A listing or a comment is one node with its tags, so that a fence or a `<!--` in it opens no block. */
function takeTemplateTag(cx: BlockContext, line: Line): boolean {
  if (!matchLine(TEMPLATE_TAG, line)) return false;
  const name = matchLine(VERBATIM_TAG, line)?.[1];
  if (!name) return takeLines(cx, line, 'TemplateTag', 0);
  const closer = new RegExp(`[<%]-? *(?:end|/ *)${name}\\b`, 'g');
  closer.lastIndex = cx.lineStart;
  const end = Lookahead.of(cx).find((source) => closer.exec(source)?.index ?? -1, cx.lineStart);
  return takeLines(cx, line, 'TemplateTag', end);
}
