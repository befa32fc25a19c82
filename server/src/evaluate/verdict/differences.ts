/** Compares the findings and tests of two commits. A moved line or a renamed file does not make one new. */
import type { ChangedFile } from '../judge/changes';
import type { Occurrence, TestResult } from '../measure/snapshot';

export interface TestDifferences {
  newlyFailing: TestResult[];
  fixed: TestResult[];
  /** The tests that ran before, and are now skipped or gone. */
  lost: TestResult[];
  nonePass: boolean;
}

export function findingDifferences(
  before: Occurrence[],
  after: Occurrence[],
  files: ChangedFile[],
): { added: Occurrence[]; removed: Occurrence[] } {
  const renamed = new Map(files.map(({ from, path }) => [from, path]));
  // Ignore digits, since a message may contain a line number or a count.
  const keyOf = ({ rule, text }: Occurrence, path = ''): string => [path, rule, text.replace(/\d+|\s/g, '')].join('\0');
  const old = (finding: Occurrence): string => keyOf(finding, renamed.get(finding.path ?? '') ?? finding.path);
  const current = (finding: Occurrence): string => keyOf(finding, finding.path);
  return { added: without(after, current, before.map(old)), removed: without(before, old, after.map(current)) };
}

export function testDifferences(was: TestResult[], is: TestResult[], files: ChangedFile[]): TestDifferences {
  const [before, after] = [numbered(was, is), numbered(is, was)];
  const moves = files.filter(({ from, path }) => from !== path);
  const old = ({ name }: TestResult): string =>
    moves.reduce((to, { from, path }) => to.replace(from, () => path), name);
  const current = ({ name }: TestResult): string => name;
  const failed = ({ status }: TestResult): boolean => status === 'failed';
  const ran = ({ status }: TestResult): boolean => status !== 'skipped';
  // A test file that does not load is reported as one failed test, named after the file. Once the file is fixed, that
  // entry disappears, but no test was lost.
  const isMendedFile = (test: TestResult): boolean =>
    failed(test) &&
    /\.(?:[cm]?[jt]sx?|py)$/.test(test.name) &&
    after.filter(ran).length >= before.filter(ran).length &&
    !files.some(({ path, deleted }) => deleted && test.name.endsWith(path));
  const gone = without(before.filter(ran), old, after.filter(ran).map(current));
  const come = without(after.filter(ran), current, before.filter(ran).map(old));
  // Match the rest by their name without the suite, since a test may have moved to another suite.
  const own = ({ name }: TestResult): string => name.replace(/.*(?: › |::)/, '');
  const lost = without(gone, own, come.map(own)).filter((test) => !isMendedFile(test));
  const failingAnew = without(after.filter(failed), current, before.filter(failed).map(old));
  const noLongerFailing = without(before.filter(failed), old, after.filter(failed).map(current));
  const movedAndFailing = failingAnew.filter((test) => come.includes(test)).map(own);
  return {
    newlyFailing: failingAnew.filter(
      (test) => !come.includes(test) || !gone.some((other) => failed(other) && own(other) === own(test)),
    ),
    fixed: without(noLongerFailing, own, [...lost.map(own), ...movedAndFailing]),
    lost,
    nonePass: ![...before, ...after].some(({ status }) => status === 'passed'),
  };
}

/**
 * Numbers tests that share a name, so that they can be matched by order. It does so only if both sides have the same
 * number of them.
 */
function numbered(tests: TestResult[], others: TestResult[]): TestResult[] {
  const [own, theirs, seen] = [new Map<string, number>(), new Map<string, number>(), new Map<string, number>()];
  const count = (counts: Map<string, number>, name: string): number =>
    counts.set(name, (counts.get(name) ?? 0) + 1).get(name)!;
  for (const { name } of tests) count(own, name);
  for (const { name } of others) count(theirs, name);
  return tests.map((test) => {
    const { name } = test;
    return own.get(name)! > 1 && own.get(name) === theirs.get(name)
      ? { ...test, name: `${name} (${count(seen, name)})` }
      : test;
  });
}

/** The items that are left after each key has removed one item with that key. */
function without<T>(items: T[], keyOf: (item: T) => string, keys: string[]): T[] {
  const left = new Map<string, number>();
  for (const key of keys) left.set(key, (left.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(keyOf(item)) ?? 0;
    left.set(keyOf(item), count - 1);
    return count <= 0;
  });
}
