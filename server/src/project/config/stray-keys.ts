/** A config may hold other tools' keys, so an unknown one is a mistake only if it is nearly one of ours. */
import type * as z from 'zod/mini';
import { editDistance } from '../../core/text/distance';
import { isObject } from '../../host/json-file';
import { CONFIG_FIELDS, LENS_FIELDS, type Fields } from './schema';

type Path = (string | number)[];

export interface StrayKey {
  path: Path;
  advice: string;
}

/** The stray keys at the top and in the `lens` section. Roles are checked separately. */
export function strayKeysOfConfig(config: Record<string, unknown>): StrayKey[] {
  const misplaced = Object.keys(config).filter((key) => key !== 'version' && Object.hasOwn(LENS_FIELDS, key));
  return [
    ...misplaced.map((key) => ({ path: [key], advice: 'Move it into the "lens" section.' })),
    ...amongKeys(config, Object.keys(CONFIG_FIELDS), [], (key, inner, at) =>
      key === 'lens' ? misspeltKeys(inner, LENS_FIELDS, at) : [],
    ),
  ];
}

export function misspeltKeys(value: unknown, fields: Fields, at: Path = []): StrayKey[] {
  return amongKeys(value, Object.keys(fields), at, (key, inner, below) => inValue(inner, fields[key]!, below));
}

function inValue(value: unknown, schema: () => z.core.$ZodType, at: Path): StrayKey[] {
  if (typeof value !== 'object') return [];
  const { def } = (schema() as z.core.$ZodTypes)._zod;
  if (def.type === 'optional' || def.type === 'nullable') return inValue(value, () => def.innerType, at);
  if (def.type === 'union' && isInGlossary(at))
    return def.options.flatMap((option) => inValue(value, () => option, at));
  if (def.type === 'array' && Array.isArray(value))
    return value.flatMap((item, index) => inValue(item, () => def.element, [...at, index]));
  if (def.type !== 'object') return [];
  return amongKeys(value, Object.keys(def.shape), at, (key, inner, below) =>
    inValue(inner, () => def.shape[key]!, below),
  );
}

/** `inKnown` looks inside the value of each key that is spelt right. */
function amongKeys(
  value: unknown,
  knownKeys: string[],
  at: Path,
  inKnown: (key: string, inner: unknown, at: Path) => StrayKey[],
): StrayKey[] {
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (knownKeys.includes(key)) return inKnown(key, inner, [...at, key]);
    // A plural counts too in a glossary's entry. No other tool has keys there, and ignoring `scopes` would make it
    // apply everywhere.
    const isMeant = (known: string): boolean => isNear(key, known) || (isInGlossary(at) && key === `${known}s`);
    const meant = knownKeys.find((known) => !Object.hasOwn(value, known) && isMeant(known));
    return meant ? { path: [...at, key], advice: `Did you mean "${meant}"?` } : [];
  });
}

function isInGlossary(at: Path): boolean {
  return at[1] === 'glossaries';
}

function isNear(written: string, known: string): boolean {
  const letters = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, '');
  // A short key must match exactly, since one edit often gives another word: "rules" is not "roles".
  const edits = known.length > 9 ? 2 : known.length > 5 ? 1 : 0;
  return [written, `${written}s`, written.replace(/y$/, 'ies')].some(
    (spelling) => editDistance(letters(spelling), letters(known), edits) <= edits,
  );
}
