/** A query's filters, applied to what a service sent. Few services can apply them all themselves. */
import picomatch from 'picomatch/posix';
import { fileFilter, type Query } from '../../core/search/query';
import { escapeRegExp } from '../../core/text/escapes';
import { isUnspaced } from '../../core/search/tokens';
import type { Keeps, RemoteDocument } from './remote-haystack';

const WORD_CHARACTER = '[\\p{L}\\p{M}\\p{N}]';

/** One test for each kind of filter that the query has. `repo:` lets through what belongs to no repository. */
export function filtersOf(query: Query): Keeps[] {
  const { repos, without, excluded } = query;
  const tests: Keeps[] = [];
  const passes = fileFilter(query);
  if (passes) tests.push(({ path }) => path === undefined || passes(path));
  if (repos.length > 0) tests.push(({ repository }) => repository === undefined || isAmong(repository, repos));
  if (without.repos.length > 0) tests.push(({ repository }) => !repository || !isAmong(repository, without.repos));
  for (const pattern of excluded.map(wordsPattern)) tests.push((document) => !pattern.test(knownText(document)));
  return tests;
}

/** As much of a document's text as its service sent. */
export function knownText({ text, lines }: RemoteDocument): string {
  return text ?? lines.map((line) => line.text).join('\n');
}

export function wordsOf(text: string): string[] {
  return text.match(new RegExp(`${WORD_CHARACTER}+`, 'gu')) ?? [];
}

/** Finds the text as whole words in a row, whatever spaces, dashes or underscores part them. */
export function wordsPattern(text: string): RegExp {
  const body = text.split(/(?<=\S)[\s_-]+(?=\S)/).map(escapeRegExp);
  const characters = [...text];
  const hasEdge = (character = ''): boolean => wordsOf(character).length > 0 && !isUnspaced(character);
  const before = hasEdge(characters[0]) ? `(?<!${WORD_CHARACTER})` : '';
  const after = hasEdge(characters.at(-1)) ? `(?!${WORD_CHARACTER})` : '';
  return new RegExp(before + body.join('[\\s_-]+') + after, 'iu');
}

/** As with `path:`, a value is a glob if it has a star, and else any part of the name. */
function isAmong(repository: string, values: string[]): boolean {
  return values.some((value) =>
    value.includes('*')
      ? picomatch.isMatch(repository, [value, `**/${value}`], { dot: true, nocase: true })
      : repository.toLowerCase().includes(value.toLowerCase()),
  );
}
