/** Finds the code examples in a comment. */
import type { CommentText, Line } from './lines';
import { ADMONITIONS } from './words';

const FENCE = /^(?:[-*+] +)?(`{3,}(?=[^`]*$)|~{3,}(?=[^~]*$)|\{\{\{)/;
const UNDERLINE = /^~{4,}$/;
const PROMPT = /^(?:>>>|\$|(?:iex|irb|julia|ghci|scala|PS)(?:\(\w*\))?>)(?: |$)/;
const DIRECTIVE = /^\.\. +(?:([\w:-]+):: *|_|\|)/;
const BULLET = /^(?:[-*+•]|\d+[.)]|\(\w\)) /;
/** A line whose continuation lines are indented, and are still prose. */
const HANGING = /^(?:[-*+•] |\d+[.)] |\(\w\) |[@\\:]\w|\.\. |[\w *()]{1,40}: \S)/;
const CODE_INDENT = 4;

/** Drops the examples that have a fence, a prompt, a directive or `::` before them. */
export function dropMarkedExamples(comment: CommentText): void {
  comment.eachLine((line, index) => {
    const end = endOfMarked(comment, line, index);
    if (end !== undefined) comment.drop(index, end);
    else if (line.text.endsWith('::') && !DIRECTIVE.test(line.text)) {
      const last = comment.endOfIndented(index);
      // The first line of a docstring has no indentation to measure the example by.
      comment.drop(
        index + 1,
        index === 0 && last === comment.until(0, hasWords) ? endOfParagraph(comment, last) : last,
      );
    }
    return end;
  });
}

function endOfMarked(comment: CommentText, { text }: Line, index: number): number | undefined {
  const fence = FENCE.exec(text)?.[1]!.replaceAll('{', '}');
  const isUnderline = UNDERLINE.test(text) && comment.lines[index - 1]?.text.length === text.length;
  if (fence && !isUnderline) return comment.until(index, (line) => line.text.startsWith(fence)) + 1;
  if (PROMPT.test(text)) return endOfParagraph(comment, index);
  const directive = DIRECTIVE.exec(text);
  if (!directive) return undefined;
  if (!ADMONITIONS.has(directive[1] ?? '')) return comment.endOfIndented(index);
  comment.dropStart(comment.lines[index]!, directive[0].length);
  return undefined;
}

/**
 * Drops or doubts the examples that are only indented. `isInSection` says whether a line is indented under a heading
 * such as `Args:`.
 */
export function dropIndentedExamples(comment: CommentText, isInSection: (index: number) => boolean): void {
  let parent: Line | undefined;
  comment.eachLine((line, index) => {
    const above = parent;
    parent = line;
    if (!above || line.indent <= above.indent || BULLET.test(line.text)) return undefined;
    const isApart = comment.lines[index - 1]!.text === '';
    const isIntroduced = above.text.endsWith(':') && !above.text.startsWith('.. ') && !isInSection(index);
    if (!isApart && !isIntroduced) return undefined;
    const hangs = HANGING.test(above.text) || isInSection(index);
    const depth = line.indent - above.indent;
    if (hangs && !isIntroduced && depth <= CODE_INDENT) return undefined;
    const end = comment.endOfIndented(index, above.indent);
    if (isApart && !hangs && depth >= CODE_INDENT) comment.drop(index, end);
    else comment.doubt(index, end);
    parent = above;
    return end;
  });
}

function endOfParagraph(comment: CommentText, index: number): number {
  return comment.until(index, (line) => !hasWords(line));
}

function hasWords({ text }: Line): boolean {
  return text !== '';
}
