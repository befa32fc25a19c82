/**
 * A learning as Markdown, in Terraphim AI's layout. Its front matter is not YAML: a line is split at its first colon.
 * Our files add `version`, and write a value as a JSON string where a line could not hold it.
 */

const LEARNING_VERSION = 1;

export interface Learning {
  id: string;
  /** `correction` is a file that Terraphim AI made from "use this, not that", with no failure behind it. */
  kind: 'failure' | 'correction';
  command: string;
  exitCode?: number;
  output: string;
  correction?: string;
  capturedAt: string;
  workingDir: string;
}

const FRONT_MATTER = /^\s*---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;
/** Terraphim AI writes a command of several lines unescaped, so a line can look like a key, a heading or `---`. */
const UP_TO_EXIT_CODE = /^\s*---\nid: (.*)\ncommand: ([^]*?)\n(?=exit_code: -?\d+\nsource: )/;
/** Terraphim AI fences output with three backticks, even if the output has such a fence in it. */
const RAW_OUTPUT = /\n## Error Output\n\n```\n([^]*?)\n```\s*(?:$|\n## Suggested Correction\n)/;
/** The whole line of a chain such as `a && b`, as Terraphim AI writes it. */
const RAW_CHAIN = /\n### Full Chain\n\n`([^]*?)`\n\n## Error Output\n/;

export function learningText(learning: Learning, source: 'Project' | 'Global'): string {
  const { id, command, exitCode, output, capturedAt, workingDir } = learning;
  return [
    '---',
    `version: ${LEARNING_VERSION}`,
    `id: ${id}`,
    `command: ${written(command)}`,
    `exit_code: ${exitCode}`,
    `source: ${source}`,
    `captured_at: ${capturedAt}`,
    `working_dir: ${written(workingDir)}`,
    '---',
    section('Command', command),
    section('Error Output', output),
    '',
  ].join('\n');
}

/** Throws an error whose message completes "The file …". */
export function parseLearning(raw: string): Learning {
  const { fields, body } = partsOf(raw);
  const id = fields.get('id');
  const isCorrection = fields.get('type') === 'correction';
  const rawPart = (pattern: RegExp): string | undefined =>
    fields.has('version') ? undefined : pattern.exec(body)?.[1]?.trim();
  // The chain comes first, since Terraphim AI's front matter has only its failing part.
  const command = rawPart(RAW_CHAIN) || fields.get('command') || sectionOf(body, isCorrection ? 'Original' : 'Command');
  if (!id || !command) throw new Error('is not a learning: it has no id or no command');
  const exitCode = Number.parseInt(fields.get('exit_code') ?? '');
  const capturedAt = new Date(fields.get('captured_at') ?? Number(id.split('-').at(-1)));
  return {
    id,
    kind: isCorrection ? 'correction' : 'failure',
    command,
    exitCode: Number.isNaN(exitCode) ? undefined : exitCode,
    output: rawPart(RAW_OUTPUT) ?? sectionOf(body, isCorrection ? 'Context' : 'Error Output'),
    correction:
      fields.get('correction') || sectionOf(body, isCorrection ? 'Corrected' : 'Suggested Correction') || undefined,
    capturedAt: new Date(capturedAt.getTime() || 0).toISOString(),
    workingDir: fields.get('working_dir') ?? '',
  };
}

/** Adds a correction to a learning's text. The front matter holds the newest one, and the body all of them. */
export function withCorrection(raw: string, correction: string): string {
  const { lead, head, fields, body } = partsOf(raw);
  const value = fields.has('version') ? written(correction) : correction.replace(/\s*\n\s*/g, ' ');
  const lines = [...head.split('\n').filter((line) => !/^correction\s*:/i.test(line)), `correction: ${value}`];
  const text = `${lead}${lines.join('\n')}\n---\n${body.trimEnd()}\n${section('Suggested Correction', correction)}\n`;
  return raw.includes('---\r\n') ? text.replaceAll('\n', '\r\n') : text;
}

/** Splits a learning's file. `head` is the front matter's `key: value` lines, and `lead` is the text before them. */
function partsOf(raw: string): { lead: string; head: string; fields: Map<string, string>; body: string } {
  const all = raw.replace(/\r\n?/g, '\n');
  const [lead, id, command] = UP_TO_EXIT_CODE.exec(all) ?? [];
  const text = lead ? `---\n${all.slice(lead.length)}` : all;
  const [whole, head] = FRONT_MATTER.exec(text) ?? [];
  if (!whole || !head) throw new Error('is not a learning: it has no front matter');
  const fields = new Map<string, string>(lead ? Object.entries({ id: id!.trim(), command: command!.trim() }) : []);
  for (const [, key, value] of head.matchAll(/^(\w+)[ \t]*:([^\n]*)/gm))
    if (!fields.has(key!.toLowerCase())) fields.set(key!.toLowerCase(), value!.trim());
  if (fields.has('version')) {
    if (Number(fields.get('version')) !== LEARNING_VERSION) throw new Error('needs a newer Terraphim Lens');
    for (const [key, value] of fields) fields.set(key, unquoted(value));
  }
  return { lead: lead ?? '---\n', head, fields, body: text.slice(whole.length) };
}

function written(value: string): string {
  if (/^[\w/][\w ./=@-]*(?<! )$/.test(value)) return value;
  return JSON.stringify(value).replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
}

function unquoted(value: string): string {
  try {
    return value.startsWith('"') ? (JSON.parse(value) as string) : value;
  } catch {
    return value;
  }
}

function section(title: string, text: string): string {
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `\n## ${title}\n\n${fence}\n${text}\n${fence}`;
}

/** The text under a heading, without its fence or code marks. A heading inside a fence is text. */
function sectionOf(body: string, title: string): string {
  let lines: string[] | undefined;
  let fence: string | undefined;
  for (const line of body.split('\n')) {
    if (fence ? line.trimEnd() === fence : /^`{3,}\w*\s*$/.test(line)) {
      fence = fence ? undefined : /^`+/.exec(line)![0];
    } else if (fence || !/^#{2,3} /.test(line)) {
      lines?.push(line);
    } else if (lines) {
      break;
    } else if (line.replace(/^#+/, '').trim().toLowerCase() === title.toLowerCase()) {
      lines = [];
    }
  }
  const text = (lines ?? []).join('\n').trim();
  return /^`([^]*)`$/.exec(text)?.[1] ?? text;
}
