import picomatch from 'picomatch/posix';
import { escapeRegExp } from '../text/escapes';
import type { Span } from '../text/span';

export const LONGEST_QUERY = 1000;

export interface Query {
  /** As typed. */
  source: string;
  /** The source with spaces in place of all but its words, so that offsets agree. */
  words: string;
  /** The source without its filters. */
  text: string;
  /** What is neither quoted, a pattern nor a filter. */
  loose: string;
  /** Quoted text and regular expressions. A file must match them all. */
  required: Requirement[];
  paths: string[];
  extensions: string[];
  /** Whether the last word may be unfinished. */
  open: boolean;
  problems: string[];
}

/** Its span is where it stands in the source. */
export interface Requirement extends Span {
  text: string;
  regex: boolean;
  pattern: RegExp;
}

const FILTER = /(?<name>path|ext):(?:"(?<quotedValue>[^"]*)"?|(?<value>\S*))/;
/** A quote that is still open runs to the end: it is being typed. */
const QUOTED = /["“](?<quoted>[^"“”]*)["”]?/;
const PATTERN = /\/(?<pattern>(?:\\.|\[(?:\\.|[^\\\]])*\]|[^\\/[]|\[(?![^\]]*\]))+)\/i?(?!\S)/;
const SYNTAX = new RegExp(`(?<!\\S)(?:${FILTER.source}|${QUOTED.source}|${PATTERN.source})`, 'gi');

const NOWHERE: Span = { start: 0, end: 0 };

export function parseQuery(source: string): Query {
  const query: Query = {
    ...{ source, words: source, text: source, loose: source, open: /[\p{L}\p{N}]$/u.test(source) },
    ...{ required: [], paths: [], extensions: [], problems: [] },
  };
  for (const match of source.matchAll(SYNTAX)) {
    const { name, quoted, pattern, value = match.groups!.quotedValue } = match.groups!;
    const end = match.index + match[0].length;
    const put = (text: string, part = ''): string =>
      text.slice(0, match.index) + part.padEnd(match[0].length) + text.slice(end);
    const span = { start: match.index, end };
    if (quoted?.trim()) query.required.push(literal(quoted, span));
    if (pattern) query.required.push(regularExpression(pattern, span, query.problems));
    if (name?.toLowerCase() === 'path' && value) query.paths.push(value.replaceAll('\\', '/').replace(/^\.\//, ''));
    if (name?.toLowerCase() === 'ext' && value) query.extensions.push(...parseExtensions(value));
    if (name) query.text = put(query.text);
    if (end === source.length && quoted === undefined) query.open = false;
    query.loose = put(query.loose);
    query.words = put(query.words, ` ${quoted ?? wordsOfPattern(pattern ?? '')}`);
  }
  query.text = query.text.replace(/ +/g, ' ').trim();
  query.loose = query.loose.replace(/ +/g, ' ').trim();
  // Bare punctuation such as `=>` is in no index, so it is looked for as it is.
  if (query.loose && !/[\p{L}\p{N}]/u.test(query.loose)) query.required.push(literal(query.loose));
  return query;
}

/** Reads `md, .ts, *.tsx`. */
export function parseExtensions(list: string): string[] {
  return list.toLowerCase().match(/[^\s,*.][^\s,]*/g) ?? [];
}

/** An empty list lets every file through. */
export function hasExtension(name: string, extensions: readonly string[]): boolean {
  return extensions.length === 0 || extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`));
}

/** Whether `path:` and `ext:` let a file through. A path is a glob if it has a star, else any part of the name. */
export function fileFilter({ paths, extensions }: Pick<Query, 'paths' | 'extensions'>): (name: string) => boolean {
  const tests = paths.map((path): ((name: string) => boolean) =>
    path.includes('*')
      ? picomatch([path, `**/${path}`, `**/${path}/**`], { dot: true, nocase: true })
      : (name) => `/${name.toLowerCase()}`.includes(path.toLowerCase()),
  );
  return (name) => hasExtension(name, extensions) && (tests.length === 0 || tests.some((test) => test(name)));
}

export function literal(text: string, span = NOWHERE): Requirement {
  return { ...span, text, regex: false, pattern: new RegExp(escapeRegExp(text), 'gi') };
}

function regularExpression(text: string, span: Span, problems: string[]): Requirement {
  try {
    return { ...span, text, regex: true, pattern: new RegExp(text, /\\[pPu]\{/.test(text) ? 'gimu' : 'gim') };
  } catch (error) {
    const reason = (error as Error).message.split(': ').at(-1)!.toLowerCase();
    problems.push(`/${text}/ is not a valid regular expression (${reason}), so it was searched as plain text.`);
    return literal(text, span);
  }
}

/** The plain words of a pattern put its matches in order. */
function wordsOfPattern(pattern: string): string {
  return pattern.replace(/\\.|\[[^\]]*\]|\{[^}]*\}|[$+]/g, (syntax) => ' '.repeat(syntax.length));
}
