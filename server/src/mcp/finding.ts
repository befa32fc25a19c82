/** A finding as the tools give it, in the fields of `check --json`. */
import * as z from 'zod/mini';

export const range = { line: z.number(), column: z.number(), end_line: z.number(), end_column: z.number() };

export const finding = z.object({
  path: z.string(),
  ...range,
  severity: z.string(),
  code: z.string(),
  message: z.string(),
  fixable: z.boolean(),
  baselined: z.optional(z.boolean()),
  rule: z.optional(z.string()),
  link: z.optional(z.string()),
});

export function findingLine({ path, line, column, severity, message, code }: z.output<typeof finding>): string {
  return `${path}:${line}:${column}: ${severity}: ${message} [${code}]`;
}
