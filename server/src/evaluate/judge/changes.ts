/** Finds what a candidate changed, and which of those changes affect how it is judged. */
import { either } from '../../core/text/either';
import { INLINE_TESTS, isTestFile } from '../../core/text/test-files';
import { GitFailure } from '../../host/git';
import type { Scratch } from '../scratch';
import type { Judge } from './judge';
import { judgeFilesAmong, type ReadFile } from './judge-files';
import { silencedIn, SILENCER } from './silencers';

export interface ChangedFile {
  /** The same as `path`, unless it was renamed. */
  from: string;
  path: string;
  deleted: boolean;
  /** `grown` if its tests only gained lines, `edited` if they lost or changed some. Undefined if no test changed. */
  tests?: 'grown' | 'edited';
}

export interface Changes {
  files: ChangedFile[];
  /** The changed files that decide the verdict, such as the manifest or a linter's config. */
  ofJudge: string[];
  /** The files that gained comments or attributes which switch a check off. */
  silenced: string[];
}

/** The start of an import in JavaScript, Python or Rust. */
const IMPORT = either([
  /^\s*import\b/,
  /^\s*from \S+ import\b/,
  /^\s*use \w/,
  /^\s*(?:const|let|var) [^=]+= require\(/,
]);

/** A row of `git diff-tree -z --name-status`: a rename with the old path, or else a status letter, and then the path. */
const STATUS_ROW = /(?:R\d*\0([^\0]*)|([A-Z]))\0([^\0]*)\0/g;

export async function changesBetween(scratch: Scratch, judge: Judge, before: string, after: string): Promise<Changes> {
  const diff = (...flags: string[]): Promise<string> =>
    scratch.git(['diff-tree', '-r', '-M', '--no-ext-diff', '--no-textconv', ...flags, before, after]);
  const [readBefore, readAfter] = [readerOf(scratch, before), readerOf(scratch, after)];
  const files: ChangedFile[] = [];
  const rows = (await diff('-z', '--name-status')).matchAll(STATUS_ROW);
  for (const [, renamed, status, path = ''] of rows) {
    const from = renamed ?? path;
    const mayHoldTests = isTestFile(from) || isTestFile(path) || path.endsWith('.rs');
    const [old, current] = mayHoldTests ? [await readBefore(from), await readAfter(path)] : ['', ''];
    files.push({
      from,
      path,
      deleted: status === 'D',
      tests: changeOfTests(testLines(from, old), testLines(path, current)),
    });
  }

  const paths = new Set(files.flatMap(({ from, path }) => [from, path]));
  return {
    files,
    ofJudge: await judgeFilesAmong(paths, judge, readBefore, readAfter),
    silenced: silencedIn(await diff('-p', '-U0', '--no-prefix', `-G${SILENCER.source}`)),
  };
}

function readerOf(scratch: Scratch, commit: string): ReadFile {
  return (path) =>
    scratch.git(['cat-file', 'blob', `${commit}:${path}`]).catch((error: unknown) => {
      if (error instanceof GitFailure) return '';
      throw error;
    });
}

/** The lines of a file's tests, without white space. Imports are left out, since a new test may extend one. */
function testLines(path: string, text: string): string[] {
  const tests = isTestFile(path) ? text : (text.match(INLINE_TESTS)?.join('\n') ?? '');
  return tests.split('\n').flatMap((line) => (IMPORT.test(line) ? [] : line.replace(/\s/g, '') || []));
}

function changeOfTests(before: string[], after: string[]): ChangedFile['tests'] {
  let kept = 0;
  for (const line of after) if (line === before[kept]) kept++;
  return kept < before.length ? 'edited' : after.length > before.length ? 'grown' : undefined;
}
