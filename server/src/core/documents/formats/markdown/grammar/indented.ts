/** Blocks whose indented body would otherwise be code: admonitions, tabs, footnotes and definitions. */
import type { BlockContext, Line, MarkdownConfig } from '@lezer/markdown';
import { holdsCode, holdsProse } from '../bodies';
import { endsParagraph, matchLine, takeLines, titleOf } from './blocks';

const ADMONITION = /(?:!!!|\?\?\?\+?) ?(?=([\w-]+)|")|===[+!]{0,2} +(?=")/y;
const FOOTNOTE = /\[\^[^\]\s]+\]:/y;
const DEFINITION = /:(?: {1,3}|\t)(?=\S)/y;
const BODY_INDENT = 4;

export const INDENTED_BODIES: MarkdownConfig = {
  defineNodes: [
    { name: 'AdmonitionHead', block: true },
    { name: 'IndentedBody', block: true, composite: goesOn },
  ],
  parseBlock: [
    { name: 'Admonition', parse: openAdmonition, endLeaf: endsParagraph((line) => matchLine(ADMONITION, line)) },
    {
      name: 'FootnoteOrDefinition',
      parse: openAfterMark,
      endLeaf: endsParagraph((line) => matchLine(FOOTNOTE, line) ?? matchLine(DEFINITION, line)),
    },
  ],
};

function goesOn(_: BlockContext, line: Line, indent: number): boolean {
  if (line.next >= 0 && line.indent < line.baseIndent + indent) return false;
  line.moveBaseColumn(line.baseIndent + indent);
  return true;
}

function openAdmonition(cx: BlockContext, line: Line): boolean {
  const opener = matchLine(ADMONITION, line);
  if (!opener) return false;
  const [marks, name = ''] = opener;
  const quotes = [line.text.indexOf('"', line.pos), line.text.lastIndexOf('"')] as const;
  const title = titleOf(
    cx,
    line,
    marks.startsWith('=') ? 'tab' : name,
    quotes[0] < quotes[1] ? [quotes[0] + 1, quotes[1]] : undefined,
  );
  if (holdsProse(name) || !holdsCode(name))
    cx.startComposite('IndentedBody', line.pos, line.indent - line.baseIndent + BODY_INDENT);
  return takeLines(cx, line, 'AdmonitionHead', 0, title);
}

function openAfterMark(cx: BlockContext, line: Line): null | false {
  const footnote = matchLine(FOOTNOTE, line);
  const mark = (footnote ?? matchLine(DEFINITION, line))?.[0];
  if (!mark) return false;
  const body = line.skipSpace(line.pos + mark.length);
  const indent = footnote ? BODY_INDENT : line.countIndent(body, line.pos, line.indent) - line.baseIndent;
  cx.startComposite('IndentedBody', line.pos, indent);
  line.moveBase(body);
  return null;
}
