/** Each reader throws an error whose message completes "Its output …". */
import { Parser } from 'htmlparser2';
import * as z from 'zod/mini';
import { parseJson } from '../../core/text/json';
import type { TestResult } from './snapshot';

export function readJunit(xml: string): TestResult[] {
  const tests: TestResult[] = [];
  const suites: string[] = [];
  let current: TestResult | undefined;
  if (!/<\/testsuites?>|<testsuites?\b[^>]*\/>/.test(xml)) throw new Error('is not JUnit XML');
  const parser = new Parser(
    {
      onopentag(tag, { name = '', classname = '', file, line }) {
        if (tag === 'testsuite') suites.push(name);
        else if (tag === 'testcase') {
          const path = file ?? (/\.[cm]?[jt]sx?$/.test(classname) ? classname : undefined);
          const parts = new Set([...suites, classname, name].filter((part) => part && !STOCK_NAME.test(part)));
          current = { name: [...parts].join(' › ') || name, status: 'passed', path, line: Number(line) || undefined };
          tests.push(current);
        } else if (current && tag === 'skipped') current.status = 'skipped';
        else if (current?.status === 'passed' && (tag === 'failure' || tag === 'error')) current.status = 'failed';
      },
      onclosetag(tag) {
        if (tag === 'testsuite') suites.pop();
        if (tag === 'testcase') current = undefined;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return tests;
}

/** The default names that test runners give to an unnamed suite. */
const STOCK_NAME = /^(?:test|pytest|Mocha Tests|Root Suite)$/;

const jestReport = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      assertionResults: z.array(z.object({ fullName: z.string(), status: z.string() })),
    }),
  ),
});

export function readJest(json: string): TestResult[] {
  const report = jestReport.safeParse(parseJson(json)).data;
  if (!report) throw new Error("is not Jest's JSON");
  return report.testResults.flatMap(({ name: path, status, assertionResults }): TestResult[] => {
    // A file that does not load has no results of its own.
    if (assertionResults.length === 0 && status === 'failed') return [{ name: path, status, path }];
    return assertionResults.map(({ fullName, status }) => ({
      name: `${path} › ${fullName}`,
      status: status === 'passed' || status === 'failed' ? status : 'skipped',
      path,
    }));
  });
}

/** What `cargo test` prints: stable Rust has no other format. */
export function readLibtest(output: string): TestResult[] {
  const lines = output.matchAll(/^test (.+?) \.\.\. (ok|FAILED|ignored)\b/gm);
  return Array.from(lines, ([, name, outcome]) => ({
    // Drop the line number from a documentation test's name, since any edit above the test changes it.
    name: name!.replace(/ \(line \d+\)/, ''),
    status: outcome === 'ok' ? 'passed' : outcome === 'FAILED' ? 'failed' : 'skipped',
  }));
}
