/** A surface is compared as a list of facts. Today's list may be longer than that of 1.0, but may lack nothing. */
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';

export const readJson = (file) => JSON.parse(fs.readFileSync(path.join(import.meta.dirname, file), 'utf8'));

export const released = (name) => readJson(`1.0/surface/${name}.json`);

export function expectAll(pinned, today, what = 'gone since 1.0') {
  const gone = pinned.filter((fact) => !today.includes(fact));
  expect(gone, what).toEqual([]);
}

/** Each key path with its JSON type, such as `data.results[].rank: number`. */
export function keysOf(value, at = '') {
  const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  const own = `${at || '.'}: ${type}`;
  if (type === 'array') return [own, ...value.flatMap((item) => keysOf(item, `${at}[]`))];
  if (type !== 'object') return [own];
  return [own, ...Object.entries(value).flatMap(([key, item]) => keysOf(item, at ? `${at}.${key}` : key))];
}

/** The same for a JSON Schema, with each value that it lists as `path = value`. */
export function keysOfSchema(schema, at = '') {
  const { type = [], properties = {}, items, additionalProperties, propertyNames, anyOf = [] } = schema;
  const below = (key) => (at ? `${at}.${key}` : key);
  const values = schema.enum ?? ('const' in schema ? [schema.const] : []);
  return [
    ...[type].flat().map((one) => `${at || '.'}: ${one}`),
    ...values.map((value) => `${at} = ${value}`),
    ...anyOf.flatMap((choice) => keysOfSchema(choice, at)),
    ...Object.entries(properties).flatMap(([key, inner]) => keysOfSchema(inner, below(key))),
    ...(items ? keysOfSchema(items, `${at}[]`) : []),
    ...(propertyNames?.enum ?? []).map(below),
    ...(additionalProperties ? keysOfSchema(additionalProperties, below('*')) : []),
  ];
}
