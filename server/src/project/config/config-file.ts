import { type JSONPath } from 'jsonc-parser';
import * as z from 'zod/mini';
import englishMessages from 'zod/v4/locales/en.js';
import { whyUnreadable } from '../../host/files';
import { InvalidJson, isObject, lineOfKey, parseObject } from '../../host/json-file';
import { LENS_FIELDS, ROLE_FIELDS, schemaFor, schemaOf, type LensConfig, type RoleConfig } from './schema';
import { misspeltKeys, strayKeysOfConfig, type StrayKey } from './stray-keys';

z.config(englishMessages());

export interface ConfigFault {
  /** Completes "The file …". */
  cause: string;
  line?: number;
  /** Nothing of the file could be read. */
  isTotal?: boolean;
}

export interface ConfigFile {
  path: string;
  roles: { key: string; jsonPath: string[]; config: RoleConfig }[];
  selected?: string;
  lens: LensConfig;
  /** The parts of the file without errors are still read. */
  errors: ConfigFault[];
  /** Unknown keys are allowed, but these look like misspellings of ours. */
  strayKeys: (ConfigFault & { advice: string })[];
}

const looksLikeRole = (value: unknown): boolean =>
  isObject(value) && ['haystacks', 'kg', 'relevance_function', 'name', 'shortname'].some((key) => key in value);

/** Reads a full config, a bare map of roles or, given `roleKey`, a file that is one role. */
export function parseConfig(file: string, read: () => string, roleKey?: string): ConfigFile {
  const config: ConfigFile = { path: file, roles: [], lens: {}, errors: [], strayKeys: [] };
  let text: string;
  let json: Record<string, unknown>;
  try {
    text = read();
    json = parseObject(text);
  } catch (error) {
    const line = error instanceof InvalidJson ? error.line : undefined;
    return { ...config, errors: [{ cause: whyUnreadable(error), line, isTotal: true }] };
  }
  const validated = <T>(schema: z.ZodMiniType<T>, value: unknown, at: string[]): T | undefined => {
    const { data, error } = schema.safeParse(value);
    const [issue] = error?.issues ?? [];
    if (issue) {
      const where = [...at, ...issue.path] as JSONPath;
      const cause = `has a wrong value at ${where.join('.')}: ${issue.message.replace(/^Invalid \w+: /, '')}`;
      config.errors.push({ cause, line: lineOfKey(text, where) });
    }
    return data;
  };
  const noteStrayKeys = (strays: StrayKey[], at: string[]): void => {
    for (const { path, advice } of strays) {
      const where = [...at, ...path];
      const cause = `has the key ${where.join('.')}, which is not read`;
      config.strayKeys.push({ cause, advice, line: lineOfKey(text, where) });
    }
  };
  const addRole = (key: string, value: unknown, jsonPath: string[]): void => {
    const role = validated(schemaFor(value, ROLE_FIELDS), value, jsonPath);
    if (role) config.roles.push({ key, jsonPath, config: role });
    noteStrayKeys(misspeltKeys(value, ROLE_FIELDS), jsonPath);
  };

  if (roleKey !== undefined) {
    addRole(roleKey, json, []);
    return config;
  }
  if (json.roles === undefined) {
    for (const [key, value] of Object.entries(json))
      if (key !== 'lens' && looksLikeRole(value)) addRole(key, value, [key]);
  } else {
    const roles = validated(z.nullable(z.record(z.string(), z.unknown())), json.roles, ['roles']);
    for (const [key, value] of Object.entries(roles ?? {})) addRole(key, value, ['roles', key]);
  }
  const settings = Object.entries(json).filter(
    ([key]) => !config.roles.some(({ jsonPath }) => jsonPath.join() === key),
  );
  noteStrayKeys(strayKeysOfConfig(Object.fromEntries(settings)), []);
  config.selected = [json.selected_role, json.default_role].find((name) => typeof name === 'string');
  if (json.lens === undefined) return config;
  const lens = validated(schemaOf(LENS_FIELDS, ['version']), json.lens ?? {}, ['lens']) ?? {};
  // Settings are validated one at a time, so that a wrong one does not lose the others.
  const setting = (key: string, value: unknown): LensConfig | undefined =>
    validated(schemaFor({ [key]: value }, LENS_FIELDS), { [key]: value }, ['lens']);
  for (const [key, value] of Object.entries(lens)) {
    if (key === 'links' && isObject(value))
      for (const [part, inner] of Object.entries(value))
        config.lens.links = { ...config.lens.links, ...setting(key, { [part]: inner })?.links };
    else Object.assign(config.lens, setting(key, value));
  }
  return config;
}
