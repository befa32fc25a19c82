/** JSON with comments, as config files hold it: ours and other programs'. */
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
import { valueAt } from '../core/text/json';
import { lineEndOf, LineIndex } from '../core/text/lines';
import { heldWrites } from './dry-run';
import { whyUnreadable } from './files';
import { withLockSync } from './lock';
import { UserError } from './user-error';
import { editFile, writing } from './write';

export class InvalidJson extends Error {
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

/** The line of a key or, if it is missing, of its nearest parent. */
export function lineOfKey(text: string, at: JSONPath): number {
  const node = findNodeAtLocation(parseTree(text)!, at);
  return node ? new LineIndex(text).positionAt(node.offset).line : lineOfKey(text, at.slice(0, -1));
}

/** Sets values in a file, which need not exist yet. Comments, layout and unknown keys stay. */
export function editJsonFile(file: string, changes: Changes): void {
  const edit = (): void => editFile(file, (text) => edited(file, text, changes));
  // A dry run takes no lock, since that would create the folder.
  if (heldWrites()) return edit();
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

/** The changes that append to a list, whether or not the list is there. */
export function appendingAll(current: Json, at: string[], values: unknown[]): [JSONPath, unknown][] {
  const list = valueAt(current, ...at);
  return Array.isArray(list) ? values.map((value) => [[...at, -1], value]) : [[at, values]];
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
  if (!isObject(json)) throw new Error('must contain a JSON object, { … }');
  return json;
}
