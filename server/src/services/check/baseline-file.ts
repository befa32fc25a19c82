/** `.terraphim/baseline.json`: how many old findings each file has, by code and term. */
import { compareText } from '../../core/text/fold';
import { isObject, parseObject } from '../../host/json-file';

const BASELINE_VERSION = 1;

/** The number of findings by code, then by term. */
export type Counts = Map<string, Map<string, number>>;

/** The counts of each file, by its path from the project's root. */
export type Baseline = Map<string, Counts>;

/** The baseline was written by a later release, and must not be replaced. */
export class NewerBaseline extends Error {}

/** Throws an error whose message completes "The file …". */
export function parseBaseline(text: string): Baseline {
  if (/^<{7}/m.test(text)) throw new Error('has a merge conflict');
  const { version, files } = parseObject(text);
  if (typeof version === 'number' && version > BASELINE_VERSION)
    throw new NewerBaseline(`has version ${version}, and this release reads version ${BASELINE_VERSION}`);
  if (version !== BASELINE_VERSION) throw new Error(`must have "version": ${BASELINE_VERSION}`);
  return mapOf(files, 'files', (codes, file) =>
    mapOf(codes, file, (terms, code) =>
      mapOf(terms, `${file}, ${code}`, (count, term) => {
        if (typeof count === 'number' && Number.isInteger(count) && count >= 0) return count;
        throw new Error(`must have a whole number for “${term}” in ${file}`);
      }),
    ),
  );
}

/**
 * The file's text. It is sorted, with a line for each count, so that branches which touch different files merge
 * cleanly.
 */
export function baselineText(baseline: Baseline): string {
  const asSortedObject = (_: string, value: unknown): unknown =>
    value instanceof Map
      ? Object.fromEntries([...(value as Map<string, unknown>)].sort(([a], [b]) => compareText(a, b)))
      : value;
  return `${JSON.stringify({ version: BASELINE_VERSION, files: baseline }, asSortedObject, 2)}\n`;
}

function mapOf<T>(json: unknown, place: string, read: (value: unknown, key: string) => T): Map<string, T> {
  if (!isObject(json)) throw new Error(`must have an object, { … }, for ${place}`);
  return new Map(Object.entries(json).map(([key, value]) => [key, read(value, key)]));
}
