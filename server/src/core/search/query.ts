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
  /** `-path:` and `-ext:`. */
  without: Filters;
  /** Whether the last word may be unfinished. */
  open: boolean;
  problems: string[];
}

type Filters = Pick<Query, 'paths' | 'extensions'>;

/** Its span is where it stands in the source. */
export interface Requirement extends Span {
  text: string;
  regex: boolean;
  pattern: RegExp;
}

const FILTER = /(?<without>-)?(?<name>path|ext):(?:"(?<quotedValue>[^"]*)"?|(?<value>\S*))/;
/** A quote that is still open runs to the end: it is being typed. */
const QUOTED = /["“](?<quoted>[^"“”]*)["”]?/;
const PATTERN = /\/(?<pattern>(?:\\.|\[(?:\\.|[^\\\]])*\]|[^\\/[]|\[(?![^\]]*\]))+)\/(?:ig?|gi?)?(?!\S)/;
const SYNTAX = new RegExp(`(?<!\\S)(?:${FILTER.source}|${QUOTED.source}|${PATTERN.source})`, 'gi');

const NOWHERE: Span = { start: 0, end: 0 };

export function parseQuery(source: string): Query {
  // The last word is a prefix with or without a star.
  const unstarred = source.replace(/(?<=(?:^|\s)[\p{L}\p{N}]+)\*$/u, '');
  const query: Query = {
    ...{ source, words: unstarred, text: unstarred, loose: unstarred, open: /[\p{L}\p{M}\p{N}]$/u.test(unstarred) },
    ...{ required: [], paths: [], extensions: [], without: { paths: [], extensions: [] }, problems: [] },
  };
  for (const match of source.matchAll(SYNTAX)) {
    const { without, name, quoted, pattern, value = match.groups!.quotedValue } = match.groups!;
    const end = match.index + match[0].length;
    const put = (text: string, part = ''): string =>
      text.slice(0, match.index) + part.padEnd(match[0].length) + text.slice(end);
    const span = { start: match.index, end };
    if (quoted?.trim()) query.required.push(literal(quoted, span));
    if (pattern) query.required.push(regularExpression(pattern, span, query.problems));
    const filters = without ? query.without : query;
    if (name?.toLowerCase() === 'path' && value) filters.paths.push(value.replaceAll('\\', '/').replace(/^\.\//, ''));
    if (name?.toLowerCase() === 'ext' && value) filters.extensions.push(...parseExtensions(value));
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

/** Whether the query's filters let a file through. Undefined if it has none. */
export function fileFilter({ paths, extensions, without }: Query): ((name: string) => boolean) | undefined {
  if ([paths, extensions, without.paths, without.extensions].every((list) => list.length === 0)) return undefined;
  const wanted = paths.map(pathTest);
  const unwanted = without.paths.map(pathTest);
  if (without.extensions.length > 0) unwanted.push((name) => hasExtension(name, without.extensions));
  return (name) =>
    hasExtension(name, extensions) &&
    (wanted.length === 0 || wanted.some((test) => test(name))) &&
    !unwanted.some((test) => test(name));
}

/** A glob if it has a star, else any part of the name. */
function pathTest(path: string): (name: string) => boolean {
  if (path.includes('*')) return picomatch([path, `**/${path}`, `**/${path}/**`], { dot: true, nocase: true });
  return (name) => `/${name.toLowerCase()}`.includes(path.toLowerCase());
}

export function literal(text: string, span = NOWHERE): Requirement {
  return { ...span, text, regex: false, pattern: new RegExp(patternOf(text), 'gi') };
}

/** A file may save its accents apart from their letters, and JavaScript does not know the Turkish pairs of i. */
function patternOf(text: string): string {
  const forms = [...new Set([text, text.normalize('NFC'), text.normalize('NFD')])].map(escapeRegExp);
  return forms.join('|').replace(/[iİıI]/g, (letter) => ('iİ'.includes(letter) ? '[iİ]' : '[ıI]'));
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
