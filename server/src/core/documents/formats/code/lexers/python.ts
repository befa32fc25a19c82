import type { SyntaxNode, SyntaxNodeRef } from '@lezer/common';
import { lezerLexer } from './lezer';

const LONG_QUOTE = /^[ru]?(?:"""|''')/i;
const DEFINITIONS = new Set(['FunctionDefinition', 'ClassDefinition']);
/** The grammar wants a value after `yield`, and loses its way in the rest of the function without one. */
const BARE_YIELD = /\byield(?=[ \t]*[\r\n#)])/g;

export const PYTHON = lezerLexer('python', {
  strings: ['String', 'FormatString'],
  quotes: /["']/,
  mend: (text) => text.replace(BARE_YIELD, 'value'),
  isDocstring,
});

/** A string that is the whole first statement of a module, a class or a function. */
function isDocstring(string: SyntaxNodeRef, text: string): boolean {
  if (!LONG_QUOTE.test(text.slice(string.from, string.from + 4))) return false;
  const statement = string.node.parent;
  if (statement?.name !== 'ExpressionStatement' || string.node.prevSibling || !isLast(string.node)) return false;
  const body = statement.parent!;
  if (!body.type.isTop && !(body.name === 'Body' && DEFINITIONS.has(body.parent!.name))) return false;
  let before = statement.prevSibling;
  while (before?.name === 'Comment') before = before.prevSibling;
  return !before || before.name === ':';
}

function isLast({ nextSibling }: SyntaxNode): boolean {
  return !nextSibling || nextSibling.name === 'Comment';
}
