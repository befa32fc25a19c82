/** Finding terms is far quicker than parsing code, so it comes first, and says how much of a file is worth parsing. */
import type { DocumentFormat } from '../documents/formats/format';
import type { Graph } from '../glossary/graph';
import type { DocumentContext } from './context';
import { matcherOf } from './graph-matcher';
import { findInIdentifiers } from './identifiers';
import type { TermMatch } from './term-matcher';

export type Sought = 'avoided' | 'any';

interface Unparsed {
  text: string;
  path: string | undefined;
  format: DocumentFormat | undefined;
  graph: Graph;
  context: DocumentContext;
}

/** No such term lies after this offset. It is 0 if there is none at all, and undefined if the document is not code. */
export function endOfLastTerm(document: Unparsed, sought: Sought, inNames: boolean): number | undefined {
  const { text, path = '', format, graph, context } = document;
  const comments = format?.code?.possibleComments?.(text);
  if (!comments) return undefined;
  const isSought = ({ terms }: TermMatch): boolean => sought === 'any' || terms.some(({ kind }) => kind === 'avoided');
  const matcher = matcherOf(graph);
  const inComment = comments.spans.findLast(({ start, end }) =>
    matcher.find(text.slice(start, end).replace(comments.margin, '\n')).some(isSought),
  );
  const end = inComment?.end ?? 0;
  const reportsNames = sought === 'any' || (context.checkIdentifiers && format!.code!.ownsNamesIn(path));
  // A name in the code also keeps the same word in a comment from being fixed.
  if (!inNames || (end === 0 && !reportsNames)) return end;
  return findInIdentifiers(text, graph, end).findLast(isSought)?.end ?? end;
}
