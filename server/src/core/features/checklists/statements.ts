/** A document as a flat list of what it says: sentences, headings, labels, cells, pictures and listings. */
import type { Block } from '../../documents/structure';
import { isQuestion } from '../../language/checklist-structure';
import { NOT_WORDS } from '../../language/language';
import type { Analysis } from '../../match/analysis';
import { overlapping, spansOf, type Span } from '../../text/span';
import { embedsThing, shownText } from './shown-text';

export interface Statement extends Span {
  /** As `shownText` gives it, and so as long as the span. A picture or a listing is one `NOT_WORDS`. */
  text: string;
  /** Undefined for a picture, a listing or a field's name between two blocks. */
  block?: Block;
  /** The marks between the start of its line and its first word. Undefined if words come before it. */
  marks?: string;
  /** The start of `text`, if that introduces an answer: a heading, `Label:`, a line in bold or a question. */
  label?: string;
}

/** The end of a sentence, or of a line that the next line does not continue. */
const BREAK = /[.!?](?=\s|$)|[。！？]+|\n(?![ \t]*\p{Ll}(?![\p{L} ]{0,24}:))/gu;
const BEFORE_COLON = /^[^:：]+(?::+(?=\s|$)|：)/;
const BEFORE_DASH = /^\S+(?: \S+)?\s+[-–—](?=\s)/;
const MOST_LABEL_WORDS = 6;
/** Marks are looked for no further back than this, so that one very long line is not read again and again. */
const LONGEST_MARKS = 40;

const known = new WeakMap<Analysis, Statement[]>();

export function statementsOf(analysis: Analysis): Statement[] {
  let statements = known.get(analysis);
  if (!statements) known.set(analysis, (statements = readStatements(analysis)));
  return statements;
}

/** What a statement says after its label. */
export function valueOf(statement: Statement): Statement {
  const text = statement.text.slice(statement.label?.length).trimStart();
  return { ...statement, start: statement.end - text.length, text, label: undefined };
}

export function isHeading({ block, label }: Statement): boolean {
  return block?.kind === 'heading' && label !== undefined;
}

/** Whether the statement is nothing but a label, so that its answer is in the following statements. */
export function isBareLabel(statement: Statement): boolean {
  return statement.label !== undefined && statement.label.length === statement.text.length;
}

function readStatements(analysis: Analysis): Statement[] {
  const { text, structure, format } = analysis;
  // A page's title names its subject, and answers nothing.
  const blocks = structure.blocks.filter(({ kind, isComment }) => kind !== 'field' && !(isComment && format?.markup));
  const endOf = (index: number): number => blocks[index]?.end ?? structure.frontMatter?.end ?? 0;
  return [
    ...blocks.flatMap((block, index) => [
      ...statementsBetween(analysis, { start: endOf(index - 1), end: block.start }),
      ...sentencesOf(analysis, block),
    ]),
    ...statementsBetween(analysis, { start: endOf(blocks.length - 1), end: text.length }),
  ];
}

function statementsBetween(analysis: Analysis, gap: Span): Statement[] {
  const names = overlapping(analysis.structure.fieldNames ?? [], gap).map((name) => {
    const text = analysis.slice(name);
    return { ...name, text, label: text, marks: ':' };
  });
  return [...names, ...exhibitsIn(analysis, gap)].sort((a, b) => a.start - b.start);
}

/** The listings and pictures between two blocks. */
function exhibitsIn(analysis: Analysis, gap: Span): Statement[] {
  const hasCode = (span: Span): boolean =>
    analysis
      .slice(span)
      .replace(/^[ \t]*(?:```|~~~).*/gm, '')
      .trim() !== '';
  const listings = overlapping(analysis.structure.codeBlocks, gap).filter(hasCode);
  const lines = spansOf(analysis.slice(gap), gap.start, /\S.*/g);
  const spans = listings.length > 0 ? listings : lines.filter((line) => embedsThing(analysis, line));
  return spans.map(({ start, end }) => ({ start, end, text: NOT_WORDS }));
}

function sentencesOf(analysis: Analysis, block: Block): Statement[] {
  const shown = shownText(analysis, block);
  const breaks = block.kind === 'heading' ? [] : spansOf(shown, 0, BREAK).map(({ end }) => end);
  return [0, ...breaks].flatMap((from, index) => {
    const piece = shown.slice(from, breaks[index]);
    const text = piece.trim();
    if (text === '') return [];
    const start = block.start + from + piece.length - piece.trimStart().length;
    const sentence = { start, end: start + text.length, text, block, marks: marksBefore(analysis.text, start) };
    return [{ ...sentence, label: labelOf(analysis, sentence) }];
  });
}

function marksBefore(text: string, start: number): string | undefined {
  const lead = text.slice(Math.max(0, start - LONGEST_MARKS), start);
  const marks = lead.slice(lead.lastIndexOf('\n') + 1);
  return /\p{L}/u.test(marks.replace(/<[^<>]*>/g, '')) ? undefined : marks.replace(/\d+/g, '1').trim();
}

function labelOf(analysis: Analysis, { text, block, marks, end }: Statement): string | undefined {
  if (block!.ticked !== undefined) return undefined;
  const named = (BEFORE_COLON.exec(text) ?? BEFORE_DASH.exec(text))?.[0];
  if (named && (isShort(named) || block!.kind === 'heading')) return named;
  if (block!.kind === 'heading') return text;
  if (marks === undefined) return undefined;
  const isStressed = /(?:[*_]|<b>|<strong>)$/.test(marks) && marks !== '*' && isShort(text) && !/[.!]$/.test(text);
  const isStressedToEnd = /^(?:[*_]|<\/)/.test(analysis.slice({ start: end, end: end + 2 }));
  return isQuestion(text) || (isStressed && isStressedToEnd) ? text : undefined;
}

export function isShort(text: string): boolean {
  return text.trim().split(/\s+/, MOST_LABEL_WORDS + 1).length <= MOST_LABEL_WORDS;
}
