/**
 * Finds text in a comment that a program parses or prints. It may read as a sentence, so we go by the marks around it.
 */
import type { CommentText } from './lines';

const RESULT = /^(?:[=-]+>|[→⇒])|(?:#|\/\/) ?=>/;
/** Signs that start no sentence: `//~ ERROR`, `#! nix-shell`, `//^ a caret`, `#> output`. */
const SIGIL = /^[~!^%>]/;
const YAML_ENTRY = /^(?:- |["']?[\w$/-]+["']?:(?: |$))/;
const GRAMMAR_RULE = /^\w+\s+:(?::=)?(?:\s|$)/;

export function doubtProgramText(comment: CommentText): void {
  const { lines, language, marks } = comment;
  const isDocstring = language === 'python' && marks.closer !== '';
  if (isDocstring && GRAMMAR_RULE.test(lines.find(({ text }) => text !== '')?.text ?? ''))
    return comment.doubt(0, lines.length);
  comment.eachLine((_, index) => {
    const end = endOfProgramText(comment, index);
    comment.doubt(index, end);
    return end;
  });
}

/** The index of the line after the program text that starts at `index`, or `index` itself if none starts there. */
function endOfProgramText(comment: CommentText, index: number): number {
  const { text } = comment.lines[index]!;
  if (RESULT.test(text)) return comment.until(index, (line) => line.text === '');
  // The rest is an OpenAPI description, or other YAML.
  if (text === '---' && YAML_ENTRY.test(comment.lines[comment.until(index, (line) => line.text !== '')]?.text ?? ''))
    return comment.lines.length;
  return SIGIL.test(text) ? index + 1 : index;
}
