/** `repo:`, `path:` and `ext:` as filters on the server. None is sent as a pattern. */
import type { Query } from '../../../core/search/query';
import { anyOf, type Clause } from './clauses';

/** A path is indexed by each run of this many characters, so any part of it is a phrase. */
export const GRAM_LENGTH = 3;

/**
 * The most filters of each kind, and the most parts of one glob. They keep a query within OpenSearch's clause limit.
 */
const MOST_FILTERS = 20;
const MOST_PARTS = 3;
const END = '\n';
/** Of a glob's syntax, only stars are understood here. */
const OTHER_GLOB_SYNTAX = /[?[\]{}()!|"]/;

/** A path as it is indexed. It is padded at the end, so that each of its characters starts a gram. */
export function searchedPathOf(path: string): string {
  return `/${path.toLowerCase()}${END.repeat(GRAM_LENGTH - 1)}`;
}

/** `acme/web` is also found as `acme` and as `web`. */
export function namesOfRepo(repo: string): string[] {
  const segments = plainRepo(repo).split('/');
  const runs = segments.flatMap((_, from) => segments.slice(from).map((_, at) => segments.slice(from, from + at + 1)));
  return [...new Set(runs.map((run) => run.join('/')))];
}

/** The query's filters as clauses. They may let a few extra files through, which are dropped when they arrive. */
export function filtersOf({ repos, paths, extensions, without }: Query): { wanted: Clause[]; unwanted: Clause[] } {
  const wanted = [
    paths.map((path) => ({ bool: { filter: partsOf(path).slice(0, MOST_PARTS) } })),
    extensions.map(withExtension),
    repos.length > 0 ? [inRepos(repos)] : [],
  ];
  const unwanted = [
    inRepos(without.repos),
    ...without.paths.map(partsOf).flatMap((parts) => (parts.length === 1 ? parts : [])),
    ...without.extensions.map(withExtension),
  ];
  return {
    wanted: wanted.filter(({ length }) => length > 0 && length <= MOST_FILTERS).map(anyOf),
    unwanted: unwanted.slice(0, MOST_FILTERS),
  };
}

export function inRepos(repos: string[]): Clause {
  return { terms: { repo_names: repos.map(plainRepo) } };
}

/** Matches the files whose path contains all these parts. An indexed path starts with a slash and ends with `\n`. */
export function filesLike(parts: string[]): Clause {
  return { bool: { filter: parts.map(inPath) } };
}

function plainRepo(repo: string): string {
  return repo.toLowerCase().replace(/^\/|\/$/g, '');
}

function withExtension(extension: string): Clause {
  return inPath(`.${extension}${END}`);
}

/** What a path must hold to match. For a glob, that is the text between its stars. */
function partsOf(path: string): Clause[] {
  if (!path.includes('*')) return [inPath(path)];
  if (OTHER_GLOB_SYNTAX.test(path)) return [];
  const parts = `/${path}/`.split(/\*+/);
  return parts.flatMap((part, at) => {
    if (part === '/') return [];
    // The last part of a glob must end a folder's name or the file's.
    return at === parts.length - 1 ? anyOf([inPath(part), inPath(part.slice(0, -1) + END)]) : inPath(part);
  });
}

function inPath(part: string): Clause {
  const text = part.toLowerCase();
  return [...text].length < GRAM_LENGTH ? { prefix: { path_grams: text } } : { match_phrase: { path_grams: text } };
}
