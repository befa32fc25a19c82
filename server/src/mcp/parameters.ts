/** The arguments that several tools take. */
import * as z from 'zod/mini';
import { LONGEST_QUERY } from '../core/search/query';

const MOST_RESULTS = 1000;

export function described<T extends z.ZodMiniType>(description: string, schema: T): T {
  return schema.check(z.describe(description));
}

export function integerBetween(least: number, most: number): z.ZodMiniNumberFormat {
  return z.int().check(z.gte(least), z.lte(most));
}

export const shortText = z.string().check(z.maxLength(LONGEST_QUERY));

export const text = described('Plain text or Markdown. Code and links in it are left alone.', z.string());

export const role = described('A role, by name or short name. By default the selected one.', z.optional(z.string()));

export const place = described(
  'The file or folder that this is for, where a project has a glossary for each folder. By default the working folder.',
  z.optional(z.string()),
);

export const folderParameter = described(
  'A folder or file in the workspace or in a configured haystack. By default the workspace.',
  z.optional(z.string()),
);

export function limit(byDefault: number): z.ZodMiniDefault<z.ZodMiniNumberFormat> {
  return described('The most results to return.', z._default(integerBetween(1, MOST_RESULTS), byDefault));
}
