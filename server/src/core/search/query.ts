import picomatch from 'picomatch/posix';
import { either } from '../text/either';
import { escapeRegExp } from '../text/escapes';
import { sequence } from '../text/sequence';
import type { Span } from '../text/span';

export const LONGEST_QUERY = 1000;

export interface Query {
  /** As typed. */
  source: string;
  /** The source with spaces in place of all but its words, so that offsets agree. */
  words: string;
  /** The source without its filters and exclusions. */
  text: string;
  /** What is neither quoted, a pattern nor a filter. */
  loose: string;
  /** Quoted text and regular expressions. A file must match them all. */
  required: Requirement[];
  /** `-word` and `-"a phrase"`, without the dash and the quotes. A file must hold none of them as whole words. */
  excluded: string[];
  paths: string[];
  extensions: string[];
  /** The values of `repo:`, which only a source with many repositories uses. */
  repos: string[];
  /** `-path:`, `-ext:` and `-repo:`. */
  without: Filters;
  /** Whether the last word may be unfinished. */
  open: boolean;
  problems: string[];
}

type Filters = Pick<Query, 'paths' | 'extensions' | 'repos'>;

/** Its span is its position in the query's source. */
export interface Requirement extends Span {
  text: string;
  regex: boolean;
  pattern: RegExp;
}

const FILTER = sequence([/(?<without>-)?(?<name>path|ext|repo):/, /"(?<quotedValue>[^"]*)"?|(?<value>\S*)/]);
/** An unclosed quote runs to the end, since the user is still typing it. */
const QUOTED = /["“](?<quoted>[^"“”]*)["”]?/;
const PATTERN_PART = either([
  /\\./, // An escape
  /\[(?:\\.|[^\\\]])*\]/, // A class, which may contain a slash
  /[^\\/[]/, // An ordinary character
  /\[(?![^\]]*\])/, // A bracket that is never closed
]);
/** A regular expression between slashes. The flags `i` and `g` are allowed, though they are always on. */
const PATTERN = new RegExp(String.raw`/(?<pattern>(?:${PATTERN_PART.source})+)/(?:ig?|gi?)?(?!\S)`);
const DASHED = /-(?:["“](?<phrase>[^"“”]*)["”]?|(?<dashed>\S+))/;
const SYNTAX = sequence([/(?<!\S)/, either([FILTER, QUOTED, PATTERN, DASHED])], 'gi');

const VENDOR_PREFIXES = ['webkit', 'moz', 'ms', 'o'];

const NOWHERE: Span = { start: 0, end: 0 };

export function parseQuery(source: string): Query {
  const query = read(source, true);
  const filters = [query.paths, query.extensions, query.repos, ...Object.values(query.without)];
  // If a query has only exclusions, the dash is part of what is sought, as in `-Wall`.
  return query.excluded.length > 0 && !query.text && filters.flat().length === 0 ? read(source, false) : query;
}

function read(source: string, mayExclude: boolean): Query {
  // The last word is a prefix with or without a star.
  const unstarred = source.replace(/(?<=(?:^|\s)[\p{L}\p{N}]+)\*$/u, '');
  const query: Query = {
    ...{ source, words: unstarred, text: unstarred, loose: unstarred, open: /[\p{L}\p{M}\p{N}]$/u.test(unstarred) },
    ...{ required: [], excluded: [], ...noFilters(), without: noFilters(), problems: [] },
  };
  for (const match of source.matchAll(SYNTAX)) {
    const { without, name, quoted, pattern, phrase, dashed, value = match.groups!.quotedValue } = match.groups!;
    const excluded = phrase ?? dashed;
    if (excluded !== undefined && (!mayExclude || (dashed && !isExcludable(dashed)))) continue;
    const end = match.index + match[0].length;
    const put = (text: string, part = ''): string =>
      text.slice(0, match.index) + part.padEnd(match[0].length) + text.slice(end);
    const span = { start: match.index, end };
    if (quoted?.trim()) query.required.push(literal(quoted, span));
    if (pattern) query.required.push(regularExpression(pattern, span, query.problems));
    if (excluded?.trim()) exclude(query, excluded.trim());
    if (name && value) addFilter(without ? query.without : query, name.toLowerCase(), value);
    if (name || excluded !== undefined) query.text = put(query.text);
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

function exclude(query: Query, text: string): void {
  if (/[\p{L}\p{N}]/u.test(text)) query.excluded.push(text);
  else query.problems.push(`Only words can leave files out, so -"${text}" was ignored.`);
}

function noFilters(): Filters {
  return { paths: [], extensions: [], repos: [] };
}

function addFilter(filters: Filters, name: string, value: string): void {
  if (name === 'path') filters.paths.push(value.replaceAll('\\', '/').replace(/^\.\//, ''));
  else if (name === 'ext') filters.extensions.push(...parseExtensions(value));
  else filters.repos.push(value);
}

/**
 * Whether the dash before this text excludes it. In `--force`, `-m`, `-Dkey=value`, `-1` and `-webkit-box` it does not.
 */
function isExcludable(text: string): boolean {
  const isOption = /^[a-z]$/i.test(text) || text.includes('=');
  const hasVendor = VENDOR_PREFIXES.some((vendor) => text.toLowerCase().startsWith(`${vendor}-`));
  return /^[$@#_]*\p{L}/u.test(text) && !isOption && !hasVendor;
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

/** A `path:` filter is a glob if it has a star, and otherwise matches any part of the name. */
function pathTest(path: string): (name: string) => boolean {
  if (path.includes('*')) return picomatch([path, `**/${path}`, `**/${path}/**`], { dot: true, nocase: true });
  return (name) => `/${name.toLowerCase()}`.includes(path.toLowerCase());
}

export function literal(text: string, span = NOWHERE): Requirement {
  return { ...span, text, regex: false, pattern: new RegExp(patternOf(text), 'gi') };
}

/**
 * A pattern for the text with composed or decomposed accents, and with the Turkish pairs of i, which JavaScript lacks.
 */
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

/** A pattern with its syntax blanked out. The words that remain are used to rank its matches. */
function wordsOfPattern(pattern: string): string {
  return pattern.replace(/\\.|\[[^\]]*\]|\{[^}]*\}|[$+]/g, (syntax) => ' '.repeat(syntax.length));
}
