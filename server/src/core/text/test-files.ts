import { either } from './either';

const TEST_PATH = either([
  /(?:^|\/)(?:tests?|__tests__|spec|testdata|fixtures|e2e)(?:\/|$)/,
  /(?:^|\/)(?:tests?\.|test_)/,
  /[._](?:test|spec)\.|\.test-d\./,
]);

/** Whether a path inside the project is that of a test, or of a test's data. */
export function isTestFile(path: string): boolean {
  return TEST_PATH.test(path);
}

/** Rust keeps a file's unit tests at its end. */
export const INLINE_TESTS = /^#\[cfg\(test\)\]\s*mod \w+ \{[^]*?^\}/gm;
