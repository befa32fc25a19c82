/** Code that was put in a comment to switch it off. No mark tells it from prose, so it is only kept from edits. */
import { blanked, overlapping, subtract } from '../../../../text/span';
import type { CommentText } from './lines';
import { FUNCTION_WORDS, STATEMENT_WORDS } from './words';

const SIGNS_OF_CODE = [
  /[{[(\\]$|^[})\]]|[)\]}"'],$/, // A line that only a statement starts or ends with
  /[\w)\]"'] ?(?:[-+*/|&:!<>=]?=|=>|<-|&&|\|\|) ?[\w"'$([{&*!-]/, // An operator
  /\w!?\((?!e?s\))/, // A call
  /^[#@.$<]\w/, // #include, a decorator, a chained call or a tag
];
const SETTING = /^(?:- )?["']?(?:[a-z]|\w*_)[\w./-]*["']?:(?: |$)|^- \S+$|: (?:["'[{].*|\S+)$/;
/** `name: what it is`, in a list of fields or parameters. */
const LABEL = /^(?:[-*] +)?[a-z_]\w*(?=:(?: |$)| +--? )/;
const ARGUMENT = /(?:^| )(?:--?[a-z]|\$|\.{0,2}\/\w)/;
const SHELL_LIKE = new Set(['shell', 'dockerfile', 'makefile', 'powershell', 'yaml']);
/** With this many of them, a line is a sentence, whatever code it quotes. */
const FUNCTION_WORDS_OF_SENTENCE = 2;

export function doubtCommentedCode(comment: CommentText): void {
  const prose = subtract({ start: 0, end: comment.text.length }, comment.holes);
  let previous: { index: number; isCode: boolean; isFinished: boolean } | undefined;
  comment.eachLine((line, index) => {
    const holes = subtract(line, overlapping(prose, line));
    const text = holes.length > 0 ? blanked(comment.text, line, holes, '·') : line.text;
    const above = previous?.index === index - 1 ? previous : undefined;
    const words = text.split(/\s+/);
    const functionWords = words.filter((word) => FUNCTION_WORDS.has(word.toLowerCase())).length;
    const mayStartStatement = !above || above.isCode || above.isFinished;
    const isCode =
      hasSignOfCode(text, comment.language) ||
      (functionWords < FUNCTION_WORDS_OF_SENTENCE &&
        (text.endsWith(';') || (above?.isCode === true && !isSentence(text)))) ||
      (mayStartStatement && STATEMENT_WORDS.has(words[0]!) && !words.includes('the')) ||
      (mayStartStatement && /^(?:if|for|while|with|except) .*[:{]$/.test(text));
    if (isCode) comment.doubt(index);
    const label = LABEL.exec(text)?.[0];
    if (label) comment.unsure.push({ start: line.start, end: line.start + label.length });
    previous = { index, isCode: isCode && functionWords < FUNCTION_WORDS_OF_SENTENCE, isFinished: /[.:]$/.test(text) };
  });
}

function hasSignOfCode(text: string, language: string): boolean {
  if (SIGNS_OF_CODE.some((sign) => sign.test(text))) return true;
  if (SHELL_LIKE.has(language) && /^[a-z.]/.test(text) && (ARGUMENT.test(text) || text.includes(' | '))) return true;
  return (language === 'yaml' || /^(?:s?css|less)$/.test(language)) && SETTING.test(text);
}

function isSentence(text: string): boolean {
  return /^\p{Lu}\p{Ll}* |[.?!]$/u.test(text);
}
