import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { en } from 'zod/locales';
import type * as z from 'zod/mini';
import { isDeepYaml, TOO_DEEP } from '../../core/text/nesting';
import { readTextFile } from '../../host/disk';
import { whyUnreadable } from '../../host/files';
import { UserError } from '../../host/user-error';
import { MANIFEST_VERSION } from './schema';

/** Reads YAML, JSON (which is YAML) or TOML. `shown` names the file in a failure. */
export function readSettings<T>(file: string, shown: string, schema: z.ZodMiniType<T>): T {
  const value = parsed(file, shown) ?? {};
  if (Number((value as { version?: unknown }).version) > MANIFEST_VERSION)
    throw new UserError(`${shown} is for a newer Terraphim Lens. Update it.`);
  const { data, error } = schema.safeParse(value, { error: en().localeError });
  if (!error) return data;
  throw new UserError(`${shown} is not valid. ${error.issues.slice(0, 5).map(explained).join(' ')}`);
}

function parsed(file: string, shown: string): unknown {
  let text: string;
  try {
    text = readTextFile(file).replace(/\r\n?/g, '\n');
  } catch (error) {
    throw new UserError(`${shown} ${whyUnreadable(error)}.`);
  }
  if (isDeepYaml(text)) throw new UserError(`${shown} ${TOO_DEEP}.`);
  try {
    return /\.toml$/i.test(file) ? parseToml(text) : parseYaml(text, { merge: true, logLevel: 'error' });
  } catch (error) {
    const { message, line } = error as Error & { line?: number };
    const cause = message.split('\n')[0]!.replace(/:$/, '');
    throw new UserError(`${shown} cannot be parsed: ${cause}${line ? ` at line ${line}` : ''}.`);
  }
}

function explained(issue: z.core.$ZodIssue): string {
  // Every union here is a name or a full definition. Report the definition's error, which is the more specific.
  const inner = issue.code === 'invalid_union' ? issue.errors.at(-1)?.[0] : undefined;
  if (inner) return explained({ ...inner, path: [...issue.path, ...inner.path] });
  return `At ${issue.path.join('.') || 'the top'}: ${issue.message.replace(/^Invalid \w+: /, '')}.`;
}
