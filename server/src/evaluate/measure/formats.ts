import type { Direction, Format } from '../judge/schema';
import { readCargo, readEslint, readSarif } from './lint-formats';
import type { MetricReading, Occurrence, TestResult } from './snapshot';
import { readJest, readJunit, readLibtest } from './test-formats';

interface FormatReader {
  /** Throws an error whose message completes "Its output …". */
  read: (output: string, exitCode: number) => MetricReading;
  unit: string;
  expected: Direction;
  weight: number;
}

export const READERS: Record<Format, FormatReader> = {
  junit: ofTests(readJunit),
  jest: ofTests(readJest),
  libtest: ofTests(readLibtest),
  sarif: ofFindings(readSarif),
  eslint: ofFindings(readEslint),
  cargo: ofFindings(readCargo),
  lcov: { read: readLcov, unit: '% of lines covered', expected: 'increase', weight: 1 },
  number: { read: readNumber, unit: '', expected: 'decrease', weight: 1 },
  'exit-code': { read: (_, code) => ({ value: Number(code !== 0) }), unit: 'failed', expected: 'decrease', weight: 1 },
};

function ofTests(testsIn: (output: string) => TestResult[]): FormatReader {
  const read = (output: string, exitCode: number): MetricReading => {
    const tests = testsIn(output);
    const value = tests.filter(({ status }) => status === 'failed').length;
    if (tests.length === 0) throw new Error('names no test');
    if (exitCode !== 0 && value === 0) throw new Error('names no failing test to explain that');
    return { value, tests };
  };
  return { read, unit: 'failing tests', expected: 'decrease', weight: 2 };
}

function ofFindings(findingsIn: (output: string) => Occurrence[]): FormatReader {
  const read = (output: string, exitCode: number): MetricReading => {
    const findings = findingsIn(output);
    if (exitCode !== 0 && findings.length === 0) throw new Error('names no finding to explain that');
    return { value: findings.length, findings };
  };
  return { read, unit: 'findings', expected: 'decrease', weight: 1 };
}

function readLcov(output: string): MetricReading {
  // Merged reports hold a file more than once.
  const covered = new Map<string, boolean>();
  let file = '';
  for (const [, source, line, hits] of output.matchAll(/^(?:SF:(.*)|DA:(\d+),(\d+))/gm)) {
    if (source !== undefined) file = source;
    else covered.set(`${file}:${line}`, covered.get(`${file}:${line}`) || Number(hits) > 0);
  }
  if (covered.size === 0) throw new Error('is not LCOV with line data');
  return { value: (100 * [...covered.values()].filter(Boolean).length) / covered.size };
}

function readNumber(output: string, exitCode: number): MetricReading {
  if (exitCode !== 0) throw new Error('cannot be relied on');
  const last = output.trim().split('\n').at(-1)!.trim();
  const value = last === '' ? NaN : Number(last);
  if (!Number.isFinite(value)) throw new Error('does not end in a line that is just a number, such as 1234.5');
  return { value };
}
