/**
 * Finds commented-out code. Nothing marks it as code, so a line is never edited if it has a sign of code, or no sign of
 * prose.
 */
import { blanked, overlapping, subtract } from '../../../../text/span';
import { isTerse, readsAsProse } from '../../../sentences';
import type { CommentText } from './lines';
import { BLOCK_WORDS, SQL_WORDS, STATEMENT_WORDS } from './words';

const SIGNS_OF_CODE = [
  /[{[(\\]$|^[})\]]|[)\]}"'],$/, // A line that only a statement starts or ends with
  /[\w)\]"'] ?(?:[-+*/|&:!<>=]?=|=>|<-|&&|\|\|) ?[\w"'$([{&*!-]/, // An operator
  /\w!?\((?!e?s\))/, // A call
  /^[#@.$<]\w/, // #include, a decorator, a chained call or a tag
  /^(?:usage|args|run): \S/i, // How to call it
];
const SETTING = /^(?:- )?["']?(?:[a-z]|\w*_)[\w./-]*["']?:(?: |$)|^- \S+$|: (?:["'[{].*|\S+)$/;
/** `name: what it is`, in a list of fields or parameters. */
const LABEL = /^(?:[-*] +)?[a-z_]\w*(?=:(?: |$)| +--? )/;
const ARGUMENT = /(?:^| )(?:--?[a-z]|"?\$|\.{0,2}\/\w|[|[<>])/;
const SENTENCE = /^\p{Lu}\p{Ll}* |[.?!]$/u;
const WITH_SETTINGS = new Set(['yaml', 'css', 'scss', 'less']);
const WITH_COMMANDS = new Set(['shell', 'dockerfile', 'makefile', 'powershell', 'yaml']);

interface Reading {
  index: number;
  isStatement: boolean;
  endsSentence: boolean;
  /** Its text, if it is prose. */
  prose: string | undefined;
}

export function doubtCommentedCode(comment: CommentText): void {
  const prose = subtract({ start: 0, end: comment.text.length }, comment.holes);
  let previous: Reading | undefined;
  comment.eachLine((line, index) => {
    const text = blanked(comment.text, line, subtract(line, overlapping(prose, line)), '·');
    const above = previous?.index === index - 1 ? previous : undefined;
    const words = text.split(/\s+/);
    const terse = isTerse(words);
    const isCode =
      SIGNS_OF_CODE.some((sign) => sign.test(text)) ||
      (WITH_SETTINGS.has(comment.language) && SETTING.test(text)) ||
      ((!above || above.isStatement || above.endsSentence) && startsStatement(words)) ||
      (comment.language === 'sql' && isQuery(words)) ||
      (terse && WITH_COMMANDS.has(comment.language) && isCommandLine(line.text)) ||
      (terse && (text.endsWith(';') || (above?.isStatement === true && !SENTENCE.test(text))));
    const isProse = !isCode && (isDescription(line.text, text) || readsAsProse(text, above?.prose));
    if (!isProse) comment.doubt(index);
    const label = LABEL.exec(text)?.[0];
    if (label) comment.unsure.push({ start: line.start, end: line.start + label.length });
    previous = {
      index,
      isStatement: isCode && terse,
      endsSentence: /[.:]$/.test(text),
      prose: isProse ? text : undefined,
    };
  });
}

function startsStatement(words: string[]): boolean {
  if (BLOCK_WORDS.has(words[0]!)) return words.at(-1)!.endsWith(':');
  return STATEMENT_WORDS.has(words[0]!) && !words.includes('the');
}

function isQuery(words: string[]): boolean {
  return SQL_WORDS.has(words[0]!.toLowerCase()) && !words.includes('the') && !words.at(-1)!.endsWith('.');
}

/** Whether the line starts with a tag or a declared name. The rest is then a description, however short. */
function isDescription(written: string, shown: string): boolean {
  return shown.startsWith('·') && /^[@:\w]/.test(written);
}

function isCommandLine(text: string): boolean {
  return /^[a-z._]/.test(text) && (text.startsWith('_') || ARGUMENT.test(text));
}
