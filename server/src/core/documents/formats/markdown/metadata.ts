/**
 * Front matter with no fences, as Pelican, MultiMarkdown, MkDocs and Hexo write it. Other renderers show it, and notes
 * and pull requests open with such lines too, so it stays a paragraph.
 */
import { wordSet } from '../../../text/fold';
import type { Span } from '../../../text/span';
import type { Regions } from './regions';

/** `Key: value`, with the indented lines or the list under it. */
const FIELD = /(\w[\w-]*(?: [\w-]+){0,2}):(?=\s)(.*(?:\r?\n(?:[ \t]+\S|- ).*)*)(?:\r?\n|$)/y;
const END_OF_FIELDS = /[ \t]*(?:---|\.\.\.)?[ \t]*$/my;
const SHOWN_KEY = /^(?:title|subtitle|description|summary)$/i;
const SETTING = wordSet(`
  alias aliases author authors categories category css date keywords lang layout modified permalink save_as series slug
  status tags template url
`);

interface Field extends Span {
  key: string;
  value: string;
}

export function readMetadata(text: string, start: number, regions: Regions): void {
  const fields: Field[] = [];
  FIELD.lastIndex = start;
  for (let found = FIELD.exec(text); found; found = FIELD.exec(text))
    fields.push({ start: found.index, end: FIELD.lastIndex, key: found[1]!, value: found[2]!.trim() });
  if (!isMetadata(fields, text)) return;
  for (const field of fields) regions.add(field, isSetting(field) ? 'not-prose' : 'read-only');
}

/** Whether the fields are metadata, and not a sentence such as `Note: it is late.` */
function isMetadata(fields: Field[], text: string): boolean {
  if (fields.length === 0) return false;
  if (fields.some((field) => SHOWN_KEY.test(field.key) || isSetting(field))) return true;
  END_OF_FIELDS.lastIndex = fields.at(-1)!.end;
  return END_OF_FIELDS.test(text) && (fields.length > 1 || /^[\w/-]+$/.test(fields[0]!.value));
}

function isSetting({ key, value }: Field): boolean {
  return SETTING.has(key.toLowerCase()) && !(/[.!?]$/.test(value) && value.includes(' '));
}
