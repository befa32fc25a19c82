/**
 * Finds comments and strings by a language's tokens alone, far faster than its grammar. It does not notice a broken
 * program, and can misread a slash or the text of JSX, so it is used for counts and never for edits.
 */
import type { CommentOrString } from '../../format';
import { restOf, type Lexer } from './lexer';

const LINE_COMMENT = /\/\/.*/;
const BLOCK_COMMENT = /\/\*[^]*?(?:\*\/|(?![^]))/;
/** A slash is a division after a value, and opens a regular expression after anything else. */
const OPENING_SLASH = /\/(?<=(?:^|[(,=:[!&|?{;]|=>|\breturn)\s{0,99}\/)/;
/** A character, an escape or a class, in which a slash closes nothing. */
const PATTERN_PIECE = /(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.){0,99}\])/;
const PATTERN = new RegExp(`${OPENING_SLASH.source}${PATTERN_PIECE.source}{1,999}/\\w*`);
/** A quote after a letter or a digit opens no string: it is an apostrophe in JSX, or separates digits. */
const SINGLE_QUOTED = new RegExp(`(?<!\\w)${quoted("'").source}`);
/** The text of a template literal, up to its end or its next `${`. */
const TEMPLATE_TEXT = /(?:[^`\\$]+|\\[^]|\$(?!\{))*`?/y;

export const SKIM = {
  c: skimmer(
    [LINE_COMMENT, BLOCK_COMMENT],
    [/R"(?<mark>\w*)\([^]*?(?:\)\k<mark>"|(?![^]))/, quoted('"'), SINGLE_QUOTED],
  ),
  css: skimmer([BLOCK_COMMENT], [quoted('"'), quoted("'")]),
  go: skimmer([LINE_COMMENT, BLOCK_COMMENT], [/`[^`]*`?/, quoted('"'), quoted("'")]),
  java: skimmer([LINE_COMMENT, BLOCK_COMMENT], [longQuoted('"""'), quoted('"'), quoted("'")]),
  python: skimmer([/#.*/], [longQuoted('"""'), longQuoted("'''"), quoted('"'), quoted("'")].map(withPrefix)),
  rust: skimmer(
    [LINE_COMMENT, BLOCK_COMMENT],
    [/\bb?r(?<hashes>#*)"[^]*?(?:"\k<hashes>|(?![^]))/, longQuoted('"'), /'(?:\\?.)'/],
  ),
  script: skimmer([LINE_COMMENT, BLOCK_COMMENT, /^#!.*/], [quoted('"'), SINGLE_QUOTED, PATTERN], /[`{}]/),
};

/**
 * Makes a lexer from patterns. `templateMarks` matches the backticks and braces of a language that has template
 * literals.
 */
function skimmer(comments: RegExp[], strings: RegExp[], templateMarks = /(?!)/): Lexer {
  const groups = [comments, strings].map((patterns) => `(${patterns.map(({ source }) => source).join('|')})`);
  const token = new RegExp([...groups, templateMarks.source].join('|'), 'g');
  return (text) => {
    const lexemes: CommentOrString[] = [];
    /** For each open brace, whether a template literal continues after its closing brace. */
    const braces: boolean[] = [];
    token.lastIndex = 0;
    for (let found = token.exec(text); found; found = token.exec(text)) {
      const { 0: written, 1: comment, 2: string, index } = found;
      if (comment ?? string) lexemes.push({ start: index, end: token.lastIndex, isComment: comment !== undefined });
      else if (written === '{') braces.push(text[index - 1] === '$');
      else if (written === '`' || braces.pop()) {
        TEMPLATE_TEXT.lastIndex = index + 1;
        TEMPLATE_TEXT.test(text);
        lexemes.push({ start: index, end: (token.lastIndex = TEMPLATE_TEXT.lastIndex), isComment: false });
      }
    }
    return { lexemes, doubts: [restOf(text, 0)] };
  };
}

/** A string on one line. An unclosed string ends with its line. */
function quoted(quote: string): RegExp {
  return new RegExp(String.raw`${quote}(?:[^${quote}\\\n]+|\\\r?[^])*${quote}?`);
}

function longQuoted(quote: string): RegExp {
  return new RegExp(String.raw`${quote}(?:[^\\]|\\[^]?)*?(?:${quote}|(?![^]))`);
}

function withPrefix({ source }: RegExp): RegExp {
  return new RegExp(`(?:\\b[bfruBFRU]{1,2})?${source}`);
}
