import * as z from 'zod/mini';
import { parseThesaurus } from '../../core/glossary/formats/thesaurus';
import { DECISIONS, type GuardDecision, type GuardRule } from '../../core/shell/guard';
import { parseObject } from '../../host/json-file';

const NO_REASON = 'A rule names it.';

/** Throws an error whose message completes "The file …". */
export function parseGuardFile(source: string): GuardRule[] {
  const text = z.string().check(z.trim(), z.minLength(1, 'expected text that is not empty'));
  const texts = z.pipe(
    z.transform((value): unknown => (typeof value === 'string' ? [value] : value)),
    z.array(text),
  );
  // Strict, since a misspelt `only` would widen an allow rule.
  const rule = z.strictObject({
    id: text,
    decision: z.pipe(z.string().check(z.trim(), z.toLowerCase()), z.enum(DECISIONS)),
    reason: z.optional(text),
    match: texts,
    unless: z.optional(texts),
    only: z.optional(texts),
    writes: z.optional(texts),
  });
  const { data, error } = z
    .object({ version: z.optional(z.literal(1, 'this needs a newer Terraphim Lens')), rules: z.array(rule) })
    .safeParse(parseObject(source));
  if (data) return data.rules.map((found) => ({ ...found, reason: found.reason ?? NO_REASON }));
  const [issue] = error.issues;
  throw new Error(`has a wrong value at ${issue!.path.join('.')}: ${issue!.message}`);
}

/** Terraphim AI's lists are thesauri: a term is a pattern, its concept the rule and its `url` the reason. */
export function parseGuardThesaurus(source: string, decision: GuardDecision): GuardRule[] {
  return parseThesaurus(source).concepts.map(({ id, url, trueSynonyms, topicTerms }) => ({
    id,
    decision,
    reason: url ?? NO_REASON,
    // A term that is its own concept's name is not among the synonyms.
    match: [...trueSynonyms, ...topicTerms, id].map((term) => term.replace(/\/$/, '/*')),
  }));
}
