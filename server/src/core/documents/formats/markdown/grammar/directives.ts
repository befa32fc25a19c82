/**
 * Named blocks between fences: ```` ```{note} ```` and `:::{note}` in MyST, `:::note` in Docusaurus, `/// note` in
 * MkDocs, and mkdocstrings' `::: module`, which has no closing fence.
 */
import type { BlockContext, Line, MarkdownConfig } from '@lezer/markdown';
import { holdsProse, takesTitle } from '../bodies';
import { endsParagraph, matchLine, staysInside, titleOf } from './blocks';

const OPENER = /([:/`~])\1{2,}[ \t]*(\{?\.?)([\w:./-]*)\}?/y;
const TITLE = /\[(.*)\](?=\{|\s*$)|[ \t]+(?:\|[ \t]*)?([^{\s].*)/dy;
const COLONS_OR_SLASHES = /:::|\/\/\/(?:\/*$|\/* \w)/y;
const CODE_FENCE = /(?:`{3,}(?=[^`]*$)|~{3,}) ?\{([\w-]+)\}/y;
const OPTION = /:[\w-]+:(?:\s|$)/y;

export interface DirectiveFence {
  marks: string;
  /** Empty if it names nothing. */
  name: string;
  isMyst: boolean;
  length: number;
}

export function readFence(text: string, start: number): DirectiveFence {
  OPENER.lastIndex = start;
  const [written, mark = '', brace, name = ''] = OPENER.exec(text)!;
  const marks = written.slice(
    0,
    [...written, ''].findIndex((character) => character !== mark),
  );
  return { marks, name, isMyst: brace === '{', length: written.length };
}

export const DIRECTIVES: MarkdownConfig = {
  defineNodes: [
    'Title',
    'TabTitle',
    'ClosingFence',
    { name: 'DirectiveFence', block: true },
    { name: 'DirectiveHead', block: true },
    { name: 'Directive', block: true, composite: goesOnInFence },
  ],
  parseBlock: [
    // Other renderers see no block here, so each fence is a node of its own, and the reader pairs them.
    {
      name: 'DirectiveFence',
      parse: (cx, line) => matchLine(COLONS_OR_SLASHES, line) !== null && takeHead(cx, line, 'DirectiveFence'),
      endLeaf: endsParagraph((line) => matchLine(COLONS_OR_SLASHES, line)),
    },
    // A code fence is a directive only if its name is known to hold prose.
    {
      name: 'Directive',
      before: 'FencedCode',
      parse(cx, line) {
        if (!holdsProse(matchLine(CODE_FENCE, line)?.[1] ?? '')) return false;
        cx.startComposite('Directive', line.pos, valueOfFence(readFence(line.text, line.pos).marks));
        return takeHead(cx, line, 'DirectiveHead');
      },
    },
  ],
};

/** Encodes a fence as a number, which is all that a composite block can keep: its length, negative for tildes. */
export function valueOfFence(marks: string): number {
  return marks.startsWith('~') ? -marks.length : marks.length;
}

export function goesOnInFence(cx: BlockContext, line: Line, opener: number): boolean {
  const marks = line.indent < line.baseIndent + 4 ? matchLine(/(`+|~+)\s*$/y, line)?.[1] : undefined;
  if (!marks || valueOfFence(marks) / opener < 1) return true;
  line.addMarker(cx.elt('ClosingFence', cx.lineStart + line.pos, cx.lineStart + line.text.length));
  line.moveBase(line.text.length);
  return false;
}

/** Adds a node for the opening fence, with its title and its options. */
function takeHead(cx: BlockContext, line: Line, type: string): true {
  const start = cx.lineStart + line.pos;
  const { marks, name, isMyst, length } = readFence(line.text, line.pos);
  TITLE.lastIndex = line.pos + length;
  const columns = takesTitle(name) ? TITLE.exec(line.text)?.indices : undefined;
  const title = titleOf(cx, line, name, columns?.[1] ?? columns?.[2]);
  const hasIndentedOptions = name !== '' && (marks.startsWith('/') || !holdsProse(name));
  const { indent } = line;
  let end = cx.lineStart + line.text.length;
  const goOn = (): boolean => cx.nextLine() && staysInside(cx, line);
  /** Takes the current line, and says whether there is another. */
  const take = (): boolean => {
    end = cx.lineStart + line.text.length;
    return goOn();
  };
  const isIndented = (): boolean => line.next >= 0 && line.indent > indent;

  let more = goOn();
  if (!isMyst) {
    while (more && hasIndentedOptions && isIndented() && line.indent >= indent + 4) more = take();
  } else if (more && matchLine(/---\s*$/y, line)) {
    for (more = take(); more && !matchLine(/---|:::/y, line);) more = take();
    if (more && matchLine(/---/y, line)) take();
  } else {
    while (more && line.next < 0) more = goOn();
    for (let isOption = false; more && (matchLine(OPTION, line) || (isOption && isIndented())); isOption = true)
      more = take();
  }
  cx.addElement(cx.elt(type, start, end, title));
  return true;
}
