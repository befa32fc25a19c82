/** A config may hold other tools' keys, so an unknown one is a mistake only if it is nearly one of ours. */
import type * as z from 'zod/mini';
import { editDistance } from '../../core/text/distance';
import { isObject } from '../../host/json-file';
import { configSchema, lensSchema } from './schema';

export interface StrayKey {
  path: (string | number)[];
  advice: string;
}

/** Those at the top and in the `lens` section. Each role is looked at on its own. */
export function strayKeysOfConfig(config: Record<string, unknown>): StrayKey[] {
  const misplaced = Object.keys(config).filter((key) => key !== 'version' && Object.hasOwn(lensSchema.shape, key));
  return [
    ...misplaced.map((key) => ({ path: [key], advice: 'Move it into the "lens" section.' })),
    ...misspeltKeys(config, configSchema),
  ];
}

export function misspeltKeys(value: unknown, schema: z.core.$ZodType, at: StrayKey['path'] = []): StrayKey[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === 'optional' || def.type === 'nullable') return misspeltKeys(value, def.innerType, at);
  const isGlossary = at[1] === 'glossaries';
  if (def.type === 'union' && isGlossary) return def.options.flatMap((option) => misspeltKeys(value, option, at));
  if (def.type === 'array' && Array.isArray(value))
    return value.flatMap((item, index) => misspeltKeys(item, def.element, [...at, index]));
  if (def.type !== 'object' || !isObject(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (Object.hasOwn(def.shape, key)) return misspeltKeys(inner, def.shape[key]!, [...at, key]);
    // No other tool has keys in a glossary's entry, and a `scopes` that is not read makes it hold everywhere.
    const isMeant = (known: string): boolean => isNear(key, known) || (isGlossary && key === `${known}s`);
    const meant = Object.keys(def.shape).find((known) => !Object.hasOwn(value, known) && isMeant(known));
    return meant ? { path: [...at, key], advice: `Did you mean "${meant}"?` } : [];
  });
}

function isNear(written: string, known: string): boolean {
  const letters = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, '');
  // One slip in a short key often gives another word: "rules" is not "roles".
  const slips = known.length > 9 ? 2 : known.length > 5 ? 1 : 0;
  return [written, `${written}s`, written.replace(/y$/, 'ies')].some(
    (spelling) => editDistance(letters(spelling), letters(known), slips) <= slips,
  );
}
