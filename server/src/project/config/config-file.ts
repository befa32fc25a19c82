import {
  applyEdits,
  findNodeAtLocation,
  modify,
  parse,
  parseTree,
  printParseErrorCode,
  type JSONPath,
  type ParseError,
} from 'jsonc-parser';
import path from 'node:path';
import * as z from 'zod/mini';
import englishMessages from 'zod/v4/locales/en.js';
import { lineEndOf, LineIndex } from '../../core/text/lines';
import { readTextFile, whyUnreadable } from '../../host/files';
import { withLockSync } from '../../host/lock';
import { UserError } from '../../host/user-error';
import { editFile, writing } from '../../host/write';
import { lensSchema, roleSchema, type LensConfig, type RoleConfig } from './schema';

z.config(englishMessages());

export interface ConfigFile {
  path: string;
  roles: { key: string; jsonPath: string[]; config: RoleConfig }[];
  selected?: string;
  lens: LensConfig;
  /** Each completes "The file …". The parts that they do not touch are still read. */
  errors: { cause: string; line?: number }[];
}

class InvalidJson extends Error {
  constructor(
    cause: string,
    readonly line: number,
  ) {
    super(`is not valid JSON: ${cause} on line ${line + 1}`);
  }
}

type Json = Record<string, unknown>;
type Changes = (current: Json) => [JSONPath, unknown][];

const LOCK_WAIT_MS = 10_000;

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const looksLikeRole = (value: unknown): boolean =>
  isObject(value) && ['haystacks', 'kg', 'relevance_function', 'name', 'shortname'].some((key) => key in value);

/** Reads a full config, a bare map of roles or, given `roleKey`, a file that is one role. */
export function readConfigFile(file: string, roleKey?: string): ConfigFile {
  return parseConfig(file, () => readTextFile(file), roleKey);
}

/** The same, for a config that need not be on disk. */
export function parseConfig(file: string, read: () => string, roleKey?: string): ConfigFile {
  const config: ConfigFile = { path: file, roles: [], lens: {}, errors: [] };
  let text: string;
  let json: Json;
  try {
    text = read();
    json = parseObject(text);
  } catch (error) {
    const line = error instanceof InvalidJson ? error.line : undefined;
    return { ...config, errors: [{ cause: whyUnreadable(error), line }] };
  }
  const validated = <T>(schema: z.ZodMiniType<T>, value: unknown, at: string[]): T | undefined => {
    const { data, error } = schema.safeParse(value);
    const [issue] = error?.issues ?? [];
    if (issue) {
      const where = [...at, ...issue.path] as JSONPath;
      const cause = `has a wrong value at ${where.join('.')}: ${issue.message.replace(/^Invalid \w+: /, '')}`;
      config.errors.push({ cause, line: lineOf(text, where) });
    }
    return data;
  };
  const addRole = (key: string, value: unknown, jsonPath: string[]): void => {
    const role = validated(roleSchema, value, jsonPath);
    if (role) config.roles.push({ key, jsonPath, config: role });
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
  config.selected = [json.selected_role, json.default_role].find((name) => typeof name === 'string');
  const lens = validated(z.pick(lensSchema, { version: true }), json.lens ?? {}, ['lens']) ?? {};
  // One at a time, so that a wrong setting loses only itself.
  for (const [key, value] of Object.entries(lens))
    Object.assign(config.lens, validated(lensSchema, { [key]: value }, ['lens']));
  return config;
}

/** For a key that is missing, the line of what should hold it. */
function lineOf(text: string, at: JSONPath): number {
  const node = findNodeAtLocation(parseTree(text)!, at);
  return node ? new LineIndex(text).positionAt(node.offset).line : lineOf(text, at.slice(0, -1));
}

/** Sets values in a config file, which need not exist yet. Comments, layout and unknown keys stay. */
export function editConfigFile(file: string, changes: Changes): void {
  const edit = (): void => editFile(file, (text) => edited(file, text, changes));
  writing(file, () => withLockSync(path.dirname(file), LOCK_WAIT_MS, edit));
}

function edited(file: string, original: string, changes: Changes): string {
  let text = original;
  let current: Json;
  try {
    current = parseObject(text);
  } catch (error) {
    throw new UserError(`${file} ${whyUnreadable(error)}. It was not changed.`);
  }
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol: lineEndOf(text) };
  text = text.trim() === '' ? '{}\n' : text;
  for (const [at, value] of changes(current)) text = applyEdits(text, modify(text, at, value, { formattingOptions }));
  return text;
}

/** The change that appends to a list, whether or not the list is there. */
export function appending(current: Json, at: string[], value: unknown): [JSONPath, unknown] {
  const list = at.reduce<unknown>((parent, key) => (isObject(parent) ? parent[key] : undefined), current);
  return Array.isArray(list) ? [[...at, -1], value] : [at, [value]];
}

/** Reads JSON with comments. Throws an error whose message completes "The file …". */
export function parseObject(text: string): Json {
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  if (errors[0]) {
    const { line } = new LineIndex(text).positionAt(errors[0].offset);
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new InvalidJson(cause, line);
  }
  if (!isObject(json)) throw new Error('must hold a JSON object, { … }');
  return json;
}
