/** A query's filters, applied to what a service sent. Few services can apply them all themselves. */
import picomatch from 'picomatch/posix';
import type { Language } from '../../core/language/language';
import { fileFilter, type Query } from '../../core/search/query';
import { excludedSpellings } from '../../core/search/query-words';
import { termWords } from '../../core/search/term-phrase';
import type { Keeps, RemoteDocument } from './remote-haystack';

/** The filter for `path:` and `ext:`. A result that is not a file passes. */
export function fileTests(query: Query): Keeps[] {
  const passes = fileFilter(query);
  return passes ? [({ path }) => path === undefined || passes(path)] : [];
}

/** The filters for `repo:` and `-repo:`. A result that belongs to no repository passes. */
export function repoTests({ repos, without }: Query): Keeps[] {
  const tests: Keeps[] = [];
  if (repos.length > 0) tests.push(({ repository }) => !repository || isAmong(repository, repos));
  if (without.repos.length > 0) tests.push(({ repository }) => !repository || !isAmong(repository, without.repos));
  return tests;
}

/** The filter for `-word`. As in a local search, it also excludes the plural, and identifiers such as `legacyMode`. */
export function wordTests(query: Query, language: Language): Keeps[] {
  const unwanted = excludedSpellings(query, language)
    .flatMap((text) => [text, ...language.pluralsOf(text)])
    .flatMap(wordRuns);
  if (unwanted.length === 0) return [];
  return [(document) => !wordRuns(knownText(document)).some((run) => unwanted.some((one) => run.includes(one)))];
}

/** As much of a document's text as its service sent. */
export function knownText({ text, lines }: RemoteDocument): string {
  return text ?? lines.map((line) => line.text).join('\n');
}

/** A text's words, each between spaces: once with names whole, and once with names in parts. */
function wordRuns(text: string): string[] {
  const readings = [termWords(text), termWords(text, true)].filter((words) => words.length > 0);
  return readings.map((words) => ` ${words.map(({ word }) => word.toLowerCase()).join(' ')} `);
}

/** As with `path:`, a value is a glob if it has a star, and else any part of the name. */
function isAmong(repository: string, values: string[]): boolean {
  return values.some((value) =>
    value.includes('*')
      ? picomatch.isMatch(repository, [value, `**/${value}`], { dot: true, nocase: true })
      : repository.toLowerCase().includes(value.toLowerCase()),
  );
}
