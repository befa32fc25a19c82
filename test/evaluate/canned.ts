/** The shop, with tools that only print a committed file. A change says what they would have found by writing that file. */
import { FIXED, printing, shopFiles } from './project';

// Its file must not be named like a test, or each new outcome would count as an edit to the tests.
export const CANNED_TESTS = printing('outcomes', 'junit', { id: 'tests' });
export const CANNED_LINT = printing('lint', 'eslint');

const JUNIT_DETAIL = { passed: '', failed: '<failure type="testCodeFailure"/>', skipped: '<skipped type="skipped"/>' };

/** What Node's test runner reports, given the outcome of each test by its name. */
export function testsSay(outcomes) {
  const cases = Object.entries(outcomes).map(
    ([name, outcome]) => `<testcase name="${name}" classname="test">${JUNIT_DETAIL[outcome]}</testcase>`,
  );
  return { 'outcomes.txt': `<testsuites>${cases.join('')}</testsuites>` };
}

export const noVar = (line) => ({ ruleId: 'no-var', message: 'Unexpected var, use let or const instead.', line });
export const PARSING_ERROR = { ruleId: null, fatal: true, message: 'Parsing error: Unexpected token (', line: 1 };

/** What ESLint reports, given the messages of each file by its path. */
export function lintSays(messagesByPath) {
  const files = Object.entries(messagesByPath).map(([filePath, messages]) => ({ filePath, messages }));
  return { 'lint.txt': JSON.stringify(files) };
}

export const ALL_PASS = testsSay({ adds: 'passed', halves: 'passed' });
export const CANNED_FIX = { ...FIXED, ...ALL_PASS };

/** One of its two tests fails. */
export const cannedShop = (metrics = [CANNED_TESTS]) => ({
  ...shopFiles({ metrics }),
  ...testsSay({ adds: 'failed', halves: 'passed' }),
});
