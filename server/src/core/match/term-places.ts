/** Finding terms is far quicker than parsing code, so it comes first, and says what of a file is worth reading. */
import type { DocumentFormat } from '../documents/formats/format';
import type { Graph } from '../glossary/graph';
import type { Span } from '../text/span';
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

/** Names are searched from the end of the text, in pieces of about this size. */
const PIECE = 2000;

/**
 * In order, whatever may be a comment with such a term in it, and then the last name that holds one.
 * Undefined if the document is not code.
 */
export function placesOfTerms(document: Unparsed, sought: Sought, inNames: boolean): Span[] | undefined {
  const { text, path = '', format, graph, context } = document;
  const comments = format?.code?.possibleComments?.(text);
  if (!comments) return undefined;
  const isSought = ({ terms }: TermMatch): boolean => sought === 'any' || terms.some(({ kind }) => kind === 'avoided');
  const matcher = matcherOf(graph);
  const places = comments.spans.filter(({ start, end }) =>
    matcher.find(text.slice(start, end).replace(comments.margin, '\n')).some(isSought),
  );
  const reportsNames = sought === 'any' || (context.checkIdentifiers && format!.code!.ownsNamesIn(path));
  // A name that is not reported still keeps the same word in a comment from being fixed.
  if (!inNames || (places.length === 0 && !reportsNames)) return places;
  const done = places.at(-1)?.end ?? 0;
  for (let end = text.length; end > done;) {
    const start = Math.max(done, text.lastIndexOf('\n', end - PIECE));
    const name = findInIdentifiers(text, graph, start, end).findLast(isSought);
    if (name) return [...places, name];
    end = start;
  }
  return places;
}
