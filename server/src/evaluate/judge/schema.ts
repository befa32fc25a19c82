/** The manifest and the role files. Field names are Terraphim's, where it has them. */
import * as z from 'zod/mini';

export const MANIFEST_VERSION = 1;
const FORMATS = ['junit', 'jest', 'libtest', 'sarif', 'eslint', 'cargo', 'lcov', 'exit-code', 'number'] as const;
const PLACES = ['code', 'comments', 'strings', 'prose'] as const;

const text = z.string().check(z.trim(), z.minLength(1, 'expected text that is not empty'));
const amount = z.number().check(z.gte(0));
const share = z.number().check(z.gte(0), z.lte(1));
const seconds = z.number().check(z.gt(0));
const id = text.check(z.regex(/^\w[\w.-]{0,63}$/, 'expected a short name of letters, digits, dots and hyphens'));

function lowerCase<const T extends readonly string[]>(values: T): z.ZodMiniType<T[number]> {
  return z.pipe(z.string().check(z.trim(), z.toLowerCase()), z.enum(values));
}

/** A single item needs no brackets, and a key with nothing under it is an empty list. */
function list<T>(item: z.ZodMiniType<T>): z.ZodMiniType<T[]> {
  const asList = z.transform((value: unknown): unknown[] => [value ?? []].flat());
  return z._default(z.pipe(asList, z.array(item)), []);
}

const direction = lowerCase(['increase', 'decrease']);

const query = {
  query_text: text,
  expected_signal: direction,
  confidence_threshold: z._default(share, 0.5),
};

const termSet = z.strictObject({
  name: text,
  aliases: list(text),
  terms: list(text),
  in: list(lowerCase(PLACES)),
  files: list(text),
  confidence: z._default(share, 1),
});

export const judgingRoleSchema = z.strictObject({
  role_id: text,
  name: z.optional(text),
  description: z.optional(z.string()),
  term_sets: list(z.union([text, termSet])),
  queries: list(z.strictObject(query)),
  scoring_weights: z.optional(
    z.strictObject({
      search_score: z.optional(amount),
      graph_density: z.optional(amount),
      entity_count: z.optional(amount),
    }),
  ),
});

const metric = z.strictObject({
  id,
  command: text,
  format: lowerCase(FORMATS),
  report: z.optional(text),
  expected_signal: z.optional(direction),
  weight: z.optional(amount),
  tolerance_pct: z._default(amount, 0),
  security: z._default(z.boolean(), false),
  timeout_seconds: z.optional(seconds),
});

export const manifestSchema = z.strictObject({
  version: z.optional(z.literal(MANIFEST_VERSION)),
  strategy: z._default(lowerCase(['weighted', 'gates']), 'weighted'),
  setup: list(text),
  env: list(text),
  timeout_seconds: z._default(seconds, 600),
  metrics: list(metric),
  roles: list(z.union([text, judgingRoleSchema])),
  queries: list(z.strictObject({ ...query, role_id: text })),
  weights: z._default(z.record(z.string(), amount), {}),
  thresholds: z.prefault(
    z.strictObject({
      improved_pct: z._default(amount, 10),
      degraded_pct: z._default(amount, 5),
      critical_test_failures: z._default(amount, 0),
    }),
    {},
  ),
  exclude: list(text),
  judge: list(text),
  haystacks: list(
    z.looseObject({ commit_sha: z.optional(text), state: z.optional(lowerCase(['baseline', 'candidate'])) }),
  ),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type MetricSpec = z.infer<typeof metric>;
export type RoleSpec = z.infer<typeof judgingRoleSchema>;
export type TermSet = z.infer<typeof termSet>;
export type QuerySpec = RoleSpec['queries'][number];
export type Format = (typeof FORMATS)[number];
export type Place = (typeof PLACES)[number];
export type Direction = z.infer<typeof direction>;
