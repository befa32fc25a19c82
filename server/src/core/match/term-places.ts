/**
 * Finding terms is far quicker than parsing code, so we do it first, to see which parts of a file are worth parsing.
 */
import type { DocumentFormat } from '../documents/formats/format';
import type { Term } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import type { Span } from '../text/span';
import type { DocumentContext } from './context';
import { matcherOf } from './graph-matcher';
import { findInIdentifiers } from './identifiers';
import { swapOf } from './swaps';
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
const PIECE = 300;
/** A pattern of more words than this is no quicker than the matcher. */
const MOST_CLUES = 200;

const clues = new WeakMap<Graph, RegExp | undefined>();

/**
 * The possible comments that have a sought term in them, in order, and then the last name that has one. Undefined if
 * the document is not code.
 */
export function placesOfTerms(document: Unparsed, sought: Sought, inNames: boolean): Span[] | undefined {
  const { text, path = '', format, graph, context } = document;
  const comments = format?.code?.possibleComments?.(text);
  if (!comments) return undefined;
  const isSought = ({ terms }: TermMatch): boolean => sought === 'any' || terms.some(({ kind }) => kind === 'avoided');
  const matcher = matcherOf(graph);
  const clue = sought === 'avoided' ? clueOf(graph) : undefined;
  const mayHold = (start: number, end: number): boolean => clue?.test(text.slice(start, end)) ?? true;
  const places = comments.spans.filter(
    ({ start, end }) =>
      mayHold(start, end) && matcher.find(text.slice(start, end).replace(comments.margin, '\n')).some(isSought),
  );
  const reportsNames = sought === 'any' || (context.checkIdentifiers && format!.code!.ownsNamesIn(path));
  // Even a name that is not reported matters, since it keeps the same word in a comment from being fixed.
  if (!inNames || (places.length === 0 && !reportsNames)) return places;
  const done = places.at(-1)?.end ?? 0;
  for (let end = text.length; end > done;) {
    const start = Math.max(done, text.lastIndexOf('\n', end - PIECE));
    const name = mayHold(start, end) && findInIdentifiers(text, graph, start, end).findLast(isSought);
    if (name) return [...places, name];
    end = start;
  }
  return places;
}

function clueOf(graph: Graph): RegExp | undefined {
  if (!clues.has(graph))
    clues.set(
      graph,
      clueTo(
        graph.terms.filter(({ kind }) => kind === 'avoided'),
        graph,
      ),
    );
  return clues.get(graph);
}

/**
 * A quick pattern that any text with one of the terms matches, made of the longest word of each form. Undefined if no
 * such pattern is possible.
 */
export function clueTo(terms: readonly Term[], graph: Graph): RegExp | undefined {
  const { language } = graph;
  const formsOf = (term: Term): string[] =>
    term.kind === 'avoided'
      ? swapOf(term, language).forms
      : [...language.pluralsOf(term.text), language.singularOfName(term.text) ?? term.text];
  const forms = terms.flatMap((term) => [term.text, ...formsOf(term)]);
  const longestWord = (form: string): string =>
    form
      .toLowerCase()
      .split(/[^a-z]+/)
      .sort((a, b) => b.length - a.length)[0]!;
  const words = [...new Set(forms.map(longestWord))];
  // Letters outside ASCII can be written in several ways, and a stem may change, which only the matcher knows.
  const inflects = Boolean(graph.language.inflection ?? graph.whole.language.inflection);
  const isPlain = !inflects && forms.every((form) => /^[ -~]*$/.test(form));
  const source = words.length > 0 ? words.join('|') : '(?!)';
  return isPlain && words.length <= MOST_CLUES ? new RegExp(source, 'i') : undefined;
}
