import * as z from 'zod/mini';
import { DECISIONS, type GuardRule } from '../../core/shell/guard';

const text = z.string().check(z.trim(), z.minLength(1, 'expected text that is not empty'));
const texts = z.pipe(
  z.transform((value): unknown => (typeof value === 'string' ? [value] : value)),
  z.array(text),
);

/** Strict, since a misspelt `only` would widen an allow rule. */
const schema = z.looseObject({
  version: z.optional(z.literal(1, 'this needs a newer Terraphim Lens')),
  rules: z.optional(
    z.array(
      z.strictObject({
        id: text,
        decision: z.pipe(z.string().check(z.toLowerCase()), z.enum(DECISIONS)),
        reason: z.optional(text),
        match: texts,
        unless: z.optional(texts),
        only: z.optional(texts),
        writes: z.optional(texts),
      }),
    ),
  ),
});

/** Throws an error whose message completes "The file …". */
export function parseGuardFile(source: string): GuardRule[] {
  const json = JSON.parse(source) as object;
  const { data, error } = schema.safeParse(json);
  const [issue] = error?.issues ?? [];
  if (issue) throw new Error(`has a wrong value at ${issue.path.join('.')}: ${issue.message}`);
  if (!data?.rules && Object.keys(json).some((key) => key !== 'version')) throw new Error('has no list of "rules"');
  return (data?.rules ?? []).map((rule) => ({ ...rule, reason: rule.reason ?? 'A rule names it.' }));
}
