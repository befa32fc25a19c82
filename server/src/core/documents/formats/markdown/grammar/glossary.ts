/** MyST's ```` ```{glossary} ````: each line at its margin is a term, and what is indented under that is prose. */
import type { BlockContext, Line, MarkdownConfig } from '@lezer/markdown';
import { matchLine, staysInside, takeLines } from './blocks';
import { goesOnInFence, readFence, valueOfFence } from './directives';

const OPENER = /(?:`{3,}|~{3,}) ?\{glossary\}\s*$/y;

export const GLOSSARY: MarkdownConfig = {
  defineNodes: [
    { name: 'GlossaryLine', block: true },
    { name: 'Glossary', block: true, composite: goesOnInFence },
  ],
  parseBlock: [
    {
      name: 'Glossary',
      before: 'LinkReference',
      parse,
      // A term ends the definition above it, even with no blank line.
      endLeaf: (cx, line) => cx.depth > 1 && cx.parentType(cx.depth - 2).name === 'Glossary' && !staysInside(cx, line),
    },
  ],
};

function parse(cx: BlockContext, line: Line): boolean | null {
  const indent = line.indent - line.baseIndent;
  if (cx.parentType().name !== 'Glossary') {
    if (indent >= 4 || !matchLine(OPENER, line)) return false;
    cx.startComposite('Glossary', line.pos, valueOfFence(readFence(line.text, line.pos).marks));
  } else if (indent > 0) {
    cx.startComposite('IndentedBody', line.pos, indent);
    line.moveBase(line.pos);
    return null;
  }
  return takeLines(cx, line, 'GlossaryLine', 0);
}
