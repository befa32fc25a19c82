/** What one side has and the other lacks. Lines move and files are renamed, so neither makes a thing new. */
import type { ChangedFile } from '../judge/changes';
import type { Finding, TestResult } from '../measure/snapshot';

export interface TestDifferences {
  newlyFailing: TestResult[];
  fixed: TestResult[];
  /** They ran before, and are now skipped or gone. */
  lost: TestResult[];
}

export function findingDifferences(
  before: Finding[],
  after: Finding[],
  files: ChangedFile[],
): { added: Finding[]; removed: Finding[] } {
  const renamed = new Map(files.map(({ from, path }) => [from, path]));
  // A message may name a line or a count.
  const keyOf = ({ rule, text }: Finding, path = ''): string => [path, rule, text.replace(/\d+|\s/g, '')].join('\0');
  const old = (finding: Finding): string => keyOf(finding, renamed.get(finding.path ?? '') ?? finding.path);
  const current = (finding: Finding): string => keyOf(finding, finding.path);
  return { added: without(after, current, before.map(old)), removed: without(before, old, after.map(current)) };
}

export function testDifferences(before: TestResult[], after: TestResult[], files: ChangedFile[]): TestDifferences {
  const moves = files.filter(({ from, path }) => from !== path);
  const old = ({ name }: TestResult): string =>
    moves.reduce((to, { from, path }) => to.replace(from, () => path), name);
  const current = ({ name }: TestResult): string => name;
  const failed = ({ status }: TestResult): boolean => status === 'failed';
  const ran = ({ status }: TestResult): boolean => status !== 'skipped';
  // A file that does not load fails under its own name, which gives way to its tests' names once it is mended.
  const isMendedFile = (test: TestResult): boolean =>
    failed(test) &&
    /\.(?:[cm]?[jt]sx?|py)$/.test(test.name) &&
    after.filter(ran).length >= before.filter(ran).length &&
    !files.some(({ path, deleted }) => deleted && test.name.endsWith(path));
  const lost = without(before.filter(ran), old, after.filter(ran).map(current)).filter((test) => !isMendedFile(test));
  const noLongerFailing = without(before.filter(failed), old, after.filter(failed).map(current));
  return {
    newlyFailing: without(after.filter(failed), current, before.filter(failed).map(old)),
    fixed: without(noLongerFailing, current, lost.map(current)),
    lost,
  };
}

/** Each key takes away one item. */
function without<T>(items: T[], keyOf: (item: T) => string, keys: string[]): T[] {
  const left = new Map<string, number>();
  for (const key of keys) left.set(key, (left.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(keyOf(item)) ?? 0;
    left.set(keyOf(item), count - 1);
    return count <= 0;
  });
}
