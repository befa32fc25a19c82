/** Syntax that takes one whole line. */
import type { Line, MarkdownConfig } from '@lezer/markdown';
import { endsParagraph, matchLine, takeLines, titleOf } from './blocks';

const LINES: [type: string, pattern: RegExp][] = [
  // MyST
  ['LineComment', /%(?![>}])/y],
  ['Label', /\([^()]+\)=\s*$/y],
  // MkDocs. What an abbreviation stands for is shown as a title.
  ['Abbreviation', /\*\[[^\]]+\] ?:[ \t]*(.*)/dy],
  ['Snippet', /;*-+8<-+(?:\s|$)/y],
];
const TEMPLATE_TAG = /\{\{?[<%][^{}]*[>%]\}\}?\s*$/y;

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
      endLeaf: endsParagraph(syntaxOf),
    },
    // What follows it starts a block. In a paragraph it may stand for a word, and so ends nothing.
    {
      name: 'TemplateTag',
      parse: (cx, line) => matchLine(TEMPLATE_TAG, line) !== null && takeLines(cx, line, 'TemplateTag', 0),
    },
  ],
};

function syntaxOf(line: Line): (typeof LINES)[number] | undefined {
  return LINES.find(([, pattern]) => matchLine(pattern, line));
}
