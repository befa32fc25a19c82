/** Each reader throws an error whose message completes "Its output …". */
import * as z from 'zod/mini';
import { decodeUrl } from '../../core/text/escapes';
import { parseJson } from '../../core/text/json';
import { pathOfUri } from '../../host/uris';
import type { Occurrence } from './snapshot';

const { array, nullish, object } = z;
const [maybeText, maybeNumber] = [nullish(z.string()), nullish(z.number())];

const eslintReport = array(
  object({
    filePath: z.string(),
    messages: array(object({ ruleId: maybeText, message: z.string(), line: maybeNumber, fatal: nullish(z.boolean()) })),
  }),
);

export function readEslint(output: string): Occurrence[] {
  const files = eslintReport.safeParse(jsonIn(output)).data;
  if (!files) throw new Error("is not ESLint's JSON");
  // A syntax error hides the file's other problems, which would look like an improvement.
  const broken = files.find(({ messages }) => messages.some(({ fatal }) => fatal));
  if (broken) throw new Error(`says that ${broken.filePath} cannot be parsed`);
  return files.flatMap(({ filePath: path, messages }) =>
    messages.map(({ ruleId, message: text, line }) => ({
      path,
      line: line ?? undefined,
      rule: ruleId ?? 'eslint',
      text,
    })),
  );
}

const properties = nullish(object({ tags: nullish(array(z.string())), 'security-severity': z.optional(z.unknown()) }));
const physicalLocation = nullish(
  object({
    artifactLocation: nullish(object({ uri: maybeText })),
    region: nullish(object({ startLine: maybeNumber })),
  }),
);
const component = object({ rules: nullish(array(object({ id: z.string(), properties }))) });
const sarifLog = object({
  runs: array(
    object({
      tool: object({ driver: component, extensions: nullish(array(component)) }),
      invocations: nullish(array(object({ executionSuccessful: nullish(z.boolean()) }))),
      results: array(
        object({
          ruleId: maybeText,
          ruleIndex: maybeNumber,
          kind: maybeText,
          message: object({ text: maybeText }),
          locations: nullish(array(object({ physicalLocation }))),
          suppressions: nullish(array(z.unknown())),
          properties,
        }),
      ),
    }),
  ),
});

export function readSarif(output: string): Occurrence[] {
  const runs = sarifLog.safeParse(jsonIn(output)).data?.runs;
  if (!runs?.length) throw new Error('is not a SARIF log with results');
  return runs.flatMap(({ tool, invocations, results }) => {
    if (invocations?.some(({ executionSuccessful }) => executionSuccessful === false))
      throw new Error('says that the tool failed');
    const rules = [tool.driver, ...(tool.extensions ?? [])].flatMap((each) => each.rules ?? []);
    return results
      .filter(({ kind, suppressions }) => (kind ?? 'fail') === 'fail' && !suppressions?.length)
      .map((result) => {
        const rule = rules.find(({ id }) => id === result.ruleId) ?? rules[result.ruleIndex ?? -1];
        const { artifactLocation, region } = result.locations?.[0]?.physicalLocation ?? {};
        const uri = artifactLocation?.uri;
        return {
          path: uri ? (pathOfUri(uri) ?? decodeUrl(uri)) : undefined,
          line: region?.startLine ?? undefined,
          rule: result.ruleId ?? rule?.id ?? 'sarif',
          text: result.message.text ?? '',
          security: [rule?.properties, result.properties].some(
            (bag) => bag?.['security-severity'] !== undefined || bag?.tags?.some((tag) => /^security$/i.test(tag)),
          ),
        };
      });
  });
}

const cargoLine = object({
  reason: z.string(),
  message: z.optional(
    object({
      level: z.string(),
      message: z.string(),
      code: nullish(object({ code: z.string() })),
      spans: array(
        object({ file_name: z.string(), line_start: z.number(), column_start: maybeNumber, is_primary: z.boolean() }),
      ),
    }),
  ),
});

export function readCargo(output: string): Occurrence[] {
  const lines = output.split('\n').flatMap((line) => cargoLine.safeParse(parseJson(line)).data ?? []);
  if (!lines.some(({ reason }) => reason === 'build-finished')) throw new Error("is not Cargo's JSON");
  // Cargo compiles a library a second time for its tests, so each finding can come twice.
  const findings = new Map<string, Occurrence>();
  for (const { message } of lines) {
    const span = message?.spans.find(({ is_primary }) => is_primary);
    if (!message || !span || !/^(?:warning|error)$/.test(message.level)) continue;
    const rule = message.code?.code ?? message.level;
    // After a compile error the lints do not run, which would look like an improvement.
    if (/^(?:E\d+|error)$/.test(rule)) throw new Error(`says that ${span.file_name} does not compile`);
    const finding = { path: span.file_name, line: span.line_start, rule, text: message.message };
    findings.set(JSON.stringify([finding, span.column_start]), finding);
  }
  return [...findings.values()];
}

/** Parses the JSON in a command's output, skipping the lines that `npm run` prints first. */
function jsonIn(output: string): unknown {
  return parseJson(output.slice(Math.max(0, output.search(/^[[{]/m))));
}
