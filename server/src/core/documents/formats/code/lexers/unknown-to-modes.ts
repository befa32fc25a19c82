/** For each CodeMirror mode, the literals that it does not know or gets wrong. */
import type { ModeName } from './grammars';
import { endOfLine } from './lexer';
import {
  bracketed,
  comment,
  hereDocument,
  interpolated,
  lines,
  quoted,
  raw,
  restOfFile,
  type Literal,
} from './literals';

const sameAgain = ([opening]: RegExpExecArray): string => opening;
const BLOCK_COMMENT = comment(raw(/\/\*/g, () => '*/'));
const DATA_SECTION = restOfFile(/^__(?:END|DATA)__\r?$/gm);

export const UNKNOWN_TO_MODES: Partial<Record<ModeName, Literal[]>> = {
  csharp: [raw(/"{3,}/g, sameAgain), { open: /(?:@\$|\$@)"/g, end: endOfVerbatim }],
  dockerFile: [
    hereDocument(/<<(?<indented>-)?(["']?)(?<label>[A-Za-z_][\w.-]*)\2/g),
    // Only a whole line is a comment.
    { open: /#(?<=\S[ \t]*#)/g, end: endOfLine },
  ],
  kotlin: [{ open: /"""/g, end: endOfRawTriple }],
  groovy: [raw(/\$\//g, () => '/$')],
  haskell: [raw(/\[[a-zA-Z][\w.']*\|(?![^\n]*<-)/g, () => '|]')],
  julia: [quoted(/"""|```/g)],
  lua: [raw(/\[(=*)\[/g, ([, level]) => `]${level}]`), { open: /["']/g, end: endOfLuaString }],
  perl: [
    hereDocument(/<<(?<indented>~)?(?<label>[A-Za-z_]\w*)/g),
    hereDocument(/<<(?<indented>~)? ?(["'`])(?<label>.{0,80}?)\2/g),
    comment(lines(/^=[a-z]\w*/gm, (line) => line.startsWith('=cut'))),
    lines(/^format\b.{0,80}=[ \t]*\r?$/gm, (line) => line === '.'),
    bracketed(/(?<![\w$@%&>:-])(?:q[qwrx]?|m)[ \t]*[([{<]/g),
    hashDelimited(/(?<![\w$@%&>:-])(?:q[qwrx]?|m)#/g, 1),
    hashDelimited(/(?<![\w$@%&>:-])(?:s|tr|y)#/g, 2),
    DATA_SECTION,
  ],
  powerShell: [
    lines(/@(["'])\r?$/gm, (line, [, quote]) => line.startsWith(`${quote}@`)),
    raw(/'/g, sameAgain),
    quoted(/"/g, '`', true),
    // A `#` in the middle of a word opens no comment.
    raw(/#(?<=[\w./:-]#)/g, () => ''),
  ],
  protobuf: [BLOCK_COMMENT, quoted(/["']/g)],
  r: [raw(/\b[rR](["'])(-*)([([{])/g, ([, quote, dashes, left]) => ')]}'['([{'.indexOf(left!)]! + dashes! + quote!)],
  ruby: [
    hereDocument(/<<(?<!class <<|[\w)\]]<<)(?<indented>[~-])?(?<label>[A-Za-z_]\w*)/g),
    hereDocument(/<<(?<![\w)\]]<<)(?<indented>[~-])?(["'`])(?<label>.{0,80}?)\2/g),
    comment(lines(/^=begin[ \t]+\S/gm, (line) => line.startsWith('=end'))),
    // A slash opens a pattern where a value must start, and where it is set off like an argument.
    interpolated(/\/(?<=(?:^|[=(,[{|&!~?;]|\b(?:when|if|unless|and|or)|: )[ \t]*\/)/gm, '#'),
    interpolated(/\/(?<=(?<!\bdef)(?<=\w) \/)(?![ =])/g, '#'),
    interpolated(/%(?<![\w)\]]%)[qQwWiIrsx][^\w\s([{<]/g, '#'),
    // After a value, `?` is an operator and starts no character literal.
    raw(/\?(?<=[)\]]\?)/g, () => ''),
    bracketed(/%(?<![\w)\]]%)[qQwWiIrsx]?[([{<]/g),
    DATA_SECTION,
  ],
  scala: [
    { open: /"""/g, end: endOfRawTriple },
    // XML and Scala nest in each other, so only a parser could find the end.
    { open: /<(?<=[\s({]<)(?:[A-Za-z_]|!--|!\[)/g, end: () => -1 },
  ],
  standardSQL: [
    { ...raw(/(?<![\w$])\$(?:[A-Za-z_]\w*)?\$/g, sameAgain), isScript: true },
    raw(/["`]/g, sameAgain),
    { open: /'/g, end: endOfSqlString },
    lines(/\bFROM stdin;/gi, (line) => line === '\\.'),
  ],
  swift: [raw(/(?<!#)(#+)("""|"|\/)/g, ([, hashes, quote]) => quote! + hashes!)],
  toml: [raw(/'''|'/g, sameAgain), quoted(/"""|"/g)],
};

/** The end of a triple-quoted string. Any quotes before the last three belong to the string. */
function endOfRawTriple(text: string, from: number): number {
  let quotes = text.indexOf('"""', from);
  while (quotes >= 0 && text[quotes + 3] === '"') quotes++;
  return quotes < 0 ? quotes : quotes + 3;
}

/** Databases differ on whether a backslash escapes a quote, so a string with one before its quote has no known end. */
function endOfSqlString(text: string, from: number): number {
  const quote = text.indexOf("'", from);
  let backslashes = 0;
  while (text[quote - backslashes - 1] === '\\') backslashes++;
  return quote < 0 || backslashes % 2 === 1 ? -1 : quote + 1;
}

/** The end of a C# verbatim string, in which a quote is escaped by doubling it. */
function endOfVerbatim(text: string, from: number): number {
  let quote = text.indexOf('"', from);
  while (quote >= 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
  return quote < 0 ? quote : quote + 1;
}

/** Perl's `m#a#` has one part, and `s#a#b#` has two. */
function hashDelimited(open: RegExp, parts: number): Literal {
  const end: Literal['end'] = (text, from) => {
    for (let at = from, left = parts; at < text.length; at++) {
      if (text[at] === '\\') at++;
      else if (text[at] === '#' && --left === 0) return at + 1;
    }
    return -1;
  };
  return { open, end };
}

/** The end of a Lua string. It continues on the next line after a backslash, and over all white space after `\z`. */
function endOfLuaString(text: string, from: number, [quote]: RegExpExecArray): number {
  for (let at = from; at < text.length && text[at] !== '\n'; at++) {
    if (text[at] === quote) return at + 1;
    if (text[at] !== '\\') continue;
    at++;
    if (text[at] === 'z' || text[at] === '\r') while (/\s/.test(text[at + 1] ?? '')) at++;
  }
  return -1;
}
